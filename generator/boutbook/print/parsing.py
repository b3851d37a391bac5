"""HTML and CSS, parsed for WeasyPrint to lay out."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from ..load.drawings import DrawingError, count_shapes
from ..load.folders import Folders
from ..load.limits import LimitError
from ..render.assets import ROOT
from .fetcher import Fetcher
from .listener import PrintingError, complaints
from .svg.inline import copy_shared_definitions
from .weasy import CounterStyle, weasyprint

MAX_ELEMENTS = 200_000
"""Of one layout: a chapter, a sheet or a page of cards."""

_REACHING_OUT = re.compile(r"@(?!page|media|top-|bottom-|left-|right-)")
"""Any other at-rule may read a file or add a font."""


class Style(weasyprint.CSS):  # type: ignore[misc]
    """A stylesheet that keeps its `@counter-style` rules, which WeasyPrint's own would drop."""

    def __init__(self, **options: Any) -> None:
        self.counters = CounterStyle()
        super().__init__(counter_style=self.counters, **options)


def counters_of(styles: Iterable[Style]) -> Any:
    """What a layout in these styles must be given, for them to have their counters."""
    return CounterStyle(each for style in styles for each in style.counters.items())


def parsed_html(text: str, fetcher: Fetcher) -> Any:
    """Raises `LimitError` if it could not be laid out in reasonable time."""
    if text.count("<") - text.count("</") > MAX_ELEMENTS:
        raise LimitError(f"this has over {MAX_ELEMENTS:,} elements, which is the limit")
    html = weasyprint.HTML(string=text, base_url=ROOT, url_fetcher=fetcher)
    # It would stay in the press, and so change whatever is printed next.
    if any("@font-face" in (style.text or "") for style in html.etree_element.iter("style")):
        raise PrintingError("a <style> can't add a font: put the @font-face in style.css")
    try:
        copy_shared_definitions(html.etree_element)
        for drawing in html.etree_element.iter("{http://www.w3.org/2000/svg}svg"):
            count_shapes(drawing)
    except DrawingError as error:
        raise LimitError(f"a drawing here {error}") from error
    return html


@lru_cache(maxsize=64)
def shared_style(text: str) -> Any:
    """A stylesheet that any game can use, or None if it has a fault or needs more than its text."""
    if _REACHING_OUT.search(text):
        return None
    with complaints() as heard:
        style = Style(string=text, base_url=ROOT, url_fetcher=Fetcher(Folders(())))
    return None if heard else style
