import json

import pytest
from icepool import d20

from boutbook import load_fighters, load_game
from boutbook.lab.comparison import compare
from boutbook.lab.simulate import simulate


def test_each_half_is_what_simulate_gives_for_those_rules(race):
    found = compare(race(), {"head_start": 3}, matches=120, seed=4)
    assert found.present == simulate(race(), matches=120, seed=4)
    assert found.changed == simulate(race({"head_start": 3}), matches=120, seed=4)


def test_a_real_difference_is_more_than_noise_and_has_its_true_size(race):
    found = compare(race({"upset": 0}), {"head_start": 3}, matches=1200)
    gap = 2 @ d20 - 2 @ d20
    gain = float(gap.probability(">", -3) - gap.probability(">", 0))
    red = found.shifts["wins"]["red"]
    assert red.significant
    assert red.difference.low < gain < red.difference.high
    assert red.changed - red.present == pytest.approx(red.difference.value)
    assert not found.shifts["length"]["mean"].significant


def test_a_change_that_only_shuffles_the_luck_is_seldom_called_real(race):
    # The gaits are as fair whatever an upset is worth, but other matches are won.
    game = race()
    trials = [compare(game, {"upset": 7}, matches=300, seed=seed) for seed in range(20)]
    assert all(
        each.present.wins != each.changed.wins or each.present.fighters != each.changed.fighters
        for each in trials
    )
    assert sum(each.significant for each in trials) <= 2


def test_a_change_that_helps_some_fighters_shows_in_their_records(race):
    fighters = compare(race(), {"stats.legs": 4}, matches=600).shifts["fighters"]
    assert fighters["cy"].difference.low > 0 > fighters["ann"].difference.high
    assert not fighters["bob"].significant


def test_what_fighters_derive_from_the_rules_is_worked_out_again(write):
    game, plain = load_game("troopers"), write("plain.yaml", "name: Plain")
    pair = load_fighters(game, [plain, plain])
    found = compare(game, {"stamina.usual": 1}, pair, matches=40, players=["always:attack"])
    assert found.changed.lengths == {1: 40}
    assert found.present.length["shortest"] > 1


def test_the_command_says_whether_it_is_noise(run, race):
    race()
    command = "simulate", "race", "--allow-code", "-n", 600, "--against"
    assert "is more than noise" in run(*command, "head_start=5").stdout
    assert "could be noise" in run(*command, "cramp_on=1").stdout
    against = json.loads(run(*command, "head_start=5", "--json").stdout)["against"]
    assert (against["set"], against["matches"], against["significant"]) == (
        {"head_start": 5},
        600,
        True,
    )
    assert against["differences"]["wins"]["red"]["interval"]["low"] > 0


def test_an_unknown_value_is_refused_with_the_nearest(run):
    result = run("simulate", "troopers", "--against", "atack.cost=2")
    assert (result.exit_code, 'did you mean "attack.cost"' in result.stderr) == (2, True)
