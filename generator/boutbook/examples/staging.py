"""Setting up the match that a script describes."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, partial
from typing import Any, get_type_hints

from ..confinement import LinkError, game_around, real, within
from ..faults import ContentError, Fault, Faults, Location, UsageError, suggest
from ..fighters.fighter import Fighter, make_fighter
from ..fighters.roster import check_fighters
from ..fighters.schema import noun_of
from ..load.document import Document, describe
from ..load.engines import blaming_the_engine
from ..load.game import Game
from ..load.validation import validate
from ..lookups import matching
from .match import Match, check_option
from .script import Script


@contextmanager
def blamed_on(where: Location) -> Iterator[None]:
    """A wrong name is the user's slip on a command line, but a fault in a file."""
    try:
        yield
    except UsageError as error:
        raise ContentError(Fault(where, str(error))) from error


def set_up(game: Game, script: Script, *, rules: object = None) -> Match:
    """The script's fighters and options, at the opening state."""
    options = script.says.options
    fighters = cast_of(game, script.document, options, partial(_fighter, game, script))
    return Match.set_up(game, fighters, options, rules=rules)


def cast_of(
    game: Game, script: Document, options: Mapping[str, object], fighter: Callable[[str], Fighter]
) -> dict[str, Fighter]:
    """Each seat's fighter. It raises all that is wrong with them, the seats or the options."""
    fighters, faults = {}, Faults()
    for name, value in options.items():
        with faults.caught(), blamed_on(script.where("options", name)):
            check_option(game, name, value)
    faults += _check_seats(game, script)
    for seat in script.data["fighters"]:
        with faults.caught(), blamed_on(script.where("fighters", seat)):
            fighters[seat] = fighter(seat)
    faults.raise_any()
    return fighters


def _check_seats(game: Game, script: Document) -> Iterator[Fault]:
    """What is wrong with the seats of a script's `fighters`, `choices` and `dice`."""
    seats, seated = game.engine.seats, script.data["fighters"]
    for seat in seated:
        if seat not in seats:
            problem = f'there is no seat "{seat}"{suggest(seat, seats)}'
            yield Fault(script.where("fighters", seat), problem)
    for first, *_ in game.engine.sides.values():
        if first not in seated:
            yield Fault(script.where("fighters"), f"fighters.{first} is missing")
    for pile in ("choices", "dice"):
        for seat in script.data.get(pile, ()):
            if seat not in seated:
                problem = f'there is no seat "{seat}" in this script{suggest(seat, seated)}'
                yield Fault(script.where(pile, seat), problem)


def lay_start(match: Match, script: Script) -> None:
    """Lay the script's `start` over the opening state, if play could come to that."""
    lay_values(match, script.document)
    with blaming_the_engine():
        flaws = list(match.game.engine.flaws(match.position))
    Faults(Fault(script.document.where("start"), flaw) for flaw in flaws).raise_any()


def lay_values(match: Match, document: Document) -> None:
    """Lay a script's `start` over the opening state, and check each value only on its own."""
    engine, faults = match.game.engine, Faults()
    slots = engine.slots(match.position)
    for key in document.data.get("start", ()):
        if key not in slots:
            faults.add(document.where("start", key), unknown_state_key(key, slots))
            continue
        holder, attribute = slots[key]
        with faults.caught():
            shape = _shapes(type(holder))[attribute]  # type: ignore[arg-type]
            setattr(holder, attribute, validate(shape, document.at("start", key), name=(key,)))
    winner, winners = match.position.winner, engine.winners
    if winner is not None and winner not in winners:
        problem = f'winner can\'t be "{winner}"{suggest(winner, winners)}'
        faults.add(document.where("start", "winner"), problem)
    faults.raise_any()


def unknown_state_key(key: str, known: Mapping[str, object]) -> str:
    if within := next((each for each in known if each.startswith(f"{key}.")), None):
        return f'there is no state key "{key}": write each of its keys in full, like "{within}"'
    return f'there is no state key "{key}"{suggest(key, known)}'


@cache
def _shapes(holder: type) -> dict[str, Any]:
    return get_type_hints(holder, include_extras=True)


def _fighter(game: Game, script: Script, seat: str) -> Fighter:
    entry = script.document.at("fighters", seat)
    if isinstance(entry.data, dict):
        return make_fighter(game, entry)
    if not isinstance(entry.data, str):
        raise UsageError(
            f"fighters.{seat} is {describe(entry.data)}, but must be a ready-made one's name, "
            f"a file, or the {noun_of(game)} written out"
        )
    _require_within_its_game(script, entry.data)
    fighters, faults = check_fighters(game, [entry.data], beside=script.path.parent)
    faults.raise_any()
    if len(fighters) > 1:
        raise UsageError(f"{entry.data} holds {len(fighters)}, but a seat takes one")
    return fighters[0]


def _require_within_its_game(script: Script, name: str) -> None:
    """A script that came with a game may name only that game's files."""
    own = real(script.path)
    if (home := game_around(own)) is None:
        return
    try:
        path = within(home, own.parent / name)
        for inner in matching(path, "**/*") if path and path.is_dir() else ():
            within(home, inner)
    except LinkError as error:
        raise UsageError(error.sentence) from error
    if path is None:
        raise UsageError(f'"{name}" is outside the game\'s folder: copy the fighter into roster/')
