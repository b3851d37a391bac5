"""Pieces for an engine's rules and state. Whoever loads the values checks the bounds."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from annotated_types import Ge, Interval

MOST_FACES = 1000

Count = Annotated[int, Ge(0)]
Positive = Annotated[int, Ge(1)]
Faces = Annotated[int, Interval(ge=2, le=MOST_FACES)]

type Value = bool | int | float | str | tuple[str, ...] | None
"""What a state key can hold."""


@dataclass(frozen=True, slots=True)
class TimeLimit:
    rounds: Positive


def require_word(key: str, name: str, taken: Iterable[str] = ()) -> None:
    """Refuse a name from a table of rules that could not be one word of a choice."""
    if not re.fullmatch(r"[\w-]+", name) or name in list(taken):
        raise ValueError(f'{key}: "{name}" needs a one-word name that no other choice has')
