"""The exact chances of what a situation comes to, by having the engine play it every way."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import cycle, islice
from typing import Any, NamedTuple

from boutbook_engine import State, Table
from boutbook_engine.enumerator import MOST_WAYS, TooManyWays, every_way

from ...examples.purity import create_step_error, shuffle_calls
from ...examples.transcript import (
    Exchange,
    TranscriptMismatch,
    TranscriptRecorder,
    TranscriptReplayer,
)
from ...faults import ContentError, Fault, Faults, Location, listed, suggest
from ...load.document import KeyPath
from ...load.engines import blaming_the_engine
from ...load.game import Game
from ...load.limits import Budget, spend
from ...load.sandbox import located
from ...load.text import Source
from ...lookups import run_in_new_context
from .format import Situation, is_plain, read_situations
from .hidden_dice import FaceNeeded
from .known_words import require_known_words
from .outcome import Outcome, reserved_names
from .staging import staged
from .table import Misfit, Permutation, Settled, SituationTable, answers_of, splits

_STEPS_TO_SET_UP = 100
_STEPS_A_WAY = 3
"""What trying one way takes from the limit of the text that asks, besides one for each die."""
_FIRST_REPLAY_COUNT, _LATER_REPLAY_COUNT = 100, 20
"""How many ways are replayed for an outcome's first figure, and for each other cell of a table."""
_PERMUTATIONS: tuple[Permutation, ...] = (lambda dice: dice[::-1], lambda dice: dice[1:] + dice[:1])


class NotAllowed(ValueError):
    """The rules don't allow a situation with the values that it was given."""


def chances(game: Game, name: str, outcome: str, given: Mapping[str, Any]) -> dict[Any, Fraction]:
    situation = game.once(read_situations)[name]
    _require_sound(game, situation)
    for key, value in given.items():
        if key not in (takes := situation.says.takes):
            raise ValueError(f'{name} takes no "{key}"{suggest(key, takes)}')
        if not is_plain(value):
            raise ValueError(f"{key} must be a number, text, a list or a table")
    source = Source(outcome, Location(outcome))
    asked = f"{name} with {listed(f'{k}={v}' for k, v in given.items())}" if given else name
    try:
        return _Enumeration(game, situation, given, source).chances()
    except Misfit as misfit:
        raise NotAllowed(f"the rules don't allow {asked}: {misfit.faults[0]}") from None
    except ContentError as error:
        if (fault := error.faults[0]).where == source.where:
            raise ValueError(f'in "{outcome}", {fault.message}') from error
        raise ValueError(f"{asked} stops at {'; '.join(map(str, error.faults))}") from error


def situation_faults(game: Game) -> Faults:
    """What is wrong with each situation, when it is played with its usual values."""
    faults = Faults()
    with faults.caught(), Budget():
        for situation in game.once(read_situations).values():
            with faults.caught(), located(situation.document.where()):
                _require_sound(game, situation)
    return faults


def _require_sound(game: Game, situation: Situation) -> None:
    if situation.name in (sound := game.once(_sound)):
        return
    try:
        trial = _Enumeration(game, situation, {}, Source("true", situation.document.where()))
        trial.chances()
        Faults(trial.unused()).raise_any()
    except (Misfit, ContentError) as error:
        said = (f"in the situation {situation.name}, {fault.message}" for fault in error.faults)
        told = (
            replace(fault, message=text) for fault, text in zip(error.faults, said, strict=True)
        )
        raise ContentError(*told) from None
    sound.add(situation.name)


def _sound(game: Game) -> set[str]:
    return set()


def _create_checked_set(game: Game) -> set[tuple[str, Location]]:
    """The situations and outcomes that have passed their first purity check."""
    return set()


class _Way(NamedTuple):
    probability: Fraction
    value: Any
    transcript: Sequence[Exchange]
    """Empty for a built-in engine, whose ways are not replayed."""
    handful_purposes: set[str]


def _sum_probabilities(ways: Sequence[_Way]) -> dict[Any, Fraction]:
    probabilities: dict[Any, Fraction] = defaultdict(Fraction)
    for way in ways:
        probabilities[way.value] += way.probability
    return dict(probabilities)


