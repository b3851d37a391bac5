"""How somebody wants a kit printed: the choices that are theirs, and not the game's."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from ..faults import UsageError, suggest
from .paper import Paper, parse_length

MOST_BLEED = 4
"""In millimetres. With more, the largest card could not be folded over on one page."""
MOST_OFFSET = 4
"""In millimetres. With more, two lines of the calibration page could meet their arrows."""


class CardLayout(StrEnum):
    DUPLEX = "duplex"
    """On both sides, flipped on whichever edge leaves the backs upright."""
    LONG_EDGE = "long-edge"
    SHORT_EDGE = "short-edge"
    FOLD = "fold"
    FRONTS = "fronts"

    @property
    def two_sided(self) -> bool:
        return self not in (CardLayout.FOLD, CardLayout.FRONTS)

    @classmethod
    def named(cls, name: str) -> CardLayout:
        if name not in list(cls):
            raise UsageError(f'there is no card layout "{name}"{suggest(name, cls)}')
        return cls(name)


class BookFormat(StrEnum):
    STANDARD = "standard"
    BOOKLET = "booklet"
    LARGE_PRINT = "large-print"

    @classmethod
    def chosen(cls, booklet: bool, large_print: bool) -> BookFormat:
        if booklet and large_print:
            raise UsageError("a rulebook can be a booklet or in large print, but not both")
        return cls.BOOKLET if booklet else cls.LARGE_PRINT if large_print else cls.STANDARD


class Offset(NamedTuple):
    """How far right and down a printer's backs land, seen through the front of an upright sheet."""

    x: float = 0
    y: float = 0

    @classmethod
    def of(cls, given: str | tuple[float, float]) -> Offset:
        """From two numbers of millimetres, or from text like `1.5,-2`."""
        try:
            x, y = map(
                float, given.replace("−", "-").split(",") if isinstance(given, str) else given
            )
        except ValueError:
            raise UsageError(
                f'"{given}" is not an offset: write X,Y in millimetres, like 1.5,-2'
            ) from None
        if not (abs(x) <= MOST_OFFSET and abs(y) <= MOST_OFFSET):
            raise UsageError(
                f"the offset is {cls(x, y)}, but each number must be "
                f"from -{MOST_OFFSET} to {MOST_OFFSET} mm"
            )
        return cls(x, y)

    def __bool__(self) -> bool:
        return any(self)

    def __str__(self) -> str:
        return f"{self.x:g},{self.y:g}"


@dataclass(frozen=True, slots=True)
class Setup:
    paper: Paper = Paper.A4
    cards: CardLayout = CardLayout.DUPLEX
    bleed: float = 0
    """How far colour runs on past a cut, in millimetres."""
    offset: Offset = field(default_factory=Offset)
    book: BookFormat = BookFormat.STANDARD

    @classmethod
    def of(
        cls,
        paper: str,
        cards: str,
        bleed: str | float,
        offset: str | tuple[float, float],
        book: BookFormat = BookFormat.STANDARD,
    ) -> Setup:
        """From what somebody typed. A choice that can't be met raises `UsageError`."""
        layout = CardLayout.named(cards)
        return cls(Paper.named(paper), layout, _bleed(bleed), Offset.of(offset), book)


def _bleed(given: str | float) -> float:
    try:
        bleed = parse_length(given) if isinstance(given, str) else given
    except ValueError:
        raise UsageError(f'"{given}" is not a bleed: write it like 3mm or 0.125in') from None
    if not 0 <= bleed <= MOST_BLEED:
        raise UsageError(f"the bleed is {bleed:g} mm, but must be from 0 to {MOST_BLEED}")
    return bleed
