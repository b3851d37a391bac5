"""The parts of a kit: what each is made from, and what renders it.

A new part is a name in `Part`, a row in `RECIPES`, and its `name`, `print` and `stock` under
`parts` in the words of each language. The commands, the guide, the viewer and a release find it.
"""

from collections.abc import Callable, Collection
from typing import NamedTuple

from ..faults import Faults, UsageError, listed, suggest
from ..fighters.roster import ROSTER_FILES
from ..fighters.schema import SCHEMA_FILE
from ..load.game import Game
from ..load.part import Part
from .book.pages import render_rulebook
from .book.text import CHAPTERS
from .cards.decks import CARDS_FILE
from .cards.pages import card_layout, render_cards
from .maps.pages import MAPS_FILE, render_maps
from .paper import Paper
from .printable import Printable
from .setup import BookFormat, Setup
from .sheets.pages import render_roster, render_sheets
from .tokens.pages import render_tokens
from .tokens.sets import TOKENS_FILE


class Recipe(NamedTuple):
    needs: str
    """A pattern that some file of the game must match."""
    render: Callable[[Game, Setup], Printable]
    two_sided: Callable[[Game, Setup], bool] = lambda game, setup: False
    """Whether it must start on the front of a sheet."""


def _on_paper(render: Callable[[Game, Paper], Printable]) -> Callable[[Game, Setup], Printable]:
    """For a part that no other choice changes."""
    return lambda game, setup: render(game, setup.paper)


RECIPES = {
    Part.RULEBOOK: Recipe(
        CHAPTERS, render_rulebook, lambda _, setup: is_booklet(setup, Part.RULEBOOK)
    ),
    Part.SHEET: Recipe(SCHEMA_FILE, _on_paper(render_sheets)),
    Part.ROSTER: Recipe(ROSTER_FILES, _on_paper(render_roster)),
    Part.MAP: Recipe(MAPS_FILE, _on_paper(render_maps)),
    Part.CARDS: Recipe(
        CARDS_FILE, render_cards, lambda game, setup: card_layout(game, setup).two_sided
    ),
    Part.TOKENS: Recipe(TOKENS_FILE, render_tokens),
}


def parts_of(game: Game) -> list[Part]:
    """The parts that a game publishes, in order."""
    possible = [part for part in Part if part in RECIPES and game.folders.glob(RECIPES[part].needs)]
    wanted, faults = game.manifest.parts, Faults()
    for index, part in enumerate(wanted or ()):
        if part in RECIPES and part not in possible:
            where = game.manifest_document.where("parts", index)
            faults.add(where, f"the {part} is made from {RECIPES[part].needs}, which is missing")
    parts = [part for part in possible if wanted is None or part in wanted]
    if possible and not parts and not faults:
        problem = f"parts selects nothing to print: list {listed(possible, 'or')}, or delete it"
        faults.add(game.manifest_document.where("parts"), problem)
    elif not parts:
        where = game.manifest_document.where("parts")
        faults.add(where, "there is nothing to print yet: start with a chapter, book/1-rules.md")
    faults.raise_any()
    return [*parts, Part.KIT] if wanted is None or Part.KIT in wanted else parts


def part_named(game: Game, name: str) -> Part:
    if name not in (parts := parts_of(game)):
        hint = suggest(name, parts)
        if name in RECIPES and not game.folders.glob(needs := RECIPES[Part(name)].needs):
            hint = f": that is made from {needs}"
        raise UsageError(f'{game.title} has no part "{name}"{hint}')
    return Part(name)


def pieces_of(game: Game, wanted: Collection[Part]) -> list[Part]:
    """What must be printed for these parts, in order. The kit is bound from all the others."""
    pieces = (part for part in parts_of(game) if part in RECIPES)
    return [part for part in pieces if part in wanted or Part.KIT in wanted]


def is_booklet(setup: Setup, part: Part) -> bool:
    return part is Part.RULEBOOK and setup.book is BookFormat.BOOKLET
