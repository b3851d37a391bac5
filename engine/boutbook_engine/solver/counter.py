"""A stand-in for the counter, which finds out whether a step depends on it."""

from dataclasses import fields
from typing import Any, NoReturn

from ..opaque import Opaque
from ..state import State


def is_compared(state: State[Any], counter: str) -> bool:
    """Whether `counter` is part of a position's key, which it is unless it has `compare=False`."""
    return all(field.compare for field in fields(state) if field.name == counter)


class CounterRead(Exception):
    """Play depends on how long the match has run."""


class Unknown(Opaque):
    """A number that can be added to, and nothing else.

    A step that gets through with one for its counter goes the same way in every round.
    """

    __slots__ = ("added", "reads")

    def __init__(self, reads: list[bool], added: int = 0) -> None:
        self.added, self.reads = added, reads
        """`reads` gains an item at each attempt, in case the step catches what that raises."""

    def __add__(self, more: int) -> Unknown:
        if not isinstance(more, int):
            self._refuse()
        return Unknown(self.reads, self.added + more)

    __radd__ = __add__

    def _refuse(self) -> NoReturn:
        self.reads.append(True)
        raise CounterRead
