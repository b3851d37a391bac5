"""Stale numbers: where former values come from, which files are read, and how to mark one."""

import json
import re
from pathlib import Path

import pytest

from boutbook import ContentError, build, load_game, verify_game
from boutbook.verify.mend import accept
from boutbook.verify.text.stale_numbers import check_sheet_numbers, find_stale_numbers
from boutbook.verify.text.typed_numbers import typed_numbers

MANIFEST = "format: 1\ntitle: G\n"
CHAPTER = "# One\n\nThe summit is {{ rules.summit }} steps away.\n\nRemember: %s steps.\n"
DECK = "decks:\n  - name: Deck\n    %s\n"


@pytest.fixture
def set_summit(write):
    """Create an approved game with `summit: 6`, and return a function that changes the value."""

    def set_value(value):
        write("g/rules.yaml", f"summit: {value}  # steps\n")
        return load_game("g")

    write("g/game.yaml", MANIFEST)
    write("g/book/1.md", "# One\n")
    accept(set_value(6))
    return set_value


def get_locations(game):
    return [str(error.where) for error in find_stale_numbers(game)]


def read_snapshot():
    return json.loads(Path("g/approved/rules.json").read_text())


@pytest.mark.parametrize("is_accepted", [False, True])
def test_build_refuses_stale_number(set_summit, write, run, is_accepted):
    write("g/book/1.md", CHAPTER % 6)
    set_summit(9)
    if is_accepted:
        assert run("examples", "accept", "g").exit_code == 0
    result = run("build", "g", "--only", "rulebook")
    assert result.exit_code == 1
    assert (
        'g/book/1.md:5: stale number "6 steps": rules.summit changed from 6 to 9. '
        "Replace 6 with {{ rules.summit }}. If the number is intended, write [6]{.meant}"
    ) in result.output
    assert not Path("build").exists()


@pytest.mark.parametrize("command", ["verify", "check", "release"])
def test_command_refuses_stale_number(set_summit, write, run, command):
    write("g/game.yaml", f"{MANIFEST}edition: First\nlicence: MIT\n")
    write("g/book/1.md", CHAPTER % 6)
    accept(set_summit(9))
    result = run(command, "g")
    assert result.exit_code == 1
    assert result.output.count("book/1.md:5: ") == 1
    assert "stale number" in result.output


def test_build_refuses_override_after_cached_build(set_summit, write):
    write("g/book/1.md", CHAPTER % 6)
    assert build(load_game("g"), only=["rulebook"])
    for game in (load_game("g", overrides={"summit": 9}), set_summit(9)):
        with pytest.raises(ContentError, match=r"1\.md:5: stale number"):
            build(game, only=["rulebook"])


def test_build_refuses_damaged_snapshot(set_summit, write):
    write("g/approved/rules.json", "{")
    with pytest.raises(ContentError, match=r"rules\.json:1: is damaged"):
        build(set_summit(9), only=["rulebook"])


def test_accept_records_every_former_value(set_summit, write):
    assert "former" not in read_snapshot()
    for value in (7, 9, 7, 12):
        accept(set_summit(value))
    assert read_snapshot()["former"] == {"rules.summit": [7, 9, 6]}
    for typed, expected_count in ((6, 1), (7, 1), (9, 1), (12, 0)):
        write("g/book/1.md", CHAPTER % typed)
        assert len(get_locations(load_game("g"))) == expected_count


def test_verify_passes_when_value_is_restored(set_summit, write):
    write("g/book/1.md", CHAPTER % 6)
    accept(set_summit(9))
    accept(set_summit(6))
    assert verify_game(load_game("g")).passed


def test_accept_records_former_schema_limit(set_summit, write):
    write("g/book/1.md", "# One\n\nSpeed is at most 7.\n")
    for summit, limit in ((9, 7), (9, 8), (9, 10)):
        write("g/fighter.yaml", f"fields: {{speed: {{type: number, max: {limit}}}}}\n")
        accept(set_summit(summit))
    assert read_snapshot()["former"]["schema().fields.speed.max"] == [8, 7]
    assert get_locations(load_game("g")) == ["g/book/1.md:3"]


SOURCES = {
    "front matter": ("book/1.md", "---\nintro: Only 6 steps.\n---\n# One\n", ":2"),
    "block title": ("book/1.md", "# One\n::: tip Only 6 steps\nGo.\n:::\n", ":2"),
    "expression": ("book/1.md", '# One\n\n{{ "Only 6 steps" }}\n', ":3"),
    "assignment": ("book/1.md", "# One\n\n{% set summit = 6 %}\n", ":3"),
    "card": ("cards.yaml", DECK % "cards: [{title: Map, text: Only 6 steps.}]", ":3"),
    "card stat": ("cards.yaml", DECK % "cards: [{title: Summit, stats: {Steps: 6}}]", ":3"),
    "cell": ("cards.csv", "Name,Text\nMap,Only 6 steps.\n", ", row 2, column B (Map)"),
    "column": ("cards.csv", "Name,Steps,Notes\nSummit,6,6 steps\n", ", row 2, column B (Summit)"),
    "glossary": ("glossary.yaml", "Camp: The start.\nTop: Only 6 steps.\n", ":2"),
    "ruling": ("rulings.yaml", "win:\n  ruling: Only 6 steps.\n  why: So.\n", ":2"),
    "narration": ("narration.yaml", "opening: Only 6 steps.\n", ":1"),
    "words": ("words.yaml", "guide:\n  also: Only 6 steps.\n", ":2"),
    "label": ("words.yaml", "labels: {top: Only 6 steps}\n", ":1"),
    "token": ("tokens.yaml", "sets: [{name: Flags, note: Only 6 steps.}]\n", ":1"),
    "example": ("examples/a.yaml", "title: Only 6 steps\n", ":1"),
    "template": ("templates/sheet.html", '<p class="s6">\nOnly <b>6</b> steps</p>\n', ":2"),
    "image": (
        "art/map.svg",
        "<svg><title>6 steps</title>\n<!--<text>6 steps</text>-->\n<text>6 steps</text></svg>",
        ":3",
    ),
}


