"""Running scripts."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import Enum, auto
from pathlib import Path

from boutbook_engine import kind_of
from boutbook_engine.tables import BadChoice, BadDie, ScriptError, ScriptTable

from ..confinement import game_around, require_near
from ..faults import ContentError, Fault, UsageError, listed
from ..load.folders import find_game, game_hint
from ..load.game import Game, load_game
from ..load.rules import override_location
from ..load.yaml_writer import one_line
from .match import Match
from .script import Script, read_scripts
from .staging import blamed_on, lay_start, set_up, unknown_state_key

TOLERANCE = 0.01


class Hitch(Enum):
    """Why a script failed."""

    ELSEWHERE = auto()
    """The fault is in its fighters, its options or the engine, so no other answers would help."""
    MISFIT = auto()
    """Its `start` can't occur, or an answer doesn't fit what is asked."""
    OTHER_STORY = auto()
    """Its answers fit, but lead somewhere else than they were meant to."""
    UNEXPECTED = auto()
    """It plays to its end, but not to the state in its `expect`."""


@dataclass(frozen=True, slots=True)
class Replay:
    """What came of running one script."""

    title: str
    match: Match | None
    """As far as it got, or None if it could not be set up."""
    faults: tuple[Fault, ...] = ()
    hitch: Hitch | None = None

    @property
    def passed(self) -> bool:
        return not self.faults

    def to_json(self) -> dict[str, object]:
        return {
            "title": self.title,
            "state": self.match.state if self.match else {},
            "passed": self.passed,
            "events": self.match.events if self.match else [],
            "errors": [fault.to_json() for fault in self.faults],
        }


def replay(
    file: str | Path, *, overrides: Mapping[str, object] | None = None, allow_code: bool = False
) -> list[Replay]:
    """Run every script in a file. A script that fails is reported, not raised."""
    replayer = Replayer(overrides or {}, allow_code=allow_code)
    return [replayer.run(script) for script in read_scripts(Path(file))]


class Replayer:
    """Runs scripts under the games that they name, and loads each of those once."""

    def __init__(self, overrides: Mapping[str, object], *, allow_code: bool) -> None:
        self._overrides, self._allow_code = overrides, allow_code
        self._games: dict[tuple[Path, str], Game] = {}

    def run(self, script: Script) -> Replay:
        try:
            folder = game_folder(script)
            # The script's own values go first, so that the caller's slips are not blamed on it.
            with blamed_on_set(script):
                self._game(folder, script.says.set)
            game = self._game(folder, {**script.says.set, **self._overrides})
        except ContentError as error:
            return Replay(script.title, None, error.faults, Hitch.ELSEWHERE)
        return run_script(game, script)

    def _game(self, folder: Path, changed: Mapping[str, object]) -> Game:
        key = folder, repr(changed)
        if key not in self._games:
            self._games[key] = load_game(folder, overrides=changed, allow_code=self._allow_code)
        return self._games[key]


def run_script(game: Game, script: Script, *, rules: object = None) -> Replay:
    try:
        match = set_up(game, script, rules=rules)
    except ContentError as error:
        return Replay(script.title, None, error.faults, Hitch.ELSEWHERE)
    try:
        lay_start(match, script)
    except ContentError as error:
        return Replay(script.title, None, error.faults, Hitch.MISFIT)
    try:
        failures = list(_play(match, script))
    except ContentError as error:
        return Replay(script.title, match, error.faults, Hitch.ELSEWHERE)
    faults = tuple(fault for _, fault in failures)
    return Replay(script.title, match, faults, failures[0][0] if failures else None)


@contextmanager
def blamed_on_set(script: Script) -> Iterator[None]:
    """Point at the script's `set`, where a fault would point at the command line's `--set`."""
    where = script.document.where
    lines = {override_location(key): where("set", key) for key in script.says.set}
    try:
        with blamed_on(where("set")):
            yield
    except ContentError as error:
        moved = (replace(f, where=lines.get(f.where, f.where)) for f in error.faults)
        raise ContentError(*moved) from error


def game_folder(script: Script) -> Path:
    """The game that a script names, or else the one whose folder it lies in."""
    name, path = script.says.game, script.path.resolve()
    home, where = game_around(path), script.document.where("game")
    with blamed_on(where):
        if name is None:
            if home:
                return home
            raise UsageError("game is missing: name a built-in game, or a game's folder")
        if home:
            require_near(name, path.parent, home, where)
        if folder := find_game(name, beside=path.parent):
            return folder
        raise UsageError(f'there is no game "{name}"{game_hint(name)}')


def _play(match: Match, script: Script) -> Iterator[tuple[Hitch, Fault]]:
    says, where = script.says, script.document.where
    table = ScriptTable(says.dice, says.choices)
    try:
        while match.position.winner is None and table.unused():
            match.advance(table)
    except ScriptError as error:
        if not _is_the_illegal_choice(error, script):
            problem = f"in step {len(match.steps)}, {_misfit(error)}"
            yield Hitch.MISFIT, Fault(where(error.pile, error.seat, error.index), problem)
        return
    if says.whole or says.expect.get("winner"):
        match.play_out()

    if says.illegal is not None:
        problem = f'"{says.illegal}" was never refused: it is legal there, or play ended first'
        yield Hitch.OTHER_STORY, Fault(where("illegal"), problem)
    for pile, seat, index in table.unused():
        left = listed((says.dice if pile == "dice" else says.choices)[seat][index:])
        problem = f"the match is over, but {seat} has {pile} left: {left}"
        yield Hitch.OTHER_STORY, Fault(where(pile, seat, index), problem)
    yield from ((Hitch.UNEXPECTED, fault) for fault in _unmet(match, script))


def _is_the_illegal_choice(error: ScriptError, script: Script) -> bool:
    return (
        isinstance(error, BadChoice)
        and error.given is not None
        and error.given == script.says.illegal
        and error.index == len(script.says.choices[error.seat]) - 1
    )


def _misfit(error: ScriptError) -> str:
    seat, purpose = error.seat, error.purpose
    if isinstance(error, BadDie):
        wanted = f"{seat} rolls a D{error.faces} ({purpose})"
        if error.given is None:
            return f"{wanted}, but has no dice left"
        return f"{wanted}, which has no {error.given}: it shows 1 to {error.faces}"
    assert isinstance(error, BadChoice)
    legal = _summary(error.legal)
    if error.given is None:
        return f"{seat} must choose ({purpose}), but has no choices left. Legal: {legal}"
    return f'{seat} can\'t choose "{error.given}" ({purpose}). Legal: {legal}'


def _summary(choices: Sequence[str]) -> str:
    """The legal choices, with each large family folded into its words: `move {a1|a2} {north|…}`."""
    families: dict[str, list[list[str]]] = {}
    for choice in choices:
        families.setdefault(kind_of(choice), []).append(choice.split())
    parts = []
    for family in families.values():
        if len(family) <= 8 or len({len(words) for words in family}) > 1:
            parts += [" ".join(words) for words in family]
        else:
            columns = [list(dict.fromkeys(column)) for column in zip(*family, strict=True)]
            parts.append(" ".join(c[0] if len(c) == 1 else f"{{{'|'.join(c)}}}" for c in columns))
    return ", ".join(parts)


def _unmet(match: Match, script: Script) -> Iterator[Fault]:
    state = match.state
    for key, expected in script.says.expect.items():
        where = script.document.where("expect", key)
        if key not in state:
            yield Fault(where, unknown_state_key(key, state))
        elif not _agree(state[key], expected):
            found, wanted = one_line(state[key]), one_line(expected)
            yield Fault(where, f"{key} is {found}, not {wanted} as expected")


def _agree(actual: object, expected: object) -> bool:
    if isinstance(actual, bool) or isinstance(expected, bool):
        return actual is expected
    if isinstance(actual, int | float) and isinstance(expected, int | float):
        return abs(actual - expected) <= TOLERANCE
    return (list(actual) if isinstance(actual, tuple) else actual) == expected
