import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from boutbook import ContentError
from boutbook.examples.script import script_text

TYPED = """\
# Keep this one short.
title:   "One slam"   # A working title.

shows:
-   event: 'thrown'
start:  # Late on.
    round: 8   # Or so.

    # Nearly done for.
    blue.crowd: 3
    attacker: "red"
# The picks.
choices:
    red:
        - 'slam'  # The big one.
        - land d1  # Out!
dice: {red: [5,  2],  # Lucky.
  blue: [1]}  # Unlucky.
fighters: {red: a, blue: "b # c"}
# The end.
"""
SAME = {
    "start": {"round": 8, "blue.crowd": 3, "attacker": "red"},
    "choices": {"red": ["slam", "land d1"]},
    "dice": {"red": [5, 2], "blue": [1]},
}
COMMENTS = [line[line.index("# ") :] for line in TYPED.splitlines() if line.endswith((".", "!"))]


def test_entries_whose_values_stand_are_not_touched():
    assert script_text(SAME, original=TYPED) == TYPED


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("entries", "old", "new"),
    [
        ({"start": SAME["start"] | {"round": 9}}, "round: 8", "round: 9"),
        ({"start": SAME["start"] | {"by": None}}, '"red"\n', '"red"\n    by: null\n'),
        ({"start": {"blue.crowd": 3, "attacker": "red"}}, "round: 8   # Or", "# Or"),
        ({"choices": {"red": ["slam", "land e3"]}}, "land d1", "land e3"),
        ({"choices": {"red": ["slam", "land d1", "end"]}}, "Out!\n", "Out!\n        - end\n"),
        ({"dice": {"red": [5, 2], "blue": [6]}}, "[1]", "[6]"),
        ({"dice": {"red": [5, 2, 3], "blue": [1]}}, "2]", "2, 3]"),
        ({"whole": True}, "start:", "whole: true\nstart:"),
        ({"expect": {"round": 8}}, "# The end.", "expect:\n  round: 8\n# The end."),
    ],
)
def test_only_what_changes_is_written(entries, old, new, newline):
    original, expected = (t.replace("\n", newline) for t in (TYPED, TYPED.replace(old, new)))
    assert script_text(entries, original=original) == expected


def test_new_entries_go_in_the_customary_order():
    entries = {"dice": {"red": [1]}, "start": {"round": 1}, "title": "T", "expect": None}
    assert script_text(entries, original="fighters: {}\nchoices: {red: [end]}") == (
        "title: T\nfighters: {}\nstart:\n  round: 1\nchoices: {red: [end]}\ndice:\n  red: [1]"
    )


def test_an_empty_entry_is_filled_in_below_its_comment():
    filled = script_text({"dice": {"red": [1]}}, original="dice:  # To come.\ntitle: T\n")
    assert filled == "dice:  # To come.\n  red: [1]\ntitle: T\n"


def test_a_script_in_braces_stays_in_braces():
    assert script_text({"dice": {"red": [1]}}, original='{"title": "T"}\n') == (
        '{"title": "T", dice: {red: [1]}}\n'
    )


def test_a_value_that_another_entry_borrows_is_refused():
    with pytest.raises(ContentError, match="anchors"):
        script_text({"start": {"round": 2}}, original="start: &s {round: 1}\nexpect: *s\n")


SEATS = st.sampled_from(["red", "blue", "red2"])
WORDS = st.sampled_from(["slam", "land d1", "a, b", "# no", "true", "7"])


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(
    start=st.dictionaries(
        st.sampled_from(["round", "blue.crowd", "order"]),
        st.none() | st.integers(2, 9) | WORDS | st.lists(SEATS, max_size=2),
    ),
    choices=st.dictionaries(SEATS, st.lists(WORDS, min_size=1, max_size=3)),
    dice=st.dictionaries(SEATS, st.lists(st.integers(1, 6), min_size=1, max_size=50)),
)
def test_any_change_reads_back_and_keeps_every_comment_and_blank_line(start, choices, dice):
    entries = {"start": start, "choices": choices, "dice": dice}
    text = script_text(entries, original=TYPED)
    assert {key: YAML(typ="safe").load(text).get(key, {}) for key in entries} == entries
    assert [text.count(comment) for comment in COMMENTS] == [1] * len(COMMENTS)
    assert text.count("\n\n") == TYPED.count("\n\n")
    assert text.startswith(TYPED[: TYPED.index("start:")])
    assert text.endswith(TYPED[TYPED.index("fighters:") :])
