from collections import Counter
from random import Random

import pytest

from boutbook_engine import Stream


@pytest.mark.parametrize(
    ("seed", "name", "rolls"),
    [
        (0, "dice", [6, 5, 2, 5, 5, 3, 3, 1, 6, 6]),
        (1, "dice", [4, 3, 6, 4, 6, 4, 3, 2, 3, 4]),
        (1, "player/red", [3, 2, 5, 5, 2, 3, 6, 3, 4, 5]),
        (-5, "lots", [6, 5, 2, 1, 2, 3, 5, 2, 2, 5]),
    ],
)
def test_a_seed_gives_the_dice_that_it_always_has(seed, name, rolls):
    # Users keep seeds. If this fails, every one of them now names another match.
    stream = Stream(seed, name)
    assert [stream.roll(6) for _ in rolls] == rolls


def test_a_pick_spends_one_draw_of_the_only_sequence_that_python_promises():
    stream, promised = Stream(7, "lots"), Random("7/lots")
    picks = [stream.pick("abcde") for _ in range(20)]
    assert picks == ["abcde"[int(promised.random() * 5)] for _ in range(20)]


def test_a_die_shows_each_of_its_faces_evenly():
    stream = Stream(1, "dice")
    counts = Counter(stream.roll(6) for _ in range(6000))
    assert counts == pytest.approx(dict.fromkeys(range(1, 7), 1000), abs=100)


def test_a_weighted_pick_follows_its_weights_and_never_takes_a_weight_of_zero():
    stream = Stream(1, "player")
    counts = Counter(stream.pick_weighted("abc", [1, 0, 3]) for _ in range(4000))
    assert counts == pytest.approx({"a": 1000, "c": 3000}, abs=100)
