"""Saving, showing and clearing defaults, and the options that they stand in for."""

import pytest
from pypdf import PdfReader

from boutbook.cli.options import SAVABLE
from boutbook.render.setup import CardLayout

BUILT_IN = "paper: a4\nlow-ink: no\ncards: duplex\noffset: 0,0\n"


def test_showing_the_defaults_writes_nothing(run, config):
    assert run("defaults").stdout == BUILT_IN
    assert not config.exists()


def test_settings_are_saved_and_cleared_one_at_a_time(run):
    run("defaults", "--paper", "Letter", "--cards", "fold")
    run("defaults", "--offset", "-1.50,2", "--clear", "cards")
    shown = "paper: letter (saved)\nlow-ink: no\ncards: duplex\noffset: -1.5,2 (saved)\n"
    assert run("defaults").stdout == shown


def test_saved_paper_serves_any_command_and_an_option_beats_it(run):
    run("defaults", "--paper", "letter")
    for options, points in (((), 612), (("--paper", "a4"), 595)):
        run("map", "--size", "1x1", "-o", "grid.pdf", *options)
        assert round(PdfReader("grid.pdf").pages[0].mediabox.width) == points


def test_saved_low_ink_holds_until_an_option_turns_it_off(run, write):
    write("mat/game.yaml", "format: 1\ntitle: Mat")
    write("mat/maps.yaml", "maps: [{name: Mat, grid: square, size: 1x1}]")
    assert "low-ink: yes (saved)" in run("defaults", "--low-ink").stdout
    for options, name in (((), "map-a4-low-ink.pdf"), (("--no-low-ink",), "map-a4.pdf")):
        assert run("build", "mat", "--only", "map", *options).stdout.strip().endswith(name)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("format: 1\npaper: leter", ':2: paper can\'t be "leter": did you mean "letter"?'),
        ("format: 1\nofset: 1,1", ':2: unknown field "ofset": did you mean "offset"?'),
        ("format: 1\noffset: 9,0", ":2: offset can't be used, because the offset is 9,0"),
        ("format: 0", ":1: format is 0, but must be the file's version"),
    ],
)
def test_a_broken_file_is_blamed_at_its_line_and_can_be_cleared(run, config, text, problem):
    config.mkdir()
    (config / "defaults.yaml").write_text(text)
    result = run("map", "-o", "grid.pdf")
    assert result.exit_code == 1
    assert f"defaults.yaml{problem}" in result.stderr
    run("defaults", "--clear", "all")
    assert run("defaults").stdout == BUILT_IN


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (["defaults", "--offset", "1"], "write X,Y in millimetres"),
        (["defaults", "--offset", "nan,0"], "from -4 to 4 mm"),
        (["build", "deathslam", "--bleed", "wide"], "write it like 3mm"),
        (["build", "deathslam", "--bleed", "1in"], "must be from 0 to 4"),
        (["build", "deathslam", "--roster", "rustjaw", "--bleed", "3"], "not an event pack"),
    ],
)
def test_a_choice_that_cannot_be_met_is_wrong_usage(run, config, arguments, problem):
    result = run(*arguments)
    assert (result.exit_code, config.exists()) == (2, False)
    assert problem in result.stderr


def test_the_command_line_offers_every_card_layout():
    assert list(SAVABLE["cards"]["type"].choices) == list(CardLayout)
