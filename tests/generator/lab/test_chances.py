"""The odds of situations: against icepool, as pages print them, and when they are wrong."""

import re
import shutil
from fractions import Fraction
from functools import cache
from pathlib import Path

import icepool
import pytest
from icepool import d6

from boutbook import load_game
from boutbook.faults import ContentError, Location
from boutbook.lab.chances import chances
from boutbook.lab.chances.situations import situation_faults
from boutbook.load.limits import MAX_STEPS, Budget, LimitError
from boutbook.load.text import Source
from boutbook.render.studio import page_studio
from boutbook.render.templating.numerals import tenths
from boutbook_engine.games import skirmish

built_in = cache(load_game)
MANUAL = Path(__file__).parents[3] / "docs/reference/odds.md"


def exactly(die):
    return {value: Fraction(n, die.denominator()) for value, n in die.items() if n}


def printed(game, call):
    source = Source(f"{{{{ {call} }}}}", Location("book/1.md", 7))
    html = str(game.once(page_studio).environment.prose.block(source, {}))
    return " ".join(re.sub("<[^>]*>", " ", html).split())


def hits(dice, hit_on, save_on, shield=0):
    def marked(struck):
        saves = (struck + shield) @ (d6 >= save_on)
        return saves.map(lambda saved: max(0, struck - saved))

    return (dice @ (d6 >= hit_on)).map(marked)


@pytest.mark.parametrize(
    ("game", "name", "outcome", "given", "die"),
    [
        ("deathslam", "pin", "kick_out", {"crowd": 3}, d6 <= 3),
        ("deathslam", "pin", "kick_out", {"crowd": 0}, d6 == 1),
        ("deathslam", "free-pin", "pin.pinned", {"crowd": 6}, d6 + 2 > 6),
        ("deathslam", "tap-out", "winner == 'red'", {"crowd": 4}, d6 > 4),
        # A slam hits on 4+ for 4 + 3 + 3, which leaves 5 for the free pin to beat.
        (
            "deathslam",
            "finisher",
            "winner == 'red'",
            {"crowd": 15, "move": "slam", "trait": 4},
            (d6 >= 4) & (d6 + 2 > 5),
        ),
        ("deathslam", "initiative", "now.attacker == 'red'", {"speed": 4}, d6 + 1 >= d6),
        ("skirmish", "fight", "save.after", {"dice": 6}, hits(6, 3, 6)),
        (
            "skirmish",
            "fight",
            "now.blue.hits",
            {"dice": 10, "skill": "trained", "armour": "heavy", "shield": True},
            hits(10, 4, 4, shield=1),
        ),
        ("skirmish", "fight", "attack.roll.dice|max", {"dice": 3}, d6.highest(3)),
        ("skirmish", "wound", "wound_roll.stands", {"over": 2}, d6 >= 3),
        ("skirmish", "move", "moved.roll.total", {"pace": "fast"}, 3 @ d6),
        ("basho", "contest", "contested.success", {"lead": -2}, d6 - 2 > d6),
        ("brawl", "contest", "contested.success", {"lead": 1}, d6 + 1 > d6),
        ("basho", "sidestep", "contested.success", {"reading": "literal", "lead": -3}, d6 > 3),
        ("cage", "will", "will.actor == 'red'", {"lead": -1, "gas": 10}, d6 - 1 >= d6),
        ("cage", "knockout", "knockout_test.finished", {"lead": 2}, d6 + 2 > d6),
        ("cage", "submission", "winner == 'red'", {"lead": -1}, d6 - 1 > d6),
        ("troopers", "roll", "blows.rolled == 'higher'", {"faces": 12}, icepool.d12 > icepool.d8),
        # A clash: pay 1, and take 2 from a higher roll, or else 1.
        ("troopers", "round", "now.red.stamina", {"stamina": 5}, 3 - (icepool.d8 > icepool.d8)),
    ],
)
def test_a_situation_has_the_odds_that_icepool_gives_it(game, name, outcome, given, die):
    assert chances(built_in(game), name, outcome, given) == exactly(die)


@pytest.mark.parametrize(
    ("call", "text"),
    [
        ('chance("pin", "kick_out", crowd=4)|percent', "67%"),
        ('average("pin", "pin.roll.total")|tenths', "3.5"),
        ('outcomes("pin", "kick_out.after", crowd=3)|list', "[False, 8]"),
        ('outcomes("pin", "kick_out", crowd=5)|length', "0"),
        ('odds_table("pin", "kick_out", crowd=[2, 4, 5])', "Crowd Chance 2 33% 4 67% 5 –"),
        ('odds_table("pin", "winner", crowd=[3])', "Crowd Nothing Red 3 50% 50%"),
        ('average_table("pin", "now.blue.crowd", crowd=[3])', "Crowd On average 3 5.5"),
    ],
)
def test_a_page_prints_them(deathslam, call, text):
    assert printed(deathslam, call).replace(" Support", "") == text


