"""What is said of a faulty `procedures.yaml`."""

import json
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from boutbook import ContentError, load_game, verify_game


@pytest.mark.parametrize(
    ("step", "problem"),
    [
        ("{rol: it}", 'unknown field "procedures.go.steps[1].rol": did you mean "roll"?'),
        ("{dice: D6}", "this step needs one of roll, sum, look_up, change, if, call or end"),
        ("{roll: it, dice: D6, end: win}", "this step has both roll and end"),
        ("{roll: it}", "this roll step needs `dice`"),
        ("{roll: it, dice: }", "dice is empty"),
        ("{sum: it, keep: 1}", "`keep` belongs to a roll, not a sum"),
        ("{roll: it, dice: 2D6 + 1}", "give only the dice here, and the rest under `add`"),
        ("{roll: it, dice: 2D6, faces: 8}", "2D6 has its faces already"),
        (
            "{roll: it, dice: 2, keep: 1, keep_lowest: 1}",
            "give `keep` or `keep_lowest`, but not both",
        ),
        ("{roll: it, dice: 2, success: [{end: win}]}", "add a `target` or `against`"),
        (
            "{roll: it, dice: 2, against: 7}",
            "against is 7, but must be a set of `name: value` lines",
        ),
        ("{roll: it, dice: 2, against: {keep: 1, add: 3}}", "`keep` needs `dice` beside it"),
        ("{roll: to hit, dice: 2}", "a name is one word of letters, digits and _"),
        ("{roll: round, dice: 2}", "which has a meaning already"),
        ("{roll: health, dice: 2}", "health is one of the values already"),
        ("{change: helth, by: 1}", 'there is no value "helth": did you mean "health"?'),
        ("{change: health}", "this change needs `by` or `to`"),
        ("{call: og}", 'there is no procedure "og"'),
        ("{call: go, with: {n: 1}}", "go takes nothing, but gets n"),
        ("{end: victory}", 'can\'t be "victory"'),
    ],
)
def test_a_faulty_step_is_told_at_its_line(duel, step, problem):
    with pytest.raises(ContentError) as caught:
        duel(step, top="values: {health: 3}\nturn: [go]")
    (fault,) = caught.value.faults
    assert str(fault.where) == "duel/procedures.yaml:4"
    assert problem in fault.message


def test_every_fault_is_told_at_once(duel):
    with pytest.raises(ContentError) as caught:
        duel("{roll: it}", "{call: nowhere}", top="turn: [goo]")
    assert [fault.where.line for fault in caught.value.faults] == [4, 5, 7]


@pytest.mark.parametrize("name", ["x); import os #", "__class__", "class", "ﬁ"])
def test_a_value_s_name_never_reaches_python_unless_it_is_a_plain_word(duel, name):
    with pytest.raises(ContentError, match=r"procedures.yaml:6: .*(one word|a meaning)"):
        duel("{end: win}", top=f"values: {{'{name}': 1}}")


@pytest.mark.parametrize(
    ("expression", "problem"),
    [
        ("mihgt", 'there is no "mihgt" here: did you mean "might"?'),
        ("rival.gaurd", 'there is no "gaurd" here: did you mean "guard"?'),
        ("rules.wonds", 'there is no "wonds" here: did you mean "wounds"?'),
        ("rare", 'there is no "rare" here'),
        ("1 +", "this is not valid Jinja"),
    ],
)
def test_verify_finds_a_wrong_name_in_a_branch_that_play_would_never_take(
    duel, expression, problem
):
    game = duel(
        "{if: 'false', then: [{sum: rare}, {sum: both}], else: [{sum: both}]}",
        f"{{if: 'false', then: [{{sum: it, add: [both, '{expression}']}}]}}",
    )
    (fault,) = (each for each in verify_game(game).faults if not each.warning)
    assert str(fault).startswith(f"duel/procedures.yaml:5: {problem}")


def test_an_editor_s_schemas_take_the_shorthands_and_catch_a_slip(duel, run):
    duel("{roll: it, dice: D6}")
    assert run("schema", "duel").exit_code == 0

    def passes(name, data):
        schema = json.loads(Path(f"duel/.schemas/{name}.json").read_text("utf-8"))
        return Draft7Validator(schema).is_valid(data)

    def file(**step):
        return {"values": {"health": 3}, "procedures": {"go": {"steps": [step]}}}

    assert passes("procedures", file(sum="it", add=["might", 1], subtract={"dark": 2}))
    assert not passes("procedures", file(sum="it", target=1, success=[{"end": "victory"}]))
    assert passes("narration", {"events": {"it": {"call": "Look out!"}}})
    assert not passes("narration", {"events": {"ti": {"say": "Look out!"}}})


def test_a_game_can_t_have_an_engine_too(duel, write):
    duel("{end: win}")
    write("duel/game.yaml", "format: 1\ntitle: Duel\nengine: troopers")
    with pytest.raises(ContentError, match=r"game.yaml:3: .* this has both"):
        load_game("duel")
