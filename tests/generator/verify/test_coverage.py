import json

import pytest

from boutbook import load_game, verify_game


def faults_of(folder):
    return [str(fault) for fault in verify_game(load_game(folder)).faults]


@pytest.fixture
def coverage(run, mini, write):
    write(
        "mini/book/1.md",
        """
        # Rules
        ::: rule slam Slam
        :::
        ::: rule blow Blows {choices="strike"}
        :::
        ::: rule crowd The crowd
        :::
        {# ::: rule draft Not yet #}
        ::: rule pinfall Pins
        :::
        {{ example("strike", rule="crowd") }}
        """,
    )
    return json.loads(run("verify", "mini", "--coverage", "--json").stdout)[0]["coverage"]


def test_a_rule_is_shown_by_its_events_its_choices_or_a_caption(coverage):
    shown = {"slam": ["slam"], "blow": ["strike"], "crowd": ["strike"], "pinfall": []}
    assert coverage["rules"] == shown


def test_every_kind_of_choice_is_listed(coverage):
    choices = coverage["choices"]
    assert (choices["land"], choices["strike"], choices["aerial"]) == (["slam"], ["strike"], [])


def test_a_value_is_shown_if_it_makes_a_difference_and_not_if_it_is_only_read(coverage):
    values = coverage["values"]
    assert values["moves.slam.cost"] == values["moves.slam.trait"] == ["slam"]
    assert values["crowd.face_bonus"] == ["slam", "strike"]
    assert values["moves.aerial.cost"] == values["time.rounds"] == []


def test_coverage_is_printed_as_three_lists(run, mini):
    told = run("verify", "mini", "--coverage").stdout
    assert "mini: examples show 3 of 17 kinds of choice\n" in told
    assert "    land            slam\n    dodge           -\n" in told


def test_a_choice_or_event_whose_rule_has_gone_is_an_error(run, copy, edit):
    edit(copy / "book/2-initiative.md", 'rule pass Pass {choices="end"}', "rule give-up Pass")
    found = "\n".join(faults_of(copy))
    assert 'the choice "end" has no rule text' in found
    assert 'the event "passed" applies the rule "pass", which is not in the book' in found
    assert run("verify", "deathslam").exit_code == 1


def test_an_event_with_no_narration_is_an_error(run, copy, edit):
    edit(copy / "narration.yaml", '  rose:\n    say: "{{ name(side) }} stands up."\n', "")
    (fault,) = faults_of(copy)
    assert fault.startswith("deathslam/narration.yaml:")
    assert 'the event "rose" has no narration' in fault


def test_a_rule_for_a_choice_that_is_not_there_is_an_error(run, copy, edit):
    line = edit(copy / "book/3-moves.md", '{choices="land"}', '{choices="land lnad"}')
    problem = 'there is no kind of choice "lnad": did you mean "land"?'
    assert faults_of(copy) == [f"deathslam/book/3-moves.md:{line}: {problem}"]


@pytest.mark.slow
def test_what_no_card_mentions_is_only_a_warning_until_a_card_covers_it(run, copy, edit):
    cards = copy / "cards.yaml"
    cards.write_text("decks: [{name: Few, cards: [{title: Pass, text: Then slam., covers: []}]}]")
    found = "\n".join(faults_of(copy))
    assert 'warning: no card mentions the choice "pin"' in found
    assert 'warning: no card mentions the event "kick-out"' in found
    assert '"slam"' not in found
    assert '"end"' not in found
    assert run("verify", "deathslam").exit_code == 0

    edit(cards, "[]", "[pin, kick-out, kickout]")
    found = "\n".join(faults_of(copy))
    assert 'the choice "pin"' not in found
    assert 'the event "kick-out"' not in found
    assert 'there is no rule, choice or event "kickout": did you mean "kick-out"?' in found
