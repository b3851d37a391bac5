import json
import os
import subprocess
import sys
from unittest.mock import Mock

import pytest

from boutbook import ContentError, built_in_games


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("chek", "No such command"),
        ("check", "Missing argument 'GAME'"),
        ("check deathslan", 'did you mean "deathslam"?'),
        ("check .", "is not a game, because it has no game.yaml"),
        ("check deathslam rustjow", 'did you mean "rustjaw"?'),
        ("check deathslam gone.yaml", 'there is no file or ready-made wrestler "gone.yaml"'),
        ("rules deathslam --set die", '"die" is not KEY=VALUE'),
        ("rules deathslam --set die=", "die must be a number, not empty"),
        ("rules deathslam --set die=[", "not valid YAML"),
        ("verify --set nothing=1", 'there is no rule value "nothing"'),
        ("play deathslam rustjaw", "name one wrestler for each of red and blue"),
        ("play deathslam --players clever", "always:CHOICE or never:CHOICE"),
        ("play deathslam --players random,random,random", "name one player for all"),
        ("play deathslam --option bouts=true", "the option bouts is true, but must be 1 to 5"),
        ("play deathslam brick.yaml rustjaw --save brick.yaml", "which is not a sound script"),
        ("sheet deathslam brick.yaml -o brick.yaml", "overwrite brick.yaml, which is not a PDF"),
        ("replay gone.yaml", "does not exist"),
        ("examples accept deathslam nothing", 'has no example "nothing"'),
    ],
)
def test_wrong_usage_exits_2_and_says_why_on_stderr(run, brick, command, message):
    result = run(*command.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


@pytest.fixture
def bug(monkeypatch):
    monkeypatch.setattr("boutbook.load.game.folders_of", Mock(side_effect=KeyError("bug")))


def test_even_a_bug_shows_no_traceback(run, bug):
    result = run("rules", "deathslam")
    assert (result.exit_code, type(result.exception)) == (1, SystemExit)
    assert "--debug" in result.stderr


@pytest.mark.parametrize("command", ["--debug rules deathslam", "examples list deathslam --debug"])
def test_debug_lets_the_traceback_through_wherever_it_is_written(run, bug, command):
    assert isinstance(run(*command.split()).exception, KeyError)


def test_a_fault_in_content_exits_1_and_has_a_traceback_only_with_debug(run, write):
    write("mine/game.yaml", "format: 1")
    result = run("rules", "mine")
    assert (result.exit_code, result.stderr) == (1, "mine/game.yaml:1: title is missing\n")
    assert isinstance(run("rules", "mine", "--debug").exception, ContentError)


def test_a_file_that_the_system_refuses_is_named_and_not_called_a_bug(run, monkeypatch):
    refusal = PermissionError(13, "Permission denied", "mine/game.yaml")
    monkeypatch.setattr("boutbook.load.game.folders_of", Mock(side_effect=refusal))
    result = run("rules", "mine")
    assert (result.exit_code, result.stderr) == (1, "mine/game.yaml: Permission denied\n")


def test_rules_are_listed_flat_by_dotted_key_with_overrides_applied(run, write):
    write("mine/game.yaml", "format: 1\ntitle: Mine")
    write("mine/rules.yaml", "die: 6\nslam: {cost: 2, from: [a, b]}")
    result = run("rules", "mine", "--json", "--set", "slam.cost=3")
    assert json.loads(result.stdout) == {"die": 6, "slam.cost": 3, "slam.from": ["a", "b"]}


def test_games_lists_every_built_in_game(run):
    lines = run("games").stdout.splitlines()
    assert [line.split(":")[0] for line in lines if line[0] != " "] == built_in_games()


def test_checking_a_whole_game_covers_its_roster(run, write, brick):
    write("mine/game.yaml", "extends: deathslam")
    write("mine/roster/brick.yaml", brick.read_text().replace("slams: 5", "slams: 4"))
    result = run("check", "mine")
    assert result.exit_code == 1
    assert result.stderr.startswith("mine/roster/brick.yaml:3: traits total 19")


def test_a_name_that_the_terminal_cannot_show_is_no_reason_to_fail(brick, edit):
    edit(brick, "Brick", "力士")
    command = [sys.executable, "-m", "boutbook", "check", "deathslam", brick]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert printed.strip() == rb"\u529b\u58eb is legal."
