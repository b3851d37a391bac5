"""Games in installed packages."""

import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from boutbook import built_in_games, load_game

PROJECT = """
[project]
name = "ring-games"
version = "1.0"

[project.entry-points."boutbook.games"]
zap-duel = "ring_games"
"""


@pytest.fixture
def install(write, tmp_path, monkeypatch):
    """Lay a distribution out as pip would, with a game that plays by an engine of its own."""
    (tmp_path / "site").mkdir()

    def install_one(name, game, entry=None):
        write(f"site/{name}-1.dist-info/METADATA", f"Name: {name}\nVersion: 1\n")
        entry = entry or f"{game} = {name}"
        write(f"site/{name}-1.dist-info/entry_points.txt", f"[boutbook.games]\n{entry}\n")
        write(f"site/{name}/__init__.py", "raise SystemExit('imported')")
        engine = "from boutbook_engine.games.troopers import ENGINE"
        write(f"site/{name}/{game}/engine/__init__.py", engine)
        monkeypatch.syspath_prepend(tmp_path / "site")
        text = "extends: troopers\ntitle: Zap\nengine: ./engine"
        return write(f"site/{name}/{game}/game.yaml", text).parent

    return install_one


def listed(result):
    assert result.exit_code == 0
    return [line.split(":")[0] for line in result.stdout.splitlines() if line[0] != " "]


@pytest.mark.slow
def test_a_wheel_made_as_the_manual_says_adds_its_game(run, write, tmp_path):
    write("project/pyproject.toml", PROJECT)
    write("project/ring_games/__init__.py", "")
    run("new", "project/ring_games/zap-duel", "--copy", "troopers")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel"]
    subprocess.run(build, cwd="project", check=True, capture_output=True)
    with ZipFile(next(Path("project/dist").glob("*.whl"))) as wheel:
        wheel.extractall("site")
    paths = os.pathsep.join([str(tmp_path / "site"), *sys.path])
    command = [sys.executable, "-m", "boutbook", "verify", "zap-duel"]
    told = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": paths}, text=True)
    assert told.startswith("zap-duel: ")
    assert "examples are current" in told


def test_it_is_listed_played_extended_and_copied_by_its_id(run, install, write):
    install("pack", "zap")
    assert listed(run("games")) == [*built_in_games(), "zap"]
    assert run("play", "zap", "--save", "match.yaml").exit_code == 0
    assert "game: zap\n" in Path("match.yaml").read_text()
    assert run("replay", "match.yaml").exit_code == 0
    assert load_game(write("heir/game.yaml", "extends: zap").parent).title == "Zap"
    assert 'did you mean "zap"?' in run("play", "zapp").stderr
    run("new", "mine", "--copy", "zap")
    assert "`boutbook trust mine`" in run("play", "mine").stderr


def test_a_folder_wins_over_it_and_gets_none_of_its_trust(run, install, write):
    install("pack", "zap")
    write("zap/game.yaml", "extends: troopers\nengine: ./engine")
    write("zap/engine/__init__.py", "")
    assert "`boutbook trust zap`" in run("play", "zap").stderr


def test_two_packages_with_one_id_are_both_named_and_neither_is_used(run, install, write):
    install("one", "zap"), install("two", "zap"), install("three", "fine")
    write("heir/game.yaml", "extends: zap")
    for command in ("games", "play zap", "play heir"):
        assert "one and two each offer a game of that id" in run(*command.split()).stderr
    assert listed(run("games")) == [*built_in_games(), "fine"]


def test_no_package_replaces_a_built_in_game(run, install):
    install("pack", "cage")
    assert load_game("cage").title != "Zap"
    assert "pack offers it, but a built-in game has that id" in run("games").stderr


@pytest.mark.parametrize("package", ["gone", "pack.gone", "pack:GAME", "json.decoder", ".."])
def test_an_entry_point_that_leads_nowhere_blames_its_package(run, install, package):
    install("pack", "zap", f"zap = {package}")
    problem = f'pack offers it, but there is no zap/game.yaml in a package "{package}"'
    assert problem in run("games").stderr
    assert problem in run("play", "zap").stderr


def test_broken_packages_leave_the_others_working(run, install, write):
    write(install("bad", "zap") / "engine/__init__.py", "import no_such_library")
    install("garbled", "odd", "no equals sign")
    install("good", "fine")
    result = run("games")
    assert listed(result) == [*built_in_games(), "fine"]
    assert "zap/engine/__init__.py:1: the engine failed: ModuleNotFoundError" in result.stderr


def test_a_built_in_game_is_loaded_without_a_search(monkeypatch):
    monkeypatch.setattr("importlib.metadata.distributions", lambda: pytest.fail("searched"))
    assert load_game("troopers").playable
