"""The sensible player: it weighs each fight, takes the best, and lets the wounded bleed.

Both figures strike in every fight, so most fights are an even trade, whoever starts them. What is
left to gain lies in good pairings, and in wasting no hits on the dying. So it never gangs up: a
mob beats a figure far past its Toughness before it can fall, and is struck back all the while.
The weights are opinions about the game, not rules of it.
"""

from math import comb, dist

from boutbook_engine import Question, Stream, chance_to_reach, remembered

from .melee import pool
from .movement import stride_of
from .rules import Choice, HarmRules, Profile, Rules
from .state import Figure, Skirmish

_COST_OF_AN_INCH = 0.05
_USUAL_POOL = 4
_GRIT = 2
"""The hits past its Toughness after which a figure is as good as gone."""
_EASY_PREY = 1.0
_PATIENCE = 0.5
"""The share of the clock for which it will wait for a better fight."""


def sensible(match: Skirmish, question: Question, stream: Stream) -> str:
    me, rules = match.figures[question.seat], match.rules
    if question.purpose == "fight":
        enemy = max(match.within_reach(me), key=lambda each: _gain(rules, me, each))
        return f"{Choice.FIGHT} {enemy.seat}"
    desperate = me.wounded or match.round > _PATIENCE * rules.time.rounds
    quarries = match.enemies(me) if desperate else _worth_fighting(match, me)
    if not quarries:
        return Choice.HOLD.value
    quarry = max(
        quarries,
        key=lambda each: _gain(rules, me, each) - _COST_OF_AN_INCH * dist(me.place, each.place),
    )
    charge = f"{Choice.ADVANCE} {quarry.seat} {_fastest(match, me)}"
    return charge if charge in question.choices else f"{Choice.FACE} {quarry.seat}"


def _worth_fighting(match: Skirmish, me: Figure) -> list[Figure]:
    """Any easy prey; or else, if no friend is fighting or has a better match, its own best."""
    rules, friends = match.rules, match.in_action(me.side)
    free = [
        enemy
        for enemy in match.enemies(me)
        if enemy.hits <= enemy.profile.toughness and not match.within_reach(enemy)
    ]
    gains = [_gain(rules, me, enemy) for enemy in free]
    enough = min(max(gains, default=_EASY_PREY), _EASY_PREY)
    if enough < _EASY_PREY and (
        any(map(match.within_reach, friends))
        or any(_gain(rules, friend, enemy) > enough for friend in friends for enemy in free)
    ):
        return []
    return [enemy for enemy, gain in zip(free, gains, strict=True) if gain >= enough]


def _fastest(match: Skirmish, me: Figure) -> str:
    def usual_distance(pace: str) -> float:
        stride = stride_of(match, pace)
        a_die = max((stride.faces + 1) / 2 + match.going, 0)
        return stride.share * me.profile.movement + stride.dice * a_die

    return max(match.rules.paces, key=usual_distance)


def _gain(rules: Rules, me: Figure, enemy: Figure) -> float:
    return _loss(rules, me, enemy) - _loss(rules, enemy, me)


def _loss(rules: Rules, attacker: Figure, defender: Figure) -> float:
    """The worth that one fight can be expected to take from the defender."""
    dice = sum(pool(rules, attacker, defender).values())
    return _expected_loss(rules.die, rules.harm, dice, defender.profile, defender.hits)


@remembered
def _expected_loss(die: int, harm: HarmRules, dice: int, profile: Profile, hits: int) -> float:
    """A figure's worth is the dice that it will throw before it falls, so each hit takes some."""
    usual = sum(n * chance for n, chance in enumerate(_unsaved(die, _USUAL_POOL, profile)))
    fresh = profile.combat + profile.weapon_dice + profile.weapon_skill
    lost = expected = 0.0
    for taken, chance in enumerate(_unsaved(die, dice, profile), start=hits):
        expected += chance * lost
        life = min(max((profile.toughness + _GRIT - taken) / _GRIT, 0), 1)
        lost += life * max(fresh - taken // harm.every * harm.dice, 1)
    return expected / usual if usual else 0


def _unsaved(die: int, dice: int, profile: Profile) -> list[float]:
    """The chance that a handful leaves no hits after saves, one hit, and so on."""
    chances = [0.0] * (dice + 1)
    for struck, to_hit in enumerate(_successes(die, dice, profile.hit_on)):
        saves = _successes(die, struck + profile.shield_dice, profile.save_on)
        for saved, to_save in enumerate(saves):
            chances[max(struck - saved, 0)] += to_hit * to_save
    return chances


def _successes(die: int, dice: int, needs: int) -> list[float]:
    chance = chance_to_reach(needs, die)
    return [comb(dice, n) * chance**n * (1 - chance) ** (dice - n) for n in range(dice + 1)]
