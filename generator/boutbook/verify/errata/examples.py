"""How the worked examples of two editions differ, each played by its own rules."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from ...examples.example import example_files, run_example
from ...examples.match import Match
from ...faults import Fault, Faults, Location
from ...load.game import Game
from ...render.studio import Studio
from ..redline import Redline
from .amendments import Amendment, Subject, Uncompared, changed_lines, how_of
from .lines import UNREAD, Line, lines_of


@dataclass(frozen=True, slots=True)
class _Told:
    title: str
    where: Location
    lines: Sequence[Line]
    """They end with an unread one if the example doesn't play to its end."""
    turn: int | None
    """Which of the narration's variants it starts with."""
    faults: Sequence[Fault]


def compare_examples(
    old: Game, new: Game, chapter_of: Mapping[str, str]
) -> tuple[list[Amendment], list[Uncompared]]:
    """The examples that differ, in the book's order; and those that don't play to the end."""
    amendments, uncompared = [], []
    names = old.once(example_files) | new.once(example_files)
    for name in (name for name in {**chapter_of, **names} if name in names):
        was = _told(old, name, None)
        now = _told(new, name, was.turn if was else None)
        last = now or was
        assert last
        if faults := [fault for each in (was, now) if each for fault in each.faults]:
            uncompared.append(Uncompared(Subject.EXAMPLE, last.title, faults))
        changes = changed_lines(was.lines if was else (), now.lines if now else ())
        lines = [marks for _, marks in changes]
        if was and now and was.title != now.title and name not in (was.title, now.title):
            lines.insert(0, Redline(was.title, now.title))
        if lines or not (was and now):
            how, within = how_of(was, now), chapter_of.get(name, "")
            amendments.append(Amendment(name, last.title, how, last.where, lines, within=within))
    return amendments, uncompared


def _told(game: Game, name: str, turn: int | None) -> _Told | None:
    if name not in game.once(example_files):
        return None
    title, lines, faults = name, [], Faults()
    with faults.caught():
        example = run_example(game, name)
        title = example.script.title
        faults += example.faults
        if match := example.match:
            first = next(game.once(Studio).narrator.beats(match), None)
            own = first.turn if first else 0
            turn = own if turn is None else turn
            lines = [Line.of(words) for words in _sentences(match, turn - own, not faults) if words]
    lines += [Line.of(UNREAD)] if faults else []
    return _Told(title, Location.of(game.once(example_files)[name], 1), lines, turn, faults)


def _sentences(match: Match, shift: int, finished: bool) -> Iterator[str]:
    """The narration, `shift` variants on.

    Any change in play would make the book pick other variants, and so hide itself among them.
    """
    narrator = match.game.once(Studio).narrator
    yield from map(str, lines_of(narrator.frame(match, "opening"), {}))
    for beat in narrator.beats(match):
        names = beat.names | {"one_of": partial(_in_turn, beat.turn + shift)}
        yield narrator.plain(replace(beat, turn=beat.turn + shift, names=names), "say")
    if finished:
        yield from map(str, lines_of(narrator.frame(match, "closing"), {}))


def _in_turn[T](turn: int, *variants: T) -> T:
    return variants[turn % len(variants)]
