"""Cards and maps, shown in a chapter."""

from functools import partial

from markupsafe import Markup

from ...faults import suggest
from ...load.game import Game
from ..cards.decks import CARDS_FILE, card_size, read_decks
from ..cards.imposition import CardGrid, Place
from ..maps.pages import map_drawing
from ..paper import Paper
from ..studio import page_studio


def offer_exhibits(game: Game) -> None:
    environment = game.once(page_studio).environment
    environment.offer(show_card=partial(_cards, game), show_map=partial(_map, game))


def _cards(game: Game, *titles: str, caption: str = "", back: bool = False) -> Markup:
    """Cards at their true size, side by side."""
    environment = game.once(page_studio).environment
    decks = game.once(read_decks) if game.has(CARDS_FILE) else []
    cards = {card.title: card for deck in reversed(decks) for card in deck}
    grid = CardGrid(Paper.A4.size, *card_size(game).millimetres, 0)
    places, shown = grid.places(1), []
    for title in titles:
        if (card := cards.get(title)) is None:
            raise ValueError(f'there is no card "{title}"{suggest(title, cards)}')
        if back and not card.back:
            raise ValueError(f'the card "{title}" has no back')
        face = (card, card.back if back else None, Place(0, 0))
        page = {"grid": grid, "cuts": grid.cuts(places), "faces": [face], "flip": None}
        shown.append(environment.render(card.template, deck="", alone=True, **page))
    return environment.render("exhibit.html", cards=shown, grid=grid, caption=caption)


def _map(game: Game, name: str, caption: str = "", width: float = 84, key: bool = True) -> Markup:
    """A map, `width` millimetres across."""
    drawing = map_drawing(game, name, width, key=key)
    environment = game.once(page_studio).environment
    return environment.render("exhibit.html", cards=(), map=drawing, caption=caption)
