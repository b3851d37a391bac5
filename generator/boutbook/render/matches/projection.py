"""Where the places of each kind of board lie in a diagram, in millimetres from its top left."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from boutbook_engine import Area, OpenTable, Piece, Scene, Sector, SquareBoard

from ...faults import suggest

type Point = tuple[float, float]

PIECE_SHARE = 19.2 / 28
"""How much of a cell a piece's disc covers, as the template draws it."""


@dataclass(frozen=True, slots=True)
class Shape:
    """An area, as SVG path data."""

    inside: str = ""
    border: str = ""
    corners: Sequence[Point] = ()
    middles: Sequence[Point] = ()
    """Where its name can be written."""


@dataclass(slots=True, kw_only=True)
class Projection(ABC):
    width: float
    height: float
    cell: float
    """The room that a piece has."""
    lines: str = ""
    across: list[tuple[float, str]] = field(default_factory=list)
    """The coordinates along the foot, each with its x."""
    down: list[tuple[float, str]] = field(default_factory=list)

    @abstractmethod
    def locate(self, piece: Piece) -> Point:
        """The middle of a piece."""

    def shape(self, area: Area) -> Shape:
        return Shape()


class Squares(Projection):
    def __init__(self, board: SquareBoard, width: float) -> None:
        cell = width / board.columns
        super().__init__(width=width, height=cell * board.rows, cell=cell)
        self._board = board
        columns, rows = range(board.columns), range(board.rows)
        self.lines = _lines(self, (x * cell for x in columns), (y * cell for y in rows))
        self.across = [((x + 0.5) * cell, board.name(x, 0)[0]) for x in columns]
        self.down = [((y + 0.5) * cell, str(board.rows - y)) for y in rows]

    def locate(self, piece: Piece) -> Point:
        x, y = self._cell_of(str(piece.place))
        return (x + 0.5) * self.cell, (y + 0.5) * self.cell

    def shape(self, area: Area) -> Shape:
        size, cells = self.cell, sorted(self._cell_of(str(place)) for place in area.places)
        points = [(x + dx, y + dy) for x, y in cells for dx in (0, 1) for dy in (0, 1)]
        return Shape(
            inside="".join(
                f"M{x * size:g},{y * size:g}h{size:g}v{size:g}h-{size:g}z" for x, y in cells
            ),
            border="".join(
                f"M{x * size:g},{y * size:g}L{u * size:g},{v * size:g}"
                for x, y, u, v in _edges(cells)
            ),
            corners=[(x * size, y * size) for x, y in points if points.count((x, y)) == 1],
            middles=[((x + 0.5) * size, (y + 0.5) * size) for x, y in cells],
        )

    def _cell_of(self, place: str) -> tuple[int, int]:
        column, row = self._board.locate(place)
        return column, self._board.rows - 1 - row


class Zones(Projection):
    """Named places on a picture. `red.edge` is where red stands in `edge`, if that is given."""

    def __init__(
        self,
        size: Sequence[float],
        piece: float,
        places: Mapping[str, Sequence[float]],
        width: float,
    ) -> None:
        self._scale, self._places = width / size[0], places
        cell = piece * self._scale / PIECE_SHARE
        super().__init__(width=width, height=size[1] * self._scale, cell=cell)

    def locate(self, piece: Piece) -> Point:
        name = str(piece.place)
        spot = self._places.get(f"{piece.seat}.{name}") or self._places.get(name)
        if spot is None:
            problem = f'a piece stands in "{name}", which is not among the places'
            raise ValueError(problem + suggest(name, self._places))
        return spot[0] * self._scale, spot[1] * self._scale


