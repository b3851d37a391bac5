import os
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace

import pytest

from boutbook import ContentError, built_in_games, load_game
from boutbook.examples import search
from boutbook.examples.intent import Intent
from boutbook.examples.replay import run_script
from boutbook.examples.script import script_text
from boutbook.examples.search import find_script
from boutbook_engine import kind_of

WRESTLERS = "fighters: {red: rustjaw, blue: the-deep-one}\n"
STRIKES = (
    WRESTLERS
    + """\
shows:
  - event: attack
    where: move == 'strike' and outcome == 'hit'
start: {round: 1, attacker: red, stamina: 4, red.square: c3}
choices: {red: [move c3 north, strike, strike], blue: [wait, wait, wait]}
dice: {red: [4, 6]}
"""
)
TO_HIT = {"seat": "red", "faces": 6, "for": "to-hit"}


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    monkeypatch.setattr(search, "BUDGET", 3000)
    monkeypatch.setattr(search, "POLISH", 100)


@pytest.fixture
def found(script_of):
    """Search, and give the entries and their match, which must play and show what was asked."""

    def find(game, text, **options):
        entries = find_script(game, script_of(text), **options)
        script = script_of(script_text(entries, original=text))
        replay = run_script(game, script)
        assert replay.faults == ()
        assert Intent(game, script).first_unmet(replay.match.steps) is None
        return entries, replay.match

    return find


def kinds(match):
    return [event["event"] for event in match.events]


def test_a_slam_out_of_the_ring_takes_one_step(deathslam, found):
    entries, match = found(deathslam, WRESTLERS + "shows: [{event: thrown, where: outside}]")
    assert len(match.steps) == 1
    assert "thrown" in kinds(match)
    assert entries["start"]["round"] >= 1


@pytest.mark.parametrize("condition", ["choice: slam", "event: thrown"])
def test_it_steers_to_what_the_sensible_player_never_picks(found, monkeypatch, condition):
    game = load_game("deathslam")
    usual = game.engine.sensible

    def never_slams(state, question, stream):
        choice = usual(state, question, stream)
        return "end" if kind_of(choice) in ("slam", "finisher") else choice

    monkeypatch.setattr(type(game), "engine", replace(game.engine, sensible=never_slams))
    _, match = found(game, WRESTLERS + f"shows: [{{{condition}}}]")
    assert match.steps[0].answers[0].choice in ("slam", "finisher")


def test_a_sequence_comes_in_its_order(deathslam, found):
    shows = "shows: [{choice: slam, seat: red}, {choice: stand, seat: blue}, {choice: aerial}]"
    _, match = found(deathslam, WRESTLERS + shows)
    order = kinds(match)
    assert order.index("thrown") < order.index("stood") < len(order) - 1
    assert len(match.steps) <= 8


def test_a_condition_may_be_on_the_state_alone(deathslam, found):
    _, match = found(deathslam, WRESTLERS + "shows: [{where: now.red.prone and now.blue.prone}]")
    assert (match.state["red.prone"], match.state["blue.prone"]) == (True, True)


def test_it_climbs_to_a_state_that_chance_would_not_reach(found):
    shows = "shows: [{where: now.round == 28 and not now.winner}]"
    _, match = found(load_game("troopers"), "fighters: {red: snapjaw, blue: dinah-mo}\n" + shows)
    assert match.state["round"] == 28


def test_a_whole_match_runs_from_the_opening_to_the_end(deathslam, found):
    entries, match = found(deathslam, WRESTLERS + "whole: true\nshows: [{event: thrown}]")
    assert entries["start"] == {}
    assert kinds(match)[-1] == "match-ended"


@pytest.mark.parametrize("name", built_in_games())
def test_every_kind_of_choice_can_be_asked_for(name, found, monkeypatch):
    monkeypatch.setattr(search, "BUDGET", 600)
    monkeypatch.setattr(search, "POLISH", 0)
    game = load_game(name)
    wanted = list(game.engine.choice_kinds(game.engine_rules))
    names = [path.stem for path in game.folders.glob("roster/*.yaml").values()]
    # Some choices need a certain fighter, so each that is still wanted is tried with the next pair.
    for red, blue in zip(names[::2], names[1::2], strict=False):
        for kind in list(wanted):
            with suppress(ContentError):
                found(game, f"fighters: {{red: {red}, blue: {blue}}}\nshows: [{{choice: {kind}}}]")
                wanted.remove(kind)
    assert wanted == []


