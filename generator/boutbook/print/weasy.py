"""Loading WeasyPrint, and making it work alike on every computer. Import its names from here."""

import io
from contextlib import AbstractContextManager, redirect_stdout
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from ..collector import seldom_collecting
from ..environ import variable_set
from ..faults import BoutbookError
from ..scratch import plainly_named_folder
from .pango import how_to_install, look_in_homebrew, without_vain_searches

look_in_homebrew()
try:
    # Without Pango, WeasyPrint prints advice of its own among our results.
    with redirect_stdout(io.StringIO()), without_vain_searches(), seldom_collecting():
        import pydyf
        import weasyprint
        from weasyprint.css.counters import CounterStyle
        from weasyprint.css.tokens import Pending
        from weasyprint.document import Page
        from weasyprint.formatting_structure import boxes
        from weasyprint.images import SVGImage
        from weasyprint.layout.background import layout_box_backgrounds
        from weasyprint.pdf.stream import Stream
        from weasyprint.text import ffi, fonts
        from weasyprint.urls import URLFetcher, URLFetcherResponse, URLFetchingError
except OSError as error:
    advice = how_to_install()
    raise BoutbookError(f"printing needs Pango, which is missing. To get it: {advice}") from error

__all__ = [
    "CounterStyle",
    "FontConfiguration",
    "Page",
    "SVGImage",
    "Stream",
    "URLFetcher",
    "URLFetcherResponse",
    "URLFetchingError",
    "boxes",
    "clock_stopped",
    "ffi",
    "layout_box_backgrounds",
    "pydyf",
    "weasyprint",
]

POINTS = 0.75
"""In a CSS pixel."""

# Our `file:` URLs name no place on the disk, and must mean the same in any locale.
weasyprint.urls.FILESYSTEM_ENCODING = "utf-8"
# A stylesheet would tell of a `var()` with an unfit value only once, and ours outlast a layout.
Pending._reported_error = property(lambda _: False, lambda _, __: None)


class FontConfiguration(fonts.FontConfiguration):  # type: ignore[misc]
    """It keeps its copies of the fonts where Fontconfig will find them."""

    def add_font_face(self, *arguments: Any) -> Any:
        if not self._folder:  # type: ignore[has-type]
            self._folder = Path(mkdtemp(prefix="weasyprint-", dir=plainly_named_folder()))
        return super().add_font_face(*arguments)


def clock_stopped() -> AbstractContextManager[None]:
    """fontTools dates each font that it rewrites, such as a variable one, unless told the time."""
    return variable_set("SOURCE_DATE_EPOCH", "0")
