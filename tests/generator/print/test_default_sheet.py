"""The sheet that is laid out from a schema alone."""

from pathlib import Path

import pytest

from boutbook import load_game
from boutbook.fighters.roster import ready_made
from boutbook.render.sheets.formulas import formula
from boutbook.render.sheets.layout import plan

SCHEMA = """\
fields:
  might: {type: number, min: 1, max: 5}
  wits: {type: number, min: 1, max: 5}
  calling: {type: choice, choices: {warden: Shrug off a blow., thief: Pick locks.}}
  cursed: {type: flag, default: false}
  pack: {type: list, max: 3}
  hound: {type: record, optional: true, fields: {name: {type: text}, bite: {type: number}}}
pools: {stats: {points: 6, fields: [might, wits]}}
derived: {health: 6 + might * 2}
tracks: {wounds: health}
notes: {hound.bite: Add it to yours}
"""
ADA = {"name": "Ada", "might": 2, "wits": 4, "calling": "thief", "pack": ["Rope, long", "<b>map"]}


@pytest.fixture
def delve(tiny):
    tiny.write("fighter.yaml", SCHEMA)
    tiny.write("roster/ada.yaml", str(ADA))
    return tiny


def boxes(count):
    return " ".join(map(str, range(1, count + 1)))


def test_a_blank_teaches_the_pool_and_the_formula_and_has_the_longest_track(delve):
    (page,) = delve.build("sheet").pages
    for words in ("Share 6 points", "6 + Might × 2", "Shrug off a blow.", "Add it to yours"):
        assert words in page
    assert boxes(6 + 5 * 2) in page
    assert boxes(17) not in page


def test_a_filled_sheet_has_its_own_track_choice_and_items(delve):
    (page,) = delve.build("roster").pages
    assert boxes(6 + 2 * 2) in page
    assert boxes(11) not in page
    assert "Pick locks." in page
    assert "Shrug" not in page
    assert "Rope, long <b>map" in page


def test_a_form_has_every_field_on_one_page_and_is_read_back(delve, run, read_pdf):
    assert run("sheet", "tiny", "ada", "--fillable", "-o", "ada.pdf").exit_code == 0
    assert len(read_pdf("ada.pdf")) == 1
    read, written = (run("check", "tiny", each, "--json").stdout for each in ("ada.pdf", "ada"))
    assert "Rope, long" in read
    assert read.count("<b>map") == written.count("<b>map") == 1


@pytest.mark.parametrize("who", [[], ["ada"]])
@pytest.mark.slow
def test_a_card_has_the_tracks_and_the_list(delve, run, read_pdf, who):
    assert run("sheet", "tiny", *who, "--card", "-o", "card.pdf").exit_code == 0
    text = read_pdf("card.pdf").text
    assert "Wounds" in text
    assert ("Rope, long" if who else "Pack") in text


def test_panels_that_do_not_fit_go_on_to_another_page(tiny):
    fields = "".join(f"  bag_{n}: {{type: list, max: 12}}\n" for n in range(6))
    tiny.write("fighter.yaml", f"fields:\n{fields}")
    sheet = tiny.build("sheet")
    assert len(sheet) == 2
    assert [sheet.text.count(f"Bag {n}") for n in range(6)] == [1] * 6


def test_columns_end_level_and_the_rest_is_for_notes():
    (page,) = plan([30, 50, 10], first=100, later=200)
    assert page.columns == [[(0, 35), (2, 15)], [(1, 50)]]
    assert page.notes == 50


@pytest.mark.parametrize(
    ("typed", "items"),
    [("Rope, salt and pepper", ["Rope", "salt and pepper"]), ("a, b; c", ["a, b", "c"])],
)
def test_a_free_list_may_be_typed_as_one_line(delve, typed, items):
    delve.write("roster/ada.yaml", str(ADA | {"pack": typed}))
    assert ready_made(load_game("tiny"), "ada").values["pack"] == items


def test_chance_leaves_a_free_list_empty(delve, run):
    result = run("sheet", "tiny", "--random", "--seed", "1", "-o", "one.pdf")
    assert result.exit_code == 0
    assert "Pack none" in " ".join(result.output.split())


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("hound.bite:", "hound.bit:", 'did you mean "hound.bite"'),
        ("wounds: health", "wounds: helth", "helth"),
    ],
)
def test_a_slip_in_a_note_or_a_track_is_located(delve, edit, old, new, problem):
    line = edit(Path("tiny/fighter.yaml"), old, new)
    (fault,) = delve.faults("sheet")
    assert f"fighter.yaml:{line}: " in fault
    assert problem in fault


@pytest.mark.parametrize(
    ("expression", "said"),
    [
        ("rules.a.b * (x + 1)", ("3 × (X + 1)", False)),
        ("x - (y - 1)", ("X − (Y − 1)", False)),
        ("(x + y) // 2", ("(X + Y) ÷ 2", True)),
        ("x // 2 + 1", None),
        ("[x, y]|max", None),
    ],
)
def test_only_plain_arithmetic_is_written_out(expression, said):
    assert formula(expression, {"a": {"b": 3}}, str.upper) == said
