"""Files that look like inputs but are not read, and files that only resemble those."""

from pathlib import Path

import pytest

from boutbook import ContentError, UsageError, built_in_games, load_game
from boutbook.load.unread_files import check_unread_files
from boutbook.load.unread_files.templates import MACRO_LIBRARIES
from boutbook.render.parts import parts_of
from boutbook.render.studio import _SHARED_MACROS

DECKS = "decks:\n  - name: Moves\n    cards: [{title: Jab, text: Quick.}]\n"
SHEET = '{% extends "boutbook/sheet.html" %}'
BASE_FILES = {
    "game.yaml": "format: 1\ntitle: Mine\n",
    "book/1-intro.md": "# Intro\n\nWelcome.\n",
    "roster/ada-flint.yaml": "name: Ada Flint\n",
}


@pytest.fixture
def list_errors(write):
    """Return the errors of the base game plus `files`. A file whose text is None is left out."""

    def check_files(files):
        for name, text in (BASE_FILES | files).items():
            if text is not None:
                write(f"mine/{name}", text)
        return list(map(str, check_unread_files(load_game("mine"))))

    return check_files


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("card.yaml", "- title: Jab", 'rename it to "cards.yaml"'),
        ("Crads.YML", "", 'rename it to "cards.yaml"'),
        ("cards.yaml.txt", DECKS, 'rename it to "cards.yaml"'),
        ("cards.yml.yaml", DECKS, 'rename it to "cards.yaml"'),
        ("cards.yam", DECKS, 'rename it to "cards.yaml"'),
        ("cards.txt", DECKS, 'rename it to "cards.yaml"'),
        ("cards", DECKS, 'rename it to "cards.yaml"'),
        ("karten.yaml", DECKS, 'rename it to "cards.yaml"'),
        ("cards.json", "{}", 'convert it to "cards.yaml"'),
        ("rule.yaml", "die: 6", 'rename it to "rules.yaml"'),
        ("glossery.yaml", "pin: Hold.", 'rename it to "glossary.yaml"'),
        ("map.yaml", "maps: []", 'rename it to "maps.yaml"'),
        ("fighters.yaml", "fields: {}", 'rename it to "fighter.yaml"'),
        ("styles.css", "p {}", 'rename it to "style.css"'),
        ("large_print.css", "p {}", 'rename it to "large-print.css"'),
        ("book/glossary.yaml", "pin: Hold.", "move it beside game.yaml"),
        ("templates/style.css", "p {}", "move it beside game.yaml"),
        ("cards.csv", "title\nJab", 'add "spreadsheet: cards.csv"'),
        ("Event Cards.xlsx", "", 'add "spreadsheet: Event Cards.xlsx"'),
        ("book/2.md.txt", "# Two", 'rename it to "book/2.md"'),
        ("book/1-intro.md.txt", "# Intro", 'rename it to "book/1-intro.md"'),
        ("book/3.docx", "", 'save it as Markdown, in "book/3.md"'),
        ("book/4.txt", "Four", 'rename it to "book/4.md"'),
        ("book/5. Old Town", "Five", 'rename it to "book/5. Old Town.md"'),
        ("book/part2/Combat.txt", "# Combat", 'rename it to "book/part2/Combat.md"'),
        ("chapters/2.md", "# Two", 'move it to "book/2.md"'),
        ("roster/club.csv", "name\nAnn", "each ready-made is a YAML file"),
        ("roster/bo.yaml.txt", "name: Bo", 'rename it to "roster/bo.yaml"'),
        ("roster/bo.json", '{"name": "Bo"}', 'rename it to "roster/bo.yaml"'),
        ("examples/jab.txt", "fighters: {}", 'rename it to "examples/jab.yaml"'),
        ("example/jab.yaml", "fighters: {}", 'move it to "examples/jab.yaml"'),
        ("templates/sheets.html", "", 'rename it to "templates/sheet.html"'),
        ("templates/fighter_card.html", "", 'rename it to "templates/fighter-card.html"'),
        ("templates/macros.html.j2", "", 'rename it to "templates/macros.html"'),
        ("templates/character.html", SHEET, 'rename it to "templates/sheet.html"'),
        ("templates/matter.html", "{% macro a() %}", 'move its macros into "templates/macros'),
        ("template/sheet.html", SHEET, 'move it to "templates/sheet.html"'),
        ("sheet.html", SHEET, 'move it to "templates/sheet.html"'),
        ("art/covr.png", "", 'rename it to "art/cover.png"'),
        ("art/cover.png.png", "", 'rename it to "art/cover.png"'),
        ("art/Cover Art.jpg", "", 'rename it to "art/cover.jpg"'),
        ("art/cover.tiff", "", 'save it as "art/cover.png"'),
        ("artwork/hero.svg", "", 'rename it to "art/hero.svg"'),
        ("art/hero-lowink.svg", "", 'rename it to "art/hero.low-ink.svg"'),
        ("art/portraits/Ada Flint.png", "", 'rename it to "art/portraits/ada-flint.png"'),
        ("art/portrait/ada-flint.svg", "", 'rename it to "art/portraits/ada-flint.svg"'),
    ],
)
def test_check_unread_files_suggests_fix_for_misnamed_input(list_errors, name, text, expected):
    (error,) = list_errors({name: text})
    assert error.startswith(f"{Path('mine', name)}: is not read: ")
    assert expected in error


