"""Exact odds of procedures, against icepool, and as a book prints them."""

import re
from fractions import Fraction

import pytest
from icepool import Die, d4, d6, d8, d20

from boutbook import ContentError
from boutbook.faults import Location
from boutbook.lab.chances import chances
from boutbook.load.text import Source
from boutbook.render.studio import page_studio
from boutbook.render.templating.numerals import percent

WOUND = (
    "{roll: swing, dice: D6, add: might, target: rival.guard + 3, success: "
    "[{roll: cut, dice: D6}, {look_up: wound, table: rules.wounds, number: cut}, "
    "{change: rival.health, by: -wound.harm}, {if: rival.health == 0, then: [{end: win}]}]}"
)


def exactly(die):
    return {outcome: die.probability(outcome) for outcome in die.outcomes() if die[outcome]}


def successes(face):
    return (face >= 5) + (face == 6) * (d6 >= 5)


@pytest.mark.parametrize(
    ("roll", "die"),
    [
        ("dice: 2D6, add: [might, 1], subtract: {dark: 4}", 2 @ d6 - 1),
        ("dice: rules.pool", 3 @ d4),
        ("dice: might + 1, faces: 8", 3 @ d8),
        ("dice: might - 5, add: 1", Die([1])),
        ("dice: 4d6, keep: 3", d6.highest(4, 3)),
        ("dice: 2D20, keep_lowest: 1", d20.lowest(2, 1)),
        ("dice: 2D6, reroll: 2", 2 @ d6.reroll([1, 2], depth=1)),
        ("dice: 2D4, explode: 3", 2 @ d4.explode(depth=3)),
        ("dice: 6, count: 5", 6 @ (d6 >= 5)),
        ("dice: 3, count: 5, explode: 1", 3 @ d6.map(successes)),
        ("dice: 3, reroll: 1, keep: 2, add: might", d6.reroll([1], depth=1).highest(3, 2) + 2),
    ],
)
def test_a_roll_has_the_odds_that_icepool_gives_it(duel, roll, die):
    game = duel(f"{{roll: it, {roll}}}")
    assert chances(game, "go", "it", {"might": 2}) == exactly(die)


@pytest.mark.parametrize(
    ("test", "die"),
    [
        ("target: 8", 2 @ d6 >= 8),
        ("target: 8, ties: fail", 2 @ d6 > 8),
        ("against: {dice: D8, add: rival.might}", 2 @ d6 > d8 + 3),
        ("against: {dice: 3D8, keep: 1}, ties: succeed", 2 @ d6 >= d8.highest(3, 1)),
    ],
)
def test_a_comparison_has_the_odds_that_icepool_gives_it(duel, test, die):
    game = duel(f"{{roll: it, dice: 2D6, {test}}}")
    assert chances(game, "go", "it.success", {"rival_might": 3}) == exactly(die)


def test_a_look_up_that_never_came_is_nothing(duel):
    # D6 + 2 reaches 1 + 1 + 3 on a 3 or more.
    hit, given = Fraction(4, 6), {"might": 2, "rival_might": 1}
    game = duel(WOUND)
    expected = {"": 1 - hit, "graze": hit / 2, "gash": hit / 3, "mortal": hit / 6}
    assert chances(game, "go", "wound", given) == expected
    assert chances(game, "go", "wound.harm", given)[0] == 1 - hit
    assert chances(game, "go", "winner", given | {"rival_health": 2})["red"] == hit / 2


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ('"og", "swing"', 'there is no procedure "og"'),
        ('"go", "swing", mihgt=1', 'there is no stat or value "mihgt": did you mean "might"?'),
        (
            '"go", "swing", rival_might=1',
            "go stops at duel/procedures.yaml:4: 'might' is undefined",
        ),
        ('"go", "winner", might=1, rival_might=1', 'no "health" here'),
        ('"go", "swign", might=1, rival_might=1, rival_health=3', 'in "swign", '),
        ('"go", "swing", might=[1], rival_might=[1], health=[1]', "takes one or two lists"),
    ],
)
def test_a_slip_in_asking_is_told_at_the_chapter_s_line(duel, arguments, problem):
    with pytest.raises(ContentError, match=rf"^book/1.md:7: .*{re.escape(problem)}"):
        printed(duel(WOUND), f"odds_table({arguments})")


def test_odds_that_would_take_too_long_are_refused_at_once(duel):
    with pytest.raises(ContentError, match="more than 50,000 ways"):
        printed(duel("{roll: it, dice: 30D10}"), 'chance("go", "it > 9")')


def printed(game, call):
    source = Source(f"{{{{ {call} }}}}", Location("book/1.md", 7))
    return game.once(page_studio).environment.prose.block(source, {}).striptags()


@pytest.mark.parametrize(
    ("given", "table"),
    [
        (
            '"wound", might=2, rival_might=1',
            "Wound Chance Nothing 33% Graze 33% Gash 22% Mortal 11%",
        ),
        ('"swing.success", might=[1, 4], rival_might=1', "Might Chance 1 50% 4 100%"),
        ('"wound.harm > 1", might=[1], rival_might=[1, 4]', "Rival’s Might Might 1 4 1 25% 0%"),
        ('"wound", might=[4], rival_might=1', "Might Graze Gash Mortal 4 50% 33% 17%"),
    ],
)
def test_a_table_has_a_row_or_a_column_for_whatever_varies(duel, given, table):
    shown = printed(duel(WOUND), f'odds_table("go", {given})')
    assert shown.replace(" ", "") == table.replace(" ", "")


def test_odds_follow_the_rules(duel):
    game = duel(WOUND).with_values({"wounds.graze.up_to": 1})
    call = """chance("go", "wound == 'graze'", might=4, rival_might=1)|percent"""
    assert printed(game, call) == "17%"


def test_only_a_certainty_is_printed_as_one():
    assert [*map(percent, (0, 0.004, 0.125, 0.996, 1))] == ["0%", "<1%", "13%", ">99%", "100%"]
