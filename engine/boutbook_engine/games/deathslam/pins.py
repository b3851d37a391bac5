"""Pins and kick-outs."""

from boutbook_engine import Sum, Table, Term

from .events import KickOut, Pin, Rose
from .rules import Archetype, Choice
from .state import Match, Wrestler


def can_pin(match: Match, attacker: Wrestler) -> bool:
    rules, defender = match.rules.pin, match.rival(attacker)
    return (
        match.in_last_bout
        and match.can_reach(attacker, defender.square)
        and defender.crowd < rules.below
        and match.stamina >= rules.cost
    )


def pin(match: Match, table: Table, attacker: Wrestler) -> None:
    _cover(match, table, attacker, "pinfall", cost=match.rules.pin.cost, bonus=0)


def offer_free_pin(match: Match, table: Table, attacker: Wrestler) -> None:
    if table.choose(attacker.side, (Choice.PIN, Choice.WAIT), "free-pin") == Choice.PIN:
        _cover(match, table, attacker, "free-pin", cost=0, bonus=match.rules.finisher.pin_bonus)


def _cover(
    match: Match, table: Table, attacker: Wrestler, rule: str, *, cost: int, bonus: int
) -> None:
    defender, die = match.rival(attacker), match.rules.die
    match.stamina -= cost
    roll = table.roll(attacker.side, die, "pin")
    fumbled = roll <= match.rules.fumble
    pinned = not fumbled and roll + bonus > defender.crowd
    if table.listening:
        table.note(
            Pin(
                rule=rule,
                side=attacker.side,
                cost=cost,
                roll=Sum.rolled(attacker.side, roll, die, {"finisher": bonus}),
                crowd=defender.crowd,
                fumbled=fumbled,
                pinned=pinned,
            )
        )
    if pinned:
        match.finish(table, attacker.side, "pinfall")
    else:
        _kick_out(match, table, defender)


def _kick_out(match: Match, table: Table, defender: Wrestler) -> None:
    before, recovery, medic = defender.crowd, match.rules.pin.recovery, 0
    if (
        defender.can_call_on(Archetype.MEDIC)
        and table.choose(defender.side, (Choice.MEDIC, Choice.WAIT), "medic") == Choice.MEDIC
    ):
        defender.manager_used, medic = True, match.rules.managers.medic
    defender.crowd += recovery + medic
    if table.listening:
        regained = Sum.of(defender.side, Term("kick-out", recovery), Term("medic", medic))
        table.note(
            KickOut(side=defender.side, recovery=regained, before=before, after=defender.crowd)
        )
    for wrestler in match.figures.values():
        if wrestler.prone:
            match.stand_up(wrestler)
            if table.listening:
                table.note(Rose(side=wrestler.side))
    match.end_round()
