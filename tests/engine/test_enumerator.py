"""The table that gives every answer."""

from collections import Counter
from fractions import Fraction

import icepool
import pytest

from boutbook import load_game
from boutbook.examples.play import line_up
from boutbook.examples.players import seat_players
from boutbook.fighters.roster import roster
from boutbook_engine import Question, State
from boutbook_engine.enumerator import TooManyWays, every_way, habit_of
from boutbook_engine.tables import RandomTable


def chances(play, **options):
    found = Counter()
    for chance, _, result in every_way(State(figures={}), lambda _, table: play(table), **options):
        found[result] += chance
    return dict(found)


def exactly(die):
    return {outcome: die.probability(outcome) for outcome in die.outcomes()}


def test_a_handful_is_weighed_by_the_orders_that_it_can_fall_in():
    assert chances(lambda table: sum(table.roll_handful("red", 4, 6, ""))) == exactly(
        4 @ icepool.d6
    )


def test_a_later_roll_may_depend_on_an_earlier_one():
    def play(table):
        return sum(table.roll_handful("red", table.roll("red", 3, ""), 4, ""))

    assert chances(play) == exactly(icepool.d3 @ icepool.d4)


def test_a_roll_off_is_one_request_that_never_ties():
    found = chances(lambda table: table.roll_off("red", "blue", 3, ""))
    assert found == {(a, b): Fraction(1, 6) for a in (1, 2, 3) for b in (1, 2, 3) if a != b}


def test_a_choice_is_weighed_as_the_random_player_makes_it_unless_a_habit_is_given():
    def play(table):
        return table.choose("red", ["pass", "step a", "step b"], "")

    assert chances(play) == {"pass": 0.5, "step a": 0.25, "step b": 0.25}
    assert chances(play, habit=lambda state, question: {"pass": 0, "step b": 1}) == {"step b": 1}


@pytest.mark.parametrize(
    ("draw", "expected"),
    [
        (lambda stream: "ab"[stream.roll(4) > 1], {"a": 0.25, "b": 0.75}),
        (lambda stream: "ab"[stream.happens(0.25)], {"a": 0.75, "b": 0.25}),
        (lambda stream: "ab"[stream.happens(0)], {"a": 1}),
        (lambda stream: "ab"[stream.happens(-1)], {"a": 1}),
        (lambda stream: "ab"[stream.happens(1.5)], {"b": 1}),
        (lambda stream: stream.pick("abba"), {"a": 0.5, "b": 0.5}),
        (lambda stream: stream.pick_best({"a": 3, "b": 2, "c": 0}, 1), {"a": 0.5, "b": 0.5}),
        (lambda stream: stream.pick_weighted("abc", [1, 0, 3]), {"a": 0.25, "c": 0.75}),
        (lambda stream: stream.pick_weighted("abc", [0, 0, 0]), {"c": 1}),
    ],
)
def test_a_players_chances_are_those_of_its_draws(draw, expected):
    habit = habit_of(lambda state, question, stream: draw(stream))
    assert habit(None, Question("red", "abc", "")) == expected


def test_a_play_that_asks_nothing_goes_one_way():
    assert chances(lambda table: "done") == {"done": 1}


@pytest.mark.parametrize("count", [1, 40])
def test_too_many_ways_are_refused(count):
    def play(table):
        return sum(sum(table.roll_handful("red", count, 6, "")) for _ in range(3))

    assert len(chances(lambda table: table.roll("red", 6, ""), most=6)) == 6
    with pytest.raises(TooManyWays):
        chances(play, most=215)


@pytest.mark.parametrize("name", ["troopers", "basho"])
def test_a_step_of_a_real_game_agrees_with_sampling(name):
    game, samples = load_game(name), 4000
    engine, opening = game.engine, line_up(game, roster(game)[:2], {}).position
    exact, seen = Counter(), Counter()
    for chance, state, _ in every_way(opening, engine.advance):
        exact[repr(engine.read(state))] += chance
    for seed in range(samples):
        state = opening.copy()
        engine.advance(state, RandomTable(state, seat_players(game, ["random"]), seed))
        seen[repr(engine.read(state))] += 1
    assert sum(exact.values()) == 1
    assert set(seen) <= set(exact)
    for key, chance in exact.items():
        assert abs(seen[key] - samples * chance) < 4 * (samples * chance) ** 0.5 + 1
