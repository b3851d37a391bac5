"""A series of matches between computer players. Each has its own seed, wherever it is played."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import cycle, permutations
from typing import Any, Literal, NamedTuple

from boutbook_engine import DRAW, State, Table
from boutbook_engine.engine import UNFINISHED

from ..examples.play import Team, line_up
from ..examples.players import Seating, seat_players, table_for
from ..examples.purity import MatchSetup
from ..load.engines import AnyEngine, blaming_the_engine
from ..load.game import Game

type Watcher[T] = Callable[[AnyEngine, State[Any], Seating, int], T]
"""Plays a match from this state with this seed, and says what it saw. It must pickle."""

type Outcome = Literal["won", "drawn", "lost"]
OUTCOMES: tuple[Outcome, ...] = ("won", "drawn", "lost")


class Fixture(NamedTuple):
    teams: Sequence[Team]
    players: Sequence[str]


@dataclass(frozen=True, slots=True)
class Series:
    """Matches that go through some fixtures in turn."""

    game: Game
    fixtures: Sequence[Fixture]
    matches: int
    seed: int = 0
    options: Mapping[str, int | str] = field(default_factory=dict)
    alike: int = 1
    """How many matches in a row have the same dice, so that they can be compared."""
    _ready: dict[int, tuple[State[Any], Seating]] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    def __reduce__(self) -> tuple[type[Series], tuple[object, ...]]:
        """A worker sets up its own openings: the state of a game of procedures won't pickle."""
        return Series, (self.game, self.fixtures, self.matches, self.seed, self.options, self.alike)

    def play[T](self, numbers: range, watcher: Watcher[T]) -> list[T]:
        engine, seen = self.game.engine, []
        with blaming_the_engine():
            for number in numbers:
                opening, seating = self._set_up(number % len(self.fixtures))
                # Each seed has its own run of matches, so that two seeds share none.
                seed = (self.seed << 32) + number // self.alike
                seen.append(watcher(engine, opening.copy(), seating, seed))
        return seen

    def get_setup(self, match_index: int) -> MatchSetup:
        return MatchSetup(self.game, *self._set_up(match_index % len(self.fixtures)))

    def count[T](self, seen: Iterable[T]) -> Counter[tuple[T, int]]:
        """From what was seen in each match, how often it was at the fixture of each index."""
        return Counter(zip(seen, cycle(range(len(self.fixtures)))))

    def _set_up(self, index: int) -> tuple[State[Any], Seating]:
        if index not in self._ready:
            teams, players = self.fixtures[index]
            opening = line_up(self.game, teams, self.options).position
            self._ready[index] = opening, seat_players(self.game, players)
        return self._ready[index]


class Result(NamedTuple):
    winner: str
    by: str
    length: int


def turned[T](by_side: Sequence[T], turn: int) -> list[T]:
    """Each moved on by so many sides, so that the first takes side `turn`."""
    return [by_side[(side - turn) % len(by_side)] for side in range(len(by_side))]


def fair_pairings(count: int, sides: int) -> Iterator[list[int]]:
    """Every way to seat so many, in an order that has each on each side equally often early on."""
    for steps in permutations(range(1, count), sides - 1):
        for first in range(count):
            yield [(first + step) % count for step in (0, *steps)]


def how_it_went(side: str, winner: str) -> Outcome:
    return "won" if winner == side else "drawn" if winner == DRAW else "lost"


def result(engine: AnyEngine, state: State[Any], players: Seating, seed: int) -> Result:
    """The plainest watcher."""
    return play_out(engine, state, table_for(engine, state, players, seed))


def play_out(engine: AnyEngine, state: State[Any], table: Table) -> Result:
    engine.play_out(state, table)
    length = getattr(state, engine.counter)
    return Result(str(state.winner or DRAW), str(state.by or UNFINISHED), length)
