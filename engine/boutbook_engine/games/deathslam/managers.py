"""Managers: where they stand, how they hype, and how they get hurt."""

from boutbook_engine import Table

from .arena import Square
from .attacks import Harm, damage_of, reverse, roll_to_hit, total, written
from .events import Hyped, ManagerDodged, ManagerHurt, ManagerPlaced, Outcome
from .rules import Choice
from .state import Match, Wrestler


def place_manager(match: Match, table: Table, wrestler: Wrestler) -> None:
    places = [f"{Choice.PLACE} {square}" for square in _floor_near(match, wrestler.square)]
    _, square = table.choose(wrestler.side, places, "place").split()
    wrestler.manager_square = square
    if table.listening:
        table.note(ManagerPlaced(side=wrestler.side, square=square))


def hype(match: Match, table: Table, attacker: Wrestler) -> None:
    earned = match.rules.managers.hype
    attacker.manager_used = True
    attacker.momentum += earned
    if table.listening:
        table.note(Hyped(side=attacker.side, earned=earned, momentum=attacker.momentum))


def can_strike_manager(match: Match, attacker: Wrestler) -> bool:
    rival = match.rival(attacker)
    return (
        rival.manager_square is not None
        and bool(rival.manager_crowd)
        and match.can_reach(attacker, rival.manager_square)
        and match.stamina >= match.rules.moves[match.rules.managers.struck_with].cost
    )


def strike_manager(match: Match, table: Table, attacker: Wrestler) -> None:
    name, rival = match.rules.managers.struck_with, match.rival(attacker)
    outcome = roll_to_hit(match, table, attacker, name, at_manager=True)
    if outcome is Outcome.HIT:
        _hurt_manager(table, rival, attacker, damage_of(match, attacker, name), "strike-manager")
    elif outcome is Outcome.FUMBLE:
        reverse(match, table, rival)


def flatten_bystander(match: Match, table: Table, employer: Wrestler, square: Square) -> None:
    """Somebody has been thrown onto the square of this wrestler's manager."""
    damage: list[Harm] = [("bystander", match.rules.throw.bystander)]
    _hurt_manager(table, employer, employer, damage, "bystander")
    dodges = [f"{Choice.DODGE} {refuge}" for refuge in _floor_near(match, square)]
    _, refuge = table.choose(employer.side, dodges, "dodge").split()
    employer.manager_square = refuge
    if table.listening:
        table.note(ManagerDodged(side=employer.side, square=refuge))


def _floor_near(match: Match, square: Square) -> list[Square]:
    """The free squares outside the ring that are adjacent, or all of them if none is."""
    return match.empty_floor(match.arena.around[square]) or match.empty_floor(match.arena.floor)


def _hurt_manager(
    table: Table, employer: Wrestler, source: Wrestler, damage: list[Harm], rule: str
) -> None:
    before = employer.manager_crowd or 0
    after = employer.manager_crowd = max(0, before - total(damage))
    if after == 0:
        employer.manager_used = True
    if table.listening:
        dealt = written(source, damage)
        table.note(
            ManagerHurt(rule=rule, side=employer.side, damage=dealt, before=before, after=after)
        )
