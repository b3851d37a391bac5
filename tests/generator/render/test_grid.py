import math
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boutbook.render.maps.grid import Cells, Grid, column_name
from boutbook.render.maps.tiling import OVERLAP, TILE_ROOM, tiling
from boutbook.render.paper import Window, parse_length


def edges(grid, window=None):
    path = grid.lines(window or Window(0, 0, grid.width, grid.height))
    return [tuple(map(float, re.split("[,L]", edge))) for edge in path.split("M")[1:]]


@pytest.mark.parametrize(
    ("text", "length"),
    [("25", 25), ("25mm", 25), ("2,5 cm", 25), ("1in", 25.4), ('1"', 25.4), (".5IN", 12.7)],
)
def test_a_length_is_read_in_any_unit(text, length):
    assert parse_length(text) == pytest.approx(length)


@pytest.mark.parametrize("size", ["", "10", "0x5", "2.5x3", "10x8ft", "-1x4"])
def test_a_size_that_is_neither_cells_nor_lengths_is_refused(size):
    with pytest.raises(ValueError, match="is not a size"):
        Grid.of(Cells.SQUARE, size, "25mm")


def test_lengths_are_filled_with_cells():
    grid = Grid.of(Cells.SQUARE, "24x12in", "1in")
    assert (grid.columns, grid.rows, grid.width) == (24, 12, pytest.approx(609.6))


def test_columns_go_on_past_z():
    assert [column_name(n) for n in (0, 25, 26, 27, 701, 702)] == [
        "a",
        "z",
        "aa",
        "ab",
        "zz",
        "aaa",
    ]


def test_neighbouring_hexes_are_one_cell_apart():
    grid = Grid.of(Cells.HEX, "4x4", "1in")
    for neighbour in [(1, 2), (1, 0), (0, 1), (0, 2), (2, 1), (2, 2)]:
        assert math.dist(grid.centre(1, 1), grid.centre(*neighbour)) == pytest.approx(25.4)


def test_no_edge_of_a_hex_is_drawn_twice():
    # Nine hexes have 54 sides. Six are shared within columns, and five by each pair of columns.
    drawn = edges(Grid.of(Cells.HEX, "3x3", "20mm"))
    assert len(drawn) == 54 - 6 - 2 * 5
    lengths = [math.dist(edge[:2], edge[2:]) for edge in drawn]
    assert lengths == pytest.approx([20 / math.sqrt(3)] * len(drawn), abs=0.02)


def test_a_tile_has_every_edge_that_shows_in_it():
    grid = Grid.of(Cells.HEX, "24x24in", "1in")
    for tile in tiling(grid.width, grid.height).tiles:
        left, top, width, height = tile.window
        showing = {
            frozenset((edge[:2], edge[2:]))
            for edge in edges(grid)
            if any(
                left < x < left + width and top < y < top + height for x, y in (edge[:2], edge[2:])
            )
        }
        assert showing <= {frozenset((edge[:2], edge[2:])) for edge in edges(grid, tile.window)}


@settings(derandomize=True, max_examples=60)
@given(st.floats(20, 1500), st.floats(20, 1500))
def test_tiles_cover_the_map_overlap_and_share_their_marks(width, height):
    cut = tiling(width, height)
    windows = {(tile.column, tile.row): tile.window for tile in cut.tiles}
    last = windows[cut.columns - 1, cut.rows - 1]
    assert windows[0, 0][:2] == (0, 0)
    assert (last.x + last.width, last.y + last.height) == pytest.approx((width, height))
    for (column, row), window in windows.items():
        assert window.width <= TILE_ROOM[0] + 1e-6
        assert window.height <= TILE_ROOM[1] + 1e-6
        if left := windows.get((column - 1, row)):
            assert left.x + left.width - window.x == pytest.approx(OVERLAP)
        if above := windows.get((column, row - 1)):
            assert above.y + above.height - window.y == pytest.approx(OVERLAP)
    for x, y in cut.marks:
        assert sum(0 < x - w.x < w.width and 0 < y - w.y < w.height for w in windows.values()) >= 2
