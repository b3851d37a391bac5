"""Paper, and lengths on it. They are in millimetres."""

import re
from enum import StrEnum
from typing import NamedTuple

from ..faults import UsageError, suggest

INCH = 25.4
POINT = INCH / 72

UNPRINTABLE = 6.35
"""The margin that home printers can't reach. Ink in it makes PDF readers shrink the page."""

UNITS = {None: 1.0, "mm": 1.0, "cm": 10.0, "in": INCH, '"': INCH}
LENGTH = r'([0-9]{1,6}(?:[.,][0-9]+)?|\.[0-9]+)\s*(mm|cm|in|")?'
"""A pattern, whose groups are the number and one of the `UNITS`."""


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @property
    def size(self) -> tuple[float, float]:
        return (210.0, 297.0) if self is Paper.A4 else (8.5 * INCH, 11 * INCH)

    @classmethod
    def named(cls, name: str) -> Paper:
        if name not in list(cls):
            raise UsageError(f'there is no paper "{name}"{suggest(name, cls)}')
        return cls(name)


class Window(NamedTuple):
    """A rectangle, from the top left."""

    x: float
    y: float
    width: float
    height: float


def parse_length(text: str) -> float:
    """`25mm`, `2.5cm`, `1in` or `1"`. A bare number is in millimetres."""
    if not (parts := re.fullmatch(LENGTH, text.strip().lower())):
        raise ValueError(f'"{text}" is not a length: write it like 25mm or 1in')
    return float(parts[1].replace(",", ".")) * UNITS[parts[2]]
