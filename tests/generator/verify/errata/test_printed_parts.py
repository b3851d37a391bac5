"""`diff` reports every difference in print, not only those in the rules' text."""

import shutil

import pytest

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9Z"/></svg>'
FILES = {
    "maps.yaml": """
        maps:
          - {name: Arena, grid: square, size: "{{ rules.arena }}x5", cell: 25mm}
          - {name: Yard, grid: hex, size: 3x3, cell: 25mm}
        """,
    "tokens.yaml": """
        sets:
          - {name: Flags, tokens: [{size: 26mm, label: Red, art: art/flag.svg}]}
          - {name: Coins, tokens: [{size: 20mm, label: One}]}
        """,
    "fighter.yaml": "fields: {luck: {type: number, min: 1, max: 6}}",
    "book/2.md": "# Setup\n\n![The table](art/table.svg)\n",
    "art/flag.svg": SQUARE,
    "art/table.svg": SQUARE,
    "art/card.svg": SQUARE,
    "art/unused.svg": SQUARE,
    "style.css": "p { color: #111 }",
    "booklet.css": "p { color: #111 }",
}
TOPICS = ("rules", "text", "cards", "maps", "tokens")


@pytest.fixture
def game_directory(tricks, write, edit):
    """A game with every kind of part, and an identical copy of it in `old`."""
    for name, text in FILES.items():
        write(f"tricks/{name}", text)
    edit(tricks / "rules.yaml", "hand:", "arena: 5\nhand:")
    edit(tricks / "cards.yaml", "title: Scoring,", "title: Scoring, art: art/card.svg,")
    edit(tricks / "game.yaml", "title:", "edition: One\ncredits: {design: Ann}\ntitle:")
    shutil.copytree(tricks, "old")
    return tricks


@pytest.mark.parametrize(
    ("file_name", "old", "new", "expected_titles", "expected_parts"),
    [
        ("maps.yaml", "3x3", "4x4", ["Yard"], ["map"]),
        ("rules.yaml", "arena: 5", "arena: 7", ["Arena"], ["map"]),
        ("tokens.yaml", "26mm", "40mm", ["Flags"], ["tokens"]),
        ("art/flag.svg", "H9", "H5", ["Flags"], ["tokens"]),
        ("art/card.svg", "H9", "H5", ["Scoring"], ["cards"]),
        ("art/table.svg", "H9", "H5", [], ["rulebook"]),
        ("cards.yaml", "title: Hand,", "title: Hand, colour: blue,", ["Hand"], ["cards"]),
        ("cards.yaml", "decks:", "size: tarot\ndecks:", [], ["cards"]),
        ("fighter.yaml", "max: 6", "max: 5", [], ["sheet"]),
        ("game.yaml", "Ann", "Bob", ["Cover and credits"], ["rulebook"]),
        ("game.yaml", "title:", "parts: [rulebook, map, cards, sheet]\ntitle:", [], ["tokens"]),
        ("style.css", "#111", "#222", [], ["rulebook", "sheet", "map", "cards", "tokens"]),
    ],
)
def test_diff_names_changed_components_and_parts(
    game_directory, edit, diff, file_name, old, new, expected_titles, expected_parts
):
    edit(game_directory / file_name, old, new)
    result = diff("tricks", since="old")
    assert [entry["title"] for topic in TOPICS for entry in result[topic]] == expected_titles
    assert (result["changed"], result["parts"], result["uncompared"]) == (True, expected_parts, [])


def test_diff_shows_old_and_new_settings_of_components(game_directory, edit, run):
    edit(game_directory / "maps.yaml", "3x3", "4x4")
    edit(game_directory / "tokens.yaml", "26mm", "40mm")
    output = run("diff", "tricks", "--since", "old").stdout
    assert "size: [-3x3-]{+4x4+}" in output
    assert "Red — size: [-26mm-]{+40mm+}" in output


def test_diff_lists_changed_file_that_standard_kit_does_not_use(game_directory, edit, diff):
    edit(game_directory / "booklet.css", "#111", "#222")
    result = diff("tricks", since="old")
    assert (result["changed"], result["parts"], result["files"]) == (True, [], ["booklet.css"])


def test_diff_ignores_edition_name_comments_and_removed_unused_art(game_directory, edit, diff):
    edit(game_directory / "game.yaml", "edition: One", "edition: Two")
    edit(game_directory / "maps.yaml", "maps:", "# A comment\nmaps:")
    (game_directory / "art/unused.svg").unlink()
    assert not diff("tricks", since="old")["changed"]


def test_diff_reports_part_that_cannot_be_rendered(game_directory, write, diff):
    write("tricks/templates/cover.html", "{{ undefined_name }}")
    (uncompared,) = diff("tricks", since="old")["uncompared"]
    assert (uncompared["subject"], uncompared["name"]) == ("part", "rulebook")
    assert uncompared["errors"][0]["where"] == "tricks/templates/cover.html:1"


def test_diff_reports_svg_template_that_shows_changed_rule_value(game_directory, write, diff):
    write("tricks/art/flag.svg", SQUARE.replace("H9", "H{{ rules.suits.hearts.points }}"))
    result = diff("tricks", "--set", "suits.hearts.points=3", since="tricks")
    assert [entry["title"] for entry in result["tokens"]] == ["Flags"]
