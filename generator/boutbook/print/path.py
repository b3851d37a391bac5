"""A path, as PDF's operators draw it, measured on its page."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from math import dist
from typing import NamedTuple

from .edges import Edges

type Point = tuple[float, float]

BUILDERS = {b"m", b"l", b"c", b"v", b"y", b"re", b"h"}
"""The operators that a path is made of."""


class Matrix(NamedTuple):
    """WeasyPrint's is a list of lists, which is slow to apply to each point of a page."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def then(self, outer: Matrix) -> Matrix:
        a, b, c, d, _, _ = outer
        return Matrix(
            self.a * a + self.b * c,
            self.a * b + self.b * d,
            self.c * a + self.d * c,
            self.c * b + self.d * d,
            *outer.move(self.e, self.f),
        )

    def move(self, x: float, y: float) -> Point:
        a, b, c, d, e, f = self
        return a * x + c * y + e, b * x + d * y + f

    @property
    def inverse(self) -> Matrix:
        a, b, c, d, e, f = self
        size = a * d - b * c
        return Matrix(*(each / size for each in (d, -b, -c, a, c * f - d * e, b * e - a * f)))

    @property
    def scale(self) -> float:
        return float(abs(self.a * self.d - self.b * self.c) ** 0.5)


class Path:
    def __init__(self, lines: Sequence[bytes], matrix: Matrix) -> None:
        self.lines, self.matrix = lines, matrix
        """As the page has them, and from their coordinates to the paper's."""
        self._rings = [[matrix.move(*point) for point in ring] for ring in _flattened(lines)]
        self.edges = _edges([point for ring in self._rings for point in ring])

    @cached_property
    def area(self) -> float:
        """That of its largest piece."""
        return max(map(_area, self._rings), default=0)

    @cached_property
    def thickness(self) -> float:
        """How wide a strip with its area and its length of edge would be."""
        outer = _edges(max(self._rings, key=_area, default=[]))
        areas = [(_area(ring), _edges(ring).sticks_out_of(outer) < 1e-6) for ring in self._rings]
        holes = sum(area for area, is_within in areas if is_within) - self.area
        solid = sum(area for area, _ in areas) - 2 * holes
        length = sum(dist(*side) for side in self._sides())
        return 2 * abs(solid) / length if length else 0

    @property
    def is_empty(self) -> bool:
        return not self._rings

    def covers(self, window: Edges) -> bool:
        """Whether it is a rectangle that holds all of the window."""
        is_rectangle = len(self._rings) == 1 and self.area >= 0.999 * self.edges.area
        return is_rectangle and window.sticks_out_of(self.edges) < 0.01

    @property
    def first_stretch(self) -> Point:
        """A point on the line itself."""
        (x, y), (next_x, next_y) = self._rings[0][:2]
        return (x + next_x) / 2, (y + next_y) / 2

    def inner_point(self, window: Edges) -> Point:
        """A point that it fills, and that shows through the window if it can."""
        left, _, right, _ = shown = self.edges.within(window)
        _, y = shown.centre
        crossings = [min(max(x, left), right) for x in self._crossings(y)]
        spans = zip(crossings[::2], crossings[1::2], strict=True)
        start, end = max(spans, key=lambda span: span[1] - span[0], default=(left, right))
        return (start + end) / 2, y

    def holds(self, x: float, y: float) -> bool:
        return self.edges.holds(x, y) and sum(at < x for at in self._crossings(y)) % 2 == 1

    def _crossings(self, level: float) -> list[float]:
        return sorted(
            x + (level - y) * (next_x - x) / (next_y - y)
            for (x, y), (next_x, next_y) in self._sides()
            if (y <= level) != (next_y <= level)
        )

    def _sides(self) -> Iterator[tuple[Point, Point]]:
        for ring in self._rings:
            yield from pairwise([*ring, ring[0]])


def _flattened(lines: Sequence[bytes]) -> list[list[Point]]:
    """Each piece of a path, as a polygon."""
    rings: list[list[Point]] = [[(0, 0)]]
    for line in lines:
        *operands, operator = line.split()
        numbers = [float(each) for each in operands]
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        if operator == b"m":
            rings.append(points)
        elif operator == b"re":
            x, y, width, height = numbers
            rings.append([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])
        elif operator == b"c":
            rings[-1] += _curve(rings[-1][-1], *points)
        else:
            rings[-1] += points
    return [ring for ring in rings if len(ring) > 1]


def _curve(*controls: Point) -> list[Point]:
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = controls
    return [
        (
            (1 - t) ** 3 * ax + 3 * t * (1 - t) * ((1 - t) * bx + t * cx) + t**3 * dx,
            (1 - t) ** 3 * ay + 3 * t * (1 - t) * ((1 - t) * by + t * cy) + t**3 * dy,
        )
        for t in (0.25, 0.5, 0.75, 1)
    ]


def _edges(points: Sequence[Point]) -> Edges:
    across, down = zip(*points or [(0, 0)], strict=True)
    return Edges(min(across), min(down), max(across), max(down))


def _area(ring: Sequence[Point]) -> float:
    sides = pairwise([*ring, *ring[:1]])
    return abs(sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in sides)) / 2
