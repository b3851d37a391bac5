"""Square and hex grids, true to scale. Lengths are in millimetres from the top left."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from ..paper import LENGTH, UNITS, Window, parse_length

SMALLEST_CELL = 3.0


class Cells(StrEnum):
    SQUARE = "square"
    HEX = "hex"


def column_name(index: int) -> str:
    """a to z, and then aa."""
    rest, letter = divmod(index, 26)
    return (column_name(rest - 1) if rest else "") + chr(ord("a") + letter)


@dataclass(frozen=True, slots=True)
class Grid:
    """Hexes have flat tops, so that columns run straight; `cell` is the distance across flats."""

    cells: Cells
    cell: float
    columns: int
    rows: int
    width: float
    height: float
    ragged: bool = False
    """Whether its edge follows the hexes, and is not a rectangle."""

    @classmethod
    def of(cls, cells: Cells, size: str, cell: str) -> Grid:
        """`size` is in cells (`10x8`), or is a length each way (`24x24in`) to fill with them."""
        side = parse_length(cell)
        if side < SMALLEST_CELL:
            raise ValueError(
                f"a cell of {side:g} mm is too small: the least is {SMALLEST_CELL:g} mm"
            )
        pattern = rf"{LENGTH}\s*[x×]\s*{LENGTH}"
        parts = re.fullmatch(pattern, size.strip().lower())
        across, down = (float(parts[at].replace(",", ".")) for at in (1, 3)) if parts else (0, 0)
        unit = parts and (parts[4] or parts[2])
        if not (parts and across and down and (unit or across % 1 == down % 1 == 0)):
            raise ValueError(
                f'"{size}" is not a size: write cells like 10x8, or lengths like 24x24in'
            )

        if unit:
            width, height = across * UNITS[parts[2] or unit], down * UNITS[unit]
            return cls(cells, side, *_cells_to_fill(cells, side, width, height), width, height)
        columns, rows = int(across), int(down)
        if cells is Cells.SQUARE:
            return cls(cells, side, columns, rows, columns * side, rows * side)
        width = (1.5 * columns + 0.5) * side / math.sqrt(3)
        return cls(cells, side, columns, rows, width, (rows + 0.5 * (columns > 1)) * side, True)

    def centre(self, column: int, row: int) -> tuple[float, float]:
        """The middle of a cell, counting from 0 in the south-west."""
        if self.cells is Cells.SQUARE:
            return (column + 0.5) * self.cell, self.height - (row + 0.5) * self.cell
        radius = self.cell / math.sqrt(3)
        return (1 + 1.5 * column) * radius, self.height - (row + 0.5 + column % 2 / 2) * self.cell

    def outline(self, column: int, row: int) -> str:
        """SVG path data for one cell."""
        x, y = self.centre(column, row)
        corners, first = (4, 45) if self.cells is Cells.SQUARE else (6, 0)
        radius = self.cell / 2 / math.cos(math.pi / corners)
        turns = (math.radians(first + 360 * corner / corners) for corner in range(corners))
        ring = (f"{x + radius * math.cos(t):.2f},{y + radius * math.sin(t):.2f}" for t in turns)
        return f"M{'L'.join(ring)}Z"

    @property
    def area(self) -> str:
        """SVG path data for all of the cells."""
        return "".join(self.outline(c, r) for c in range(self.columns) for r in range(self.rows))

    def lines(self, window: Window) -> str:
        """SVG path data for as much of the grid as shows in the window, with no edge twice."""
        if self.cells is Cells.SQUARE:
            xs = (column * self.cell for column in range(self.columns + 1))
            ys = (self.height - row * self.cell for row in range(self.rows + 1))
            uprights = "".join(f"M{x:.3f},0V{self.height:.3f}" for x in xs)
            return uprights + "".join(f"M0,{y:.3f}H{self.width:.3f}" for y in ys)
        radius, edges = self.cell / math.sqrt(3), dict[frozenset[str], str]()
        for column, row in self._showing(window):
            x, y = self.centre(column, row)
            turns = (math.radians(60 * corner) for corner in range(7))
            ring = [
                f"{x + radius * math.cos(t):.2f},{y + radius * math.sin(t) + 1e-6:.2f}"
                for t in turns
            ]
            edges |= {frozenset(ring[i : i + 2]): f"M{ring[i]}L{ring[i + 1]}" for i in range(6)}
        return "".join(edges.values())

    def names(self, window: Window) -> list[tuple[float, float, str]]:
        """The middle and the name of each cell that shows in the window."""
        return [
            (*self.centre(column, row), f"{column_name(column)}{row + 1}")
            for column, row in self._showing(window)
        ]

    def _showing(self, window: Window) -> Iterator[tuple[int, int]]:
        pitch = self.cell if self.cells is Cells.SQUARE else self.cell * math.sqrt(3) / 2
        below = self.height - window.y - window.height

        def span(start: float, length: float, step: float, count: int) -> range:
            return range(
                max(0, int(start / step) - 1), min(count, int((start + length) / step) + 1)
            )

        for column in span(window.x, window.width, pitch, self.columns):
            yield from ((column, row) for row in span(below, window.height, self.cell, self.rows))


def _cells_to_fill(cells: Cells, side: float, width: float, height: float) -> tuple[int, int]:
    pitch = side if cells is Cells.SQUARE else side * math.sqrt(3) / 2
    return math.ceil(width / pitch - 1e-6), math.ceil(height / side - 1e-6)
