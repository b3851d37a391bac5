"""Contact sheets: a PDF's pages side by side, to look over."""

from collections.abc import Iterator
from io import BytesIO

import pypdfium2
from PIL import Image, ImageDraw, ImageFont

from ..load.folders import SHARED

COLUMNS, ROWS = 4, 3
_CELL = 640
"""The pixels across the longer side of a page."""
_GAP = 36
_GROUND = "#55555c"


def contact_sheets(pdf: bytes) -> Iterator[bytes]:
    """PNGs of twelve numbered pages each."""
    with pypdfium2.PdfDocument(pdf) as document:
        for first in range(0, len(document), COLUMNS * ROWS):
            numbers = range(first, min(first + COLUMNS * ROWS, len(document)))
            yield _sheet({number + 1: _thumbnail(document[number]) for number in numbers})


def _thumbnail(page: pypdfium2.PdfPage) -> Image.Image:
    picture: Image.Image = page.render(scale=_CELL / max(page.get_size())).to_pil()
    return picture


def _sheet(pages: dict[int, Image.Image]) -> bytes:
    width = max(page.width for page in pages.values()) + _GAP
    height = max(page.height for page in pages.values()) + _GAP
    across, down = min(COLUMNS, len(pages)), -(-len(pages) // COLUMNS)
    sheet = Image.new("RGB", (across * width + _GAP, down * height + _GAP), _GROUND)
    pen = ImageDraw.Draw(sheet)
    font = ImageFont.truetype(SHARED / "fonts/SourceSans3-Bold.ttf", _GAP // 2)
    for index, (number, page) in enumerate(pages.items()):
        left, top = _GAP + index % COLUMNS * width, _GAP + index // COLUMNS * height
        sheet.paste(page, (left, top))
        pen.text((left, top - 4), str(number), fill="white", font=font, anchor="ld")
    file = BytesIO()
    sheet.save(file, "png")
    return file.getvalue()
