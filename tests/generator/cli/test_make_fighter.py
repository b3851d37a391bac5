import os
import select
import signal
import subprocess
import sys
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from boutbook import load_game
from boutbook.cli import boutbook, terminal
from boutbook.cli.making import making_options
from boutbook.fighters.roster import load_fighters


def read(game, file):
    return [fighter.as_written() for fighter in load_fighters(load_game(game), [file])]


@pytest.fixture
def answer(run, monkeypatch):
    """Run `fighter` as if in a terminal, with replies parted by `|`."""
    monkeypatch.setattr(terminal, "is_attended", lambda: True)
    return lambda replies, *arguments: CliRunner().invoke(
        boutbook, ["fighter", *arguments], input=replies.replace("|", "\n") + "\n"
    )


def test_one_line_writes_a_file_named_after_the_fighter(run):
    result = run("fighter", "troopers", "--name", "No: 007", "--with", "attack die=6")
    assert (result.exit_code, result.stdout) == (0, "no-007.yaml\n")
    assert read("troopers", "no-007.yaml") == [{"name": "No: 007", "attack_die": 6}]
    assert "boutbook sheet troopers no-007.yaml" in Path("no-007.yaml").read_text("utf-8")


def test_without_a_terminal_the_missing_fields_are_listed(run):
    result = run("fighter", "basho", "--with", "strength=4", "--with", "height=2")
    assert result.exit_code == 2
    told = " ".join(result.stderr.split())
    assert "--name NAME" in told
    assert "--with bulk=VALUE 1 to 2 --with technique=VALUE 1 to 2" in told
    assert "--random" in told
    assert list(Path().iterdir()) == []


def test_the_printed_seed_makes_the_same_fighters_again(run):
    first = run("fighter", "deathslam", "--random", "-n", 3, "-o", "-")
    seed = int(first.stderr.partition("--seed ")[2].strip(".\n"))
    again, other = (
        run("fighter", "deathslam", "--random", "-n", 3, "-o", "-", "--seed", each).stdout
        for each in (seed, seed + 1)
    )
    assert first.stdout == again != other
    assert list(Path().iterdir()) == []


def test_a_file_is_replaced_only_by_force(run):
    Path("club.yaml").write_text("precious")
    command = ("fighter", "basho", "--random", "-n", 4, "-o", "club.yaml")
    refused = run(*command)
    assert (refused.exit_code, Path("club.yaml").read_text()) == (1, "precious")
    assert "--force" in refused.stderr
    assert run(*command, "--force").exit_code == 0
    assert len(read("basho", "club.yaml")) == 4


def test_changed_rule_values_are_followed_and_repeated_in_the_advice(run):
    result = run("fighter", "basho", "--random", "--set", "stats.points=16", "-o", "big.yaml")
    assert "boutbook sheet basho big.yaml --set stats.points=16" in result.stderr
    assert "bulk: 4" in Path("big.yaml").read_text("utf-8")


@pytest.mark.parametrize(
    "arguments", [["-n", "2"], ["--with", "bulk"], ["--random", "-o", "me.pdf"]], ids=" ".join
)
def test_wrong_usage_writes_nothing(run, arguments):
    assert run("fighter", "basho", *arguments).exit_code == 2
    assert list(Path().iterdir()) == []


def test_a_request_is_false_only_without_options():
    command = click.command()(making_options(lambda request: click.echo(bool(request))))
    options = [[], ["--name", ""], ["--random"], ["--seed", "0"], ["--with", "a=b"]]
    said = [CliRunner().invoke(command, each).stdout.strip() for each in options]
    assert said == ["False", "True", "True", "True", "True"]


def test_questions_narrow_with_the_points_and_can_be_taken_back(answer):
    result = answer("<|Bo|4|4|3|<|2|2||||", "basho")
    assert "Height (1 to 3; 5 points left for Stats)" in result.stderr
    assert "come to 10 even with the least in Bulk and Technique: take 1 off" in result.stderr
    assert "Bulk: 1 (all that the points allow)" in result.stderr
    assert "Outweighed By  4" in result.stderr
    stats = {"strength": 4, "height": 2, "bulk": 2, "technique": 1}
    assert read("basho", "bo.yaml") == [{"name": "Bo", **stats}]


