import pytest

from boutbook import ContentError
from boutbook.examples.expression import parts_of
from boutbook.examples.intent import Intent
from boutbook.examples.replay import run_script
from boutbook.faults import Location
from boutbook.load.text import Source

SLAM = """\
fighters: {red: rustjaw, blue: the-deep-one}
start: {round: 1, attacker: red, stamina: 2, red.square: d3, red.facing: north}
choices: {red: [slam, land e3]}
dice: {red: [4]}
shows:
"""


@pytest.fixture
def slam(deathslam, script_of):
    """An intent, and the one step of a slam that throws blue out of the ring."""

    def intend(*conditions):
        script = script_of(SLAM + "".join(f"  - {{{each}}}\n" for each in conditions))
        return Intent(deathslam, script), run_script(deathslam, script).match.steps

    return intend


@pytest.mark.parametrize(
    "conditions",
    [
        ["event: thrown, where: outside"],
        ["choice: slam"],
        ["choice: land"],
        ["choice: land e3, seat: red"],
        ["choice: land, where: \"choice.endswith('3') and now[seat].momentum\""],
        ["where: now.blue.prone and not was.blue.prone"],
        ["choice: slam", "event: attack", "choice: land", "event: thrown"],
        ["where: not was.blue.prone", "choice: slam", "where: now.blue.prone"],
    ],
    ids=str,
)
def test_a_step_meets_conditions_on_its_events_choices_and_states(slam, conditions):
    intent, steps = slam(*conditions)
    assert intent.first_unmet(steps) is None


@pytest.mark.parametrize(
    "conditions",
    [
        ["choice: strike"],
        ["choice: land e"],
        ["choice: slam, seat: blue"],
        ["choice: slam, where: was.blue.prone"],
        ["where: now.red.prone"],
        ["choice: slam", "choice: slam"],
        ["event: thrown", "choice: slam"],
        ["choice: land", "event: attack"],
        ["where: now.blue.prone", "event: thrown"],
        ["event: thrown", "where: not was.blue.prone"],
    ],
    ids=str,
)
def test_what_is_absent_or_out_of_order_is_unmet(slam, conditions):
    intent, steps = slam(*conditions)
    assert intent.first_unmet(steps) is intent.conditions[-1]


def test_a_choice_is_told_by_the_event_that_follows_it(slam):
    intent, steps = slam("choice: slam", "event: thrown")
    assert [moment.event.kind for moment in intent.meetings(steps)] == ["attack", "thrown"]


@pytest.mark.parametrize(
    ("condition", "problem"),
    [
        ("event: throwm", 'there is no event "throwm": did you mean "thrown"?'),
        ("choice: slamm", 'there is no kind of choice "slamm": did you mean "slam"?'),
        (
            "choice: slam, seat: bleu",
            'there is no seat "bleu" in this script: did you mean "blue"?',
        ),
        ("event: thrown, seat: red", "`seat` says who makes a `choice`"),
        ("event: thrown, choice: slam", "a condition has an `event` or a `choice`"),
        ("", "this asks for nothing"),
        (
            "event: thrown, where: 0 and outsid",
            'there is no "outsid" here: did you mean "outside"?',
        ),
        ("where: 0 and now.red.crowed", 'there is no "crowed" here: did you mean "crowd"?'),
        ("where: outside", 'there is no "outside" here: use rules, was or now'),
        ("where: now.round >", "this is not valid Jinja"),
        ("where: now.round now.bout", 'this is not valid Jinja: "now" was not expected'),
    ],
)
def test_a_slip_is_reported_at_its_line_before_anything_is_played(slam, condition, problem):
    with pytest.raises(ContentError) as raised:
        slam("event: attack", condition)
    assert str(raised.value).startswith(f"example.yaml:7: {problem}")


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("a and not b and c > 1", ["a", "not b", "c > 1"]),
        ("(a and b) and c in ['x and y', '(']", ["(a and b)", "c in ['x and y', '(']"]),
        ("a and b or c", ["a and b or c"]),
        ("a and b if c else d", ["a and b if c else d"]),
    ],
)
def test_an_expression_is_parted_only_where_all_parts_must_hold(text, parts):
    assert [part.text for part in parts_of(Source(text, Location("x")))] == parts
