"""The sensible player, in mirror matches of every ready-made wrestler."""

from collections import Counter

import pytest

from boutbook.examples.match import Match
from boutbook.examples.players import seat_players
from boutbook.fighters.roster import roster
from boutbook_engine.tables import RandomTable

SEEDS = 40


def mirror_matches(game, players, options=None):
    for index, fighter in enumerate(roster(game)):
        opening = Match.set_up(game, {"red": fighter, "blue": fighter}, options or {}).position
        for seed in range(index * SEEDS, (index + 1) * SEEDS):
            state = opening.copy()
            game.engine.play_out(state, RandomTable(state, seat_players(game, players), seed))
            yield state


@pytest.mark.parametrize(
    ("side", "players"), [("red", ["sensible", "random"]), ("blue", ["random", "sensible"])]
)
def test_sensible_wins_nine_in_ten_against_random(deathslam, side, players):
    winners = Counter(state.winner for state in mirror_matches(deathslam, players))
    assert winners[side] / winners.total() >= 0.9


@pytest.mark.parametrize("bouts", [1, 3])
def test_under_one_in_a_hundred_sensible_matches_run_out_of_time(deathslam, bouts):
    ends = Counter(state.by for state in mirror_matches(deathslam, ["sensible"], {"bouts": bouts}))
    assert ends["time"] / ends.total() < 0.01
