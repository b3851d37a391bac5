"""Squares, the eight points, and who lies in whose arc."""

from enum import StrEnum
from functools import cache

from boutbook_engine import Side, SquareBoard, remembered

type Square = str


class Point(StrEnum):
    """Clockwise from north."""

    NORTH = "north"
    NORTH_EAST = "north-east"
    EAST = "east"
    SOUTH_EAST = "south-east"
    SOUTH = "south"
    SOUTH_WEST = "south-west"
    WEST = "west"
    NORTH_WEST = "north-west"


class Arc(StrEnum):
    FRONT = "front"
    SIDE = "side"
    REAR = "rear"


POINTS = tuple(Point)
_OFFSETS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))
_POINT_AT = dict(zip(_OFFSETS, POINTS, strict=True))
_CLOCKWISE = (Arc.FRONT, Arc.FRONT, Arc.SIDE, Arc.REAR, Arc.REAR, Arc.REAR, Arc.SIDE, Arc.FRONT)
_ARCS = {
    (facing, point): _CLOCKWISE[(j - i) % len(POINTS)]
    for i, facing in enumerate(POINTS)
    for j, point in enumerate(POINTS)
}


class Arena:
    """The ring, and the floor around it."""

    def __init__(self, ring: int, ringside: int) -> None:
        size = ring + 2 * ringside
        self.board = SquareBoard(size, size)
        name = self.board.name
        self._at = {name(x, y): (x, y) for x in range(size) for y in range(size)}
        self.squares = tuple(self._at)

        inside = range(ringside, ringside + ring)
        near, far = inside[0], inside[-1]
        self.ring = tuple(name(x, y) for x in inside for y in inside)
        self.floor = tuple(square for square in self.squares if square not in self.ring)
        self.turnbuckles = tuple(name(x, y) for x in (near, far) for y in (near, far))
        self.corners = {Side.RED: name(near, near), Side.BLUE: name(far, far)}

        self.around = {
            square: tuple(
                name(x + dx, y + dy)
                for dx, dy in _OFFSETS
                if 0 <= x + dx < size and 0 <= y + dy < size
            )
            for square, (x, y) in self._at.items()
        }
        """Each square's neighbours, clockwise from its north."""

    @remembered
    def distance(self, one: Square, other: Square) -> int:
        (x, y), (u, v) = self._at[one], self._at[other]
        return max(abs(u - x), abs(v - y))

    @remembered
    def bearing(self, origin: Square, target: Square) -> Point:
        """The point at which `target` lies, at any distance."""
        (x, y), (u, v) = self._at[origin], self._at[target]
        return _POINT_AT[(u > x) - (u < x), (v > y) - (v < y)]

    @remembered
    def arc(self, origin: Square, facing: Point, target: Square) -> Arc:
        """Where `target` lies for somebody on `origin`."""
        return _ARCS[facing, self.bearing(origin, target)]

    @remembered
    def front(self, origin: Square, facing: Point) -> frozenset[Square]:
        """The neighbours that lie in front of somebody on `origin`."""
        around = self.around[origin]
        return frozenset(each for each in around if self.arc(origin, facing, each) is Arc.FRONT)


@cache
def arena_of(ring: int, ringside: int) -> Arena:
    return Arena(ring, ringside)
