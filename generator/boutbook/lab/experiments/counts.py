"""Playing an experiment's rows, and counting what happens."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import NonNegativeInt

from boutbook_engine import State, Table

from ...examples.players import Seating
from ...examples.record import plain_state
from ...faults import ContentError, Fault
from ...load.engines import AnyEngine, get_engine_inputs
from ...load.validation import Model
from ..bench import Bench
from ..series import Outcome, Result, Series, how_it_went, result
from ..simulate import Tally
from .experiment import Experiment
from .rows import Row

MOST_STEPS = 2_000_000
"""Of play, in one experiment."""


class Counts(Model):
    """Of one row."""

    endings: dict[Outcome, dict[str, NonNegativeInt]]
    """As the first fighter would tell them."""
    winners: dict[str, NonNegativeInt]
    """By side."""
    lengths: dict[int, NonNegativeInt]
    fighters: dict[str, dict[Outcome, NonNegativeInt]]
    """Each ready-made's record, in the matches in which it came first."""


class Measurement(NamedTuple):
    counts: list[Counts]
    data_files: set[Path]
    """The files that the engine read during play, in this process or in a worker."""


class _Played(NamedTuple):
    result: Result
    steps: int


def measure(experiment: Experiment, rows: Sequence[Row], matches: int, bench: Bench) -> Measurement:
    """Play the first `matches` of each row."""
    series = [row.series(matches) for row in rows]
    stream = bench.stream(f"measuring {experiment.name}", series, _play_tracking_files)
    counted, steps, data_files = [], 0, set[Path]()
    for row, its_series in zip(rows, series, strict=True):
        results = []
        for played, paths in islice(stream, matches):
            data_files.update(paths)
            results.append(played.result)
            if (steps := steps + played.steps) > MOST_STEPS:
                problem = (
                    f"this takes over {MOST_STEPS:,} steps of play, which is the limit: "
                    "ask for fewer matches, or see whether these players ever finish one"
                )
                raise ContentError(Fault(experiment.document.where("matches"), problem))
        counted.append(_count(row, its_series, results))
    return Measurement(counted, data_files)


def last_position(engine: AnyEngine, state: State[Any], players: Seating, seed: int) -> object:
    """A watcher that sees enough of a match to tell whether the engine has changed."""
    return _played(engine, state, players, seed), plain_state(engine, state)


def _play_tracking_files(
    engine: AnyEngine, state: State[Any], players: Seating, seed: int
) -> tuple[_Played, Collection[Path]]:
    played, inputs = _played(engine, state, players, seed), get_engine_inputs(engine)
    return played, tuple(inputs.play_files) if inputs else ()


def _played(engine: AnyEngine, state: State[Any], players: Seating, seed: int) -> _Played:
    steps = 0

    def step(state: State[Any], table: Table) -> None:
        nonlocal steps
        steps += 1
        engine.step(state, table)

    return _Played(result(replace(engine, step=step), state, players, seed), steps)


def _count(row: Row, series: Series, results: Sequence[Result]) -> Counts:
    sides, tally = list(map(str, row.game.engine.sides)), Tally.blank(row.game)
    endings = defaultdict[Outcome, Counter[str]](Counter)
    for (each, at), times in series.count(results).items():
        squads, turn = row.meetings[at]
        tally.count(each, times, {first.id: sides[turn] for first in squads[0] if first.id})
        endings[how_it_went(sides[turn], each.winner)][each.by] += times
    return Counts(
        endings={outcome: _in_order(endings[outcome]) for outcome in sorted(endings)},
        winners={side: tally.wins[side] for side in sides},
        lengths=_in_order(tally.lengths),
        fighters={name: _in_order(tally.fighters[name]) for name in sorted(tally.fighters)},
    )


def _in_order(counts: Counter[Any]) -> dict[Any, int]:
    """As they are stored: sorted, and without what never happened."""
    return dict(sorted((+counts).items()))
