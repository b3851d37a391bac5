"""What hits do: they wear a figure down, and in the end they put it out of action."""

from boutbook_engine import Sum, Table, Term

from .events import WoundRoll
from .rules import Rules
from .state import Figure, Skirmish


def dice_lost(rules: Rules, figure: Figure) -> int:
    return figure.hits // rules.harm.every * rules.harm.dice


def inches_lost(rules: Rules, figure: Figure) -> int:
    return figure.hits // rules.harm.every * rules.harm.inches


def roll_for_wounds(match: Skirmish, table: Table, figure: Figure) -> None:
    seat, die, toughness = figure.seat, match.rules.die, figure.profile.toughness
    first = match.rules.harm.first_wound_roll
    roll = table.roll(seat, die, "wound")
    figure.out = roll < figure.hits - toughness + first
    if table.listening:
        terms = Term("hits", figure.hits), Term("toughness", -toughness), Term("wound", first)
        table.note(
            WoundRoll(
                seat=seat,
                needs=Sum.of(seat, *terms),
                roll=Sum.rolled(seat, roll, die),
                stands=not figure.out,
            )
        )
