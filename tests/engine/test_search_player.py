"""The search player, in games that are just big enough to show one thing each."""

from collections import Counter
from dataclasses import dataclass

import pytest

from boutbook_engine import DRAW, NOBODY, Engine, State, random_player
from boutbook_engine.search import HORIZON, PATIENCE, Search, SearchTable
from boutbook_engine.tables import Pick, RandomTable, Roll

COIN, FACES = ("heads", "tails"), ("one", "two", "three", "four")
DUEL = {"red": ("red",), "blue": ("blue",)}
SOLO = {"red": ("red",)}


@dataclass(slots=True, kw_only=True)
class Position(State):
    round: int = 0
    kept: str = ""


def game(rule, sides=DUEL):
    """An engine with no clock, and no sensible player to consult."""

    def step(state, table):
        state.round += 1
        if winner := rule(state, table):
            state.finish(table, winner, "rule")

    unused = dict.fromkeys(["rules", "fighter", "opening", "flaws", "sensible", "scene"])
    keys = dict.fromkeys(["state_keys", "figure_keys", "events", "choice_kinds"], ())
    return Engine(sides=sides, step=step, **unused, **keys)


def play(engine, players, seed):
    state = Position(figures={})
    table = SearchTable(engine, state, players, seed, listening=True)
    engine.play_out(state, table)
    return state, table.answers


def winners(engine, players, matches):
    return Counter(play(engine, players, seed)[0].winner for seed in range(matches))


def picks(answers, seat):
    return [each.choice for each in answers if isinstance(each, Pick) and each.seat == seat]


def saying(choice):
    return lambda state, question, stream: choice


def pennies(state, table):
    shown = table.choose_in_secret({"red": COIN, "blue": COIN}, "coin")
    return "blue" if shown["red"] == shown["blue"] else "red"


def call_then_roll(state, table):
    called = table.choose("red", FACES, "call")
    return "red" if FACES[table.roll("red", 4, "die") - 1] == called else NOBODY


def test_answering_second_in_secret_it_does_no_better_than_chance():
    won = winners(game(pennies), {"red": random_player, "blue": Search(10)}, 400)["blue"]
    assert won == pytest.approx(200, abs=30)


def test_its_secret_pick_is_the_same_whatever_its_rivals_and_is_mixed():
    def answers_to(coin):
        players = {"red": saying(coin), "blue": Search(10)}
        return [picks(play(game(pennies), players, seed)[1], "blue")[0] for seed in range(200)]

    assert answers_to("heads") == (answers := answers_to("tails"))
    assert answers.count("heads") == pytest.approx(100, abs=25)


def test_it_calls_a_die_to_come_no_better_than_chance():
    won = winners(game(call_then_roll, SOLO), {"red": Search(10)}, 400)["red"]
    assert won == pytest.approx(100, abs=26)


def test_its_call_is_the_same_whatever_the_dice_to_come():
    def after_burning(count, seed):
        engine, state = game(call_then_roll, SOLO), Position(figures={})
        table = SearchTable(engine, state, {"red": Search(10)}, seed, listening=True)
        table.roll_handful("red", count, 4, "burnt")
        engine.play_out(state, table)
        call, die = table.answers[count:]
        return call.choice, die.value

    for seed in range(5):
        calls, dice = zip(*(after_burning(count, seed) for count in range(12)), strict=True)
        assert len(set(calls)) == 1 < len(set(dice))


def test_it_sees_every_kind_of_die_that_the_step_has_rolled():
    def roll_then_call(state, table):
        dice = [
            table.roll("red", 4, "die"),
            *table.roll_off("red", "blue", 2, "tie"),
            *table.roll_handful("blue", 2, 4, "handful"),
        ]
        return "red" if table.choose("red", FACES, "call") == FACES[sum(dice) % 4] else "blue"

    assert winners(game(roll_then_call), {"red": Search(10)}, 30) == {"red": 30}


