"""What every game's state has in common."""

from copy import copy
from dataclasses import dataclass, fields, is_dataclass
from enum import StrEnum
from typing import Any, Generic, Protocol, Self

from .events import MatchEnded
from .remembering import remembered
from .table import Table

DRAW = "draw"
NOBODY = "nobody"
"""The winner of a match that was lost by somebody playing alone."""


class Side(StrEnum):
    RED = "red"
    BLUE = "blue"

    other: Side


Side.RED.other, Side.BLUE.other = Side.BLUE, Side.RED
SIDES = tuple(Side)
"""Red, then blue. Going through the enum itself takes many times as long."""


class _Sided(Protocol):
    side: Side


@dataclass(slots=True, kw_only=True)
class State[Figure]:
    """A position in a match.

    A game adds its own fields, to this class and to its figures. They hold immutable values, so
    that a shallow copy is a whole one. The counter, and any field that only diagrams read, are
    declared with `compare=False`, so that exact odds need fewer positions.
    """

    figures: dict[str, Figure]
    """What changes about each seat's fighter."""
    winner: str | None = None
    by: str | None = None

    def copy(self) -> Self:
        twin = _shallow_copy(self)
        twin.figures = {seat: _shallow_copy(figure) for seat, figure in self.figures.items()}
        return twin

    def finish(self, table: Table, winner: str, by: str) -> None:
        """End the match. Each way to end one has a numbered rule, whose id is `by`."""
        self.winner, self.by = winner, by
        if table.listening:
            table.note(MatchEnded(rule=by, winner=winner, by=by))


@dataclass(slots=True, kw_only=True)
class OneOnOne[Duellist: _Sided](State[Duellist]):
    """The state of a game with one figure a side."""

    def rival(self, figure: Duellist) -> Duellist:
        return self.figures[figure.side.other]


def _shallow_copy[T](original: T) -> T:
    """What `copy` gives. It is slow with slots, and looking ahead is mostly copying."""
    names = list_plain_slots(type(original))
    if not names:
        return copy(original)
    twin = object.__new__(type(original))
    for name in names:
        setattr(twin, name, getattr(original, name))
    return twin


@remembered
def list_plain_slots(kind: Any) -> tuple[str, ...]:
    """A dataclass's fields, if to set each of them is all that a copy takes."""
    plain = (
        all("__slots__" in vars(base) for base in kind.__mro__ if base not in (Generic, object))
        and kind.__setattr__ is object.__setattr__
        and not hasattr(kind, "__copy__")
        and is_dataclass(kind)
        and all(field.init for field in fields(kind))
    )
    return tuple(field.name for field in fields(kind)) if plain else ()
