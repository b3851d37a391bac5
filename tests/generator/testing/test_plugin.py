"""The plugin, in a designer's own project."""

import shutil
import subprocess
import sys

import pytest

from boutbook.load.folders import BUILT_IN
from boutbook.testing.conformance import CHECKS

SCRIPTS = """\
title: The bell
fighters: {red: rustjaw, blue: madame-moth}
expect: {round: 0}
---
fighters: {red: rustjaw, blue: madame-moth}
expect: {round: 9}
"""


@pytest.fixture
def project(write, monkeypatch):
    """Run pytest where one line of configuration names a game with one example."""
    monkeypatch.delenv("PYTEST_ADDOPTS", raising=False)
    write("pytest.ini", "[pytest]\ntestpaths = tests\nboutbook_folders = games/*")
    write("tests/test_other.py", "def test_other():\n    assert 1 + 1 == 2\n")
    game = write("games/mine/game.yaml", "format: 1\ntitle: Mine\nengine: deathslam").parent
    shutil.copytree(BUILT_IN / "deathslam/roster", game / "roster")
    kept = ("rules.yaml", "fighter.yaml", "examples/slam-out.yaml", "approved/slam-out.json")
    for name in (*kept, "approved/rules.json"):
        write(f"games/mine/{name}", (BUILT_IN / "deathslam" / name).read_text("utf-8"))

    def pytest_there(*arguments):
        command = [sys.executable, "-m", "pytest", "-q", "-rA", "--boutbook-matches=20", *arguments]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        return done.stdout + done.stderr

    return pytest_there


@pytest.mark.slow
def test_every_example_and_script_is_a_test_beside_the_projects_own(project, write, trust):
    write("games/mine/mine.yaml", SCRIPTS)
    write("games/mine/scripts/bad.yaml", "fihgters: {}")
    trust("games/child")
    write("games/child/game.yaml", "extends: ../mine")
    told = project("-k", "not engine or saved")
    for passed in (
        "tests/test_other.py::test_other",
        "games/mine/examples/slam-out.yaml::slam-out",
        "games/mine/game.yaml::rule values",
        "games/mine/game.yaml::fighters and text",
        "games/mine/mine.yaml::The bell",
        "games/child/game.yaml::slam-out",
        "games/child/game.yaml::engine::saved matches replay",
    ):
        assert f"PASSED {passed}\n" in told
    assert "games/mine/mine.yaml:6: round is 0, not 9 as expected" in told
    assert 'games/mine/scripts/bad.yaml:1: unknown field "fihgters"' in told
    assert "2 failed, 10 passed" in told


@pytest.mark.slow
def test_a_failure_is_told_as_verify_tells_it(project, run, edit, tmp_path):
    edit(tmp_path / "games/mine/rules.yaml", "slams, damage: 3", "slams, damage: 4")
    *lines, _, command = run("verify", "games/mine").stdout.splitlines()
    told = project("-k", "not engine").splitlines()
    assert command == "Run: boutbook examples accept games/mine"
    assert [line for line in (*lines, command) if line not in told] == []
    assert told[-1].startswith("2 failed, 2 passed")


@pytest.mark.slow
def test_one_file_can_be_run_alone(project):
    assert "1 passed in" in project("games/mine/examples/slam-out.yaml")


@pytest.mark.slow
def test_a_folder_named_on_the_command_line_is_all_that_runs(project, write):
    write("games/book/game.yaml", "format: 1\ntitle: Only a book")
    told = project("--boutbook", "games/book")
    assert "PASSED games/book/game.yaml::rule values" in told
    assert "\n2 passed in" in told
    assert 'there is no folder "gamez"' in project("--boutbook", "gamez")


@pytest.mark.slow
def test_a_fault_that_stops_play_is_told_once_at_its_line(project, run, edit, tmp_path):
    run("new", "own", "--copy", "troopers")
    line = edit(tmp_path / "own/engine/rounds.py", "duel.round += 1", "duel.round += 1 / 0")
    assert "`boutbook trust own`" in project("--boutbook", "own")
    run("trust", "own")
    told = project("--boutbook", "own", "-k", "engine")
    assert f"\nown/engine/rounds.py:{line}: the engine failed: ZeroDivisionError" in told
    assert f"1 failed, {len(CHECKS) - 1} skipped" in told


def test_it_does_nothing_until_it_is_configured(project, write):
    write("pytest.ini", "[pytest]")
    assert "1 passed in" in project()


def test_a_folder_that_is_not_there_stops_the_run(project, write):
    write("pytest.ini", "[pytest]\nboutbook_folders = gamez")
    assert 'boutbook_folders: there is no folder "gamez"' in project()


def test_an_example_is_failed_with_the_fault_that_stopped_verifying(project, write):
    write("games/mine/fighter.yaml", "fields: {might: {type: nmber}}")
    told = project("games/mine/examples/slam-out.yaml")
    assert "fighter.yaml:1" in told
    assert "ValueError" not in told


@pytest.mark.slow
def test_plugin_collects_other_spellings_and_nested_examples(project, tmp_path):
    game = tmp_path / "games/mine"
    (game / "game.yaml").rename(game / "Game.yml")
    (game / "examples/slams").mkdir()
    (game / "examples/slam-out.yaml").rename(game / "examples/slams/slam-out.YML")
    output = project("-k", "not engine")
    assert "PASSED games/mine/examples/slams/slam-out.YML::slam-out\n" in output
    assert "PASSED games/mine/Game.yml::rule values\n" in output
    assert "4 passed" in output
