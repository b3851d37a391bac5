import os

import pytest

from boutbook import ContentError, load_fighters, load_game
from boutbook.lab import bench
from boutbook.lab.simulate import simulate


@pytest.fixture(autouse=True)
def eager(monkeypatch):
    """Even a little work is shared out."""
    monkeypatch.setattr(bench, "_SECONDS_WORTH_SHARING", 0)
    monkeypatch.setattr(bench, "_SECONDS_TO_JUDGE_BY", 0)
    monkeypatch.setattr(bench, "_SECONDS_A_TASK", 0.005)


def test_a_seed_gives_the_same_counts_whatever_the_number_of_workers():
    game = load_game("deathslam", overrides={"moves.slam.damage": 9})
    alone, shared = (simulate(game, matches=150, seed=3, workers=n) for n in (1, 3))
    assert alone == shared != simulate(load_game("deathslam"), matches=150, seed=3)


def test_progress_counts_up_to_the_total(race):
    told = []
    simulate(race(), matches=400, workers=2, progress=lambda *step: told.append(step))
    assert told == sorted(told)
    assert (told[0], told[-1]) == (("playing", 0, 400), ("playing", 400, 400))


def test_an_engine_that_fails_in_a_worker_is_blamed_at_its_line(race, edit, tmp_path):
    failing = f"    assert __import__('os').getpid() == {os.getpid()}\n    race.round += 1"
    line = edit(tmp_path / "race/engine/__init__.py", "    race.round += 1", failing)
    with pytest.raises(
        ContentError, match=f"__init__.py:{line}: the engine failed: AssertionError"
    ):
        simulate(race(), matches=50, workers=2)


def test_a_match_that_would_never_end_is_given_up(race, monkeypatch):
    monkeypatch.setattr("boutbook_engine.engine.LONGEST_MATCH", 5)
    game = race({"rounds": 0})
    tally = simulate(game, load_fighters(game, ["ann", "bob"]), matches=3)
    assert (tally.wins["draw"], tally.endings, tally.lengths) == (3, {"unfinished": 3}, {5: 3})
