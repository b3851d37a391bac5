"""What Deathslam's roster and worked examples must have between them."""

import pytest

from boutbook.examples.example import example_names, run_example
from boutbook.fighters.roster import roster

SHORT = 4
"""The most steps in a short example."""


def test_eight_wrestlers_cover_each_alignment_finisher_and_manager(deathslam):
    wrestlers = [fighter.values for fighter in roster(deathslam)]
    assert len(wrestlers) == len({each["name"] for each in wrestlers}) == 8
    assert {each["alignment"] for each in wrestlers} == {"face", "heel"}
    finishers = {each["finisher"]["move"] for each in wrestlers}
    assert finishers == {"strike", "slam", "submission", "aerial"}
    managers = {each["manager"]["archetype"] for each in wrestlers if each["manager"]}
    assert managers == {"hype-man", "cheat", "medic"}


@pytest.fixture(scope="module")
def examples(deathslam):
    return [run_example(deathslam, name) for name in example_names(deathslam)]


def flanks(event):
    terms = event["high"]["terms"] + event["low"]["terms"]
    return any(term["of"] in ("side", "rear") for term in terms)


LESSONS = {
    "initiative with facing": ("initiative", flanks),
    "a tie": ("tie-broken", None),
    "a reversal": ("reversal", None),
    "a slam out of the ring": ("thrown", lambda event: event["outside"]),
    "an aerial that hits": ("landed", None),
    "an aerial that crashes": ("crashed", None),
    "a tap-out": ("match-ended", lambda event: event["by"] == "tap-out"),
    "a kick-out": ("kick-out", None),
    "a finisher": ("attack", lambda event: event["finisher"] and event["outcome"] == "hit"),
    "a knockout": ("match-ended", lambda event: event["by"] == "knockout"),
    "a dirty tactic": ("dirty-tactic", None),
    "a manager at work": ("hyped", None),
}


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_short_example_shows(examples, lesson):
    kind, test = LESSONS[lesson]
    short = [each.match for each in examples if each.match and len(each.match.steps) <= SHORT]
    events = [event for match in short for event in match.events if event["event"] == kind]
    assert any(map(test or bool, events))


def test_one_example_is_a_whole_match_from_the_bell(examples):
    assert any(not each.script.says.start and each.match.position.winner for each in examples)
