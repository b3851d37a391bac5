from itertools import product

import pytest

from boutbook_engine import Stream, chance_to_beat, chance_to_reach


@pytest.mark.parametrize(
    ("lead", "faces", "rival_faces"), list(product((-7, -1, 0, 2, 9), (2, 6), (6, 8)))
)
def test_the_chance_to_beat_is_the_share_of_pairs_that_do(lead, faces, rival_faces):
    pairs = list(product(range(1, faces + 1), range(1, rival_faces + 1)))
    wins = sum(roll + lead > rival for roll, rival in pairs)
    assert chance_to_beat(lead, faces, rival_faces) == pytest.approx(wins / len(pairs))


def test_the_chance_to_reach_stays_between_never_and_always():
    assert [chance_to_reach(needs, 6) for needs in (-3, 1, 4, 7, 9)] == [1, 1, 0.5, 0, 0]


def test_the_best_are_picked_and_nothing_worse():
    stream, worths = Stream(0, "test"), {"best": 1.0, "near": 0.95, "poor": 0.5}
    assert {stream.pick_best(worths) for _ in range(30)} == {"best"}
    assert {stream.pick_best(worths, within=0.1) for _ in range(30)} == {"best", "near"}
