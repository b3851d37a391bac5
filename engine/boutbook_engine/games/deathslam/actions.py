"""What the Attacker may do with their Stamina."""

from functools import cache

from boutbook_engine import Table

from .arena import POINTS, Point, Square
from .events import Passed, Stepped, Stood
from .managers import can_strike_manager, hype, strike_manager
from .moves import can_finish, make_finisher, make_move, possible_moves
from .pins import can_pin, pin
from .rules import Archetype, Choice
from .state import Match, Wrestler


def legal_actions(match: Match, attacker: Wrestler) -> list[str]:
    """The one place that says what is legal: `take_action` trusts it."""
    rules = match.rules
    actions: list[str] = []
    if attacker.prone:
        if match.stamina >= rules.costs.stand:
            actions.append(Choice.STAND)
    else:
        actions += possible_moves(match, attacker)
        if can_finish(match, attacker):
            actions.append(Choice.FINISHER)
        if can_pin(match, attacker):
            actions.append(Choice.PIN)
        if can_strike_manager(match, attacker):
            actions.append(Choice.STRIKE_MANAGER)
        if match.stamina >= rules.costs.step:
            within_a_step = (attacker.square, *match.arena.around[attacker.square])
            for square in match.free_for(attacker, within_a_step):
                actions += _steps_onto(square)
    if attacker.can_call_on(Archetype.HYPE_MAN):
        actions.append(Choice.HYPE)
    actions.append(Choice.END)
    return actions


def take_action(match: Match, table: Table, attacker: Wrestler, action: str) -> None:
    match action.split():
        case [Choice.STEP, square, facing]:
            _step(match, table, attacker, square, Point(facing))
        case [Choice.STAND]:
            _stand(match, table, attacker)
        case [Choice.END]:
            if table.listening:
                table.note(Passed(side=attacker.side, stamina=match.stamina))
            match.end_round()
        case [Choice.PIN]:
            pin(match, table, attacker)
        case [Choice.FINISHER]:
            make_finisher(match, table, attacker)
        case [Choice.HYPE]:
            hype(match, table, attacker)
        case [Choice.STRIKE_MANAGER]:
            strike_manager(match, table, attacker)
        case _:
            make_move(match, table, attacker, action)


@cache
def _steps_onto(square: Square) -> tuple[str, ...]:
    return tuple(f"{Choice.STEP} {square} {point}" for point in POINTS)


def _step(match: Match, table: Table, attacker: Wrestler, square: Square, facing: Point) -> None:
    cost, origin = match.rules.costs.step, attacker.square
    match.stamina -= cost
    attacker.square, attacker.facing = square, facing
    if table.listening:
        table.note(
            Stepped(side=attacker.side, origin=origin, square=square, facing=facing, cost=cost)
        )


def _stand(match: Match, table: Table, attacker: Wrestler) -> None:
    cost = match.rules.costs.stand
    match.stamina -= cost
    match.stand_up(attacker)
    if table.listening:
        table.note(Stood(side=attacker.side, cost=cost))