@pytest.mark.parametrize(("name", "text", "position"), SOURCES.values(), ids=SOURCES)
def test_find_stale_numbers_offers_working_mark(set_summit, write, name, text, position):
    if name == "cards.csv":
        each_row = 'each_row: {stats: {Steps: "{{ item.steps }}"}}'
        write("g/cards.yaml", DECK % f"spreadsheet: cards.csv\n    {each_row}")
    write(f"g/{name}", text)
    (error,) = find_stale_numbers(set_summit(9))
    assert str(error.where) == f"g/{name}{position}"

    if entry := re.search(r"add `(meant: .*)` to game.yaml", error.message):
        write("g/game.yaml", MANIFEST + entry[1])
    else:
        assert error.message.endswith("write [6]{.meant}")
        write(f"g/{name}", text.replace("Only 6 steps.", '"Only [6]{.meant} steps."'))
    assert typed_numbers(load_game("g")) == []


def test_meant_applies_only_to_its_file_and_phrase(set_summit, write):
    write("g/game.yaml", MANIFEST + "meant: {book/1.md: [back 6 steps]}")
    write("g/book/1.md", "# One\n\nFall back\n6 steps.\n\nClimb 6 steps.\n")
    write("g/book/2.md", "# Two\n\nFall back 6 steps.\n")
    assert get_locations(set_summit(9)) == ["g/book/1.md:6", "g/book/2.md:3"]


def test_find_stale_numbers_offers_no_expression_for_tagline(set_summit, write):
    write("g/game.yaml", MANIFEST + "tagline: Six steps to glory\n")
    (error,) = find_stale_numbers(set_summit(9))
    assert "Type the new value in place of Six" in error.message


def test_find_stale_numbers_reads_text_in_rules(write):
    write("g/game.yaml", MANIFEST)
    write("g/rules.yaml", "summit: 6  # steps\nhint: It is only 6 steps from the camp.\n")
    assert get_locations(load_game("g", overrides={"summit": 9})) == ["g/rules.yaml:2"]


def test_find_stale_numbers_reports_inherited_text_in_variant(set_summit, write, trust):
    write("g/book/1.md", CHAPTER % 6)
    write("v/game.yaml", "extends: ../g\n")
    write("v/rules.yaml", "summit: 9\n")
    trust("v")
    accept(load_game("v"))
    (error,) = find_stale_numbers(load_game("v"))
    assert str(error.where) == "g/book/1.md:5"
    assert "copy it to book/1.md in v" in error.message
    assert 'add `meant: {"book/1.md": ["Remember: 6 steps"]}` to game.yaml' in error.message
    assert get_locations(load_game("g")) == []

    write("v/book/1.md", CHAPTER % "{{ rules.summit }}")
    assert get_locations(load_game("v")) == []


def test_find_stale_numbers_reports_variant_of_built_in_game(write):
    write("v/game.yaml", "extends: deathslam\nmeant: {templates/sheet.html: [other]}\n")
    write("v/rules.yaml", "costs: {step: 2}\nfinisher: {momentum: 7}\n")
    write("v/book/house.md", "# House rules\n\nA finisher takes 5 Momentum.\n")
    assert get_locations(load_game("v")) == ["v/book/house.md:3"]


def test_check_sheet_numbers_ignores_chapters(set_summit, write):
    write("g/book/1.md", CHAPTER % 6)
    write("g/templates/sheet.html", "<p>Climb 6 steps.</p>")
    with pytest.raises(ContentError) as caught:
        check_sheet_numbers(set_summit(9))
    assert [str(error.where) for error in caught.value.faults] == ["g/templates/sheet.html:1"]


def test_verify_reports_line_of_newer_snapshot_format(set_summit, write):
    write("g/approved/rules.json", '{\n  "format": 2\n}')
    (error,) = verify_game(load_game("g")).faults
    assert str(error).startswith("g/approved/rules.json:2: is in format 2")


def test_sheet_refuses_stale_number_in_template(set_summit, write, run):
    write("g/templates/sheet.html", "<p>Climb 6 steps.</p>")
    set_summit(9)
    result = run("sheet", "g", "-o", "sheet.pdf")
    assert result.exit_code == 1
    assert "sheet.html:1: stale number" in result.output


def test_verify_reports_missing_key_in_svg_template(set_summit, write):
    write("g/art/map.svg", "<svg>\n<text>{{ rules.sumit }}</text></svg>")
    (error,) = verify_game(load_game("g")).faults
    assert str(error).startswith('g/art/map.svg:2: rules has no "sumit"')
