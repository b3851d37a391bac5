"""The sensible player. It looks one minute ahead, and prices everything in minutes won."""

from collections.abc import Mapping
from typing import NamedTuple

from boutbook_engine import Question, Stream, chance_to_beat, chance_to_reach, remembered

from .action import COUNTER_A_FAILURE, COUNTER_A_SUCCESS
from .gameplans import Declaration
from .modifiers import Form, Terms, form_of
from .rules import Choice, Effect, Gameplan, Position, Profile, Rules, Skill
from .state import Fight, Fighter

# These are the player's opinions, and no rules.
_FINISH = 7.0
_DAMAGE = 1.5
"""For emptying a whole Damage Pool."""
_GAS = 0.7
_DOMINANCE = 0.6
_SKILL_EDGE = 0.25
_NEAR_ENOUGH = 0.08
"""It picks evenly among gameplans this close to the best, so that it is harder to read."""

_GROUND_WORK = (Skill.TAKEDOWNS, Skill.SUBMISSIONS)
"""Skills that are no reason to stay on the feet."""
_LEADS_TO = {
    Effect.TAKEDOWN: Position.GROUND,
    Effect.CLINCH: Position.CLINCH,
    Effect.STAND: Position.STANDING,
}


def sensible(fight: Fight, question: Question, stream: Stream) -> str:
    me = fight.figures[question.seat]
    if question.purpose in (COUNTER_A_SUCCESS, COUNTER_A_FAILURE):
        return _counter_or_wait(fight, me, question.purpose == COUNTER_A_FAILURE)
    if len(question.choices) == 1:
        return question.choices[0]
    worths = _worths(_corner_of(fight, me), _corner_of(fight, fight.rival(me)))
    return stream.pick_best(worths, _NEAR_ENOUGH)


def _counter_or_wait(fight: Fight, me: Fighter, actor_failed: bool) -> str:
    corner = _corner_of(fight, me)
    gameplan = fight.rules.gameplans[Position.STANDING][fight.rules.great_counters.gameplan]
    prospect = corner.matchup.prospect(gameplan)
    lands = prospect.passes
    minute = lands - (1 - lands) if actor_failed else 0
    worth = minute + lands * corner.harm(prospect) - _GAS * gameplan.cost
    return Choice.COUNTER if worth > 0 else Choice.WAIT


def _corner_of(fight: Fight, me: Fighter) -> _Corner:
    rival = fight.rival(me)
    matchup = _matchup(form_of(fight, me), form_of(fight, rival), fight.position)
    return _corner(matchup, me.gas, rival.gas, rival.pool)


@remembered
def _worths(mine: _Corner, theirs: _Corner) -> Mapping[str, float]:
    """What each of my choices is worth against the rival's best."""
    their_worths = theirs.worths(mine.best_will, 0)
    feared = max(their_worths, key=their_worths.__getitem__)
    bid = theirs.bids[feared]
    return mine.worths(bid.will, theirs.gains[bid.name])


class _Bid(NamedTuple):
    """A declaration, up to the will roll."""

    name: str
    will: int
    price: float
    breather: bool


class _Prospect(NamedTuple):
    """What a gameplan promises, whatever gas and Damage Pool the fighters have left."""

    passes: float
    damage: int
    drain: int
    effect: float
    price: float
    submission: bool
    flying: bool
    breather: bool


class _Corner:
    """One fighter's view of the coming minute."""

    def __init__(self, matchup: _Matchup, gas: int, rival_gas: int, rival_pool: int) -> None:
        self.matchup, self.gas, self.rival_gas, self.rival_pool = (
            matchup,
            gas,
            rival_gas,
            rival_pool,
        )
        self.bids, prospects, self.best_will = matchup.choices(gas)
        self.gains = {name: self._gain(each) if each else 0 for name, each in prospects.items()}

    def worths(self, rival_will: int, threat: float) -> dict[str, float]:
        """Each choice's average result, against a rival who would gain `threat` by acting."""
        worths, die = {}, self.matchup.rules.die
        for choice, (name, will, price, breather) in self.bids.items():
            acts = _chance_to_act(will - rival_will, die)
            worth = acts * self.gains[name] - (1 - acts) * threat
            if breather:
                worth -= acts + (1 - acts) * max(0, 1 - threat)
            worths[choice] = worth - price
        return worths

    def harm(self, prospect: _Prospect) -> float:
        """What damage and drain are worth, with the chance of a finish."""
        matchup, damage, worth = self.matchup, prospect.damage, 0.0
        if prospect.drain:
            worth += _GAS * min(prospect.drain, self.rival_gas)
        if damage:
            emptied = min(damage, self.rival_pool) / matchup.rival_pool
            worth += 2 * matchup.knockout * _DAMAGE * emptied
        if prospect.submission:
            return worth + _FINISH * matchup.taps
        if damage and damage >= self.rival_pool:
            return worth + _FINISH * matchup.knockout
        return worth

    def _gain(self, prospect: _Prospect) -> float:
        """The average result of being the actor."""
        if prospect.breather:
            success = self.harm(prospect) + self._breath()
        else:
            success = self.harm(prospect) + prospect.effect + 1 - prospect.flying
        return prospect.passes * success - prospect.price

    def _breath(self) -> float:
        """Gas is dearest when there is none."""
        form = self.matchup.form
        breath = min((form.rules.breather_die + 1) / 2, form.profile.gas_tank - self.gas)
        return _GAS * breath * (1 + 2 / (1 + self.gas))


