"""Imagined ways for a match to go on, and what a player learns from them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from .chance import Stream
from .players import kind_of, places_by_kind
from .remembering import remembered
from .table import Table

WHIMSY = 0.5
"""How often an imagined player picks any kind of choice, and not the one that has done best."""
DOUBT = 10
"""A kind's record starts with this many average results, so that one fluke counts for little."""

type Kinds = tuple[str, ...]


@remembered
def by_kind(choices: tuple[str, ...]) -> tuple[Kinds, Sequence[Sequence[int]]]:
    """The kinds on offer, and the places of each one's choices."""
    groups = places_by_kind(choices)
    return tuple(kind_of(choices[places[0]]) for places in groups), groups


@dataclass(slots=True, eq=False)
class Record:
    """How much better than expected a side has done after making one kind of choice."""

    side: str
    gain: float = 0
    tries: int = DOUBT
    worth: float = 0

    def add(self, gain: float) -> None:
        self.gain += gain
        self.tries += 1
        self.worth = self.gain / self.tries


class Lore:
    """What playouts have taught about each kind of choice.

    Kinds are compared only with those that were offered beside them, which says a good deal about
    the position without reading it.
    """

    def __init__(self, sides: dict[str, str]) -> None:
        self._sides = sides
        self._records: dict[tuple[str, str, Kinds], list[Record]] = {}

    def records(self, seat: str, purpose: str, kinds: Kinds) -> list[Record]:
        side = self._sides[seat]
        if (key := (side, purpose, kinds)) not in self._records:
            self._records[key] = [Record(side) for _ in kinds]
        return self._records[key]


class Luck:
    """One future's chances, which every choice on trial can be given alike.

    Each seat has its own run for each purpose, so that one roll more doesn't shift the rest.
    """

    def __init__(self, stream: Stream) -> None:
        self._stream = stream
        self._runs: dict[tuple[str, str], list[float]] = defaultdict(list)
        self._used: dict[tuple[str, str], int] = defaultdict(int)

    def rewind(self) -> None:
        self._used.clear()

    def fraction(self, seat: str, purpose: str) -> float:
        key = seat, purpose
        run, used = self._runs[key], self._used[key]
        if used == len(run):
            run.append(self._stream.fraction())
        self._used[key] = used + 1
        return run[used]


class Playout(Table):
    """Repeats a step's answers so far, then gives the choice on trial, and imagines the rest."""

    def __init__(
        self, so_far: Sequence[int | str], seat: str, choice: str, luck: Luck, lore: Lore
    ) -> None:
        super().__init__(listening=False)
        self._to_repeat = list(reversed(so_far))
        self._on_trial = {seat: choice}
        self._fraction, self._lore = luck.fraction, lore
        self.tried: list[Record] = []
        """The record of each kind of choice that was imagined."""
        luck.rewind()

    def roll(self, seat: str, faces: int, purpose: str) -> int:
        if self._to_repeat:
            return cast("int", self._to_repeat.pop())
        return int(self._fraction(seat, purpose) * faces) + 1

    def choose(self, seat: str, choices: Sequence[str], purpose: str) -> str:
        if self._to_repeat:
            return cast("str", self._to_repeat.pop())
        if seat in self._on_trial:
            return self._on_trial.pop(seat)
        if len(choices) == 1:
            return choices[0]
        kinds, groups = by_kind(tuple(choices))
        records = self._lore.records(seat, purpose, kinds)
        whim = self._fraction(seat, purpose)
        kind, which = self._fraction(seat, purpose), self._fraction(seat, purpose)
        liked: Sequence[int] = range(len(kinds))
        if whim >= WHIMSY:
            best = max([record.worth for record in records])
            liked = [index for index in liked if records[index].worth == best]
        index = liked[int(kind * len(liked))]
        self.tried.append(records[index])
        return choices[groups[index][int(which * len(groups[index]))]]
