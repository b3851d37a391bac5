"""Maps that are drawn from data alone."""

from pathlib import Path

import pytest

from boutbook import load_game
from boutbook.render.maps.grid import Cells, Grid
from boutbook.render.maps.terrain import laid_on, layout_rows, read_terrain
from boutbook.render.studio import page_studio

MAPS = """\
maps:
  - name: Moor
    grid: square
    cell: 20mm
    layout: |
      T . .
      . . ~
    terrain:
      T: {name: Wood, colour: third 40%, note: Slow going}
      "~": {name: Marsh, colour: third 40%}
    labels: {b1: Keep}
  - name: Barrow
    layout: |
      gate hall crypt
      well well .
    zones: {gate: , hall: {name: Great hall}, crypt: , well: {note: Deep}}
    links:
      - {between: [gate, hall], label: Locked}
"""


@pytest.fixture
def maps(tiny):
    return tiny.write("maps.yaml", MAPS)


def test_the_top_row_is_north_and_terrains_of_one_colour_differ_in_pattern(maps):
    game = load_game("tiny")
    entry = game.document("maps.yaml").at("maps", 0)
    legend = read_terrain(game.once(page_studio).environment, entry)
    wood, marsh = laid_on(Grid.of(Cells.SQUARE, "3x2", "20"), legend, layout_rows(entry))
    assert (wood.centres, marsh.centres) == ([(10, 10)], [(50, 30)])
    assert len({wood.texture, marsh.texture} - {None}) == 2


def test_pages_have_the_key_the_labels_and_the_zones(tiny, maps):
    moor, barrow = tiny.build("map").pages
    assert all(words in moor for words in ("Wood", "Slow going", "Marsh", "Keep"))
    assert all(words in barrow for words in ("Gate", "Great hall", "Deep", "Locked"))


def test_a_tiled_map_has_its_key_on_the_first_page(tiny, maps, edit):
    edit(maps, "20mm", "80mm")
    key, *tiles, _ = tiny.build("map").pages
    assert "Slow going" in key
    assert len(tiles) == 2
    assert "Keep" in "".join(tiles)


def test_a_chapter_shows_a_map_with_lettering_that_can_be_read(tiny, maps):
    tiny.chapter('{{ show_map("Moor", width=40) }}\n\n{{ show_map("Barrow") }}')
    book = tiny.build()
    (page,) = (at for at, text in enumerate(book.pages) if "Keep" in text and "Great hall" in text)
    assert min(size for _, size in book.type_sizes(page)) >= 6.99


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        (". . ~", ". ~", "this row has 2 cells, but the first has 3"),
        (". . ~", ". x ~", 'there is no terrain "x"'),
        ("b1:", "b3:", "from a1, at the bottom left, to c2"),
        ("well well .", "well well gate", "must make a rectangle"),
        ("[gate, hall]", "[gate, crypt]", 'would run under "hall"'),
        ("[gate, hall]", "[gate, hal]", 'did you mean "hall"'),
        ("[gate, hall]", '[gate, ""]', 'there is no zone ""'),
        ("[gate, hall]", "[gate, gate]", "to itself"),
    ],
)
def test_a_slip_is_reported_at_its_line(tiny, maps, edit, old, new, problem):
    line = edit(maps, old, new)
    (fault,) = tiny.faults("map")
    assert fault.startswith(f"{Path('tiny/maps.yaml')}:{line}: ")
    assert problem in fault
