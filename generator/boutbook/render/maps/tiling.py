"""Cutting a map that outgrows the paper into overlapping tiles."""

import math
from dataclasses import dataclass

from ..paper import Window
from .grid import column_name

OVERLAP = 10.0
"""In millimetres, as are all lengths here."""
TILE_ROOM = (180.0, 232.0)
"""The most of a map that one page holds. Both papers hold the same."""
MOST_TILES = 200


@dataclass(frozen=True, slots=True)
class Tile:
    column: int
    row: int
    """Counting from 0 at the top."""
    window: Window

    @property
    def name(self) -> str:
        return f"{column_name(self.row).upper()}{self.column + 1}"


@dataclass(frozen=True, slots=True)
class Tiling:
    columns: int
    rows: int
    tiles: tuple[Tile, ...]
    marks: tuple[tuple[float, float], ...]
    """Registration marks. Each lies in an overlap, so it is printed on the tiles that it joins."""


def tiling(width: float, height: float) -> Tiling:
    """The fewest tiles of equal size that cover a map."""
    (columns, across), (rows, down) = _cuts(width, TILE_ROOM[0]), _cuts(height, TILE_ROOM[1])
    if columns * rows > MOST_TILES:
        raise ValueError(
            f"this map would take {columns * rows} pages, and the limit is {MOST_TILES}"
        )
    tiles = tuple(
        Tile(column, row, Window(column * across, row * down, across + OVERLAP, down + OVERLAP))
        for row in range(rows)
        for column in range(columns)
    )
    marks = []
    for tile in tiles:
        x, y, wide, deep = tile.window
        for share in (0.2, 0.8):
            marks += [(x + OVERLAP / 2, y + deep * share)] * (tile.column > 0)
            marks += [(x + wide * share, y + OVERLAP / 2)] * (tile.row > 0)
    return Tiling(columns, rows, tiles, tuple(marks))


def _cuts(length: float, room: float) -> tuple[int, float]:
    """How many tiles a length takes, and how far each starts from the one before."""
    count = max(1, math.ceil((length - OVERLAP) / (room - OVERLAP) - 1e-9))
    return count, (length - OVERLAP) / count