@pytest.mark.parametrize(
    ("condition", "blame"),
    [
        ("event: hyped", "That event never happened: try another cast"),
        ("choice: hype", "That choice was never offered: try another cast"),
        (
            "{event: attack, where: side == 'red' and now.bout == 2}",
            'Whenever it came, "now.bout == 2" failed: loosen that',
        ),
        ("where: now.round and now.bout == 2", 'At every step, "now.bout == 2" failed'),
        ("where: now.stamina and not now.attacker", "Each part held, but never all at once"),
    ],
)
def test_a_failure_names_what_never_came_true(deathslam, found, monkeypatch, condition, blame):
    monkeypatch.setattr(search, "BUDGET", 400)
    with pytest.raises(ContentError) as raised:
        found(deathslam, WRESTLERS + f"shows:\n  - event: initiative\n  - {condition}\n")
    assert str(raised.value).startswith('example.yaml:4: "')
    assert 'never came true in a passage of 6 steps, after "initiative"' in str(raised.value)
    assert blame in str(raised.value)


def test_the_same_script_is_found_whatever_the_hash_seed(write):
    write("example.yaml", WRESTLERS + "shows: [{event: crashed}, {choice: stand}]")
    program = (
        "from pathlib import Path; from boutbook import load_game;"
        "from boutbook.examples import script, search;"
        "scripts = script.read_scripts(Path('example.yaml'));"
        "print(search.find_script(load_game('deathslam'), *scripts))"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": seed}, text=True
        )
        for seed in ("1", "2")
    )
    assert first == second
    assert "stand" in first


def test_a_script_that_still_shows_its_intent_is_kept_whole(deathslam, found):
    entries, _ = found(deathslam, STRIKES)
    assert script_text(entries, original=STRIKES) == STRIKES


def test_afresh_keeps_nothing(deathslam, found):
    entries, _ = found(deathslam, STRIKES, afresh=True)
    assert entries["choices"] in ({"red": ["strike"]}, {"blue": ["strike"]})


def test_the_opening_is_kept_up_to_the_first_answer_that_is_illegal(deathslam, found):
    entries, _ = found(deathslam, STRIKES.replace("strike, strike]", "stand, strike]"))
    assert entries["start"] == {"round": 1, "attacker": "red", "stamina": 4, "red.square": "c3"}
    assert entries["choices"]["red"][:2] == ["move c3 north", "strike"]


def test_the_opening_is_kept_into_the_middle_of_a_step(deathslam, found):
    text = STRIKES.replace("'strike'", "'slam'").replace("strike, strike]", "slam, land a1]")
    entries, _ = found(deathslam, text.replace("[4, 6]", "[5]"))
    assert entries["choices"]["red"][:2] == ["move c3 north", "slam"]
    assert entries["choices"]["red"][2] != "land a1"
    assert entries["dice"] == {"red": [5]}


def test_it_backs_off_from_an_opening_that_rules_the_intent_out(deathslam, found):
    fumble = "outcome == 'fumble' and was.stamina == 2 and was.round == 1"
    entries, _ = found(deathslam, STRIKES.replace("outcome == 'hit'", fumble))
    assert entries["choices"]["red"] == ["move c3 north", "strike", "strike"]
    assert entries["dice"] == {"red": [4, 1]}


def test_a_die_is_not_kept_for_another_purpose(deathslam, found):
    entries, _ = found(deathslam, STRIKES, rolls=[TO_HIT | {"for": "dropped"}, TO_HIT])
    assert entries["choices"]["red"][:2] == ["move c3 north", "strike"]
    assert entries["dice"]["red"][0] == 6


def test_old_dice_keep_their_purposes_when_one_more_is_rolled(deathslam, found):
    """The record has no initiative dice, as if the rules had only now come to ask for them."""
    text = STRIKES.replace("attacker: red, stamina: 4, ", "").replace("move c3 north, ", "")
    text = text.replace("c3}", "c3, red.facing: north-east}").replace(
        "wait, wait, wait", "wait, wait"
    )
    entries, match = found(deathslam, text, rolls=[TO_HIT, TO_HIT])
    assert match.steps[0].answers[0].purpose == "initiative"
    assert entries["choices"]["red"] == ["strike", "strike"]
    assert entries["dice"]["red"][-2:] == [4, 6]


@pytest.mark.parametrize(
    "impossible", ["blue.square: c3", "blue.crowd: 99", "round: 101", "winner: red", "gone: 1"]
)
def test_a_start_that_can_no_longer_arise_is_given_up(deathslam, found, impossible):
    text = STRIKES.replace("round: 1,", f"{impossible},")
    assert found(deathslam, text)[0] == found(deathslam, text, afresh=True)[0]


def test_an_illegal_fighter_is_a_fault_and_not_a_reason_to_start_afresh(deathslam, found):
    with pytest.raises(ContentError, match=r'example.yaml:1: .*"rustjw"'):
        found(deathslam, STRIKES.replace("rustjaw", "rustjw"))
