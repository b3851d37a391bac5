"""A game's cards, set out on pages for cutting."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ...faults import Faults
from ...load.game import Game
from ..book.text import Book
from ..printable import Duplex, Printable, Section
from ..setup import CardLayout, Offset, Setup
from ..studio import page_studio
from .decks import CARDS_FILE, Card, card_size, deck_names, read_decks
from .imposition import CardGrid, best_grid

_DUPLEX_BY_LAYOUT = {
    CardLayout.LONG_EDGE: Duplex.LONG_EDGE,
    CardLayout.SHORT_EDGE: Duplex.SHORT_EDGE,
}


def card_layout(game: Game, setup: Setup) -> CardLayout:
    """What the chosen layout comes to for this game: a named edge, or fronts if none has a back."""
    decks = game.once(read_decks) if game.has(CARDS_FILE) else []
    if not any(card.back for cards in decks for card in cards):
        return CardLayout.FRONTS
    if setup.cards is CardLayout.DUPLEX:
        return best_grid(setup.paper, card_size(game).millimetres, setup.bleed).book_edge
    return setup.cards


def render_cards(game: Game, setup: Setup) -> Printable:
    studio, document = game.once(page_studio), game.document(CARDS_FILE)
    size, layout = card_size(game), card_layout(game, setup)
    grid = best_grid(setup.paper, size.millimetres, setup.bleed, layout is CardLayout.FOLD)
    offset = setup.offset if layout.two_sided else Offset()
    sections, faults = [], Faults()
    for number, (deck, cards) in enumerate(
        zip(deck_names(game), game.once(read_decks), strict=True)
    ):
        where = document.where("decks", number)
        for page in _pages(cards, grid, layout, offset):
            with faults.caught():
                markup = studio.environment.render(cards[0].template, deck=deck, **page)
                markup = game.once(Book).outline.resolve(markup, where, linked=False)
                sections.append(Section(where, markup, pages=1))
    faults.raise_any()
    printable = studio.printable(studio.title_of("cards"), "cards", grid.page, sections)
    return replace(printable, duplex=_DUPLEX_BY_LAYOUT.get(layout, Duplex.SIMPLEX))


def _pages(
    deck: Sequence[Card], grid: CardGrid, layout: CardLayout, offset: Offset
) -> Iterator[dict[str, Any]]:
    """What each page of a deck shows. Both sides of a sheet get one, even if the back is blank."""
    grid = replace(grid, folded=grid.folded and any(card.back for card in deck))
    for first in range(0, len(deck), grid.holds):
        cards = deck[first : first + grid.holds]
        places = grid.places(len(cards))
        behind = [grid.behind(place, layout, offset) for place in places]
        fronts = [(card, None, place) for card, place in zip(cards, places, strict=True)]
        backs = [(c, c.back, place) for c, place in zip(cards, behind, strict=True) if c.back]
        page = {"grid": grid, "cuts": grid.cuts(places), "flip": None}
        yield page | {"faces": [*fronts, *backs] if grid.folded else fronts}
        if layout.two_sided:
            yield page | {"faces": backs, "cuts": grid.cuts(behind), "flip": layout.value}
