"""An option means one thing, and is on every command that it suits."""

import json
from pathlib import Path

import click
import pytest

import boutbook
from boutbook.cli import boutbook as top_command

pytestmark = pytest.mark.usefixtures("samples")

OVERSPENT = "Who,Brawn,Style\nBull,3,3\n"


def commands(command=top_command):
    if not isinstance(command, click.Group):
        return [command]
    context = click.Context(command)
    inner = (command.get_command(context, name) for name in command.list_commands(context))
    return [leaf for each in inner for leaf in commands(each)]


def flags_of(command):
    return {flag for each in command.params for flag in each.opts}


@pytest.fixture
def bull():
    """A fighter who needs both a column map and a house rule."""
    Path("bull.csv").write_text(OVERSPENT)
    Path("map.yaml").write_text("Who: name\n")
    return ["--columns", "map.yaml", "--house-ruled", "--allow-code"]


def test_whatever_takes_fighters_reads_them_alike():
    takers = [flags for flags in map(flags_of, commands()) if flags & {"fighters", "--roster"}]
    assert takers
    assert all({"--columns", "--house-ruled"} <= flags for flags in takers)


def test_whatever_takes_a_paper_takes_low_ink():
    assert all("--low-ink" in flags for flags in map(flags_of, commands()) if "--paper" in flags)


def test_a_flag_takes_the_same_kind_of_value_everywhere():
    kinds = {}
    for option in (each for command in commands() for each in command.params):
        if isinstance(option, click.Option):
            kind = (option.is_flag, option.multiple, option.type.name)
            kinds.setdefault(option.opts[-1], set()).add(kind)
    assert {flag: each for flag, each in kinds.items() if len(each) > 1} == {}


@pytest.mark.parametrize(
    ("command", "says"),
    [
        ("play tug bull.csv ox", "Bull against Ox"),
        ("simulate tug bull.csv ox -n 5 --workers 1", "5 played by computer"),
        ("odds tug bull.csv ox --set handful=0", "Exact odds for Bull"),
    ],
)
def test_a_house_ruled_fighter_from_a_spreadsheet_can_play(run, bull, command, says):
    assert says in run(*command.split(), *bull).stdout


def test_a_house_ruled_match_is_not_saved_as_a_script_that_would_fail(run, bull):
    result = run("play", "tug", "bull.csv", "ox", "--save", "bout.yaml", *bull)
    assert (result.exit_code, Path("bout.yaml").exists()) == (2, False)
    assert "Bull is house-ruled" in result.stderr


def test_diff_judges_a_house_ruled_fighter_from_a_spreadsheet(run, bull):
    boutbook.new_game("old", copy=boutbook.load_game("tug", allow_code=True))
    Path("tug/fighter.yaml").write_text(Path("tug/fighter.yaml").read_text() + "derived: {x: 1}\n")
    found = json.loads(run("diff", "tug", "bull.csv", "--since", "old", "--json", *bull).stdout)
    assert found["uncompared"] == []
    assert {each["name"]: each["how"] for each in found["fighters"]}["Bull"] == "changed"


def test_a_playtest_takes_the_legal_fighters_of_a_spreadsheet(run, bull):
    Path("bull.csv").write_text(f"{OVERSPENT}Calf,1,2\nGiant,9,9\n")
    few = ["--sample", "100", "--workers", "1", "--skip-invalid", "--json"]
    result = run("playtest", "tug", "bull.csv", *few, *bull)
    entrants = json.loads(result.stdout)["match_ups"]["entrants"]
    assert (result.exit_code, [each["name"] for each in entrants]) == (1, ["Bull", "Calf"])
    assert Path("build/tug/tug-playtest-a4.pdf").exists()


@pytest.mark.parametrize(
    ("command", "sharer"),
    [
        ("examples accept lanterns twins", "boutbook.verify.experiments.open_bench"),
        ("examples regenerate lanterns twins", "boutbook.verify.experiments.open_bench"),
        ("release draft", "boutbook.print.release.release"),
    ],
)
def test_workers_reach_whatever_shares_the_work(run, monkeypatch, command, sharer):
    def tell(*arguments, workers=None, **_):
        raise boutbook.BoutbookError(f"{workers or arguments[0]} workers")

    monkeypatch.setattr(sharer, tell)
    assert run(*command.split(), "--workers", "7").stderr.endswith("7 workers\n")


def test_a_function_that_writes_one_file_returns_it_in_a_list():
    game = boutbook.load_game("tug", allow_code=True)
    assert boutbook.save_script(boutbook.play(game, seed=0), "bout.yaml") == [Path("bout.yaml")]
    assert boutbook.write_sheets(game, [], "blank.pdf") == [Path("blank.pdf")]