class _Enumeration:
    """One question about one situation. It raises `Misfit` or `ContentError`."""

    def __init__(
        self, game: Game, situation: Situation, given: Mapping[str, Any], outcome: Source
    ) -> None:
        spend(_STEPS_TO_SET_UP)
        names = {**situation.usual(game), **given, "rules": game.rules}
        self._situation = situation = situation.filled(names)
        self._match = match = staged(game, situation)
        self._engine, self._where = game.engine, situation.document.where
        for key in situation.says.takes.keys() & reserved_names(match):
            problem = f'"{key}" already means something in an outcome: choose another name'
            raise ContentError(Fault(self._where("takes", key), problem))
        with blaming_the_engine():
            flaws = [
                Fault(self._where("start"), each) for each in game.engine.flaws(match.position)
            ]
        if flaws:
            raise Misfit(*flaws)

        holds = situation.says.holds and situation.document.source("holds")
        self._outcome = Outcome(outcome, match, names)
        self._holds = Outcome(holds, match, names) if holds else None
        self._asked_at, self._outcome_source = outcome.where, outcome
        self._situation_data = given, situation.document.data
        read = [each for each in (self._outcome, self._holds) if each]
        awaited = [*answers_of(situation), *(kind for r in read for kind in r.events.values())]
        self._awaited = None if any(each.needs_the_end for each in read) else awaited
        self._in_full: set[str] = set()
        self._ordered_purposes: set[str] = set()
        self._met: set[KeyPath] = set()

    def chances(self) -> dict[Any, Fraction]:
        while True:
            try:
                ways = self._enumerate_ways()
                if not run_in_new_context(partial(self._refine_handfuls, ways)):
                    break
            except FaceNeeded as needed:
                self._in_full.add(needed.purpose)
            except TooManyWays:
                problem = (
                    f"this can go more than {MOST_WAYS:,} ways, or has too many dice to work out: "
                    "ask about an earlier event, or give the rolls that don't matter in `dice`"
                )
                raise ContentError(Fault(self._where(), problem)) from None
        require_known_words(self._outcome_source, self._match, self._situation_data)
        return _sum_probabilities(ways)

    def unused(self) -> Iterator[Fault]:
        """Its choices and dice that no way has asked for."""
        for place in answers_of(self._situation):
            pile, seat, key = place
            if place in self._met:
                continue
            if pile == "choices":
                yield Fault(self._where(*place), f"the rules never ask {seat} for this choice")
            else:
                rolled = sorted(str(each[2]) for each in self._met if each[:2] == (pile, seat))
                problem = f'{seat} never rolls for "{key}"{suggest(str(key), rolled)}'
                yield Fault(self._where(*place), problem)

    def _enumerate_ways(self) -> list[_Way]:
        def play(state: State[Any], every: Table) -> tuple[Any, SituationTable, list[Exchange]]:
            if not self._match.game.runs_its_own_code:
                return *self._play(state, every), []
            recorder = TranscriptRecorder(every)
            return *self._play(state, recorder), recorder.transcript

        ways = []
        for probability, _, (value, table, transcript) in every_way(
            self._match.position, play, splits, ordered_purposes=self._ordered_purposes
        ):
            ways.append(_Way(probability, value, transcript, table.handful_purposes))
            self._met |= table.met
            spend(_STEPS_A_WAY + table.dice)
        return ways

    def _refine_handfuls(self, ways: Sequence[_Way]) -> bool:
        """Replay some `ways` of a user's engine, to check the enumeration's two assumptions.

        Raises if the step is impure. If the order of a handful matters, it marks that handful for
        a finer enumeration and returns True.
        """
        game = self._match.game
        if not game.runs_its_own_code:
            return False
        checked, key = game.once(_create_checked_set), (self._situation.name, self._asked_at)
        replay_count = _LATER_REPLAY_COUNT if key in checked else _FIRST_REPLAY_COUNT
        sample = list(islice(cycle(shuffle_calls(ways)), replay_count))
        if not all(map(self._is_reproduced, sample)):
            raise create_step_error(game, "printed odds")
        checked.add(key)
        for way in sample[: len(ways)]:
            for purpose in sorted(way.handful_purposes - self._ordered_purposes):
                if not all(self._is_reproduced(way, {purpose: it}) for it in _PERMUTATIONS):
                    is_hidden = purpose not in self._in_full
                    (self._in_full if is_hidden else self._ordered_purposes).add(purpose)
                    return True
        return False

    def _is_reproduced(self, way: _Way, permutations: Mapping[str, Permutation] = {}) -> bool:
        replayer = TranscriptReplayer(way.transcript)
        try:
            value, _ = self._play(self._match.position.copy(), replayer, permutations)
            replayer.require_finished()
        except TranscriptMismatch:
            return False
        return bool(value == way.value)

    def _play(
        self, state: State[Any], every: Table, permutations: Mapping[str, Permutation] = {}
    ) -> tuple[Any, SituationTable]:
        table = SituationTable(self._situation, every, self._awaited, self._in_full, permutations)
        if stop := self._advance(state, table):
            raise stop
        if self._holds and not self._holds.value(table.first, state):
            problem = "`holds` is false for some rolls, so the odds would not be those meant"
            raise ContentError(Fault(self._where("holds"), problem))
        try:
            return self._outcome.value(table.first, state), table
        except TypeError as error:
            raise ContentError(Fault(self._asked_at, str(error))) from error

    def _advance(self, state: State[Any], table: Table) -> Exception | None:
        """What the table raised is handed back, so that the engine isn't blamed for it."""
        with blaming_the_engine(), suppress(Settled):
            try:
                for _ in range(self._situation.says.steps):
                    if not state.winner:
                        self._engine.advance(state, table)
            except (Misfit, TooManyWays) as stop:
                return stop
        return None
