"""A misspelt ending or value is an error, and never a figure of 0."""

import pytest

from boutbook import load_game
from boutbook.lab.chances import chances
from boutbook.lab.experiments.inquiry import quoted

STEP = """
    LUCKY = "fluke"
    def step(game, table):
        if table.roll("red", 6, "attack") > 6:
            game.finish(table, "red", {})
        else:
            game.finish(table, "blue", by="pin")
"""


@pytest.mark.parametrize(
    ("argument", "unknown"),
    [
        ('"fluke"', "attack"),
        ('"fluke" if game.score else "pin"', "knockout"),
        ("LUCKY", "knockout"),
    ],
)
def test_share_by_rejects_unknown_ending_when_engine_declares_none(write_engine, argument, unknown):
    game = write_engine(STEP.format(argument), {"experiments.yaml": "race: {matches: 4}"})
    figures = quoted(game, "race")
    assert (figures.by("pin").count, figures.by("fluke").count) == (4, 0)
    with pytest.raises(ValueError, match=f'no match ends by "{unknown}"'):
        figures.by(unknown)


@pytest.mark.parametrize(
    ("outcome", "message"),
    [
        ("winner == 'Blue'", 'winner is never "Blue": did you mean "blue"'),
        ("'bleu' != now.winner", 'now.winner is never "bleu"'),
        ("match_ended.by in ['pin', 'flook']", 'match_ended.by is never "flook"'),
    ],
)
def test_situation_outcome_rejects_impossible_string(write_engine, outcome, message):
    game = write_engine(STEP.format('"fluke"'))
    assert chances(game, "start", "winner == 'blue' and now.by != 'fluke'", {}) == {True: 1}
    with pytest.raises(ValueError, match=message):
        chances(game, "start", outcome, {})


def test_situation_outcome_rejects_string_outside_enum():
    with pytest.raises(ValueError, match=r'contested\.side is never "rde"'):
        chances(load_game("basho"), "contest", "contested.side == 'rde'", {})


@pytest.mark.parametrize(
    ("outcome", "typo", "probability"),
    [("match_ended.rule == '{}'", "flukke", 0), ("'{}' not in [match_ended.rule]", "flukes", 1)],
)
def test_situation_outcome_rejects_word_that_game_lacks(write_engine, outcome, typo, probability):
    game = write_engine(STEP.format('"fluke"'))
    assert chances(game, "start", outcome.format("fluke"), {}).get(True, 0) == probability
    with pytest.raises(ValueError, match=f'"{typo}" is in neither .*did you mean "fluke"'):
        chances(game, "start", outcome.format(typo), {})
