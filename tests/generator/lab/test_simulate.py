import json

import pytest

from boutbook import UsageError, load_fighters, load_game
from boutbook.lab.evidence import Rate
from boutbook.lab.simulate import simulate


@pytest.mark.parametrize(
    ("count", "trials", "low", "high"),
    # With z = 1.96, half of 100 reaches z / (2 × √(100 + z²)) each way, and none of 10, z² / 13.84.
    [(50, 100, 0.4038, 0.5962), (0, 10, 0, 0.2775), (10, 10, 0.7225, 1)],
)
def test_the_interval_is_wilsons(count, trials, low, high):
    assert Rate.of(count, trials) == pytest.approx((count / trials, low, high), abs=1e-4)


def test_a_seed_gives_the_same_counts_and_another_gives_others(deathslam):
    first, again, other = (simulate(deathslam, matches=60, seed=n).to_json() for n in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("rounds", [1, 7])
def test_a_round_robin_gives_every_fighter_the_same_number_of_matches(deathslam, rounds):
    records = (tally := simulate(deathslam, matches=8 * rounds)).fighters.values()
    assert [record.total() for record in records] == [2 * rounds] * 8
    assert sum(record["won"] for record in records) == 8 * rounds - tally.wins["draw"]


def test_a_one_round_limit_shows_in_the_endings_and_the_length():
    # Nobody can be beaten from this much Crowd Support with the 8 SP that one round can give.
    game = load_game("deathslam", overrides={"time.rounds": 1, "crowd.per_point": 50})
    faces = load_fighters(game, ["rustjaw", "granite-gran"])
    tally = simulate(game, faces, matches=20)
    assert (tally.wins, tally.endings) == ({"red": 0, "blue": 0, "draw": 20}, {"time": 20})
    assert tally.length == {"mean": 1, "median": 1, "shortest": 1, "longest": 1}


def test_the_command_prints_counts_as_json(run):
    result = run("simulate", "deathslam", "rustjaw", "rustjaw", "-n", 40, "--json")
    report = json.loads(result.stdout)
    assert (
        report["matches"] == sum(report["wins"].values()) == sum(report["endings"].values()) == 40
    )
    assert list(report["wins"]) == ["red", "blue", "draw"]


def test_the_command_prints_rates_with_their_intervals(run):
    arguments = ("simulate", "deathslam", "-n", 56, "--players", "sensible,random")
    red = json.loads(run(*arguments, "--json").stdout)["wins"]["red"]
    share, low, high = Rate.of(red, 56)
    assert f"{share:.1%}  ({low:.1%} to {high:.1%})" in run(*arguments).stdout


def test_a_side_takes_no_more_fighters_than_it_has_seats(deathslam):
    pair = load_fighters(deathslam, ["rustjaw", "madame-moth"])
    with pytest.raises(UsageError, match="red takes one wrestler, not 2"):
        simulate(deathslam, [pair, pair[0]], matches=1)
