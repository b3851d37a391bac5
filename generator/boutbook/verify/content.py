"""Checking a game's fighters and text, short of laying out its pages."""

from collections.abc import Iterator

from ..examples.example import RULES, example_files
from ..faults import Fault, Faults, Location
from ..fighters.fighter import for_engine
from ..fighters.making.tables import read_tables
from ..fighters.roster import check_fighters, roster_files
from ..file_names import as_written
from ..lab.chances.situations import situation_faults
from ..load.game import Game
from ..load.unread_files import check_unread_files
from ..progress import Progress, quietly
from ..render.parts import RECIPES, parts_of
from ..render.setup import Setup
from .experiments import experiment_faults
from .gaps import off_the_cards, untold
from .procedures import procedure_faults
from .text.references import dangling, mentions
from .text.terms import require_glossary_to_match
from .text.translation import word_faults
from .text.typed_numbers import typed_numbers
from .verdict import require_current, retired, verdicts


def source_faults(game: Game, progress: Progress = quietly) -> Faults:
    """The errors and warnings that can be found without rendering the book."""
    fighters, faults = check_fighters(game, game.once(roster_files).values())
    with faults.caught():
        faults += check_unread_files(game)
    for fighter in fighters if game.playable else ():
        with faults.caught():
            for_engine(game, fighter)
    with faults.caught():
        faults += procedure_faults(game)
    faults += situation_faults(game)
    with faults.caught():
        faults += dangling(game, game.once(retired))
        faults += untold(game)
        faults += mentions(game, game.once(retired))
        faults += typed_numbers(game)
        faults += word_faults(game)
    faults += _left_over_approvals(game)
    faults += experiment_faults(game, progress)
    # Cards and chapters draw fighters and examples, whose faults would otherwise be told twice.
    if not faults.errors and not any(v.faults for v in verdicts(game)):
        with faults.caught():
            faults += off_the_cards(game)
        with faults.caught():
            require_glossary_to_match(game)
    return Faults(dict.fromkeys(faults))


def content_faults(game: Game) -> Faults:
    """Those, and all that rendering every part finds."""
    faults = source_faults(game)
    if not faults.errors:
        with faults.caught():
            game.once(read_tables)
        with faults.caught():
            require_current(game)
            for part in parts_of(game):
                if part in RECIPES:
                    with faults.caught():
                        RECIPES[part].render(game, Setup())
    return faults


def _left_over_approvals(game: Game) -> Iterator[Fault]:
    names = {name.lower() for name in (RULES, *game.once(example_files))}
    for path in game.folders.glob("approved/*.json").values():
        own = path.parent.parent == game.folders.own
        if own and as_written(path.stem).lower() not in names:
            problem = f'there is no example "{path.stem}": delete this file, or rename it'
            yield Fault(Location.of(path), problem, warning=True)
