from collections import Counter

import pytest

from boutbook_engine import Question, Side, Stream, kind_of, random_player
from boutbook_engine.players import always, never

STEPS = [f"move {square}" for square in range(10)]


@pytest.fixture(scope="module")
def picks():
    question, stream = Question("red", ["strike", *STEPS, "end"], "action"), Stream(1, "red")
    return [random_player(None, question, stream) for _ in range(6000)]


def test_the_random_player_picks_kinds_evenly_however_many_choices_each_has(picks):
    evenly = {"strike": 2000, "move": 2000, "end": 2000}
    assert Counter(map(kind_of, picks)) == pytest.approx(evenly, abs=120)


def test_the_random_player_picks_evenly_within_a_kind(picks):
    steps = Counter(pick for pick in picks if pick in STEPS)
    assert steps == pytest.approx(dict.fromkeys(STEPS, 200), abs=50)


def test_one_note_players_keep_to_their_kind_and_otherwise_do_as_usual():
    def last(state, question, stream):
        return question.choices[-1]

    def picks(player, *choices):
        question = Question("red", choices, "turn")
        return {player(None, question, Stream(seed, "test")) for seed in range(30)}

    assert picks(always("move", last), "move a1", "move a2", "rest") == {"move a1", "move a2"}
    assert picks(always("move", last), "rest", "move a1", "move a2") == {"move a2"}
    assert picks(always("move", last), "hit", "rest") == {"rest"}
    assert picks(never("rest", last), "hit", "move a1", "rest") == {"hit", "move a1"}
    assert picks(never("rest", last), "rest") == {"rest"}


def test_the_random_player_answers_with_the_very_choice_that_it_was_offered():
    for choice in ("red", Side.RED):
        assert random_player(None, Question("red", [choice], "side"), Stream(1, "red")) is choice
