"""What a page puts on paper, whether HTML or SVG made it. The checks of print look only at this."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from math import hypot
from typing import Any, NamedTuple

from ...faults import shortened
from ..box_tree import Box
from ..colour import Colour
from ..edges import Edges
from ..path import Path
from ..weasy import POINTS


class Setting(NamedTuple):
    """What a mark takes from all that encloses it."""

    box: Box
    matrix: Any
    """From its own coordinates to the page's."""
    window: Edges
    """What it is clipped to."""
    opacity: float = 1
    is_masked: bool = False
    """Whether it shows in only some of its window."""
    piece: tuple[Box, Edges] | None = None
    """The card or token that it is on, and where that is cut."""

    @property
    def scales(self) -> tuple[float, float]:
        a, b, c, d, _, _ = self.matrix.values
        return hypot(a, b), hypot(c, d)

    def moved(self, matrix: Any) -> Setting:
        return self._replace(matrix=matrix @ self.matrix)

    def clipped(self, edges: Edges) -> Setting:
        return self._replace(window=self.shown(edges))

    def placed(self, edges: Edges) -> Edges:
        a, b, c, d, e, f = self.matrix.values
        left, top, right, bottom = edges
        if not b and not c and a > 0 and d > 0:
            return Edges(a * left + e, d * top + f, a * right + e, d * bottom + f)
        corners = [(x, y) for x in (left, right) for y in (top, bottom)]
        across = [a * x + c * y + e for x, y in corners]
        down = [b * x + d * y + f for x, y in corners]
        return Edges(min(across), min(down), max(across), max(down))

    def shown(self, edges: Edges) -> Edges:
        return self.placed(edges).within(self.window)


@dataclass(slots=True)
class Mark:
    setting: Setting
    edges: Edges
    """As much of it as shows, on the page."""


@dataclass(slots=True)
class Patch(Mark):
    """A background, a border or a shape."""

    colour: Colour | None
    """What fills its edges, if that is one known colour."""
    is_inked: bool = True
    path: Callable[[], Path] | None = None
    """What it fills, if that is less than its edges. Few need ever be worked out."""


@dataclass(slots=True)
class Lettering(Mark):
    text: str
    size: float
    """In its own coordinates."""
    colour: Colour | None
    is_bold: bool

    @classmethod
    def extent(cls, text: str, x: float, baseline: float, width: float, size: float) -> Edges:
        """From the top of a capital to the foot of any descender."""
        drop = 0 if text.isupper() else 0.2
        return Edges(x, baseline - 0.7 * size, x + width, baseline + drop * size)

    @property
    def points(self) -> float:
        """Its height on paper. Narrowing it doesn't change that."""
        return self.size * self.setting.scales[1] * POINTS

    def __str__(self) -> str:
        return f'"{shortened(self.text, 40)}"'


@dataclass(slots=True)
class Raster(Mark):
    image: Any
    dpi: float
    whole: Edges
    """Where it would be, if none were clipped."""


@dataclass(slots=True)
class Drawing(Mark):
    parts: Callable[[], list[Mark]]
    """Its own marks, lowest first. Most drawings need never be opened."""
    is_only_shapes: bool


class Flaw(NamedTuple):
    mark: Mark
    cause: object
    """Flaws with the same cause are mended together, so only the first is told."""
    problem: str
    warning: bool = True


def opened(marks: Iterable[Mark]) -> Iterator[Mark]:
    """The marks, with those of any drawing that holds text or pictures in its place."""
    for mark in marks:
        if isinstance(mark, Drawing) and not mark.is_only_shapes:
            yield from opened(mark.parts())
        else:
            yield mark
