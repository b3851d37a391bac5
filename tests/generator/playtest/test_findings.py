"""Faults that are planted in a fair game are found, and nothing else is."""

import pytest

from boutbook import UsageError, load_fighters, load_game
from boutbook.playtest.run import playtest

SAMPLE = 600


def found(game, **settings):
    test = playtest(game, **{"sample": SAMPLE, **settings})
    return {finding.concern: list(finding.subjects) for finding in test.findings}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_it_is_silent_about_a_fair_game(race, seed):
    assert found(race(), seed=seed) == {}


def test_it_is_silent_about_a_fair_game_of_three_sides(race):
    assert found(race(sides=("red", "blue", "gold"))) == {}


def test_it_finds_a_move_that_dominates(race):
    assert found(race({"gaits.skip": 9}))["dominant-choice"] == ["skip"]


def test_a_strong_move_that_has_an_answer_does_not_dominate(race):
    # Always skipping gains 4 a round on a random runner, but loses 8 to one who always jumps.
    test = playtest(race({"gaits.skip": 6, "upset": 14}), sample=SAMPLE)
    skip = next(each for each in test.choices if each.kind == "skip")
    assert skip.always.edge.low > 0 > skip.challenges["always:jump"].edge.high
    assert "dominant-choice" not in [finding.concern for finding in test.findings]


def test_it_finds_a_move_that_nobody_should_make(race):
    # The other two are as good as each other, so neither dominates.
    assert found(race({"gaits.hop": -12, "upset": 0}), sample=1500) == {"poor-choice": ["hop"]}


def test_it_finds_a_useless_stat_and_the_build_that_exploits_it(race):
    test = playtest(race({"stats.lungs": 0, "stats.legs": 2}), sample=SAMPLE)
    by_concern = {finding.concern: finding for finding in test.findings}
    assert by_concern["useless-stat"].subjects == ["lungs"]
    assert by_concern["useless-stat"].details == {"changed": 0, "used_at_random": []}
    assert by_concern["strong-stat"].subjects == ["legs"]
    assert by_concern["strong-entrant"].subjects == ["cy"]
    assert by_concern["weak-entrant"].subjects == ["ann"]
    assert test.builds.best[0].fighter == {"name": "A", "legs": 6, "lungs": 0}
    assert by_concern["strong-build"].evidence == test.builds.best[0].record.score


def test_it_finds_a_stat_that_does_harm(race):
    assert found(race({"stats.lungs": -2}))["harmful-stat"] == ["lungs"]


@pytest.mark.parametrize(("head_start", "side"), [(4, "red"), (-4, "blue")])
def test_it_finds_the_better_side(race, head_start, side):
    assert found(race({"head_start": head_start})) == {"side-edge": [side]}


def test_it_finds_a_rule_that_cannot_come_up(race):
    assert found(race({"cramp_on": 21})) == {"unseen-rule": ["cramp"]}


def test_it_finds_that_matches_run_out_of_time():
    game = load_game("troopers", overrides={"time.rounds": 2})
    pair = load_fighters(game, ["snapjaw", "dinah-mo"])
    assert found(game, fighters=pair, sample=100)["many-draws"] == ["time"]


def test_it_discovers_and_proves_that_a_trooper_who_always_defends_never_loses():
    game = load_game("troopers")
    pair = load_fighters(game, ["snapjaw", "dinah-mo"])
    first = playtest(game, pair, sample=200).findings[0]
    assert (first.concern, first.subjects) == ("never-loses", ["defend"])
    assert first.details["proved"] == [each.name for each in pair]


def test_it_does_not_say_so_once_a_defender_can_be_worn_down():
    game = load_game("troopers", overrides={"damage.block.higher": 4})
    pair = load_fighters(game, ["snapjaw", "dinah-mo"])
    assert "never-loses" not in found(game, fighters=pair, sample=200)


def test_a_sample_too_small_to_say_anything_is_refused(race):
    with pytest.raises(UsageError, match="at least 100"):
        playtest(race(), sample=99)
