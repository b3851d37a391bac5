"""A game's worked examples, as they play today."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from pathlib import Path

from ..faults import ContentError, Fault, Location, UsageError, suggest
from ..fighters.fighter import derive
from ..fighters.schema import read_schema
from ..load.document import Document
from ..load.game import Game
from ..load.layers import laid_over
from ..load.versions import readable
from ..load.yaml_reader import read_document
from .approved import approved_name
from .intent import Intent
from .match import Match
from .reads import watched
from .record import Record, record_of
from .replay import Hitch, run_script
from .script import Script

EXAMPLE_FILES = "examples/*.y*ml"
RULES = "rules"
"""The name under which the rule values are approved, and which no example may have."""
_OF_A_WHOLE_EXAMPLE = {"shows", "choices", "dice"}


@dataclass(frozen=True, slots=True)
class Example:
    name: str
    script: Script
    match: Match | None
    record: Record | None
    """Of as much as it played."""
    faults: tuple[Fault, ...] = ()
    """Why it doesn't play, or doesn't show what it is meant to."""
    hitch: Hitch | None = None


def example_files(game: Game) -> dict[str, Path]:
    return {name: paths[0] for name, paths in game.once(_find_example_layers).items()}


def _find_example_layers(game: Game) -> dict[str, list[Path]]:
    return game.folders.group_by_stem(EXAMPLE_FILES)


def example_names(game: Game, wanted: Iterable[str] = ()) -> list[str]:
    """The wanted examples, or all of them if none is named."""
    known = game.once(example_files)
    names = list(dict.fromkeys(wanted))
    for name in names:
        if name not in known:
            raise UsageError(f'{game.title} has no example "{name}"{suggest(name, known)}')
    return names or list(known)


def run_example(game: Game, name: str) -> Example:
    """Replay one example, or give what came of it the first time."""
    played = game.once(_played)
    if name not in played:
        example_names(game, [name])
        paths = game.once(_find_example_layers)[name]
        played[name] = run_as_example(game, name, Script.of(paths[0], _merge_layers(paths)))
    return played[name]


def _merge_layers(paths: list[Path]) -> Document:
    """A variant's file that has no intent or script of its own only changes its parent's."""
    layers = [readable(read_document(paths[0]))]
    for inherited in paths[1:]:
        if not isinstance(layers[-1].data, dict) or layers[-1].data.keys() & _OF_A_WHOLE_EXAMPLE:
            break
        layers.append(readable(read_document(inherited)))
    return reduce(laid_over, reversed(layers))


def _played(game: Game) -> dict[str, Example]:
    return {}


def run_as_example(game: Game, name: str, script: Script) -> Example:
    _require_fit_for_a_book(name, script)
    intent, where = Intent(game, script), script.document.where
    reads: set[str] = set()
    replay = run_script(game, script, rules=watched(game.engine_rules, reads))
    match, faults, hitch = replay.match, replay.faults, replay.hitch
    if hitch is not Hitch.ELSEWHERE and not (script.says.dice or script.says.choices):
        faults, hitch = (Fault(where(), "has no dice or choices yet"),), Hitch.MISFIT
    if match is None or not match.steps:
        return Example(name, script, None, None, faults, hitch)

    if hitch in (None, Hitch.UNEXPECTED) and (lost := _lost_point(intent, script, match)):
        faults, hitch = (lost,), Hitch.OTHER_STORY
    for fighter in match.fighters.values():
        derive(game.once(read_schema), watched(game.rules, reads), fighter.names)
    return Example(name, script, match, record_of(match, script, reads), faults, hitch)


def _require_fit_for_a_book(name: str, script: Script) -> None:
    if name.casefold() == RULES:
        problem = f"needs another name: {approved_name(RULES)} is for the rule values"
        raise ContentError(Fault(Location.of(script.path), problem))
    for key in ("set", "illegal"):
        if getattr(script.says, key):
            problem = f"an example shows the game's own rules at work, so it can't have `{key}`"
            raise ContentError(Fault(script.document.where(key), problem))


def _lost_point(intent: Intent, script: Script, match: Match) -> Fault | None:
    if unmet := intent.first_unmet(match.steps):
        return Fault(unmet.where, f'it no longer shows "{unmet}"')
    if script.says.whole and match.position.winner is None:
        problem = "it is meant to be a whole match, but no longer ends"
        return Fault(script.document.where("whole"), problem)
    return None
