"""A source snapshot holds a game's sources and no other file."""

import shutil
from zipfile import ZipFile

import pytest

from boutbook import load_game, release, verify_game
from boutbook.load.folders import BUILT_IN, built_in_games
from boutbook.print.release.source import Original

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9Z"/></svg>'
MANIFEST = "format: 1\ntitle: Mine\nedition: One\nlicence: Free.\n"


def create_snapshot(directory):
    original = Original.of(load_game(directory, allow_code=True))
    verify_game(original.load())
    return original.snapshot()


def test_release_omits_private_files_from_snapshot(write):
    sources = {
        "game.yaml": MANIFEST + "parts: [tokens]\n",
        "tokens.yaml": "sets: [{name: Flags, tokens: [{size: 26mm, art: art/flag.svg}]}]",
        "art/flag.svg": SVG,
    }
    private_names = [
        *("art/contract.docx", "art/flag.psd", "art/sequel.svg", "art/icons/unused.svg"),
        *("roster/signups.txt", "roster/_private/ann.yaml", "examples/todo.docx", "notes.md"),
    ]
    for name, text in (sources | dict.fromkeys(private_names, SVG)).items():
        write(f"mine/{name}", text)
    _, snapshot = release(load_game("mine"))
    with ZipFile(snapshot) as archive:
        assert {name.removeprefix("mine/") for name in archive.namelist()} == set(sources)


def test_snapshot_includes_images_that_kit_does_not_print(write):
    write("mine/game.yaml", MANIFEST)
    write(
        "mine/fighter.yaml",
        """
        fields: {side: {type: choice, choices: [good, evil]}}
        portrait: art/portraits/default-{{ side }}.svg
        """,
    )
    write("mine/roster/ann.yaml", "{name: Ann, side: good, portrait: photos/ann one.svg}")
    write(
        "mine/tokens.yaml",
        """
        sets: [{name: Flags, tokens: [{size: 26mm}]}]
        event: [{name: Badges, tokens: [{size: 26mm, art: badge}]}]
        """,
    )
    expected = {"art/portraits/default-evil.svg", "art/portraits/default-good.svg"}
    expected |= {"art/icons/badge.svg", "art/icons/badge.low-ink.svg", "roster/photos/ann one.svg"}
    for name in (*expected, "art/portraits/neighbour.svg", "roster/photos/bob.svg"):
        write(f"mine/{name}", SVG)
    assert {name for name in create_snapshot("mine") if name.endswith(".svg")} == expected


def test_snapshot_omits_parent_files_that_variant_removes_or_replaces(write):
    write("base/game.yaml", MANIFEST)
    for name in ("1", "2", "3"):
        write(f"base/book/{name}.md", f"# Base {name}")
    write("mine/game.yaml", MANIFEST + "extends: ../base\nremove: [book/3.md]\n")
    write("mine/book/2.md", "# Mine")
    snapshot = create_snapshot("mine")
    assert set(snapshot) == {
        "game.yaml",
        "book/2.md",
        "extended-game/game.yaml",
        "extended-game/book/1.md",
    }
    for name, content in snapshot.items():
        write(f"unpacked/{name}", content.decode())
    assert list(load_game("unpacked").folders.glob("book/*.md")) == ["book/1.md", "book/2.md"]


def test_snapshot_includes_fighter_file_that_example_names(write):
    directory = shutil.copytree(BUILT_IN / "troopers", "mine")
    write("mine/examples/extra.yaml", "fighters: {red: ../cast/guest.yaml, blue: {name: B}}")
    write("mine/cast/guest.yaml", "name: Guest")
    write("mine/cast/understudy.yaml", "name: Understudy")
    snapshot = Original.of(load_game(directory)).snapshot()
    assert [name for name in snapshot if name.startswith("cast/")] == ["cast/guest.yaml"]


def test_snapshot_includes_only_engine_code_and_data(write):
    write("mine/game.yaml", "format: 1\nextends: troopers\nengine: ./engine\n")
    write(
        "mine/engine/__init__.py",
        """
        from boutbook_engine.games.troopers import ENGINE
        NAMES, TABLES = "names.txt", "tables/"
        """,
    )
    expected = {"__init__.py", "names.txt", "tables/hits.dat", "costs.csv", "LICENSE"}
    for name in {*expected, "todo.txt", "invoice.docx"} - {"__init__.py"}:
        write(f"mine/engine/{name}", "")
    snapshot = Original.of(load_game("mine", allow_code=True)).snapshot()
    assert {name[7:] for name in snapshot if name.startswith("engine/")} == expected


def test_snapshot_includes_file_that_engine_opens_outside_its_package(write):
    write("mine/game.yaml", "format: 1\nextends: troopers\nengine: ./engine\n")
    write("mine/tables/hits.dat", "3")
    write("mine/tables/unused.dat", "4")
    write(
        "mine/engine/__init__.py",
        """
        from pathlib import Path
        from boutbook_engine.games.troopers import ENGINE
        HITS = (Path(__file__).parent / "../tables/hits.dat").read_text()
        """,
    )
    snapshot = Original.of(load_game("mine", allow_code=True)).snapshot()
    assert [name for name in snapshot if "tables/" in name] == ["tables/hits.dat"]


@pytest.mark.slow_but_for("troopers")
@pytest.mark.parametrize("name", built_in_games())
def test_snapshot_of_built_in_game_verifies(name):
    original = Original.of(load_game(name))
    verify_game(original.load())
    original.require_whole_snapshot()
    assert "game.yaml" in original.snapshot()
