"""`new --copy`."""

import re
import shutil
from pathlib import Path

import pytest

from boutbook import built_in_games, load_game, play, verify_game
from boutbook.print.release.licences import game_licences, licence_faults


def names_in(folder):
    return {path.relative_to(folder).as_posix() for path in Path(folder).rglob("*.*")}


@pytest.mark.slow
@pytest.mark.parametrize("name", built_in_games())
def test_a_copy_of_a_built_in_game_verifies_and_plays_alike_by_its_own_engine(run, name):
    assert run("new", "mine", "--copy", name).exit_code == 0
    game = load_game("mine", allow_code=True)
    assert Path(game.engine.step.__code__.co_filename).is_relative_to(game.folders.own / "engine")
    assert (verify_game(game).passed, list(game.once(verify_game).faults)) == (True, [])
    assert play(game, seed=2).events == play(load_game(name), seed=2).events


def test_a_copy_is_told_to_be_trusted_only_if_it_has_an_engine(run):
    steps = run("new", "mine", "--copy", "troopers").stderr
    assert re.findall(r"boutbook (\w+) mine$", steps, re.MULTILINE) == ["trust", "build", "verify"]
    run("new", "starter")
    steps = run("new", "other", "--copy", "starter").stderr
    assert re.findall(r"boutbook (\w+) other$", steps, re.MULTILINE) == ["build", "verify"]


def test_a_copy_of_a_variant_needs_none_of_the_games_that_it_extended(run, write, edit):
    run("new", "base", "--copy", "troopers")
    write("middle/game.yaml", "extends: ../base\ntitle: Middle")
    write("middle/rules.yaml", "time: {rounds: 7}")
    write("top/game.yaml", "extends: ../middle  # why not")
    write("top/rules.yaml", "mine: 1")
    assert run("new", "far/away", "--copy", "top", "--allow-code").exit_code == 0
    for original in ("base", "middle", "top"):
        shutil.rmtree(original)

    run("trust", "far/away")
    game = load_game("far/away")
    assert game.title == "Middle"
    assert game.rules == load_game("troopers", overrides={"time.rounds": 7}).rules | {"mine": 1}
    assert "# why not" in Path("far/away/game.yaml").read_text()
    assert [name for name in names_in("far/away") if "rounds.py" in name] == ["engine/rounds.py"]

    run("new", "again", "--copy", "far/away")
    assert names_in("again") == names_in("far/away")


def test_litter_is_left_behind(run, write, tmp_path):
    write("old/game.yaml", "format: 1\ntitle: Old")
    write("old/art/build/wall.svg", "<svg/>")
    write("secret.txt", "")
    litter = ".git/config build/old/a.png releases/a.txt kit.pdf a.md~ e/__pycache__/a.pyc"
    for name in (*litter.split(), "env/pyvenv.cfg"):
        write(f"old/{name}", "")
    for name, target in {"out.txt": "secret.txt", "up": ".", "art/round": "old"}.items():
        (tmp_path / "old" / name).symlink_to(tmp_path / target)
    assert run("new", "mine", "--copy", "old").exit_code == 0
    copied = {name for name in names_in("mine") if not name.startswith(".schemas")}
    assert copied == {"game.yaml", "art/build/wall.svg"}


def test_a_copy_is_no_edition_of_the_original_and_carries_its_licence_on(run):
    original = load_game("troopers").manifest
    run("new", "mine", "--copy", "troopers")
    game = load_game("mine", allow_code=True)
    assert game.manifest.edition not in ("", original.edition)
    assert game.manifest.credits == original.credits
    assert "a release must say what people may do" in next(licence_faults(game)).message
    (shipped,) = game_licences(game).values()
    assert original.licence in " ".join(shipped.decode().split())
    assert "Permission is hereby granted" in Path("mine/engine/LICENSE").read_text()


def test_a_manifest_from_a_windows_editor_is_copied(run, tmp_path):
    (tmp_path / "old").mkdir()
    text = 'extends: troopers\r\ntitle: Café\r\n"engine":\r\n  troopers\r\n'
    (tmp_path / "old/game.yaml").write_bytes(text.encode("utf-16"))
    run("new", "mine", "--copy", "old")
    game = load_game("mine", allow_code=True)
    assert (game.title, game.manifest.engine) == ("Café", "./engine")


def test_nothing_is_copied_of_a_game_that_awaits_trust_and_a_variant_shares_its_parents(run):
    run("new", "base", "--copy", "troopers")
    assert "boutbook trust" in run("new", "mine", "--copy", "base").stderr
    assert not Path("mine").exists()
    run("trust", "base")
    result = run("new", "mine", "--extends", "base")
    assert (result.exit_code, "trust" in result.stderr) == (0, False)