@remembered
def _chance_to_act(lead: int, die: int) -> float:
    return (chance_to_beat(lead, die, die) + chance_to_beat(lead + 1, die, die)) / 2


class _Matchup:
    """What follows from the two fighters' forms and the position, which often come again."""

    def __init__(self, form: Form, rival_form: Form, position: Position) -> None:
        self.rules, self.position = form.rules, position
        self.form, self.rival_form = form, rival_form
        self.rival_pool = max(1, rival_form.profile.damage_pool)
        self.knockout = self._wins(form.knockout_attack(), rival_form.knockout_defence())
        self.taps = self._wins(form.submission_attack(), rival_form.submission_defence())

    @remembered
    def choices(self, gas: int) -> tuple[Mapping[str, _Bid], Mapping[str, _Prospect | None], int]:
        """With this much gas: each choice, each gameplan by its name, and the best will."""
        legal = self.form.declarations(self.position, gas)
        bids = {choice: _bid(self.form, declared) for choice, declared in legal.items()}
        prospects = {
            name: self.prospect(plan) if plan else None for name, plan, _ in legal.values()
        }
        return bids, prospects, max(bid.will for bid in bids.values())

    @remembered
    def prospect(self, gameplan: Gameplan) -> _Prospect:
        rules, form, effect = self.rules, self.form, gameplan.effect
        needs = rules.test.needs - sum(form.test(gameplan).values())
        flying = effect is Effect.SUBMISSION and self.position is Position.STANDING
        price = _GAS * gameplan.cost
        price += _DAMAGE * gameplan.cost_in_damage / max(1, form.profile.damage_pool)
        return _Prospect(
            passes=chance_to_reach(max(needs, rules.test.fumble + 1), rules.die),
            damage=sum(form.damage(gameplan).values()),
            drain=gameplan.drain,
            effect=self._effect(effect),
            price=price + _DOMINANCE * flying,
            submission=effect is Effect.SUBMISSION,
            flying=flying,
            breather=effect is Effect.BREATHER,
        )

    def _effect(self, effect: Effect | None) -> float:
        if effect in _LEADS_TO:
            edge = self._edge(_LEADS_TO[effect]) - self._edge(self.position)
            return _SKILL_EDGE * edge + _DOMINANCE * self._on_top(effect)
        if effect is Effect.DOMINATE:
            return _DOMINANCE * (1 + self.rival_form.dominant - self.form.dominant)
        return _DOMINANCE * self.taps if effect is Effect.SET_UP else 0

    def _on_top(self, effect: Effect | None) -> float:
        """How much a change of position adds to this fighter's dominance."""
        if effect is not Effect.TAKEDOWN:
            return self.rival_form.dominant - self.form.dominant
        mine = self.form.scramble(Skill.TAKEDOWNS)
        theirs = self.rival_form.scramble(Skill.SCRAMBLING)
        return self._wins(mine, theirs) - self._wins(theirs, mine)

    def _edge(self, position: Position) -> int:
        """How far this fighter's best skill there is above the rival's."""
        mine = _best_skill(self.rules, self.form.profile, position)
        return mine - _best_skill(self.rules, self.rival_form.profile, position)

    def _wins(self, attack: Terms, defence: Terms) -> float:
        die = self.rules.die
        return chance_to_beat(sum(attack.values()) - sum(defence.values()), die, die)


@remembered
def _bid(form: Form, declared: Declaration) -> _Bid:
    will = form.will(declared, declared.effect is Effect.TAKEDOWN)
    price = _GAS * form.rules.hard.cost * declared.hard
    return _Bid(declared.name, sum(will.values()), price, declared.effect is Effect.BREATHER)


@remembered
def _best_skill(rules: Rules, profile: Profile, position: Position) -> int:
    skills = [gameplan.skill for gameplan in rules.gameplans[position].values()]
    if position is not Position.GROUND:
        skills = [skill for skill in skills if skill not in _GROUND_WORK]
    return max((profile.trained[skill] for skill in skills), default=0)


_matchup, _corner = remembered(_Matchup), remembered(_Corner)
