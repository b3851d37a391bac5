"""Each different face and back of a game's cards, alone on a page, to be cropped to a picture."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from markupsafe import Markup

from ...faults import Faults, Location
from ...load.game import Game
from ..book.text import Book
from ..paper import Paper, Window
from ..printable import Printable, Section
from ..setup import MOST_BLEED
from ..studio import page_studio
from .decks import CARDS_FILE, Back, Card, card_size, deck_names, read_decks
from .imposition import CardGrid

_PLAIN_BACK = Back("", None)
"""A card printer and a virtual table both need a back, even where the game has none."""


class Side(NamedTuple):
    title: str
    page: int
    """Counting from 0."""


class PicturedCard(NamedTuple):
    face: Side
    back: Side
    copies: int


class PicturedDeck(NamedTuple):
    name: str
    cards: Sequence[PicturedCard]
    hidden: Side
    """A back that gives away none of its cards."""


@dataclass(frozen=True, slots=True)
class CardPictures:
    decks: Sequence[PicturedDeck]
    cut: Window
    """Where the card lies on every page."""
    printable: Printable


def render_card_pictures(game: Game) -> CardPictures:
    pages, decks, faults = _Pages(game), [], Faults()
    for number, cards in enumerate(game.once(read_decks)):
        with faults.caught():
            where = game.document(CARDS_FILE).where("decks", number)
            decks += [pages.deck(deck_names(game)[number], cards, where)] if cards else []
    faults.raise_any()
    studio, grid = game.once(page_studio), pages.grid
    printable = studio.printable(studio.title_of("cards"), "cards", grid.page, pages.sections)
    return CardPictures(decks, Window(grid.left, grid.top, grid.width, grid.height), printable)


class _Pages:
    def __init__(self, game: Game) -> None:
        self._game = game
        # It has more bleed than a picture keeps, so that no pixel is part paper.
        self.grid = CardGrid(Paper.A4.size, *card_size(game).millimetres, MOST_BLEED)
        self.sections: list[Section] = []
        self._numbers: dict[Markup, int] = {}

    def deck(self, name: str, cards: Sequence[Card], where: Location) -> PicturedDeck:
        def back(card: Card, design: Back) -> Side:
            # A game's template may vary a back by its card, so only markup shows which are alike.
            return self._side(name, replace(card, where=where), design)

        pictured = [
            PicturedCard(self._side(name, card), back(card, card.back or _PLAIN_BACK), copies)
            for card, copies in Counter(cards).items()
        ]
        backs = {card.back for card in pictured}
        hidden = backs.pop() if len(backs) == 1 else back(cards[0], _PLAIN_BACK)
        return PicturedDeck(name, pictured, hidden)

    def _side(self, deck: str, card: Card, back: Back | None = None) -> Side:
        game, grid, places = self._game, self.grid, self.grid.places(1)
        page = {"grid": grid, "cuts": grid.cuts(places), "faces": [(card, back, places[0])]}
        markup = game.once(page_studio).environment.render(
            card.template, deck=deck, flip=None, **page
        )
        if markup not in self._numbers:
            self._numbers[markup] = len(self.sections)
            resolved = game.once(Book).outline.resolve(markup, card.where, linked=False)
            self.sections.append(Section(card.where, resolved, pages=1))
        return Side((back or card).title, self._numbers[markup])
