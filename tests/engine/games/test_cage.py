"""D6 Sided Cage: its player, its roster, its tables and its schema."""

import re
import shutil
from collections import Counter

import pytest

from boutbook import ContentError, load_game
from boutbook.examples.example import example_names, run_example
from boutbook.examples.match import Match
from boutbook.examples.players import seat_players
from boutbook.fighters.fighter import make_fighter
from boutbook.fighters.roster import ready_made, roster
from boutbook.load.folders import BUILT_IN
from boutbook.load.part import Part
from boutbook.render.parts import RECIPES
from boutbook.render.setup import Setup
from boutbook_engine.games.cage.gameplans import Declaration, open_gameplans
from boutbook_engine.games.cage.modifiers import form_of
from boutbook_engine.games.cage.rules import Effect, Position
from boutbook_engine.tables import RandomTable, ScriptTable

BREATHER = "take-a-breather"


@pytest.fixture(scope="module")
def cage():
    return load_game("cage")


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(BUILT_IN / "cage", tmp_path / "cage")


def opening(game, red, blue):
    return Match.set_up(game, {"red": red, "blue": blue}, {}).position


def winners(game, red, blue, players, seeds):
    start, seated = opening(game, red, blue), seat_players(game, players)
    for seed in seeds:
        fight = start.copy()
        game.engine.play_out(fight, RandomTable(fight, seated, seed))
        yield fight.winner


def changed(game, **fields):
    """Gus Mulligan, with other values."""
    gus = ready_made(game, "gus-mulligan")
    return make_fighter(game, gus.document.with_data(gus.as_written() | fields))


def markup(game, part):
    return [str(section.markup) for section in RECIPES[part].render(game, Setup()).sections]


@pytest.mark.parametrize(
    ("side", "players"), [("red", ["sensible", "random"]), ("blue", ["random", "sensible"])]
)
def test_sensible_wins_three_in_four_against_random(cage, side, players):
    tally = Counter()
    for index, fighter in enumerate(roster(cage)):
        tally.update(winners(cage, fighter, fighter, players, range(index * 40, index * 40 + 40)))
    assert tally[side] / tally.total() >= 0.75


def test_eight_fighters_use_every_background_and_ability(cage):
    fighters = [fighter.values for fighter in roster(cage)]
    assert len({each["name"] for each in fighters}) == 8
    used = {name for each in fighters for name in each["backgrounds"]}
    assert used == set(cage.rules["backgrounds"])
    abilities = {None, "crazy-strong", "great-counters", "submission-artist"}
    assert {each["ability"] for each in fighters} == abilities


def test_the_examples_show_every_sort_of_choice(cage):
    scripts = [run_example(cage, name).script.says for name in example_names(cage)]
    choices = {pick for each in scripts for picks in each.choices.values() for pick in picks}
    assert {"counter", "wait", "hang-on", BREATHER} <= choices
    assert any(choice.endswith(" hard") for choice in choices)


def test_a_background_taken_twice_counts_twice(cage):
    fighter = changed(cage, backgrounds=["judo", "judo"])
    added = {key: total - fighter.values[key] for key, total in fighter.derived["trained"].items()}
    assert {key: bonus for key, bonus in added.items() if bonus} == {
        "takedowns": 4,
        "submissions": 2,
    }


def test_a_skill_with_two_linked_stats_uses_the_higher(cage):
    linked = changed(cage, power=2, finesse=5, conditioning=3, heart=2).derived["linked"]
    assert (linked["striking"], linked["clinch"]) == ("finesse", "power")


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"power": 4, "finesse": 4, "conditioning": 4, "heart": 1}, "stats total 13"),
        ({"striking": 9}, "has 8 points"),
        ({"power": 0, "finesse": 4, "conditioning": 4, "heart": 4}, "a stat runs from 1 to 10"),
        ({"backgrounds": ["judo"]}, "must list exactly 2"),
        ({"backgrounds": ["judo", "boxng"]}, 'did you mean "boxing"'),
        ({"ability": "crazy-strung"}, 'did you mean "crazy-strong"'),
    ],
)
def test_an_illegal_fighter_is_told_why(cage, fields, fault):
    with pytest.raises(ContentError, match=fault):
        changed(cage, **fields)


@pytest.mark.slow
def test_a_new_row_is_a_gameplan_with_a_card_in_each_deck_and_a_line_on_the_sheet(folder, edit):
    row = "    foot-stomp: {skill: clinch, damage: 2, drain: 1, cost: 1}\n"
    edit(folder / "rules.yaml", "  clinch:\n", f"  clinch:\n{row}")
    game = load_game(folder)
    fighter = changed(game, power=4, finesse=1, conditioning=3, heart=4)
    fight = opening(game, fighter, fighter)
    fight.position = Position.CLINCH
    choices = {"red": ["foot-stomp"], "blue": [BREATHER]}
    game.engine.advance(fight, ScriptTable({"red": [6, 2], "blue": [1]}, choices))

    red, blue = fight.figures.values()
    assert (red.gas, blue.gas, blue.pool) == (7 - 1, 7 - 1, 8 - 2)
    assert "".join(markup(game, Part.CARDS)).count(">FOOT STOMP<") == 2
    assert "Foot Stomp" in "".join(markup(game, Part.SHEET))


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("stick-and-move:", "wait:", "gameplans.standing.wait"),
        ("gameplan: swing-for-the-fences", "gameplan: lay-and-pray", "not one of the standing"),
    ],
)
def test_rules_that_could_not_be_played_are_refused(folder, edit, old, new, fault):
    edit(folder / "rules.yaml", old, new)
    with pytest.raises(ContentError, match=fault):
        load_game(folder)


def test_each_sheet_prints_the_will_and_test_bonuses_that_the_engine_adds(cage):
    printed = re.findall(r'class="bonus[^"]*">\+(\d+)<', "".join(markup(cage, Part.ROSTER)))
    added = []
    for fighter in roster(cage):
        fight = opening(cage, fighter, fighter)
        red = fight.figures["red"]
        form = form_of(fight, red)
        for position in Position:
            plans = open_gameplans(fight.rules, position, red.profile.ability, dominant=True)
            for name, plan in plans.items():
                will = form.will(Declaration(name, plan), takedown=plan.effect is Effect.TAKEDOWN)
                added += [sum(will.values()), sum(form.test(plan).values())]
    assert list(map(int, printed)) == added


@pytest.mark.parametrize(
    ("values", "flaw"),
    [
        ({"red.gas": 11}, "the Gas Tank holds"),
        ({"blue.pool": 11}, "the Damage Pool holds"),
        ({"dominant": "red"}, "nobody is dominant off the ground"),
        ({"minute": 15}, "the fight ends with 15"),
        ({"minute": 6, "red.minutes": 1, "blue.minutes": 1}, "this round has had 1"),
        ({"minute": 4, "red.rounds": 1}, "the fight has had 0"),
        ({"minute": 1, "red.set_up": True, "blue.set_up": True}, "only one can have acted"),
    ],
)
def test_a_position_that_could_not_occur_is_named(cage, values, flaw):
    fight = opening(cage, *roster(cage)[:2])
    slots = cage.engine.slots(fight)
    for key, value in values.items():
        setattr(*slots[key], value)
    (found,) = cage.engine.flaws(fight)
    assert flaw in found
