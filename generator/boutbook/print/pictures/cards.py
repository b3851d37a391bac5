"""A picture of each card with its bleed, and sheets of them without it for Tabletop Simulator."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import pypdfium2
from PIL import Image

from ...file_names import distinct_file_names, safe_file_name
from ...load.part import Part
from ...progress import Progress
from ...render.cards.decks import card_size
from ...render.cards.pictures import PicturedDeck, Side, render_card_pictures
from ...render.paper import INCH, Window
from ..batches import print_in_batches
from ..merge import as_bytes
from ..press import Press
from ..raster import Pixels, pixels_of, png, window_of

DPI = 300
BLEED = INCH / 8
_COLUMNS, _ROWS = range(2, 11), range(2, 8)
_SHEET_HOLDS = _COLUMNS[-1] * _ROWS[-1] - 1
"""The last slot is the hidden face."""
_SHEET_SIDE = 4096


class SheetLayout(NamedTuple):
    columns: int
    rows: int
    slot: Pixels

    @classmethod
    def holding(cls, cards: int, card: Pixels) -> SheetLayout:
        """The one in which cards are largest, up to their own size, and then has fewest slots."""

        def scale(shape: tuple[int, int]) -> float:
            return min(1, *(_SHEET_SIDE / (n * side) for n, side in zip(shape, card, strict=True)))

        shapes = [(across, down) for down in _ROWS for across in _COLUMNS if across * down > cards]
        best = max(shapes, key=lambda shape: (scale(shape), -shape[0] * shape[1]))
        return cls(*best, (int(card[0] * scale(best)), int(card[1] * scale(best))))

    def filled(self, cards: Sequence[Image.Image], hidden: Image.Image) -> Image.Image:
        width, height = self.slot
        sheet = Image.new("RGB", (self.columns * width, self.rows * height))
        for index, card in (*enumerate(cards), (self.columns * self.rows - 1, hidden)):
            row, column = divmod(index, self.columns)
            sheet.paste(card, (column * width, row * height))
        return sheet


def card_files(press: Press, files: dict[str, bytes], progress: Progress) -> dict[str, Any] | None:
    """Add the cards' pictures and sheets to `files`, and give what the notes say of them."""
    pictures = render_card_pictures(press.game)
    if not pictures.decks:
        return None
    pdf = as_bytes(print_in_batches(press, pictures.printable, Part.CARDS, progress))
    x, y, width, height = pictures.cut
    bled = Window(x - BLEED, y - BLEED, width + 2 * BLEED, height + 2 * BLEED)
    size = pixels_of(bled, DPI)
    decks: list[dict[str, Any]] = []
    with pypdfium2.PdfDocument(pdf) as document:

        def with_bleed(side: Side) -> bytes:
            return png(window_of(document[side.page], bled, size), DPI)

        @lru_cache(maxsize=2)  # The copies of a card come together.
        def once_cut(side: Side, slot: Pixels) -> Image.Image:
            return window_of(document[side.page], pictures.cut, slot)

        for number, deck in enumerate(pictures.decks, 1):
            progress("card pictures", number - 1, len(pictures.decks))
            stem = safe_file_name(f"{number} {deck.name}")
            cards = _singles(deck, f"cards/{stem}", with_bleed, files)
            sheets = _sheets(deck, f"tabletop/{stem}", pictures.cut, once_cut, files)
            decks.append({"name": deck.name, "folder": f"cards/{stem}/"})
            decks[-1] |= {"cards": cards, "sheets": list(sheets)}
    progress("card pictures", len(decks), len(decks))
    facts = {"size": card_size(press.game).value, "width": size[0], "height": size[1], "dpi": DPI}
    return {"format": facts, "decks": decks}


def _singles(
    deck: PicturedDeck, folder: str, draw: Callable[[Side], bytes], files: dict[str, bytes]
) -> list[dict[str, Any]]:
    digits = max(2, len(str(len(deck.cards))))
    titles = {c.face: f"{n:0{digits}} {c.face.title}" for n, c in enumerate(deck.cards, 1)}
    titles |= {card.back: f"back {card.back.title}" for card in deck.cards}
    stems = distinct_file_names(titles.values())
    names = {side: f"{stem}.png" for side, stem in zip(titles, stems, strict=True)}
    files |= {f"{folder}/{name}": draw(side) for side, name in names.items()}
    return [{"face": names[c.face], "back": names[c.back], "copies": c.copies} for c in deck.cards]


def _sheets(
    deck: PicturedDeck,
    stem: str,
    cut: Window,
    draw: Callable[[Side, Pixels], Image.Image],
    files: dict[str, bytes],
) -> Iterator[dict[str, Any]]:
    every, size = [card for card in deck.cards for _ in range(card.copies)], pixels_of(cut, DPI)
    count = -(-len(every) // _SHEET_HOLDS)
    for number in range(1, count + 1):
        # Shared out evenly, the cards are all about as sharp.
        cards = every[(number - 1) * len(every) // count : number * len(every) // count]
        layout = SheetLayout.holding(len(cards), size)
        hidden, dpi = draw(deck.hidden, layout.slot), DPI * layout.slot[0] / size[0]
        unique = len({card.back for card in cards}) > 1
        name = f"{stem}-{number}" if count > 1 else stem
        face, back = f"{name}-faces.png", f"{name}-{'backs' if unique else 'back'}.png"
        files[face] = png(layout.filled([draw(c.face, layout.slot) for c in cards], hidden), dpi)
        if unique:
            backs = [draw(card.back, layout.slot) for card in cards]
            files[back] = png(layout.filled(backs, hidden), dpi)
        else:
            files[back] = png(draw(cards[0].back, size), DPI)
        shape = {"columns": layout.columns, "rows": layout.rows, "cards": len(cards)}
        yield {"face": face, "back": back, "unique": unique, **shape}
