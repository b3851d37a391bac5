"""Printing a fragment of HTML for the game in `tiny`, and reading its pixels."""

from io import BytesIO

import pypdf
import pypdfium2
import pytest
from markupsafe import Markup

from boutbook import load_game
from boutbook.faults import Location
from boutbook.print.press import Press
from boutbook.render.printable import Section
from boutbook.render.studio import page_studio

MARGIN = 48
"""In CSS pixels, above and to the left of the fragment."""


class PrintedFragment:
    """Coordinates are CSS pixels from the fragment's top left corner."""

    def __init__(self, pdf):
        self.pdf = pdf

    def render(self, scale=1):
        page = pypdfium2.PdfDocument(self.pdf)[0].render(scale=scale * 96 / 72).to_pil()
        return page.convert("RGB").crop((MARGIN * scale, MARGIN * scale, *page.size))

    def assert_colour(self, point, expected, tolerance=12):
        actual = self.render().getpixel(point)
        error = max(abs(a - b) for a, b in zip(actual, expected, strict=True))
        assert error <= tolerance, f"pixel {point} is {actual}, expected {expected}"

    def list_images(self):
        """List the image XObjects, except the soft masks."""
        reader = pypdf.PdfReader(BytesIO(self.pdf))
        objects = [reader.get_object(number) for number in range(1, reader.trailer["/Size"])]
        images = [it for it in objects if isinstance(it, dict) and it.get("/Subtype") == "/Image"]
        masks = {image.raw_get("/SMask") for image in images if "/SMask" in image}
        return [image for image in images if image.indirect_reference not in masks]


@pytest.fixture
def print_html(tiny):
    def print_fragment(html, *, low_ink=False, press=None):
        game = press.game if press else load_game("tiny").inked(low_ink)
        style = f"position: absolute; top: {MARGIN}px; left: {MARGIN}px; line-height: 0"
        page = "<style>@page { margin: 0 !important }</style>"
        section = Section(
            Location("page.html", 1), Markup(f'{page}<div style="{style}">{html}</div>')
        )
        printable = game.once(page_studio).printable("Test", "sheet", (130, 130), [section])
        return PrintedFragment((press or Press(game)).print(printable, "page").pdf)

    return print_fragment
