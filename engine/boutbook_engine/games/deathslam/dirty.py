"""A Heel's Dirty Tactic."""

from boutbook_engine import Sum, Table

from .attacks import damage_of, hurt, judge
from .events import AttackStolen, DirtyTactic, Outcome
from .rules import Alignment, Archetype, Choice
from .state import Match, Wrestler


def offer_dirty_tactic(match: Match, table: Table, defender: Wrestler) -> None:
    attacker = match.rival(defender)
    if (
        defender.profile.alignment is not Alignment.HEEL
        or defender.dirty_used
        or attacker.square not in match.arena.around[defender.square]
        or table.choose(defender.side, (Choice.DIRTY, Choice.WAIT), "dirty") == Choice.WAIT
    ):
        return

    defender.dirty_used = True
    outcome = _roll(match, table, defender, reroll=False)
    if outcome is not Outcome.HIT and defender.can_call_on(Archetype.CHEAT):
        defender.manager_used = True
        outcome = _roll(match, table, defender, reroll=True)

    if outcome is Outcome.FUMBLE:
        match.finish(table, attacker.side, "disqualification")
    elif outcome is Outcome.HIT:
        hurt(table, attacker, defender, damage_of(match, defender, match.rules.dirty.move))
        match.attacker = defender.side
        if table.listening:
            table.note(AttackStolen(side=defender.side, stamina=match.stamina))


def _roll(match: Match, table: Table, heel: Wrestler, *, reroll: bool) -> Outcome:
    rules = match.rules
    needs = rules.moves[rules.dirty.move].to_hit
    roll = table.roll(heel.side, rules.die, "dirty")
    outcome = judge(rules, roll, needs)
    if table.listening:
        table.note(
            DirtyTactic(
                rule="cheat" if reroll else "dirty",
                side=heel.side,
                reroll=reroll,
                roll=Sum.rolled(heel.side, roll, rules.die),
                needs=needs,
                outcome=outcome,
            )
        )
    return outcome
