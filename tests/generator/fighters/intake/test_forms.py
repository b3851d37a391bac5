"""A form's export: forty invented wrestlers, of whom three have a slip."""

import shutil
from pathlib import Path

import pytest

from boutbook import ContentError
from boutbook.cli.rosters import take_fighters


@pytest.fixture
def check(run, tmp_path):
    shutil.copy(Path(__file__).with_name("sign-ups.csv"), tmp_path)
    return lambda *options: run("check", "deathslam", "sign-ups.csv", *options)


@pytest.fixture
def drafted(check, write):
    """The map that the failure drafts, saved as it is."""
    return write("map.yaml", check().stderr.partition("\n\n")[2])


def test_questions_for_headings_are_refused_and_nothing_is_written(check, tmp_path):
    result = check()
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith("sign-ups.csv, row 3: no column is headed Name, Alignment")
    assert [path.name for path in tmp_path.iterdir()] == ["sign-ups.csv"]


def test_with_the_drafted_map_three_faulty_rows_get_three_messages(check, drafted):
    result = check("--columns", drafted)
    assert result.exit_code == 1
    assert result.stdout.count(" is legal.\n") == 37
    assert result.stderr.splitlines() == [
        "sign-ups.csv, row 9, column H (Doctor Damp): Slams is 7, but a trait runs from 2 to 5. "
        "Traits total 23, but a wrestler has 20 points: take 3 off",
        'sign-ups.csv, row 23, column F (Nurse Shark): Speed is "3,5", but must be a whole number',
        'sign-ups.csv, row 33, column M (Pothole): Finisher move is "Slamm": did you mean "slam"?',
    ]


def test_skipping_the_invalid_leaves_the_rest_as_they_were_typed(deathslam, drafted, capsys):
    options = {"columns": drafted, "house_ruled": False}
    with pytest.raises(ContentError):
        take_fighters(deathslam, ["sign-ups.csv"], skip_invalid=False, **options)
    legal, skipped = take_fighters(deathslam, ["sign-ups.csv"], skip_invalid=True, **options)
    assert (len(legal), capsys.readouterr().err.count("\n")) == (37, 3)
    assert skipped == {Path("sign-ups.csv")}
    assert list(legal[0].pools["traits"].values()) == [3, 4, 5, 2, 2, 4]
    assert {'"Big" Bettany', "007", "O’Blivion", "Crème Brutale"} <= {f.name for f in legal}
    assert not any(fighter.values["short_name"] or fighter.values["tagline"] for fighter in legal)
    assert sum(bool(fighter.values["manager"]) for fighter in legal) == 8


def test_skipping_everybody_is_a_failure(deathslam, brick, edit):
    edit(brick, "face", "tweener")
    with pytest.raises(ContentError, match="tweener"):
        take_fighters(deathslam, [brick], columns=None, house_ruled=False, skip_invalid=True)


def test_a_heading_that_comes_twice_is_mapped_by_its_letter(save, write, run, fighters_in):
    path = save("squad.csv", [["Name", "Name"], ["Ada Quill", "Sarge"]])
    assert "\ncolumn A: name" in run("check", "troopers", path).stderr
    columns = write("map.yaml", "column A: skip")
    assert fighters_in("troopers", path, "--columns", columns) == [{"name": "Sarge"}]


def test_a_column_with_no_heading_is_mapped_by_its_letter(save, write, fighters_in):
    path, columns = save("a.csv", [["Name", ""], ["Al", 5]]), write("map.yaml", "column B: stamina")
    assert fighters_in("troopers", path, "--columns", columns) == [{"name": "Al", "stamina": 5}]


def test_an_answer_is_not_taken_for_the_header_nor_the_player_for_the_fighter(save, run):
    path = save("squad.csv", [["Your name", "Code name"], ["Ada", "Trooper"], ["Bram", "Sarge"]])
    said = run("check", "troopers", path).stderr
    assert said.startswith("squad.csv, row 1: no column is headed Name")
    assert '\n"Code name": name' in said


def test_a_slip_in_the_map_is_located(check, write):
    result = check("--columns", write("map.yaml", "Timestamp: skip\nHow fast?: sped"))
    assert result.stderr == 'map.yaml:2: there is no field "sped": did you mean "speed"?\n'
