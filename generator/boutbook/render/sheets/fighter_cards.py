"""The card-sized version of a fighter's sheet, blank and filled."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from markupsafe import Markup

from ...fighters.fighter import Fighter
from ...fighters.schema import read_schema
from ...load.game import Game
from ..cards.decks import Size, card_size
from ..cards.imposition import CardGrid, best_grid
from ..fighter_view import fighter_view
from ..paper import Paper
from ..printable import Duplex, Layout, Printable, Section
from ..studio import page_studio

_CARD, _PAGE = "fighter-card.html", "fighter-cards.html"
_BLANK = "art/portraits/blank.svg"

_HEADS = (47.0, 41.0, 27.5, 25.0, 22.0)
"""The heights that the picture and the name may have together, in millimetres."""
_NAME_ALONE = 15.0
"""The head of a card that has no picture, or whose words would not fit under any of those."""
_LINE = 4.6
"""The height of a line to write on."""
_TRIM = 10.0
"""What the foot and the panel's margins take of a card's height."""


def render_fighter_cards(
    game: Game, paper: Paper, fighters: Sequence[Fighter | None] = ()
) -> Printable:
    """A card for each fighter, and a blank for each None. With no fighters, a page of blanks."""
    studio, grid = game.once(page_studio), _grid(game, paper)
    per_page, where = grid.holds, studio.environment.locate(_CARD)
    everybody = fighters or [None] * per_page
    sections = [
        Section(where, partial(_page, game, grid, everybody[first : first + per_page]), pages=1)
        for first in range(0, len(everybody), per_page)
    ]
    only = everybody[0] if len(everybody) == 1 else None
    subject = only.name if only else studio.words.plain("fighter_cards.name")
    printable = studio.printable(f"{game.title}: {subject}", "fighter-cards", grid.page, sections)
    return replace(printable, duplex=Duplex.SIMPLEX)


def cards_on_a_page(game: Game, paper: Paper) -> int:
    return _grid(game, paper).holds


def _grid(game: Game, paper: Paper) -> CardGrid:
    size = card_size(game)
    # A fighter won't go on a mini card at 7 pt.
    return best_grid(paper, (Size.POKER if size is Size.MINI else size).millimetres)


def _page(game: Game, grid: CardGrid, fighters: Sequence[Fighter | None], layout: Layout) -> Markup:
    """Each card's words are measured first, and its picture has the room that they leave."""
    render = game.once(page_studio).environment.render
    derived = list(game.once(read_schema).derived)
    card = partial(render, _CARD, width=grid.width, height=grid.height, derived=derived)
    views = [fighter and fighter_view(game, fighter) for fighter in fighters]
    heights = layout.measure(Markup().join(card(fighter=view, plan=None) for view in views))
    pictured = [bool(view["portrait"]) if view else game.has(_BLANK) for view in views]
    plans = map(
        partial(_plan, grid.height - _TRIM), heights[::2], heights[1::2], pictured, strict=True
    )
    cards = [
        {
            "markup": card(fighter=view, plan=plan),
            "where": fighter and fighter.document.where(),
            "abridged": plan["abridged"],
        }
        for fighter, view, plan in zip(fighters, views, plans, strict=True)
    ]
    return render(_PAGE, grid=grid, cards=cards, cuts=grid.cuts(grid.places(len(cards))))


def _plan(room: float, body: float, notes: float, pictured: bool) -> dict[str, Any]:
    """The tallest head that leaves room for the words. Notes give way to what play needs."""
    heads = _HEADS if pictured else (_NAME_ALONE,)
    abridged = notes > 0 and min(heads) + body + notes > room
    spare = room - body - (0 if abridged else notes)
    head = next((each for each in heads if each <= spare), _NAME_ALONE)
    lines = 0 if pictured else int((spare - head) / _LINE)
    return {"head": head, "panel": room - head, "abridged": abridged, "lines": lines}
