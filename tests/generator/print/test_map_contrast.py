"""The default theme passes preflight's contrast check on every kind of map."""

import json
from itertools import product

import pytest

from boutbook import build, load_game

COLOURS = [None, "ink", "accent", "second", "third", "blue", "shade 50%", "#777777"]
TERRAIN = {
    letter: {"name": f"Kind {letter}", "note": "Slow"} | ({"colour": colour} if colour else {})
    for letter, colour in zip("abcdefgh", COLOURS, strict=True)
}
SURFACES = [
    {"size": "3x3"},
    {"layout": "...\n...\n..."},
    {"layout": "abc\ndef\ngh.", "terrain": TERRAIN},
]
LABELS = {f"{column}{row}": "Gate" for column, row in product("abc", "123")}


def build_strictly(tiny, maps, **options):
    tiny.write("maps.yaml", json.dumps({"maps": maps}))
    (path,) = build(load_game("tiny"), only=["map"], strict=True, **options)
    return path


@pytest.mark.parametrize("low_ink", [False, True])
@pytest.mark.parametrize("grid", ["square", "hex"])
def test_grid_passes_contrast_check_with_default_theme(tiny, read_pdf, grid, low_ink):
    common = {"name": "Moor", "grid": grid, "coordinates": True, "labels": LABELS}
    # The larger cells make the map tiled.
    maps = [
        common | surface | {"cell": cell} for surface, cell in product(SURFACES, ["25mm", "65mm"])
    ]
    assert "b2" in read_pdf(build_strictly(tiny, maps, low_ink=low_ink)).text


def test_zones_pass_contrast_check_with_default_theme(tiny, read_pdf):
    zones = {f"Zone{letter}": {"terrain": letter, "note": "Slow"} for letter in TERRAIN}
    names = list(zones)
    layout = "\n".join(" ".join(row) for row in (names[:3], names[3:6], [*names[6:], "."]))
    links = [{"between": ["Zonea", "Zoneb"], "label": "Path"}]
    spec = {"name": "Town", "layout": layout, "zones": zones, "terrain": TERRAIN, "links": links}
    assert "Path" in read_pdf(build_strictly(tiny, [spec])).text
