"""No slip in naming an output costs the user a file of another kind."""

from pathlib import Path

import pytest


@pytest.mark.parametrize(
    "command",
    [
        "map -o club.csv",
        "calibrate -o club.csv",
        "sheet deathslam -o club.csv",
        "diff deathslam --since deathslam -o club.csv",
        "play deathslam --save club.csv",
        "play deathslam brick.yaml rustjaw --save brick.yaml",
        "play deathslam --save brick.yaml",
    ],
)
def test_a_file_of_another_kind_is_not_replaced(run, write, brick, files_in, command):
    write("club.csv", "Name,Boutbook format 2\nBrick,\n")
    before = files_in(brick.parent)
    result = run(*command.split())
    assert (result.exit_code, "that would overwrite" in result.stderr) == (2, True)
    assert files_in(brick.parent) == before


def test_a_file_of_the_same_kind_is_replaced_whatever_it_is_called_and_an_empty_one_too(run, write):
    for command in ("map --size 2x2 -o", "play troopers --save"):
        file = write("output", "")
        for _ in range(2):
            assert run(*command.split(), file).exit_code == 0
        assert file.stat().st_size


@pytest.mark.parametrize("target", [("-o", "forms/brick.pdf"), ("--each", "forms")])
def test_the_form_of_a_fighter_who_was_skipped_is_not_replaced(run, write, target):
    write("g/game.yaml", "format: 1\ntitle: G\n")
    write("g/fighter.yaml", "fields: {might: {type: number, min: 1, max: 9}}")
    write("brick.yaml", "name: Brick\nmight: 9")
    assert run("sheet", "g", "brick.yaml", "--fillable", "--each", "forms").exit_code == 0
    form = Path("forms/brick.pdf").read_bytes()

    write("g/fighter.yaml", "fields: {might: {type: number, min: 1, max: 5}}")
    write("brick.yaml", "name: Brick\nmight: 5")
    result = run("sheet", "g", "forms", "brick.yaml", "--skip-invalid", *target)
    assert "would overwrite a file that was read" in result.stderr
    assert Path("forms/brick.pdf").read_bytes() == form


@pytest.mark.parametrize(
    "more", ["shows: [{event: attack}]", "illegal: pin", "---\nfighters: {red: a, blue: b}"]
)
def test_a_recording_does_not_replace_what_an_author_wrote(run, write, more):
    text = f"fighters: {{red: rustjaw, blue: madame-moth}}\n{more}\n"
    file = write("mine.yaml", text)
    assert "that would overwrite" in run("play", "deathslam", "--save", file).stderr
    assert file.read_text() == text


def test_a_template_that_is_in_the_way_is_told_with_its_own_flag(run, write):
    write("club.csv", "Name")
    result = run("fighter", "deathslam", "--template", "club.csv")
    assert "name another file with --template" in result.stderr
