import json

import pytest

from boutbook import load_fighters, play, replay, save_script


def test_a_match_without_a_seed_says_which_one_plays_it_again(run):
    first = run("play", "deathslam").stdout
    seed = first.splitlines()[0].split()[-1]
    assert run("play", "deathslam", "--seed", seed).stdout == first


def test_lots_never_set_a_fighter_against_itself(deathslam):
    for seed in range(25):
        red, blue = play(deathslam, seed=seed).fighters.values()
        assert red.id != blue.id


@pytest.mark.parametrize("name", ["007", "null", "1e3", "a: b # c", "*Señor* 🧱", "{{ 'x' }}"])
def test_an_awkward_name_survives_being_saved(deathslam, brick, edit, name):
    edit(brick, "Brick", json.dumps(name))
    save_script(play(deathslam, load_fighters(deathslam, [brick, brick]), seed=1), "match.yaml")
    (result,) = replay("match.yaml")
    assert result.match.fighters["red"].name == name


def test_a_match_of_a_users_game_replays_from_anywhere_without_its_fighters_files(
    run, write, brick, tmp_path, monkeypatch
):
    write("mine/game.yaml", "extends: deathslam")
    write("mine/rules.yaml", "crowd: {per_point: 2}")
    flags = ["--seed", 1, "--set", "crowd.face_bonus=1", "--option", "bouts=2"]
    assert run("play", "mine", brick, brick, *flags, "--save", "saved/m.yaml").exit_code == 0
    brick.unlink()
    monkeypatch.chdir(tmp_path / "saved")
    (result,) = replay("m.yaml")
    assert result.passed
    assert result.match.options == {"bouts": 2}
    assert result.match.steps[0].before.figures["red"].crowd == 2 * 4 + 1


def test_a_script_that_could_not_name_its_game_is_not_saved(run, write):
    write("far/away/game.yaml", "extends: troopers")
    write("near/game.yaml", "extends: troopers")
    result = run("play", "far/away", "--save", "near/m.yaml")
    assert 'near/m.yaml: "../far/away" is too far away' in result.stderr
    assert run("play", "troopers", "--save", "near/m.yaml").exit_code == 0


def test_playing_on_blames_the_script_for_its_set_and_keeps_its_line_ends(run, write):
    script = "fighters: {red: rustjaw, blue: madame-moth}\nset: {dye: 8}\n"
    file = write("m.yaml", script)
    assert run("play", "deathslam", "--from", file).stderr.startswith("m.yaml:2: there is no rule")
    file.write_bytes(script.replace("dye", "die").replace("\n", "\r\n").encode())
    assert run("play", "deathslam", "--from", file, "--save", file).exit_code == 0
    assert file.read_bytes().count(b"\r\n") == file.read_bytes().count(b"\n") > 2
