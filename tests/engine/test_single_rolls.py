"""One roll of each of several real engines, enumerated, against the same roll in icepool."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

from icepool import d

from boutbook import load_game
from boutbook.examples.play import line_up
from boutbook.fighters.roster import roster
from boutbook_engine.enumerator import every_way
from boutbook_engine.games.deathslam.pins import pin


def begun(name):
    game = load_game(name)
    return game.engine.step, line_up(game, roster(game)[:2], {}).position


def chances(opening, play, outcome, **choices):
    def habit(state, question):
        return {choices[question.seat]: Fraction(1)}

    found = Counter()
    for chance, state, _ in every_way(opening, play, habit):
        found[outcome(state)] += chance
    return dict(found)


def exactly(die):
    return {outcome: die.probability(outcome) for outcome in die.outcomes()}


def test_a_trooper_who_blocks_is_hurt_by_a_higher_roll():
    step, duel = begun("troopers")
    red, blue = duel.figures.values()
    one, other, *_ = duel.rules.zones
    hurt = chances(
        duel,
        step,
        lambda after: after.figures["blue"].stamina < blue.stamina,
        red=f"attack {one}",
        blue=f"defend {other}",
    )
    assert hurt == exactly(d(red.dice["attack"]) > d(blue.dice["defend"]))


def test_a_push_must_beat_the_defence():
    step, bout = begun("basho")
    bout.clashed = True
    red, blue = (each.profile.stats for each in bout.figures.values())
    die = d(bout.rules.die)
    pushed = chances(bout, step, lambda after: after.lead == 1, red="push", blue="grab")
    assert pushed == exactly(die + red["strength"] + red["height"] > die + blue["bulk"])


def test_a_pin_must_beat_the_crowd(deathslam):
    match = line_up(deathslam, roster(deathslam)[:2], {}).position
    match.figures["blue"].crowd, match.figures["blue"].manager_used = 4, True
    pinned = chances(
        match,
        lambda state, table: pin(state, table, state.figures["red"]),
        lambda after: after.winner == "red",
    )
    assert pinned == exactly(d(match.rules.die) > 4)


def test_a_fights_hits_are_those_that_are_not_saved():
    step, match = begun("skirmish")
    red, blue = match.figures.values()
    plain = {"weapon_dice": 0, "weapon_skill": 0, "shield_dice": 0, "helmet": True}
    red.profile = replace(red.profile, combat=2, **plain)
    blue.profile = replace(blue.profile, combat=1, hit_on=3, save_on=5, **plain)
    blue.x, blue.y, match.order = red.x, red.y + match.rules.melee_distance, (red.seat,)
    hits = chances(
        match,
        step,
        lambda after: after.figures[blue.seat].hits,
        **{red.seat: f"fight {blue.seat}"},
    )
    struck = 2 @ (d(6) >= 3)
    assert hits == exactly(struck @ (d(6) < 5))