def test_a_table_of_averages_has_one_list_down_and_one_across():
    call = 'average_table("fight", "save.after", dice=[4, 8], skill=["trained", "master"])'
    figures = [f"{dice * hit / 6 * 5 / 6:.1f}" for dice in (4, 8) for hit in (3, 1)]
    expected = "Skill Dice Trained Master 4 {} {} 8 {} {}".format(*figures)
    assert printed(built_in("skirmish"), call) == expected


def test_tenths_round_a_half_away_from_zero():
    assert [*map(tenths, (2, 0.25, -1.25, -0.04))] == ["2.0", "0.3", "−1.3", "0.0"]


def test_a_changed_rule_value_changes_the_printed_table(deathslam):
    row = "They kick out of a pin"
    before = printed(deathslam, "kick_out_table()").partition(row)[2]
    after = printed(deathslam.with_values({"pin.below": 3, "fumble": 2}), "kick_out_table()")
    assert before.split() == ["no", "pin"] * 4 + ["67%", "50%", "33%", "17%", "17%"]
    assert after.partition(row)[2].split() == ["no", "pin"] * 6 + ["33%"] * 3


@pytest.fixture
def own(write):
    """Skirmish, with this as the whole of its step, in an engine of its own."""
    folder = write("own/game.yaml", "extends: skirmish\nengine: ./engine\n").parent
    caches = shutil.ignore_patterns("__pycache__")
    shutil.copytree(Path(skirmish.__file__).parent, folder / "engine", ignore=caches)
    fighters = "{red: joan-barleycorn, blue: sergeant-kettle}"
    write("own/situations.yaml", f"go: {{fighters: {fighters}}}")

    def stepping(*lines):
        write("own/engine/steps.py", "\n    ".join(["def step(match, table):", *lines]))
        return load_game("own", allow_code=True)

    return stepping


@pytest.mark.parametrize(
    ("count", "score", "die"),
    [
        (40, "sum(die >= 5 for die in dice)", 40 @ (d6 >= 5)),
        (
            9,
            "sum((3 < die) + (die > 5) - (die <= 1) for die in dice)",
            9 @ d6.map(lambda n: (n > 3) + (n > 5) - (n == 1)),
        ),
        (
            3,
            "sum(die >= 4 for die in dice) + dice.count(6)",
            3 @ d6.map(lambda n: (n > 3) + (n == 6)),
        ),
        (3, "sum(dice)", 3 @ d6),
        (2, "len(set(dice))", (d6 != d6) + 1),
        (2, "sum(isinstance(die, int) for die in dice)", icepool.Die([2])),
    ],
)
def test_the_odds_are_those_of_the_engine_s_code_however_it_reads_a_handful(own, count, score, die):
    game = own(f"dice = table.roll_handful('red', {count}, 6, 'x')", f"match.round = {score}")
    assert chances(game, "go", "now.round", {}) == exactly(die)


def test_play_stops_once_the_outcome_is_known(own):
    game = own(
        "match.finish(table, 'red' if table.roll('red', 6, 'x') > 2 else 'blue', 'time')",
        "[table.roll('red', 100, 'y') for _ in range(9)]",
    )
    assert chances(game, "go", "match_ended.winner == 'red'", {}) == exactly(d6 > 2)


def test_a_roll_that_may_never_end_is_refused(own):
    game = own("while table.roll('red', 6, 'x') == 1: pass")
    with pytest.raises(
        ValueError, match=r"own/situations.yaml:1: this can go more than 50,000 ways"
    ):
        chances(game, "go", "winner", {})


def test_a_fault_in_the_engine_is_told_at_its_line(own):
    with pytest.raises(ValueError, match=r"own/engine/steps.py:2: the engine failed: ZeroDiv"):
        chances(own("1 / (table.roll('red', 6, 'x') - 6)"), "go", "winner", {})


