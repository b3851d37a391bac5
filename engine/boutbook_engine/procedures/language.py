"""What procedures are made of. Whoever reads them from a file supplies the formulas."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

type Names = Mapping[str, Any]
type Formula = Callable[[Names], Any]
type Number = Callable[[Names], int]


class ProcedureError(Exception):
    """A step that can't be carried out."""

    def __init__(self, origin: object, problem: str) -> None:
        super().__init__(problem)
        self.origin, self.problem = origin, problem


@dataclass(frozen=True, slots=True)
class Total:
    """Dice, if there are any, and what is added to them. The dice are treated in this order."""

    dice: Callable[[Names], tuple[int, int]] | None = None
    """How many, and their faces."""
    reroll: Number | None = None
    """Each die that shows this or less is rolled again, once."""
    explode: Number | None = None
    """Each die that shows its top face brings another, up to this many times over."""
    keep: Number | None = None
    keep_lowest: Number | None = None
    count: Number | None = None
    """The dice that show this or more are counted, and not added."""
    terms: Sequence[tuple[str, Number]] = ()


@dataclass(frozen=True, slots=True)
class Roll:
    name: str
    total: Total
    against: Number | Total | None = None
    must_beat: bool = False
    """Whether a tie fails."""
    success: Sequence[Step] = ()
    failure: Sequence[Step] = ()


@dataclass(frozen=True, slots=True)
class LookUp:
    name: str
    table: Callable[[Names], Mapping[str, Mapping[str, Any]]]
    """Rows in rising order. Each but the last has the highest number that it takes, as `up_to`."""
    number: Number


@dataclass(frozen=True, slots=True)
class Change:
    value: str
    of_rival: bool
    amount: Number
    replaces: bool


@dataclass(frozen=True, slots=True)
class Branch:
    test: Formula
    then: Sequence[Step]
    otherwise: Sequence[Step]


@dataclass(frozen=True, slots=True)
class Call:
    procedure: str
    by_rival: bool
    given: Mapping[str, Formula]
    captions: Mapping[str, str]
    """What to write under each of those in a sum."""
    origin: object


class End(StrEnum):
    WIN = "win"
    LOSE = "lose"
    DRAW = "draw"


type Step = Roll | LookUp | Change | Branch | Call | End


@dataclass(frozen=True, slots=True)
class Procedure:
    rule: str
    steps: Sequence[Step]
    takes: Sequence[str] = ()
    when: Formula | None = None
    """Whether it may be chosen as a turn."""


@dataclass(frozen=True, slots=True)
class Store:
    """A whole number that changes in play."""

    start: Number
    least: Number
    most: Number | None
    origin: object


@dataclass(frozen=True, kw_only=True)
class Program:
    sides: Sequence[str]
    values: Mapping[str, Store] = field(default_factory=dict)
    """Each side has its own."""
    shared: Mapping[str, Store] = field(default_factory=dict)
    procedures: Mapping[str, Procedure]
    turn: Sequence[str]
    """The procedures that a side chooses between."""
    rounds: Number


def flattened(steps: Sequence[Step]) -> list[Step]:
    """The steps, each followed by those of its branches."""
    found: list[Step] = []
    for step in steps:
        found.append(step)
        if isinstance(step, Roll):
            found += flattened([*step.success, *step.failure])
        elif isinstance(step, Branch):
            found += flattened([*step.then, *step.otherwise])
    return found