def test_check_unread_files_accepts_files_that_are_not_inputs(list_errors):
    names = [
        *("README.md", "LICENSE", "notes.txt", "rules.md", "rules.docx", "rules.pdf", "Makefile"),
        *("cards.yaml~", "cards.yaml.bak", "cards copy.yaml", "cards (1).yaml", "cards-v1.yaml"),
        *(
            "_card.yaml",
            ".card.yaml",
            "#cards.yaml#",
            "~$cards.xlsx",
            "Thumbs.db",
            "card-ideas.csv",
        ),
        *("club.csv", "scorecards.csv", "mkdocs.yml", "worlds.yaml", "make_cards.py", "site.css"),
        *("book/notes.txt", "book/todo", "book/playtest 3.docx", "book/1-intro.docx", "book/2.png"),
        *("book/1-intro.md.bak", "book/_2.txt", "book/drafts/2.txt", "book/2026-01-05.txt"),
        *("book/~$intro.docx", "book/LICENSE", "book/3.pdf", "roster/signups.txt", "roster/a.png"),
        *("roster/_club.csv", "rosters/club.yaml", "fighters/bo.yaml", "examples/results.csv"),
        *("art/contract.docx", "art/cover.psd", "art/hand.svg", "art/clover.svg", "art/bard.png"),
        *("art/portraits/referee.svg", "art/cover-old.png", "templates/unused.html", "docs/1.md"),
        *("build/mine/cards.csv", "old/cards.yaml", "site/style.css", "scripts/card.yaml"),
    ]
    player_files = {
        "fighters.yaml": "- name: Bo",
        "map.yaml": "Your name: name\n\nEmail: skip",
        "bard.yaml": "name: Bard",
    }
    assert list_errors(dict.fromkeys(names, "Text") | player_files) == []


@pytest.mark.parametrize(
    "files",
    [
        {"cards.csv": "", "cards.xlsx": "", "cards.yaml": "decks: [{spreadsheet: Cards.CSV}]"},
        {"styles.css": "", "style.css": '@import "styles.css";'},
        {"book/4.txt": "", "book/2.md": '# Two\n{% include "book/4.txt" %}'},
        {"chapters/a.md": "", "book/2.md": '# Two\n{% include "chapters/" ~ key ~ ".md" %}'},
        {"card.yaml": "", "engine/tables.py": 'TABLE = ROOT / "card.yaml"'},
        {"templates/card.html": "", "cards.yaml": "decks: [{template: card.html}]"},
        {"art/bands.png": "", "cards.yaml": "decks: [{cards: [{art: bands}]}]"},
        {"roster/club.csv": "", "examples/jab.yaml": "fighters: {red: ../roster/club.csv}"},
        {"art/cover.tiff": "", "art/covers.png": "", "art/cover.png": ""},
        {"rules.json": "{}", "rules.yaml": "die: 6"},
    ],
)
def test_check_unread_files_accepts_file_in_use(list_errors, files):
    assert list_errors(files) == []


