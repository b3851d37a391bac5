import re
from pathlib import Path

import pytest
from pypdf import PdfReader

from boutbook import UsageError, build, load_game, new_game, verify_game
from boutbook.load.rules import flat


@pytest.mark.slow
def test_the_starter_verifies_and_builds_strictly_and_never_says_fighter(run):
    result = run("new", "my-first_game")
    assert "boutbook build my-first_game" in result.stderr
    game = load_game("my-first_game")
    report = verify_game(game)
    assert (report.passed, list(report.faults)) == (True, [])
    (kit,) = build(game, only=["kit"], strict=True)
    text = " ".join(page.extract_text() for page in PdfReader(kit).pages).casefold()
    assert "my first game" in text
    assert "explorer" in text
    assert "fighter" not in text


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("iPad-Wars", "iPad Wars"),
        ("king's lock-in", "King's Lock-in"),
        ('Say "no": #1 \\g<0>', 'Say "no": #1 \\g<0>'),
        ("{{ 7 * 7 }} <b>", "{{ 7 * 7 }} <b>"),
        ("null", "Null"),
        ("007", "007"),
        ("two\nlines", "Two Lines"),
        ("e\u0301pe\u0301e-🐉", "Épée"),
        ("相撲", "My Game"),
        ("word-" * 20, "Word Word Word Word Word Word"),
    ],
)
def test_the_title_is_as_much_of_the_folders_name_as_can_be_printed(tmp_path, name, title):
    new_game(tmp_path / name)
    assert load_game(tmp_path / name).title == title


def test_a_folder_with_anything_in_it_is_left_alone(run, write, files_in):
    folder = write("mine/notes.txt", "Keep me.").parent
    before = files_in(folder)
    assert "is not empty" in run("new", "mine").stderr
    assert files_in(folder) == before


def test_a_game_cannot_both_extend_and_copy(tmp_path, deathslam):
    with pytest.raises(UsageError, match="choose which"):
        new_game(tmp_path / "mine", extends=deathslam, copy=deathslam)
    assert not (tmp_path / "mine").exists()


def test_a_variant_of_a_folder_finds_it_from_its_own_place_and_has_its_rules(run):
    run("new", "games/first")
    far = run("new", "variants/second", "--extends", "games/first")
    assert (far.exit_code, Path("variants").exists()) == (2, False)
    assert "must lie beside the game that it extends" in far.output
    assert run("new", "games/second", "--extends", "games/first").exit_code == 0
    parent, child = load_game("games/first"), load_game("games/second")
    assert child.manifest.extends == "../first"
    assert (child.title, child.rules) == ("Second", parent.rules)
    assert verify_game(child).passed


def test_a_variants_commented_rules_can_be_uncommented(run, deathslam):
    run("new", "mine", "--extends", "deathslam")
    rules = Path("mine/rules.yaml")
    offered = rules.read_text("utf-8").partition("\n\n")[2]
    rules.write_text(re.sub(r"(?m)^# ", "", offered), "utf-8")
    mine = load_game("mine")
    assert flat(mine.rules_document) == flat(deathslam.rules_document)
    assert mine.rules_document.where("die").file == "mine/rules.yaml"
    assert mine.manifest.short_title == ""


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("games two", "no ready-mades in roster/"),
        ("rules two", "write them in rules.yaml"),
        ("verify two", "no examples to replay"),
        ("examples list two", "each is a file in examples/"),
        ("build two --only cards", "made from cards.yaml"),
        ("pictures two", "cards.yaml and maps.yaml"),
        ("play two", "has no procedures.yaml or engine"),
    ],
)
def test_a_game_of_two_files_is_told_what_it_lacks(run, write, command, said):
    write("two/game.yaml", "format: 1\ntitle: Two")
    write("two/book/1.md", "# Rules\n\nRoll.")
    assert said in run(*command.split()).output


@pytest.mark.parametrize(
    "command",
    [
        "check ships nobody",
        "check ships empty.yaml",
        "sheet ships --team Fleet -o a.pdf",
        "sheet ships --each out",
        "fighter ships -n 2",
    ],
)
def test_a_game_with_its_own_noun_is_never_told_of_fighters(run, write, command):
    write("ships/game.yaml", "format: 1\ntitle: Ships")
    write("ships/fighter.yaml", "noun: ship")
    write("empty.yaml", "# To do")
    result = run(*command.split())
    assert result.exit_code
    assert "fighter" not in result.stderr.splitlines()[-1].casefold()


def test_a_folder_that_the_finder_shows_as_empty_is_empty(run, write):
    write("mine/.DS_Store", "Bud1")
    assert run("new", "mine", "--extends", "troopers").exit_code == 0
