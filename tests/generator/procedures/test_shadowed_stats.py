"""Values that have the name of a stat, and strings in outcome expressions."""

from fractions import Fraction

import pytest

from boutbook.examples.play import line_up
from boutbook.lab.chances import chances
from boutbook.lab.odds import first_pairing

CHARGE = (
    "{roll: blow, dice: D6}",
    "{change: rival.health, by: -blow}",
    "{if: rival.health == 0, then: [{end: win}]}",
)


@pytest.mark.parametrize(
    ("start", "sixths"), [("health", 4), ("health * 2", 1), ("health + guard", 2)]
)
def test_chances_compute_start_of_value_when_stat_is_given(duel, start, sixths):
    game = duel(*CHARGE, top=f"values: {{health: {start}}}")
    given = {"rival_health": 3, "rival_might": 1}
    assert chances(game, "go", "winner", given)["red"] == Fraction(sixths, 6)


@pytest.mark.parametrize(
    ("start", "message"),
    [
        ("10", r"rival_health=3 is ambiguous: .*procedures\.yaml:8"),
        ("health + might", r"cannot be computed: .*procedures\.yaml:8: 'might' is undefined"),
    ],
)
def test_chances_reject_stat_when_it_does_not_give_start_of_value(duel, start, message):
    game = duel(*CHARGE, top=f"values: {{health: {start}}}")
    with pytest.raises(ValueError, match=message):
        chances(game, "go", "winner", {"rival_health": 3})


def test_chances_do_not_substitute_stat_when_value_is_unknown(duel):
    game = duel("{roll: it, dice: D6, add: guard}", top="values: {guard: guard + health}")
    with pytest.raises(ValueError, match="'guard' is undefined"):
        chances(game, "go", "it", {"might": 1})


def test_opening_reads_stat_when_earlier_value_has_its_name(duel):
    game = duel(*CHARGE, top="values: {health: health * 2, wind: health, fear: rival.health}")
    state = line_up(game, first_pairing(game), {}).state
    # Ann's health stat is 5, and Bob's is 4.
    assert [state[f"red.{name}"] for name in ("health", "wind", "fear")] == [10, 5, 4]


@pytest.mark.parametrize(
    ("outcome", "message"),
    [("wound == 'gahs'", 'did you mean "gash"'), ("winner == 'rde'", 'winner is never "rde"')],
)
def test_chances_reject_impossible_string(duel, outcome, message):
    game = duel("{roll: cut, dice: D6}", "{look_up: wound, table: rules.wounds, number: cut}")
    with pytest.raises(ValueError, match=message):
        chances(game, "go", outcome, {})


def test_situation_outcome_accepts_procedure_name_as_string(duel, write):
    game = duel(*CHARGE, others="breathe: {steps: [{end: draw}], when: 1 == 2}")
    write("duel/situations.yaml", "start: {fighters: {red: ann, blue: bob}, choices: {red: [go]}}")
    assert chances(game, "start", "turn.action == 'breathe'", {}) == {False: 1}
