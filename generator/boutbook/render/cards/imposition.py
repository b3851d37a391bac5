"""Where cards lie on a page, and where their backs must lie to end up behind them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..paper import UNPRINTABLE, Paper
from ..setup import CardLayout, Offset

_MARGIN = UNPRINTABLE + 3.3
"""Round the cards, with the least room that crop marks and a line of small print need."""
_GUTTER = 5.0
"""From a fold to the nearest cut."""


class Place(NamedTuple):
    """The top left corner of a card, once it is cut."""

    left: float
    top: float
    upside_down: bool = False


class Cuts(NamedTuple):
    """Where the knife goes, in order from the left and from the top of the page."""

    across: list[float]
    down: list[float]


@dataclass(frozen=True, slots=True)
class CardGrid:
    """Cards in the middle of a page. With no bleed they touch, so that one cut parts two."""

    page: tuple[float, float]
    width: float
    height: float
    bleed: float = 0
    folded: bool = False
    """Whether the cards keep to the upper half of the page, and leave the lower to their backs."""

    @property
    def sideways(self) -> bool:
        return self.page[0] > self.page[1]

    @property
    def columns(self) -> int:
        return int((self.page[0] - 2 * _MARGIN) // self._pitch[0])

    @property
    def rows(self) -> int:
        floor = self._fold_side if self.folded else self.page[1] - _MARGIN
        return int((floor - _MARGIN) // self._pitch[1])

    @property
    def holds(self) -> int:
        return self.columns * self.rows

    @property
    def left(self) -> float:
        return (self.page[0] - self.columns * self._pitch[0]) / 2 + self.bleed

    @property
    def top(self) -> float:
        depth = self.rows * self._pitch[1]
        return (self._fold_side - depth if self.folded else (self.page[1] - depth) / 2) + self.bleed

    @property
    def _pitch(self) -> tuple[float, float]:
        return self.width + 2 * self.bleed, self.height + 2 * self.bleed

    @property
    def _fold_side(self) -> float:
        """How far down the page a front's bleed may reach."""
        return self.page[1] / 2 - _GUTTER + self.bleed

    def places(self, count: int) -> list[Place]:
        (across, down), cells = self._pitch, (divmod(n, self.columns) for n in range(count))
        return [Place(self.left + column * across, self.top + row * down) for row, column in cells]

    def cuts(self, places: Sequence[Place]) -> Cuts:
        return Cuts(
            sorted({round(x, 4) for p in places for x in (p.left, p.left + self.width)}),
            sorted({round(y, 4) for p in places for y in (p.top, p.top + self.height)}),
        )

    @property
    def book_edge(self) -> CardLayout:
        """The flip that turns this page like a book's, and not like a calendar's."""
        return CardLayout.SHORT_EDGE if self.sideways else CardLayout.LONG_EDGE

    def behind(self, front: Place, layout: CardLayout, offset: Offset) -> Place:
        """The place of a back: on the next page or, if this one is folded, lower down it."""
        # A sideways page that has an offset goes to the printer turned a quarter clockwise.
        x, y = (offset.y, -offset.x) if self.sideways else offset
        left, top = front.left - x, front.top - y
        if layout is self.book_edge:
            return Place(self.page[0] - left - self.width, top)
        return Place(left, self.page[1] - top - self.height, upside_down=True)


def best_grid(
    paper: Paper, card: tuple[float, float], bleed: float = 0, folded: bool = False
) -> CardGrid:
    """The page upright or sideways, whichever holds more cards on both papers alike."""

    def grid(on: Paper, sideways: bool) -> CardGrid:
        width, height = on.size
        return CardGrid((height, width) if sideways else (width, height), *card, bleed, folded)

    def least_held(sideways: bool) -> int:
        return min(grid(on, sideways).holds for on in Paper)

    return grid(paper, max((False, True), key=least_held))
