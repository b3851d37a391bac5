"""The sensible player: it prices each action in zones, and leans towards the best.

Its weights are opinions about the game, not rules of it.
"""

from boutbook_engine import Question, Stream, chance_to_beat, chance_to_reach

from .choices import holds, shoves
from .contests import footing_of
from .rules import Choice, Effect
from .sidesteps import footwork
from .state import Bout, Rikishi

_WORTH_OF_A_MODIFIER = 0.12
_WORTH_OF_A_LOST_ACTION = 0.5
_WORTH_OF_THE_LAST_ZONE = 1.3
_GOOD_ENOUGH = 0.08
"""It picks evenly among actions this close to the best, so that it is harder to read."""


def sensible(bout: Bout, question: Question, stream: Stream) -> str:
    if len(question.choices) == 1:
        return question.choices[0]
    me = bout.figures[question.seat]
    worths = {choice: _worth(bout, me, choice) for choice in question.choices}
    return stream.pick_best(worths, within=_GOOD_ENOUGH)


def _worth(bout: Bout, me: Rikishi, choice: str) -> float:
    if choice == Choice.SIDESTEP:
        return _worth_of_sidestep(bout, me, bout.lead_of(me))
    if choice == Choice.GRAB:
        return _worth_of_grab(bout, me)
    if choice in shoves(bout.rules):
        return _worth_of_shove(bout, me, choice)
    return _worth_of_hold(bout, me, choice)


def _chance(bout: Bout, actor: Rikishi, action: str) -> float:
    footing, die = footing_of(bout, actor, action), bout.rules.die
    margin = footing.advantage + actor.modifier
    if footing.opposed:
        return chance_to_beat(margin - bout.rival(actor).modifier, die, die)
    return chance_to_reach(1 - margin, die)


def _zones_to_win(bout: Bout, me: Rikishi) -> int:
    return len(bout.rules.zones) - bout.lead_of(me)


def _worth_of_sidestep(bout: Bout, me: Rikishi, lead: int) -> float:
    gain = footwork(lead)[1] - lead + _WORTH_OF_A_LOST_ACTION
    return _chance(bout, me, Choice.SIDESTEP) * gain


def _worth_of_shove(bout: Bout, me: Rikishi, name: str) -> float:
    action, chance = bout.rules.actions[name], _chance(bout, me, name)
    last = _zones_to_win(bout, me) == 1
    modifier = chance * action.on_success + (1 - chance) * action.on_failure
    worth = chance * (_WORTH_OF_THE_LAST_ZONE if last else 1) - modifier * _WORTH_OF_A_MODIFIER
    if action.invites_sidestep:
        rival = bout.rival(me)
        lead, instead = bout.lead_of(rival), _best_shove(bout, rival)
        if_it_fails = max(_worth_of_sidestep(bout, rival, lead) - instead, 0)
        if_it_lands = 0 if last else max(_worth_of_sidestep(bout, rival, lead - 1) - instead, 0)
        worth -= chance * if_it_lands + (1 - chance) * if_it_fails
    return worth


def _worth_of_hold(bout: Bout, me: Rikishi, name: str) -> float:
    chance, needed = _chance(bout, me, name), _zones_to_win(bout, me)
    if bout.rules.actions[name].effect is Effect.THROW:
        return chance * needed
    return sum(chance ** (zone + 1) for zone in range(needed))


def _worth_of_grab(bout: Bout, me: Rikishi) -> float:
    rival = bout.rival(me)
    chance = 1 if rival.grip else 1 - _best_shove(bout, rival)
    # A grip takes a second round to use.
    return chance * max(_worth_of_hold(bout, me, name) for name in holds(bout.rules)) / (1 + chance)


def _best_shove(bout: Bout, actor: Rikishi) -> float:
    return max([_chance(bout, actor, name) for name in shoves(bout.rules)], default=0)
