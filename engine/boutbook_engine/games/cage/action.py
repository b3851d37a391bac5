"""The actor's gameplan, and the counter that may interrupt it."""

from dataclasses import dataclass

from boutbook_engine import Side, Sum, Term

from .effects import apply_effect
from .events import Fell, HungOn, Hurt, Merit, Tested, Waited
from .finishes import knockout_test, submission_test
from .judges import Claim
from .minute import Minute, Roll
from .rules import Ability, Choice, Effect, Gameplan, Position

COUNTER_A_SUCCESS = "counter-a-success"
COUNTER_A_FAILURE = "counter-a-failure"
"""The purposes of the choice to counter. Whoever makes it has seen the actor's test."""


@dataclass(slots=True)
class Attempt:
    side: Side
    name: str
    gameplan: Gameplan
    natural: int
    passed: bool


def act(minute: Minute, will: Roll) -> Claim:
    """Play the gameplan that won the will roll, and say who has earned the minute by it."""
    side, fight = will.side, minute.fight
    name, gameplan, _ = minute.declared[side]
    if gameplan is None:
        if minute.table.listening:
            minute.table.note(HungOn(side=side))
        return Claim(None, Merit.NOTHING)

    action = _test(minute, side, name, gameplan)
    counter = _offer_counter(minute, action, will)
    if counter and counter.passed:
        _land(minute, counter, by_counter=True)
        if fight.winner or fight.position is Position.GROUND:
            return Claim(side.other, Merit.COUNTER)

    succeeded = _resolve(minute, action)
    if counter is None:
        return Claim(side, Merit.SUCCESS) if succeeded else Claim(None, Merit.NOTHING)
    if counter.passed and not succeeded:
        return Claim(side.other, Merit.COUNTER)
    return Claim(side, Merit.COUNTER_WASTED)


def _test(
    minute: Minute, side: Side, name: str, gameplan: Gameplan, *, counter: bool = False
) -> Attempt:
    fighter, rules = minute.fight.figures[side], minute.fight.rules.test
    fighter.change_gas(-gameplan.cost)
    fighter.take_damage(gameplan.cost_in_damage)
    roll = minute.roll(side, minute.forms[side].test(gameplan), "counter" if counter else "test")
    fumbled = roll.natural <= rules.fumble
    passed = not fumbled and roll.total >= rules.needs
    if minute.table.listening:
        minute.table.note(
            Tested(
                rule="great-counters" if counter else "test",
                side=side,
                gameplan=name,
                counter=counter,
                cost=gameplan.cost,
                cost_in_damage=gameplan.cost_in_damage,
                roll=roll.working(),
                needs=rules.needs,
                fumbled=fumbled,
                passed=passed,
            )
        )
    return Attempt(side, name, gameplan, roll.natural, passed)


def _offer_counter(minute: Minute, action: Attempt, will: Roll) -> Attempt | None:
    fight, table, side = minute.fight, minute.table, action.side.other
    fighter, rules = fight.figures[side], fight.rules.great_counters
    gameplan = fight.rules.gameplans[Position.STANDING][rules.gameplan]
    if not (
        fighter.has(Ability.GREAT_COUNTERS)
        and fight.position is Position.STANDING
        and min(will.natural, action.natural) <= rules.opening
        and fighter.gas >= gameplan.cost
    ):
        return None
    purpose = COUNTER_A_SUCCESS if action.passed else COUNTER_A_FAILURE
    if table.choose(side, (Choice.COUNTER, Choice.WAIT), purpose) == Choice.COUNTER:
        return _test(minute, side, rules.gameplan, gameplan, counter=True)
    if table.listening:
        table.note(Waited(side=side))
    return None


def _resolve(minute: Minute, action: Attempt) -> bool:
    """Carry out the actor's gameplan, and say whether the judges count it a success."""
    fight, side = minute.fight, action.side
    flying = action.gameplan.effect is Effect.SUBMISSION and fight.position is Position.STANDING
    if action.passed:
        _land(minute, action)
    if flying and not fight.winner:
        fight.go_to(Position.GROUND, side.other)
        if minute.table.listening:
            minute.table.note(Fell(side=side))
        return False
    return action.passed


def _land(minute: Minute, attempt: Attempt, *, by_counter: bool = False) -> None:
    side, effect = attempt.side, attempt.gameplan.effect
    damage = _hurt(minute, attempt)
    if effect is Effect.SUBMISSION:
        submission_test(minute, side)
    elif damage and minute.fight.figures[side.other].pool == 0:
        knockout_test(minute, side, by_counter=by_counter)
    elif effect and not by_counter:
        apply_effect(minute, side, effect)


def _hurt(minute: Minute, attempt: Attempt) -> int:
    """Apply damage and drain, and return the damage."""
    target, drain = minute.fight.figures[attempt.side.other], attempt.gameplan.drain
    terms = minute.forms[attempt.side].damage(attempt.gameplan)
    damage, pool, gas = sum(terms.values()), target.pool, target.gas
    target.take_damage(damage)
    target.change_gas(-drain)
    if minute.table.listening and (damage or drain):
        minute.table.note(
            Hurt(
                side=target.side,
                gameplan=attempt.name,
                damage=Sum.of(attempt.side, *(Term(*term) for term in terms.items())),
                drain=drain,
                pool_before=pool,
                pool=target.pool,
                gas_before=gas,
                gas=target.gas,
            )
        )
    return damage
