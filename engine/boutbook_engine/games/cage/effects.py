"""What a successful gameplan does after its damage and drain, short of ending the fight."""

from boutbook_engine import Side, Sum, Term

from .events import Breathed, Dominated, Moved, Scramble, SetUp
from .minute import Minute
from .rules import Effect, Position, Skill


def apply_effect(minute: Minute, side: Side, effect: Effect) -> None:
    match effect:
        case Effect.TAKEDOWN:
            _take_down(minute, side)
        case Effect.CLINCH:
            _move(minute, side, Position.CLINCH)
        case Effect.STAND:
            _move(minute, side, Position.STANDING)
        case Effect.DOMINATE:
            _dominate(minute, side)
        case Effect.SET_UP:
            _set_up(minute, side)
        case Effect.BREATHER:
            _breathe(minute, side)


def _take_down(minute: Minute, side: Side) -> None:
    attack = minute.roll(side, minute.forms[side].scramble(Skill.TAKEDOWNS), "scramble")
    other = side.other
    defence = minute.roll(other, minute.forms[other].scramble(Skill.SCRAMBLING), "scramble")
    dominant = None
    if attack.total != defence.total:
        dominant = side if attack.total > defence.total else other
    minute.fight.go_to(Position.GROUND, dominant)
    if minute.table.listening:
        minute.table.note(
            Scramble(
                side=side, attack=attack.working(), defence=defence.working(), dominant=dominant
            )
        )


def _move(minute: Minute, side: Side, position: Position) -> None:
    minute.fight.go_to(position)
    if minute.table.listening:
        minute.table.note(Moved(rule="moving", side=side, position=position))


def _dominate(minute: Minute, side: Side) -> None:
    minute.fight.go_to(Position.GROUND, side)
    if minute.table.listening:
        minute.table.note(Dominated(side=side))


def _set_up(minute: Minute, side: Side) -> None:
    minute.fight.figures[side].set_up = True
    if minute.table.listening:
        minute.table.note(SetUp(side=side))


def _breathe(minute: Minute, side: Side) -> None:
    fighter, faces = minute.fight.figures[side], minute.fight.rules.breather_die
    before, roll = fighter.gas, minute.table.roll(side, faces, "breather")
    fighter.change_gas(roll)
    if minute.table.listening:
        regained = Sum.of(side, Term.die(roll, faces, "breath"))
        minute.table.note(Breathed(side=side, roll=regained, before=before, after=fighter.gas))
