"""Pictures of a PDF's pages, named by what they show."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from hashlib import sha256
from io import BytesIO
from math import sqrt
from threading import Lock

import pypdfium2

from ..print.raster import whole

_PDFIUM = Lock()
"""It may be in use by only one thread at a time."""
_TELLING_DPI = 60
"""Edges are smoothed, so even at this size a hairline or a comma changes some pixel."""
_MOST_PIXELS = 50_000_000


@dataclass(frozen=True, slots=True)
class Page:
    id: str
    """The same for as long as the page looks the same."""
    gist: str
    """The same for as long as its words are, whatever its number."""
    width: float
    height: float
    """In points."""
    pdf: bytes = field(repr=False)
    index: int

    def png(self, across: int) -> bytes:
        """A picture this many pixels wide, or as near as memory allows."""
        scale = min(across / self.width, sqrt(_MOST_PIXELS / (self.width * self.height)))
        with _opened(self.pdf, self.index) as page:
            picture = whole(page, 72 * scale)
        file = BytesIO()
        picture.save(file, "png", compress_level=1)
        return file.getvalue()


def pages_of(pdf: bytes) -> Iterator[Page]:
    with _PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
        count = len(document)
    for index in range(count):
        with _opened(pdf, index) as page, closing(page.get_textpage()) as letters:
            (width, height), text = page.get_size(), letters.get_text_bounded()
            pixels = whole(page, _TELLING_DPI).tobytes()
        look = _name(ascii((width, height, text)).encode() + pixels)
        gist = _name("".join(filter(str.isalpha, text)).encode())
        yield Page(look, gist, width, height, pdf, index)


@contextmanager
def _opened(pdf: bytes, index: int) -> Iterator[pypdfium2.PdfPage]:
    with _PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
        yield document[index]


def _name(content: bytes) -> str:
    return sha256(content).hexdigest()[:20]
