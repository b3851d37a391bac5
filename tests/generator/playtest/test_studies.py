"""The figures, against what the rules of a simple game must give."""

import json
from pathlib import Path

import pytest
from icepool import d20

from boutbook import UsageError, load_fighters, load_game
from boutbook.lab import bench
from boutbook.playtest.run import playtest

SALTWICK = Path(__file__).parents[3] / "samples" / "saltwick"


def score(lead):
    """Of a runner who is so far ahead before two D20 each are added."""
    gap = 2 @ d20 - 2 @ d20 + lead
    return float(gap.probability(">", 0) + gap.probability(0) / 2)


def holds(estimate, truth):
    widened = estimate.among(20)
    return widened.low <= truth <= widened.high and widened.high - widened.low < 0.25


def test_each_match_up_and_side_has_the_score_that_the_dice_give(race):
    game = race({"upset": 0, "stats.legs": 3, "head_start": 3})
    found = playtest(game, sample=900).match_ups
    # A point of legs in place of lungs is 2 a round, and so 4 in all.
    assert [each.name for each in found.entrants] == ["cy", "bob", "ann"]
    for row, entrant in enumerate(found.entrants):
        for column, record in enumerate(entrant.against):
            lead = 4 * (column - row)
            if row == column:
                assert record is None
            else:
                assert holds(record.score, (score(lead + 3) + score(lead - 3)) / 2)
    as_red = [score(3 + lead) for lead in (4, 4, 8, -4, -4, -8)]
    assert holds(found.edges["red"], sum(as_red) / 6 - 0.5)
    assert found.length.counts == {2: found.matches}
    assert found.endings["tape"].value == 1


def test_a_point_buys_what_it_adds_to_the_dice(race):
    stats = playtest(race({"upset": 0, "stats.legs": 3}), sample=900).stats
    assert [(each.key, each.pool) for each in stats] == [("legs", "Body"), ("lungs", "Body")]
    assert holds(stats[0].worth, score(6) - 0.5)
    assert holds(stats[1].worth, score(2) - 0.5)


@pytest.mark.slow
def test_a_choice_is_worth_what_it_adds_over_any_choice(race):
    game = race({"upset": 0, "rounds": 1, "gaits.hop": 9})
    hop, skip, _ = playtest(game, sample=2400).choices

    def with_lead(lead):
        gap = d20 - d20 + lead
        return float(gap.probability(">", 0) + gap.probability(0) / 2)

    # The rival hops one time in three, and any choice at all scores a half.
    assert holds(hop.worth, (with_lead(0) + 2 * with_lead(9)) / 3 - 0.5)
    assert holds(skip.worth, (with_lead(-9) + 2 * with_lead(0)) / 3 - 0.5)
    assert hop.worth.low > 0 > skip.worth.high
    assert (hop.offered, hop.taken) == (1, pytest.approx(1 / 3, abs=0.04))


def test_a_rule_comes_up_as_often_as_its_die(race):
    rules = playtest(race(), sample=1200).rules
    cramp = next(each for each in rules.played if each.id == "cramp")
    assert cramp.sensible / rules.sensible == pytest.approx(1 - 0.95**4, abs=0.05)


@pytest.mark.slow
def test_every_build_is_a_legal_fighter_file(deathslam, tmp_path):
    pair = load_fighters(deathslam, ["rustjaw", "queen-cobra"])
    best = playtest(deathslam, pair, sample=100).builds.best
    (tmp_path / "best.json").write_text(json.dumps([each.fighter for each in best]))
    assert [each.name for each in load_fighters(deathslam, tmp_path / "best.json")] == list("ABC")


@pytest.mark.slow
def test_a_game_for_one_has_no_sides_to_compare():
    test = playtest(load_game(SALTWICK), sample=100)
    assert test.match_ups.edges == {}
    assert sum(each.value for each in test.match_ups.wins.values()) == pytest.approx(1)
    assert {record for each in test.match_ups.entrants for record in each.against} == {None}
    assert test.skill is None
    assert max(each.worth.value for each in test.stats) > 0


def test_a_game_with_no_roster_is_played_by_fighters_that_chance_makes(race):
    for file in race().folders.glob("roster/*").values():
        file.unlink()
    test = playtest(load_game("race", allow_code=True), sample=100)
    assert len({each.name for each in test.match_ups.entrants}) == 4


def test_a_side_cannot_have_more_fighters_than_seats(race):
    with pytest.raises(UsageError, match="red takes one"):
        playtest(race(), a_side=2)


@pytest.mark.slow
def test_the_result_is_the_same_with_any_number_of_workers(race, monkeypatch):
    monkeypatch.setattr(bench, "_SECONDS_WORTH_SHARING", 0)
    monkeypatch.setattr(bench, "_SECONDS_TO_JUDGE_BY", 0)
    game = race({"gaits.skip": 3})
    alone, shared, other = (
        json.dumps(playtest(game, sample=200, seed=seed, workers=workers).to_json())
        for seed, workers in ((1, 1), (1, 2), (2, 1))
    )
    assert alone == shared != other
