"""Exact odds of whole matches, from Python and from the command line."""

import json
import shlex
from pathlib import Path

import pytest

from boutbook import TooLargeError, UsageError, load_game, odds, simulate
from boutbook.lab.odds import first_pairing, odds_within

SOLO = Path(__file__).parents[3] / "samples/saltwick"
SMALL_TROOPERS = {"die": 2}


@pytest.fixture
def race(write):
    """Each in turn rolls a D6, and wins if it is no more than `needs`. There are two rounds."""
    write("race/game.yaml", "format: 1\ntitle: Race")
    write("race/rules.yaml", "rounds: 2")
    write("race/fighter.yaml", "fields:\n  luck: {type: number, min: 0, max: 6}")
    write("race/roster/ann.yaml", "{name: Ann, luck: 2}")
    write("race/roster/bob.yaml", "{name: Bob, luck: 3}")
    write("race/roster/cat.yaml", "{name: Cat, luck: 0}")

    def needing(needs="luck", otherwise=""):
        write(
            "race/procedures.yaml",
            f"""
            rounds: rules.rounds
            turn: [dash, rest]
            procedures:
              dash:
                steps:
                  - {{roll: die, dice: 1D6}}
                  - {{if: die <= {needs}, then: [{{end: win}}], else: [{otherwise}]}}
              rest:
                steps: [{{sum: nothing, add: 0}}]
            """,
        )
        return load_game("race")

    return needing


def test_a_tiny_game_has_the_odds_worked_out_by_hand(race):
    found = odds(race(), players=["always:dash"])
    neither = 4 / 6 * 3 / 6
    red, blue = 2 / 6 * (1 + neither), 4 / 6 * 3 / 6 * (1 + neither)
    assert found.wins == pytest.approx({"red": red, "blue": blue, "draw": neither**2})
    assert found.endings == pytest.approx({"dash": red + blue, "time": neither**2})
    assert found.length == pytest.approx(1 + neither)


def test_a_formula_may_read_the_round(race):
    found = odds(race("round"), players=["always:dash", "never:dash"])
    assert found.wins == pytest.approx({"red": 1 - 5 / 6 * 4 / 6, "blue": 0, "draw": 5 / 6 * 4 / 6})


@pytest.mark.parametrize(
    ("name", "overrides", "players", "options"),
    [
        ("troopers", {"time.rounds": 4}, ["sensible", "never:defend"], SMALL_TROOPERS),
        ("basho", {"time.rounds": 2}, ["sensible"], {}),
        (SOLO, {"lamp.oil": 7}, ["sensible"], {}),
        ("race", {}, ["random"], {}),
    ],
    ids=["troopers", "basho", "solo", "procedures"],
)
@pytest.mark.slow
def test_sampling_agrees(race, name, overrides, players, options):
    race()
    game, n = load_game(name, overrides=overrides), 200 if name == SOLO else 600
    found = odds(game, players=players, options=options)
    tally = simulate(game, first_pairing(game), matches=n, players=players, options=options)
    for exact, seen in ((found.wins, tally.wins), (found.endings, tally.endings)):
        assert sum(exact.values()) == pytest.approx(1)
        assert set(seen) <= set(exact)
        for key, chance in exact.items():
            assert abs(seen[key] - n * chance) <= 3.5 * (n * chance * (1 - chance)) ** 0.5
    assert found.length == pytest.approx(tally.length["mean"], rel=0.06)


def test_a_trooper_who_always_defends_cannot_lose():
    found = odds(load_game("troopers"), players=["always:defend", "random"], options=SMALL_TROOPERS)
    assert found.wins["blue"] == 0
    assert 0 < found.wins["red"] < 1


def test_a_playtest_may_set_a_smaller_budget():
    game = load_game("troopers")
    with pytest.raises(TooLargeError, match="over 100 ways"):
        odds_within(100, game, first_pairing(game), ["sensible"], {})


def test_a_procedure_that_may_call_itself_without_end_is_located(race):
    with pytest.raises(TooLargeError, match=r"procedures\.yaml:7"):
        odds(race(otherwise="{call: dash}"))


def test_a_player_who_draws_fractions_is_told_what_to_use(race, monkeypatch):
    def player(state, question, stream):
        return question.choices[stream.fraction() < 0.3]

    monkeypatch.setattr("boutbook_engine.procedures.engine.random_player", player)
    game = race()
    with pytest.raises(TooLargeError, match=r"stream\.happens"):
        odds(game)


@pytest.mark.parametrize(
    ("player", "error", "hint"),
    [("search:50", TooLargeError, "search player"), ("human", UsageError, "boutbook play")],
)
def test_players_whose_chances_cannot_be_known_are_refused(race, player, error, hint):
    with pytest.raises(error, match=hint):
        odds(race(), players=["random", player])


def test_the_command_says_whom_the_odds_are_for(race, run):
    race()
    assert "Ann (red, played by sensible) against Bob (blue," in run("odds", "race").stdout
    rows = [line.split() for line in run("odds", "race", "cat", "bob").stdout.splitlines()]
    assert ["red", "never"] in rows
    assert ["blue", f"{1 - (3 / 4) ** 2:.2%}"] in rows


def test_a_slight_chance_is_not_rounded_to_none(race, run):
    race()
    text = run("odds", "race", "--set", "rounds=50").stdout
    assert "under 0.01%" in text
    assert "over 99.99%" in text


def test_json_has_chances(race, run):
    race()
    result = run("odds", "race", "cat", "bob", "--set", "rounds=1", "--json")
    assert json.loads(result.stdout) == {
        "fighters": {"red": ["Cat"], "blue": ["Bob"]},
        "players": {"red": "sensible", "blue": "sensible"},
        "wins": pytest.approx({"red": 0, "blue": 1 / 4, "draw": 3 / 4}),
        "endings": pytest.approx({"dash": 1 / 4, "time": 3 / 4}),
        "length": {"unit": "round", "mean": pytest.approx(1)},
    }


def test_a_game_that_is_too_large_gives_a_command_that_runs(run):
    given = ["--players", "random", "--option", "initiative=side", "--set", "time.rounds=3"]
    result = run("odds", "skirmish", *given)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "too large" in result.stderr
    _, *command = shlex.split(result.stderr.splitlines()[-1])
    pairing = [each.id for each in first_pairing(load_game("skirmish"))]
    assert command == ["simulate", "skirmish", *pairing, *given]
    assert run(*command, "-n", 2).exit_code == 0
