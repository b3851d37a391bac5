"""Whole matches of games so small that their odds can be worked out by hand."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

import pytest

from boutbook_engine import Clock, State, random_player
from boutbook_engine.enumerator import EndlessWays
from boutbook_engine.games.troopers import ENGINE
from boutbook_engine.solver.budget import OverBudget, TooManyPositions
from boutbook_engine.solver.match import ENDLESS, solve

TIME = ("draw", "time")
RED, BLUE = ("red", "end"), ("blue", "end")


@dataclass(kw_only=True)
class Toy(State):
    place: int = 0
    round: int = field(default=0, compare=False)


def solved(step, *, clock=None, player=random_player, most=100_000, opening=None):
    engine = replace(ENGINE, step=step, clock=clock)
    return solve(engine, opening or Toy(figures={}), dict.fromkeys(engine.seats, player), most)


def rounds(limit):
    return Clock(limit=lambda toy: limit)


def six_wins(toy, table):
    toy.round += 1
    if table.roll("red", 6, "") == 6:
        toy.finish(table, "red", "end")


def test_the_clock_draws_whatever_is_left():
    found = solved(six_wins, clock=rounds(3))
    assert found.endings == pytest.approx({RED: 1 - (5 / 6) ** 3, TIME: (5 / 6) ** 3})
    assert found.length == pytest.approx(1 + 5 / 6 + (5 / 6) ** 2)


def test_a_step_that_ignores_the_counter_is_tried_once_for_all_rounds():
    played = []
    solved(lambda toy, table: played.append(six_wins(toy, table)), clock=rounds(50))
    assert len(played) == 6


def test_the_clock_waits_for_the_round_to_be_over():
    def turn(toy, table):
        toy.round += toy.place == 0
        toy.place = 1 - toy.place
        if table.roll("red", 2, "") == 2:
            toy.finish(table, "red" if toy.place else "blue", "end")

    clock = Clock(limit=lambda toy: 1, at_rest=lambda toy: toy.place == 0)
    assert solved(turn, clock=clock).endings == {RED: 1 / 2, BLUE: 1 / 4, TIME: 1 / 4}


def swallowing(toy):
    with suppress(Exception):
        return toy.round == 2
    return False


@pytest.mark.parametrize("clock", [None, rounds(5)])
@pytest.mark.parametrize(
    "is_second",
    [
        lambda toy: toy.round == 2,
        lambda toy: toy.round > 1,
        lambda toy: toy.round in {2},
        lambda toy: toy.round % 2 == 0,
        lambda toy: f"{toy.round}" == "2",
        lambda toy: (False, False, True)[toy.round],
        lambda toy: isinstance(toy.round, int) and toy.round == 2,
        swallowing,
    ],
)
def test_a_step_may_read_the_counter_in_any_way(is_second, clock):
    def step(toy, table):
        six_wins(toy, table)
        if not toy.winner and is_second(toy):
            toy.finish(table, "blue", "end")

    assert solved(step, clock=clock).endings == pytest.approx({RED: 11 / 36, BLUE: 25 / 36})


def test_a_player_may_read_the_counter():
    def step(toy, table):
        toy.round += 1
        if table.choose("red", ["wait", "go"], "") == "go":
            toy.finish(table, "red", "end")

    def player(toy, question, stream):
        return "go" if stream.happens(toy.round / 4) else "wait"

    found = solved(step, clock=rounds(2), player=player)
    assert found.endings == pytest.approx({RED: 5 / 8, TIME: 3 / 4 * 2 / 4})


def walk(goal):
    """The gambler's ruin: up on a 3, and down on a 1 or 2."""

    def step(toy, table):
        toy.round += 1
        toy.place += 1 if table.roll("red", 3, "") == 3 else -1
        if toy.place in (0, goal):
            toy.finish(table, "red" if toy.place else "blue", "end")

    return step


def test_a_game_with_loops_needs_no_clock():
    found = solved(walk(7), opening=Toy(figures={}, place=4))
    won = (2**4 - 1) / (2**7 - 1)
    assert found.endings == pytest.approx({RED: won, BLUE: 1 - won})
    assert found.length == pytest.approx(3 * (4 - 7 * won))


def test_a_loop_within_one_round_is_followed_to_its_end():
    def step(toy, table):
        die = table.roll("red", 3, "")
        if die == 3:
            toy.finish(table, "red", "end")
        toy.round += die == 2

    assert solved(step, clock=rounds(2)).endings == pytest.approx({RED: 3 / 4, TIME: 1 / 4})


def test_a_match_that_gets_stuck_is_unfinished_and_has_no_length():
    def step(toy, table):
        toy.round += 1
        if toy.place:
            toy.place = 3 - toy.place
        elif (die := table.roll("red", 4, "")) > 2:
            toy.finish(table, "red", "end")
        else:
            toy.place = die - 1

    found = solved(step)
    assert found.endings == pytest.approx({RED: 2 / 3, ENDLESS: 1 / 3})
    assert found.length is None


def test_what_is_too_unlikely_for_a_float_is_still_possible():
    def step(toy, table):
        toy.round += 1
        if table.roll("red", 100, "") > 1:
            toy.finish(table, "red", "end")

    assert 0 < solved(step, clock=rounds(200)).endings[TIME] < 1e-300


def test_a_state_may_hold_rules_that_cannot_be_hashed():
    @dataclass(kw_only=True)
    class Ruled(Toy):
        rules: dict

    found = solved(six_wins, opening=Ruled(figures={}, rules={}))
    assert (found.endings, found.positions) == ({RED: 1}, 1)


def test_secret_choices_are_made_blind_and_apart():
    def pennies(toy, table):
        picks = table.choose_in_secret(dict.fromkeys(("red", "blue"), ("heads", "tails")), "")
        toy.finish(table, "red" if picks["red"] == picks["blue"] else "blue", "end")

    def player(toy, question, stream):
        assert toy == Toy(figures={})
        return stream.pick_weighted(question.choices, [3, 1])

    assert solved(pennies, player=player).endings == {RED: 10 / 16, BLUE: 6 / 16}


def test_rolling_again_without_end_is_refused():
    def step(toy, table):
        while table.roll("red", 6, "") == 1:
            pass

    with pytest.raises(EndlessWays):
        solved(step)


@pytest.mark.parametrize(
    ("places", "most", "refusal"),
    [(10**9, 10**9, TooManyPositions), (1000, 40_000, OverBudget)],
)
def test_a_large_game_is_refused_long_before_its_budget_is_spent(places, most, refusal):
    played = []

    def step(toy, table):
        toy.round += 1
        toy.place = (
            toy.place * 7 + table.roll("red", 10, "") * 10 + table.roll("red", 10, "")
        ) % places
        played.append(toy.place)

    with pytest.raises(refusal):
        solved(step, clock=rounds(9), most=most)
    assert len(played) <= 6000


def test_the_budget_is_a_firm_limit():
    assert solved(six_wins, most=6).ways == 6
    with pytest.raises(OverBudget):
        solved(six_wins, most=5)


def test_a_fault_in_a_step_is_not_hidden():
    with pytest.raises(ZeroDivisionError):
        solved(lambda toy, table: 1 / toy.place)