def test_a_check_settles_a_field_and_enter_takes_the_defaults(answer):
    result = answer("5|6||4" + "|" * 10, "skirmish", "--name", "Bo")
    assert "Shield: no (this weapon takes both hands" in result.stderr
    assert "Name:" not in result.stderr
    (figure,) = read("skirmish", "bo.yaml")
    assert (figure["weapon"], figure["skill"], figure["movement"]) == ("great", "trained", 4)


def test_a_check_keeps_a_choice_off_the_menu(answer):
    result = answer("Bo|5|6||great|hand|??|", "skirmish", "--with", "shield=yes")
    assert "3) Hand\n" in result.stderr
    assert "this weapon takes both hands" in result.stderr
    assert read("skirmish", "bo.yaml")[0]["weapon"] == "hand"


@pytest.mark.parametrize("reply", ["2 3", "braz, 3", "Brazilian Jiu-Jitsu,JUDO"])
def test_a_list_is_picked_by_number_or_name(answer, reply):
    result = answer(f"Bo|9|3|{reply}|??|", "cage")
    assert "2) Brazilian Jiu-Jitsu" in result.stderr
    assert read("cage", "bo.yaml")[0]["backgrounds"] == ["brazilian-jiu-jitsu", "judo"]


def test_an_optional_record_is_asked_for_only_if_wanted(answer):
    start = "|heel|5|5|4|Boom|slam|"
    answer(f"Al{start}||||", "deathslam")
    answer(f"Bo{start}y|Mo|hype man|3|||gone.png||", "deathslam")
    assert "manager" not in read("deathslam", "al.yaml")[0]
    manager = read("deathslam", "bo.yaml")[0]["manager"]
    assert (manager["archetype"], manager["speed"], manager["aerials"]) == ("hype-man", 3, 2)


def test_one_answer_or_the_rest_can_be_left_to_chance(answer):
    result = answer("?|4|??|<|1|??|", "basho", "-o", "bo.yaml", "--seed", "3")
    (rikishi,) = read("basho", "bo.yaml")
    assert f"  {rikishi['name']}\n" in result.stderr
    assert (rikishi["strength"], rikishi["height"]) == (4, 1)


@pytest.mark.parametrize(("replies", "file"), [("|", "bo-2"), ("n|mine", "mine"), ("y", "bo")])
def test_a_taken_name_loses_no_answers(answer, replies, file):
    Path("bo.yaml").write_text("name: Old")
    answer(f"Bo|7|??||{replies}", "troopers")
    assert read("troopers", f"{file}.yaml")[0]["stamina"] == 7
    assert (Path("bo.yaml").read_text("utf-8") == "name: Old") == (file != "bo")


@pytest.mark.parametrize(
    ("last", "code", "files"),
    [(b"\n", 0, ["иван.yaml"]), (b"\x03", -signal.SIGINT, []), (b"\x04", 1, [])],
)
def test_in_a_real_terminal_only_a_kept_fighter_is_written(tmp_path, last, code, files):
    keyboard, device = pytest.importorskip("pty").openpty()
    # A test run in the background hands down a deafness to Ctrl-C.
    program = (
        "import os, signal; signal.signal(signal.SIGINT, signal.default_int_handler); "
        "os.login_tty(0); from boutbook.__main__ import main; main()"
    )
    command = [sys.executable, "-Xutf8", "-c", program, "fighter", "basho"]
    replies = {b"Name": "Иван\n".encode(), b"Strength": b"4\n", b"Height": b"??\n", b"Keep": last}
    with subprocess.Popen(
        command, stdin=device, stdout=device, stderr=device, cwd=tmp_path
    ) as process:
        try:
            for prompt, reply in replies.items():
                screen = b""
                while not (prompt in screen and screen.endswith(b": ")):
                    assert select.select([keyboard], [], [], 60)[0], screen
                    screen += os.read(keyboard, 4096)
                os.write(keyboard, reply)
            assert process.wait(60) == code
        finally:
            process.kill()
            os.close(keyboard)
            os.close(device)
    assert [path.name for path in tmp_path.iterdir()] == files
