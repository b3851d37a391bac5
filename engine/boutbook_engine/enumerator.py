"""Exact chances: a table that gives every answer in turn, and a stream that does so for players.

A step can't be paused, so each way through it is played afresh on a copy of its opening state.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import accumulate, combinations_with_replacement, pairwise, permutations
from math import comb, factorial, prod
from typing import Any

from .chance import Stream
from .players import Player, Question, random_player
from .state import State
from .table import Table

MOST_WAYS = 50_000
_MOST_REQUESTS = 200
"""In one way through. "Roll again on a 1" would otherwise never come to its first end."""

type Habit[S: State[Any]] = Callable[[S, Question], Mapping[str, Fraction]]
"""How likely a player is to make each choice."""
type _Answers = Sequence[tuple[Any, Fraction]]


class TooManyWays(Exception):
    """There are more ways through than were allowed."""


class EndlessWays(TooManyWays):
    """Something is rolled or drawn again and again, with no limit."""


class Uncountable(Exception):
    """A player drew on `Stream.fraction`, whose values can't be gone through."""


def habit_of[S: State[Any]](player: Player[S]) -> Habit[S]:
    """A player's chances, found by giving it every draw that its stream could."""

    def habit(state: S, question: Question) -> dict[str, Fraction]:
        chances: dict[str, Fraction] = {}
        walk = _Walk(MOST_WAYS)
        stream = _EveryDraw(walk)
        for _ in walk:
            choice = player(state, question, stream)
            chances[choice] = chances[choice] + walk.chance if choice in chances else walk.chance
        return chances

    return habit


at_random: Habit[Any] = habit_of(random_player)


def every_way[S: State[Any], T](
    opening: S,
    play: Callable[[S, Table], T],
    habit: Habit[S] = at_random,
    most: int = MOST_WAYS,
    ordered_purposes: Collection[str] = (),
) -> Iterator[tuple[Fraction, S, T]]:
    """The chance of each way that `play` can go, the state that it leaves, and what it returns.

    A handful's dice are in ascending order, unless its purpose is in `ordered_purposes`: then
    each permutation is a separate way.
    """
    walk = _Walk(most)
    for _ in walk:
        state = opening.copy()
        result = play(state, _EveryAnswer(walk, state, habit, ordered_purposes))
        yield walk.chance, state, result


class _Walk:
    """Goes through a tree of requests, leaf by leaf. Each turn of a loop over it is one way."""

    def __init__(self, most: int) -> None:
        self.most = most
        self._forks: list[_Answers] = []
        self._taken: list[int] = []
        self._chances = [Fraction(1)]
        """Of getting to each fork. Ways that begin alike share them."""
        self._depth = 0

    def __iter__(self) -> Iterator[None]:
        forks, taken = self._forks, self._taken
        for _ in range(self.most):
            self._depth = 0
            yield
            while taken and taken[-1] + 1 == len(forks[-1]):
                del forks[-1], taken[-1]
            if not taken:
                return
            taken[-1] += 1
            del self._chances[len(taken) :]
        raise TooManyWays

    @property
    def chance(self) -> Fraction:
        """That of the way just gone."""
        return self._chances[-1]

    def answer(self, answers: Callable[..., _Answers], *request: object) -> Any:
        """This way's answer to the next request. Only the first way to get here lists them."""
        depth = self._depth
        self._depth += 1
        if depth == len(self._forks):
            if depth == _MOST_REQUESTS:
                raise EndlessWays
            self._forks.append(answers(*request))
            self._taken.append(0)
        answer, chance = self._forks[depth][self._taken[depth]]
        if self._depth == len(self._chances):
            self._chances.append(self._chances[-1] * chance)
        return answer


class _EveryAnswer(Table):
    def __init__[S: State[Any]](
        self, walk: _Walk, state: S, habit: Habit[S], ordered_purposes: Collection[str]
    ) -> None:
        super().__init__(listening=False)
        self._walk, self._state, self._ordered_purposes = walk, state, ordered_purposes
        self._habit: Habit[Any] = habit

    def roll(self, seat: str, faces: int, purpose: str) -> int:
        return int(self._walk.answer(_faces, faces, self._walk.most))

    def roll_handful(self, seat: str, count: int, faces: int, purpose: str) -> list[int]:
        if purpose in self._ordered_purposes:
            return super().roll_handful(seat, count, faces, purpose)
        return list(self._walk.answer(_handfuls, count, faces, self._walk.most))

    def roll_off(self, first: str, second: str, faces: int, purpose: str) -> tuple[int, int]:
        one, other = self._walk.answer(_unequal_pairs, faces)
        return one, other

    def choose(self, seat: str, choices: Sequence[str], purpose: str) -> str:
        choice: str = self._walk.answer(self._likely, seat, choices, purpose)
        return choice

    def _likely(self, seat: str, choices: Sequence[str], purpose: str) -> _Answers:
        chances = self._habit(self._state, Question(seat, choices, purpose))
        return [each for each in chances.items() if each[1]]


class _EveryDraw(Stream):
    def __init__(self, walk: _Walk) -> None:
        self._walk, self.fraction = walk, _uncountable

    def roll(self, faces: int) -> int:
        return int(self._walk.answer(_faces, faces, self._walk.most))

    def happens(self, chance: float) -> bool:
        return self.pick_weighted((True, False), (chance, 1 - chance))

    def pick[T](self, items: Sequence[T]) -> T:
        return items[self.roll(len(items)) - 1 if items else 0]

    def pick_weighted[T](self, items: Sequence[T], weights: Sequence[float]) -> T:
        return items[int(self._walk.answer(_shares, weights))]


def _uncountable() -> float:
    raise Uncountable


def _shares(weights: Sequence[float]) -> _Answers:
    """Each place's part of the way from 0 to the total. If there is none, the last has it all."""
    marks = list(accumulate(map(Fraction, weights), initial=Fraction(0)))
    if (total := marks[-1]) <= 0:
        return [(-1, Fraction(1))]
    spans = pairwise(min(mark / total, Fraction(1)) for mark in accumulate(marks, max))
    return [(place, high - low) for place, (low, high) in enumerate(spans) if high > low]


@cache
def _faces(faces: int, most: int) -> _Answers:
    return [(die, chance) for (die,), chance in _handfuls(1, faces, most)]


@cache
def _unequal_pairs(faces: int) -> _Answers:
    chance = Fraction(1, faces * (faces - 1))
    return [(pair, chance) for pair in permutations(range(1, faces + 1), 2)]


@cache
def _handfuls(count: int, faces: int, most: int) -> _Answers:
    def chance(dice: Sequence[int]) -> Fraction:
        orders = factorial(count) // prod(map(factorial, Counter(dice).values()))
        return Fraction(orders, faces**count)

    if comb(count + faces - 1, count) > most:
        raise TooManyWays
    handfuls = combinations_with_replacement(range(1, faces + 1), count)
    return [(dice, chance(dice)) for dice in handfuls]
