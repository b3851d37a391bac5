"""What every blow shares: the roll to hit, the damage, and the reversal."""

from boutbook_engine import Sum, Table, Term

from .events import Attack, Damage, Outcome, Reversal
from .rules import Move, Rules
from .state import Match, Wrestler

type Harm = tuple[str, int] | tuple[str, int, int]
"""One part of some damage: where it comes from, how much it is, and its die if it was rolled."""


def number_to_hit(move: Move, *, prone: bool) -> int:
    return (prone and move.to_hit_prone) or move.to_hit


def judge(rules: Rules, roll: int, needs: int) -> Outcome:
    if roll <= rules.fumble:
        return Outcome.FUMBLE
    return Outcome.HIT if roll >= needs else Outcome.BOTCH


def roll_to_hit(
    match: Match,
    table: Table,
    attacker: Wrestler,
    name: str,
    *,
    finisher: bool = False,
    at_manager: bool = False,
) -> Outcome:
    """Pay for the move, and roll for it."""
    move, die = match.rules.moves[name], match.rules.die
    match.stamina -= move.cost
    needs = number_to_hit(move, prone=not at_manager and match.rival(attacker).prone)
    roll = table.roll(attacker.side, die, "to-hit")
    outcome = judge(match.rules, roll, needs)
    if table.listening:
        table.note(
            Attack(
                side=attacker.side,
                move=name,
                finisher=finisher,
                at_manager=at_manager,
                cost=move.cost,
                roll=Sum.rolled(attacker.side, roll, die),
                needs=needs,
                outcome=outcome,
            )
        )
    return outcome


def damage_of(match: Match, attacker: Wrestler, name: str) -> list[Harm]:
    move = match.rules.moves[name]
    return [(move.trait, attacker.profile.traits[move.trait]), (name, move.damage)]


def total(damage: list[Harm]) -> int:
    return max(0, sum([harm[1] for harm in damage]))


def written(source: Wrestler, damage: list[Harm]) -> Sum:
    return Sum.of(source.side, *(Term(*harm) for harm in damage))


def hurt(table: Table, victim: Wrestler, source: Wrestler, damage: list[Harm]) -> bool:
    """Take the damage off Crowd Support, and say whether it would have gone below 0."""
    before, amount = victim.crowd, total(damage)
    victim.crowd = max(0, before - amount)
    if table.listening:
        dealt = written(source, damage)
        table.note(Damage(side=victim.side, damage=dealt, before=before, after=victim.crowd))
    return amount > before


def reverse(match: Match, table: Table, defender: Wrestler) -> None:
    match.attacker = defender.side
    if table.listening:
        table.note(Reversal(side=defender.side, stamina=match.stamina))