def test_check_unread_files_ignores_mention_in_comment_or_readme(list_errors):
    files = {"cards.yaml": f"{DECKS}    # spreadsheet: cards.csv", "README.md": "See cards.csv"}
    (error,) = list_errors(files | {"cards.csv": ""})
    assert "no deck names it" in error


def test_check_unread_files_suggests_merge_if_input_exists(list_errors):
    (error,) = list_errors({"cards.yaml": DECKS, "cards-expansion.yaml": DECKS})
    assert 'move its contents into "cards.yaml"' in error


def test_check_unread_files_reports_top_level_chapter_if_book_is_empty(list_errors):
    (error,) = list_errors({"book/1-intro.md": None, "rules.md": "# Rules", "README.md": "# Mine"})
    assert 'move it to "book/rules.md"' in error


def test_check_unread_files_accepts_target_of_linked_directory(list_errors):
    assert list_errors({"book/1-intro.md": None, "chapters/1.md": "# One"})
    Path("mine/book").symlink_to("chapters")
    assert list(check_unread_files(load_game("mine"))) == []


def test_check_unread_files_reports_link_to_directory_of_chapters(list_errors):
    list_errors({"more/2.md": "# Two", "art/a.svg": ""})
    Path("mine/book/part").symlink_to("../more")
    Path("mine/book/pictures").symlink_to("../art")
    (fault,) = check_unread_files(load_game("mine"))
    assert str(fault).startswith("mine/book/part: is not read: it is a symbolic link")


def test_macro_libraries_match_shared_macro_templates():
    assert set(_SHARED_MACROS) - {"macros.html"} == MACRO_LIBRARIES


def test_parts_of_rejects_list_that_selects_nothing(list_errors):
    list_errors({"game.yaml": BASE_FILES["game.yaml"] + "parts: [kit]"})
    with pytest.raises(
        ContentError, match=r"game\.yaml:3: parts selects nothing.*rulebook or roster"
    ):
        parts_of(load_game("mine"))


def test_check_unread_files_covers_parent_unless_file_is_removed(list_errors, write):
    list_errors({"card.yaml": DECKS, "templates/arena.html": ""})
    write("variant/templates/arenas.html", "")
    for manifest, expected in {"": ["arenas", "card"], "remove: [card.yaml]": ["arenas"]}.items():
        write("variant/game.yaml", f"extends: ../mine\n{manifest}")
        faults = check_unread_files(load_game("variant", allow_code=True))
        assert [Path(fault.where.file).stem for fault in faults] == expected


@pytest.mark.parametrize("game", built_in_games())
def test_check_unread_files_accepts_built_in_game(game):
    assert check_unread_files(load_game(game)) == []


def test_load_game_names_misspelled_manifest(write):
    write("mine/game.yaml.txt", BASE_FILES["game.yaml"])
    with pytest.raises(UsageError, match=r'has no game\.yaml: rename "game\.yaml\.txt"'):
        load_game("mine")


@pytest.mark.parametrize("command", ["build", "check", "verify"])
def test_command_fails_on_unread_file(write, run, command):
    write("mine/game.yaml", BASE_FILES["game.yaml"])
    write("mine/chapters/1.md", "# One")
    result = run(command, "mine")
    assert result.exit_code == 1
    assert 'chapters/1.md: is not read: move it to "book/1.md"' in result.output