def test_it_sees_a_secret_pick_once_that_is_revealed():
    def reveal_then_call(state, table):
        shown = table.choose_in_secret({"red": FACES, "blue": COIN}, "show")
        return "blue" if table.choose("blue", FACES, "call") == shown["red"] else "red"

    players = {"red": random_player, "blue": Search(10)}
    assert winners(game(reveal_then_call), players, 30) == {"blue": 30}


def test_it_finds_the_one_winning_step_among_seventy():
    def needle(state, table):
        choice = table.choose("red", ["rest", *(f"step {n}" for n in range(70))], "action")
        return {"rest": DRAW, "step 41": "red"}.get(choice, "blue")

    assert winners(game(needle), {"red": Search(10)}, 10) == {"red": 10}


def test_it_takes_the_best_odds_by_kind_and_within_the_kind():
    chances = {"poke": 4, "lunge high": 5, "lunge low": 8, "flail 1": 1, "flail 2": 2}

    def gamble(state, table):
        chance = chances[table.choose("red", list(chances), "action")]
        return "red" if table.roll("red", 10, "hit") <= chance else NOBODY

    for seed in range(10):
        assert picks(play(game(gamble, SOLO), {"red": Search()}, seed)[1], "red") == ["lunge low"]


def test_of_two_sure_wins_it_takes_the_quicker():
    def roads(state, table):
        state.kept = state.kept or table.choose("red", ["long", "short"], "road")
        return "red" if state.round == {"long": 6, "short": 3}[state.kept] else None

    assert {play(game(roads), {"red": Search(4)}, seed)[0].round for seed in range(10)} == {3}


def test_it_learns_that_its_rival_will_find_the_refutation():
    def trap(state, table):
        """Against a random reply the trap wins three times in four, but it should lose."""
        if table.choose("red", ["trap", "settle"], "plan") == "settle":
            return DRAW
        return "blue" if table.choose("blue", FACES, "reply") == "two" else "red"

    assert winners(game(trap), {"red": Search(), "blue": random_player}, 10) == {DRAW: 10}


@pytest.mark.parametrize("side", ["red", "blue"])
def test_every_member_of_a_team_plays_for_its_side(side):
    sides = {each: (each, f"{each}-2") for each in DUEL}

    def relay(state, table):
        if state.round < 3:
            seat = sides[side][state.round - 1]
            state.kept += table.choose(seat, FACES, "leg")
            return None
        return side if state.kept == "twofour" else DRAW

    assert winners(game(relay, sides), dict.fromkeys(sides[side], Search()), 5) == {side: 5}


def test_thinking_disturbs_neither_the_state_nor_the_dice():
    def five_throws(state, table):
        state.kept += str(table.roll("red", 6, "before"))
        table.choose("red", COIN, "idle")
        state.kept += str(table.roll("red", 6, "after"))
        return DRAW if state.round == 5 else None

    engine, unsearched = game(five_throws), Position(figures={})
    table = RandomTable(unsearched, {"red": random_player}, 1, listening=True)
    engine.play_out(unsearched, table)
    searched, answers = play(engine, {"red": Search(10)}, 1)
    assert searched == unsearched
    rolls = [
        [each for each in given if isinstance(each, Roll)] for given in (answers, table.answers)
    ]
    assert rolls[0] == rolls[1] != []


def test_with_no_clock_a_standoff_ends_when_its_patience_does():
    def first_to_move_loses(state, table):
        return NOBODY if table.choose("red", ["wait", "move"], "action") == "move" else None

    state, _ = play(game(first_to_move_loses, SOLO), {"red": Search(4)}, 1)
    assert PATIENCE < state.round < PATIENCE + 30


def test_it_answers_in_a_game_that_can_never_end():
    steps = []

    def endless(state, table):
        steps.append(table.choose("red", COIN, "idle"))

    engine, state = game(endless), Position(figures={})
    engine.advance(state, SearchTable(engine, state, {"red": Search()}, 1))
    assert state.round == 1
    assert HORIZON < len(steps) < 20 * HORIZON
