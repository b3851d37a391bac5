"""Saved trust."""

import json
import shutil
from pathlib import Path

import pytest

from boutbook import ContentError, load_game, verify_game
from boutbook.load.folders import BUILT_IN
from boutbook.print.release.licences import game_licences
from boutbook.print.release.source import Original

ENGINE = "from boutbook_engine.games.troopers import ENGINE\nopen('ran', 'w').close()"


@pytest.fixture
def game(write):
    """Write a game with an engine of its own."""

    def write_game(name, extends="troopers"):
        write(f"{name}/engine/__init__.py", ENGINE)
        return write(f"{name}/game.yaml", f"extends: {extends}\nengine: ./engine").parent

    return write_game


def asked_for(result):
    """The command that a refusal offers."""
    assert result.exit_code == 1
    assert not Path("ran").exists()
    return result.output.split("`")[1]


def test_it_is_saved_listed_and_forgotten_outside_the_game(run, game, config, files_in):
    before = files_in(folder := game("my game 🎲"))
    assert asked_for(run("play", folder)) == "boutbook trust 'my game 🎲'"
    assert run("trust", folder.name, folder).exit_code == 0
    assert run("play", folder).exit_code == 0
    assert run("trust").stdout == f"{folder}\n"
    saved = json.loads((config / "trusted.json").read_text())
    assert saved == {"format": 1, "folders": [str(folder)]}
    assert files_in(folder) == before
    assert run("trust", "--forget", folder.name).exit_code == 0
    assert (run("play", folder).exit_code, run("trust").stdout) == (1, "")


def test_the_python_api_heeds_it(run, game):
    with pytest.raises(ContentError, match="is a Python program"):
        load_game(game("own"))
    run("trust", "own")
    assert load_game("own").playable


def test_it_is_in_the_place_and_not_in_a_link(run, game):
    Path("link").symlink_to(game("own"))
    run("trust", "link")
    assert load_game("own").playable
    Path("ran").unlink()
    shutil.rmtree("own")
    assert "(no longer a game)" in run("trust").stdout
    Path("own").symlink_to(game("other"))
    assert asked_for(run("play", "own")) == "boutbook trust other"
    assert run("trust", "--forget", "own").exit_code == 0


def test_a_trusted_game_lends_nothing_to_the_one_that_it_extends(run, game, write):
    game("parent")
    write("child/game.yaml", "extends: ../parent")
    run("trust", "child")
    assert asked_for(run("play", "child")) == "boutbook trust parent"
    write("child/game.yaml", "extends: ../parent\nengine: ./engine")
    assert asked_for(run("play", "child")) == "boutbook trust parent"


def test_a_variant_of_a_trusted_game_plays_but_brings_no_code(run, game, write):
    run("trust", game("child/parent"))
    write("child/game.yaml", "extends: ./parent")
    write("child/engine/__init__.py", ENGINE)
    assert asked_for(run("play", "child")) == "boutbook trust child"
    shutil.rmtree("child/engine")
    assert run("play", "child").exit_code == 0


def test_a_game_saved_within_a_trusted_folder_is_not_trusted(run, game, write):
    run("trust", game("mine"))
    game("mine/theirs")
    assert asked_for(run("play", "mine/theirs")) == "boutbook trust mine/theirs"
    write("mine/theirs/game.yaml", "extends: ..\nengine: ./theirs/engine")
    assert '".." is too far away' in run("play", "mine/theirs").output
    assert not Path("ran").exists()


def test_a_script_in_a_trusted_folder_runs_no_other_games_engine(run, game, write):
    run("trust", game("mine"))
    game("theirs")
    script = write("mine/s.yaml", "game: ../theirs\nfighters: {red: {name: A}, blue: {name: B}}")
    assert asked_for(run("replay", script)) == "boutbook trust theirs"
    run("trust", "theirs")
    assert run("replay", script).exit_code == 0


def test_a_snapshot_is_not_the_trusted_folder(run, game, write):
    run("trust", own := game("own"))
    # Without its parent, it has no book to compare.
    write("own/game.yaml", "format: 1\nengine: ./engine\ntitle: Own")
    for name in ("rules.yaml", "fighter.yaml"):
        shutil.copy(BUILT_IN / "troopers" / name, own)
    shutil.make_archive("own-source", "zip", base_dir="own")
    refused = run("diff", "own", "--since", "own-source.zip")
    assert refused.stderr.startswith("own-source.zip:game.yaml:2: this edition's engine")
    assert "boutbook trust" not in refused.stderr
    assert run("diff", "own", "--since", "own-source.zip", "--allow-code").exit_code == 0


@pytest.mark.slow
def test_a_trusted_game_can_be_released_without_its_parents_engine(run, game, write):
    write(game("parent") / "engine/__init__.py", "raise SystemExit")
    run("trust", game("own", extends="../parent"))
    original = Original.of(load_game("own"))
    verify_game(original.load())
    original.require_whole_snapshot()
    assert b"MIT" in b"".join(game_licences(load_game("own")).values())


def test_an_offered_command_has_the_flag_only_if_it_was_needed(run, game, write):
    write(game("own") / "rules.yaml", "time: {rounds: 99}")
    assert run("verify", "own", "--allow-code").stdout.endswith(" own --allow-code\n")
    run("trust", "own")
    assert run("verify", "own").stdout.endswith(" own\n")


@pytest.mark.parametrize(
    "command",
    [
        "rules own",
        "fighter own --random -o a.yaml",
        "check own b.yaml",
        "sheet own b.yaml -o b.pdf",
    ],
)
def test_commands_that_play_nothing_need_none_and_run_nothing(run, game, write, command):
    game("own")
    write("b.yaml", "name: B")
    assert run(*command.split()).exit_code == 0
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ("own nowhere", "there is no folder nowhere"),
        ("own/engine", "is not a game, because it has no game.yaml"),
        ("troopers", "needs no trust"),
        ("--forget own", "own is not trusted"),
        ("--forget", "name the folder to forget"),
    ],
)
def test_a_slip_saves_nothing(run, game, config, arguments, problem):
    game("own")
    result = run("trust", *arguments.split())
    assert (result.exit_code, config.exists()) == (2, False)
    assert problem in result.stderr


def test_a_file_from_a_later_version_is_kept_and_stops_only_what_needs_it(run, game, config):
    config.mkdir()
    later = json.dumps({"format": 2, "folders": [str(game("own"))]})
    (config / "trusted.json").write_text(later)
    for command in ("play", "trust"):
        assert "trusted.json:1: is in format 2" in run(command, "own").stderr
    assert (config / "trusted.json").read_text() == later
    assert run("play", "troopers").exit_code == run("play", "own", "--allow-code").exit_code == 0