class Table(Projection):
    """A window on an open table: all of it, or just enough to hold what the scenes show."""

    _LEAST_SPAN, _MARGIN, _LEAST_PIECE = 8, 1.5, 3.0

    def __init__(self, board: OpenTable, width: float, holding: Sequence[Scene]) -> None:
        self._west, self._south, wide, deep = self._window(board, holding)
        self._scale = scale = width / wide
        cell = max(board.base * scale, self._LEAST_PIECE) / PIECE_SHARE
        super().__init__(width=width, height=deep * scale, cell=cell)
        xs = {x: self._point((x, 0))[0] for x in range(self._west, int(self._west + wide) + 1)}
        ys = {y: self._point((0, y))[1] for y in range(self._south, int(self._south + deep) + 1)}
        self.lines = _lines(self, xs.values(), ys.values())
        every = next((step for step in (1, 2, 3, 6, 12) if step * scale >= 5), 24)
        self.across = [
            (at, str(x)) for x, at in xs.items() if x % every == 0 and 1 < at < width - 1
        ]
        self.down = [(at, str(y)) for y, at in ys.items() if y % every == 0 and at > 1]

    def locate(self, piece: Piece) -> Point:
        assert not isinstance(piece.place, str)
        return self._point(piece.place)

    def shape(self, area: Area) -> Shape:
        path = "".join(self._sector(place) for place in area.places if isinstance(place, Sector))
        return Shape(inside=path, border=path)

    def _window(self, board: OpenTable, scenes: Sequence[Scene]) -> tuple[int, int, float, float]:
        discs = [(p.place, self._MARGIN) for scene in scenes for p in scene.pieces]
        sectors = [place for scene in scenes for area in scene.areas for place in area.places]
        discs += [
            (s.centre, s.radius) for s in sectors if isinstance(s, Sector) and s.spread >= 360
        ]
        spots = [(place, room) for place, room in discs if not isinstance(place, str)]
        if not spots:
            return 0, 0, board.width, board.height
        low = [math.floor(min(place[axis] - room for place, room in spots)) for axis in (0, 1)]
        high = [math.ceil(max(place[axis] + room for place, room in spots)) for axis in (0, 1)]
        span = max(self._LEAST_SPAN, high[0] - low[0], high[1] - low[1])
        wide, deep = min(span, board.width), min(span, board.height)
        west = max(0, min((low[0] + high[0] - wide) // 2, board.width - wide))
        south = max(0, min((low[1] + high[1] - deep) // 2, board.height - deep))
        return int(west), int(south), wide, deep

    def _point(self, place: Point) -> Point:
        x, y = place[0] - self._west, place[1] - self._south
        return round(x * self._scale, 2), round(self.height - y * self._scale, 2)

    def _sector(self, sector: Sector) -> str:
        (x, y), radius = self._point(sector.centre), sector.radius * self._scale
        turns = (sector.heading + side * min(sector.spread, 360) / 2 for side in (-1, 0, 1))
        first, middle, last = (
            f"{x + radius * math.sin(turn):.2f},{y - radius * math.cos(turn):.2f}"
            for turn in map(math.radians, turns)
        )
        arc = f"A{radius:.2f},{radius:.2f} 0 0 1 "
        start = f"M{first}" if sector.spread >= 360 else f"M{x},{y}L{first}"
        return f"{start}{arc}{middle}{arc}{last}Z"


def _lines(projection: Projection, xs: Iterable[float], ys: Iterable[float]) -> str:
    uprights = "".join(f"M{x:g},0V{projection.height:g}" for x in xs)
    return uprights + "".join(f"M0,{y:g}H{projection.width:g}" for y in ys)


def _edges(cells: Sequence[tuple[int, int]]) -> Iterator[tuple[int, int, int, int]]:
    for x, y in cells:
        sides = {
            (x, y - 1): (x, y, x + 1, y),
            (x + 1, y): (x + 1, y, x + 1, y + 1),
            (x, y + 1): (x, y + 1, x + 1, y + 1),
            (x - 1, y): (x, y, x, y + 1),
        }
        yield from (edge for neighbour, edge in sides.items() if neighbour not in cells)
