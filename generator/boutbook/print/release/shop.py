"""A cover and some sample pages, for a shop's page."""

from collections.abc import Mapping

import pypdfium2

from ...load.game import Game
from ...load.part import Part
from ...render.parts import parts_of
from ..raster import png, trimmed, whole
from .printing import Run

SHOP = "shop"
_DPI = 150
_BOOK_PAGES = 4


def shop_pictures(game: Game, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """From the colour A4 PDFs. A game with no rulebook has its first part for a cover."""
    pictures: dict[str, bytes] = {}
    for part in (part for part in parts_of(game) if part is not Part.KIT):
        with pypdfium2.PdfDocument(files[Run().path(game, part)]) as document:
            if not pictures:
                pictures[f"{SHOP}/cover.png"] = png(trimmed(whole(document[0], _DPI)), _DPI)
            for page in _samples(len(document)) if part is Part.RULEBOOK else [0]:
                name = f"{SHOP}/preview-{len(pictures):02}-{part}.png"
                pictures[name] = png(whole(document[page], _DPI), _DPI)
    return pictures


def _samples(pages: int) -> list[int]:
    """Pages spread through a book, from the one after its contents. They count from 0."""
    first = min(2, pages - 1)
    return sorted({first + (pages - first) * step // _BOOK_PAGES for step in range(_BOOK_PAGES)})
