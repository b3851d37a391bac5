"""A match's positions, each with a number, and where one step can lead from each."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Mapping
from fractions import Fraction
from operator import attrgetter
from typing import Any, NamedTuple

from ..engine import Engine
from ..enumerator import TooManyWays, Uncountable, every_way, habit_of
from ..players import Player, Question
from ..state import State
from .budget import Budget
from .counter import CounterRead, Unknown, is_compared
from .masking import FieldMask

_SUMS_TO_READ_THE_CLOCK = 10


class Ending(NamedTuple):
    winner: str
    by: str


type Moves = Mapping[tuple[int | Ending, int], float]
"""The chance of each position or ending that comes next, with what the counter gains on the way."""


class Positions:
    def __init__(
        self,
        engine: Engine[Any, Any, Any],
        players: Mapping[str, Player[Any]],
        budget: Budget,
        mask: FieldMask,
        ordered_purposes: Collection[str],
    ) -> None:
        self._engine, self._budget, self._mask = engine, budget, mask
        self._ordered_purposes = ordered_purposes
        self._habits = {seat: habit_of(player) for seat, player in players.items()}
        self._numbers: dict[Hashable, int] = {}
        self._states: list[State[Any]] = []
        self._timeless: dict[int, Moves | None] = {}

    def __len__(self) -> int:
        return len(self._states)

    def number(self, state: State[Any]) -> int:
        number = self._numbers.setdefault(self._mask.encode_position(state), len(self._states))
        if number == len(self._states):
            self._states.append(self._mask.copy_masked(state))
            self._budget.known += 1
        return number

    def out_of_time(self, position: int, counter: int) -> bool:
        self._budget.spend(sums=_SUMS_TO_READ_THE_CLOCK)
        return self._engine.out_of_time(self._at(position, counter))

    def moves(self, position: int, counter: int) -> Moves:
        return self.timeless_moves(position) or self._moves(self._at(position, counter), None)

    def timeless_moves(self, position: int) -> Moves | None:
        """Those that it has in every round, or None if the step or a player reads the counter."""
        if position not in self._timeless:
            self._budget.opened += 1
            moves = self._timeless[position] = self._try_blind(position)
            self._budget.dated += moves is None
        return self._timeless[position]

    def _try_blind(self, position: int) -> Moves | None:
        state, reads = self._states[position], list[bool]()
        if is_compared(state, self._engine.counter):
            return self._moves(state, None)
        try:
            return self._moves(self._at(position, Unknown(reads)), reads)
        except TooManyWays, Uncountable:
            raise
        except Exception:
            # An engine can wrap `CounterRead` in any exception. This hides no bug: the caller
            # repeats the step with the real counter, and any exception then propagates.
            self._budget.steps -= 1
            return None

    def _at(self, position: int, counter: int | Unknown) -> State[Any]:
        state = self._states[position]
        if not is_compared(state, self._engine.counter):
            setattr(state, self._engine.counter, counter)
        return state

    def _moves(self, opening: State[Any], reads: list[bool] | None) -> Moves:
        counter_of = attrgetter(self._engine.counter)
        moves: defaultdict[tuple[int | Ending, int], float] = defaultdict(float)
        before = counter_of(opening)
        self._budget.steps += 1
        ways = every_way(
            opening, self._engine.step, self._habit, ordered_purposes=self._ordered_purposes
        )
        for chance, state, _ in ways:
            if reads:
                raise CounterRead
            self._budget.spend(ways=1)
            after = counter_of(state)
            gain = after - before if reads is None else after.added
            to = Ending(str(state.winner), str(state.by)) if state.winner else self.number(state)
            moves[to, gain] += chance.numerator / chance.denominator
        return moves

    def _habit(self, state: State[Any], question: Question) -> Mapping[str, Fraction]:
        if len(question.choices) == 1:
            return {question.choices[0]: Fraction(1)}
        return self._habits[question.seat](state, question)
