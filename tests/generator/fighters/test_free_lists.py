from itertools import product
from pathlib import Path

import pytest

from boutbook import ContentError, UsageError, load_fighters, load_game
from boutbook.fighters.free_lists import MOST_PARTS, read_items, written_items
from boutbook.fighters.intake.writers import roster_bytes
from boutbook.fighters.making.form import Form
from boutbook.fighters.making.typed import read_given

AWKWARD = [
    *["Rope", "Rag, oily", "Map; torn", ";", ",", "None", "-", "=1", "'=1"],
    *['"', '""', '"Sting"', '6" nail', '"Big" stick', 'a, "b', 'c"', '"a"; "b"'],
]


@pytest.fixture
def game(write):
    write(
        "own/fighter.yaml",
        """
        fields:
          pack: {type: list}
          worn: {type: list, default: ["Hat, old", "Map; torn"]}
          sworn: {type: flag, default: false}
        """,
    )
    return load_game(write("own/game.yaml", "format: 1\ntitle: Own").parent)


def given(game, key, text):
    (value,) = read_given(game.once(Form), [(key, text)]).values()
    return value


@pytest.mark.parametrize(
    ("text", "items"),
    [
        ("Rope, Flint,", ["Rope", "Flint"]),
        ("Rope; Rag, oily", ["Rope", "Rag, oily"]),
        ("Rope\nRag, oily", ["Rope", "Rag, oily"]),
        ("Rag, oily;", ["Rag, oily"]),
        ('Rope, "Map; torn", Flint', ["Rope", "Map; torn", "Flint"]),
        ('"None"; "6"" nail"', ["None", '6" nail']),
        ('6" nail; "Big" stick; "open', ['6" nail', '"Big" stick', '"open']),
        ("n/a", []),
    ],
)
def test_a_cell_and_an_answer_part_their_items_alike(game, text, items):
    assert read_items(text) == given(game, "pack", text) == items


def test_any_items_read_back_as_they_were_written():
    for items in (list(each) for count in range(4) for each in product(AWKWARD, repeat=count)):
        assert read_items(written_items(items)) == items


def test_items_that_need_no_quotes_get_none():
    assert written_items(['6" nail', "Rag, oily"]) == '6" nail; Rag, oily'


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_any_items_come_back_from_a_table(game, suffix):
    form, packs = game.once(Form), [[], AWKWARD, *([item] for item in AWKWARD)]
    fighters = [
        form.fighter({form.name: f"F{number}", form.at["pack",]: pack})
        for number, pack in enumerate(packs)
    ]
    Path(f"club{suffix}").write_bytes(roster_bytes(game, fighters, suffix))
    assert [each.values["pack"] for each in load_fighters(game, f"club{suffix}")] == packs


def test_a_vast_cell_is_refused_and_not_cut_short(game, write):
    with pytest.raises(ContentError, match=rf"pack\[{MOST_PARTS + 1}\] has \d+ characters"):
        load_fighters(game, write("bo.yaml", f"name: Bo\npack: {'a,' * 2 * MOST_PARTS}"))


def test_an_item_that_looks_like_a_number_stays_as_it_was_typed(game, write):
    (bo,) = load_fighters(game, write("bo.yaml", "name: Bo\nPack: [007, 1.50, true]"))
    assert bo.values["pack"] == ["007", "1.50", "true"]


def test_no_answer_takes_the_default_whatever_is_in_its_items(game):
    assert (given(game, "worn", ""), given(game, "pack", "")) == (["Hat, old", "Map; torn"], [])


def test_a_long_item_is_refused_at_once(game):
    with pytest.raises(UsageError, match="An item of Pack has 61 characters, but there is room"):
        given(game, "pack", f"Rope, {'a' * 61}")


def test_an_answer_ticks_a_flag_as_a_cell_does(game):
    ticks = [given(game, "sworn", text) for text in ("✓", "1", "off", "none")]
    assert ticks == [True, True, False, False]