def test_the_work_is_charged_to_the_text_that_asks():
    with Budget(MAX_STEPS - 10_000), pytest.raises(LimitError):
        chances(built_in("troopers"), "roll", "blows.rolled", {"faces": 99, "rival_faces": 99})


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ('"pinn", "pin"', 'there is no situation "pinn": did you mean "pin"?'),
        ('"pin", "pin", crwd=1', 'pin takes no "crwd": did you mean "crowd"?'),
        ('"pin", "kickout"', 'in "kickout", there is no "kickout" here: did you mean "kick_out"?'),
        ('"pin", "pin.pined"', 'there is no "pined" here: did you mean "pinned"?'),
        ('"pin", "now.blue"', "an outcome must come to true or false, a number or text"),
        ('"pin", "pin", crowd=5', "the rules don't allow pin with crowd=5: "),
        ('"pin", "pin", crowd="low"', "pin with crowd=low stops at "),
        ('"pin", "pin", crowd=label', "crowd must be a number, text, a list or a table"),
    ],
)
def test_a_slip_in_asking_is_told_at_the_chapter_s_line(deathslam, arguments, problem):
    with pytest.raises(ContentError, match=rf"^book/1.md:7: .*{re.escape(problem)}"):
        printed(deathslam, f"chance({arguments})")


@pytest.mark.parametrize(
    ("call", "problem"),
    [
        ('odds_table("pin", "pin", crowd=[7, 8])', "the rules don't allow pin with crowd=7"),
        ('average("pin", "pin.side")', 'an average needs numbers, but one outcome is "red"'),
    ],
)
def test_a_figure_that_would_mean_nothing_is_refused(deathslam, call, problem):
    with pytest.raises(ContentError, match=problem):
        printed(deathslam, call)


@pytest.fixture
def sample(write):
    """The manual's situation, in a variant of Basho."""
    write("mine/game.yaml", "extends: basho")
    return write("mine/situations.yaml", MANUAL.read_text("utf-8").split("```")[1][len("yaml") :])


def test_the_manual_s_sample_works(sample):
    game = load_game("mine")
    bulk = game.once(page_studio).environment.names["ready_made"]("iwagame")["bulk"]
    assert chances(game, "push", "contested.success", {"strength": 1}) == exactly(
        d6 + 3 > d6 + bulk
    )


@pytest.mark.parametrize(
    ("old", "new", "line", "problem"),
    [
        ("[push]", "[flip]", 7, 'red can\'t choose "flip" here, but only push, strike or grab'),
        (", blue: [grab]", "", 7, "blue must choose push, strike or grab (action)"),
        ("[push]", "[push, push]", 7, "the rules never ask red for this choice"),
        ("clashed: true", "clashed: true, lead: 9", 6, "lead is 9, but the ring runs from"),
        ("clashed:", "clash:", 6, 'there is no state key "clash": did you mean "clashed"?'),
        ("height:", "hight:", 4, 'there is no stat "hight": did you mean "height"?'),
        (", bulk: 2", "", 4, "the engine can't use red: bulk is missing"),
        ("{{ strength", "{{ strenght", 4, "'strenght' is undefined"),
        ("iwagame", "iwagam", 5, 'did you mean "iwagame"?'),
        ('== "red"', '== "blue"', 8, "`holds` is false for some rolls"),
        ("{strength: 2}", "{strength: 2, now: 1}", 2, '"now" already means something'),
        ("  holds", "  dice: {red: {psuh: 6}}\n  holds", 8, 'never rolls for "psuh": did you mean'),
        ("  holds", "  dice: {red: {push: 7}}\n  holds", 8, "push is 7, but must be 1 to 6"),
        ("choices:", "choice:", 7, 'did you mean "choices"?'),
    ],
)
def test_a_slip_in_a_situation_is_told_at_its_line(sample, edit, old, new, line, problem):
    edit(sample, old, new)
    fault, *_ = situation_faults(load_game("mine"))
    assert str(fault.where) == f"mine/situations.yaml:{line}"
    assert problem in fault.message


def test_verify_catches_a_situation_that_the_rules_no_longer_allow(run, write):
    write("mine/game.yaml", "extends: troopers")
    write("mine/situations.yaml", "roll:\n  choices: {red: [attack mid]}")
    assert not situation_faults(load_game("mine"))
    write("mine/rules.yaml", "zones: [high, middle, low]")
    result = run("verify", "mine")
    assert result.exit_code == 1
    assert (
        'mine/situations.yaml:2: in the situation roll, red can\'t choose "attack mid"'
        in result.output
    )


def test_a_game_of_procedures_may_have_situations_of_several_steps(write):
    write("solo/game.yaml", "format: 1\ntitle: Solo")
    write("solo/fighter.yaml", "fields: {might: {type: number}}")
    steps = "[{roll: haul, dice: 2D4}, {change: gold, by: haul + might}]"
    write(
        "solo/procedures.yaml",
        f"sides: [you]\nvalues: {{gold: {{start: 0}}}}\nprocedures: {{dig: {{steps: {steps}}}}}",
    )
    situation = "{fighters: {you: {might: 1}}, steps: 2}"
    write("solo/situations.yaml", f"twice: {situation}")
    assert chances(load_game("solo"), "twice", "now.you.gold", {}) == exactly(4 @ icepool.d4 + 2)
