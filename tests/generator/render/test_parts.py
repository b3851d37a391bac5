"""What a new part needs besides its name."""

import pytest

from boutbook.load.folders import SHARED
from boutbook.load.part import Part
from boutbook.load.yaml_reader import read_document
from boutbook.render.parts import RECIPES

PIECES = [part for part in Part if part is not Part.KIT]


def test_every_part_but_the_kit_has_a_recipe():
    assert set(RECIPES) == set(PIECES)


@pytest.mark.parametrize(
    "file", [SHARED / "words.yaml", *sorted(SHARED.glob("words/*.yaml"))], ids=lambda f: f.name
)
def test_every_part_has_the_words_for_its_row_of_the_guide(file):
    words = read_document(file).data["parts"]
    wanted = [(part, key) for part in PIECES for key in ("name", "print", "stock")]
    assert [f"parts.{part}.{key}" for part, key in wanted if key not in words.get(part, {})] == []
