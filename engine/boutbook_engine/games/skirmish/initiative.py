"""The order in which the figures act this round."""

from collections.abc import Sequence

from boutbook_engine import Side, Sum, Table, Term

from .events import Initiative, OrderSettled, RoundBegan, SideInitiative, Tied
from .rules import InitiativeBy
from .state import Figure, Skirmish


def roll_initiative(match: Skirmish, table: Table) -> None:
    match.round += 1
    if table.listening:
        table.note(RoundBegan(round=match.round))
    if match.initiative_by is InitiativeBy.SIDE:
        first = _roll_for_sides(match, table)
        order = match.in_action(first) + match.in_action(first.other)
    else:
        order = _rank(match, table, [each for each in match.figures.values() if not each.out])
    match.order = tuple(figure.seat for figure in order)
    if table.listening:
        table.note(OrderSettled(order=match.order))


def _rank(match: Skirmish, table: Table, figures: Sequence[Figure]) -> list[Figure]:
    """Highest roll first. Those that tie roll again among themselves."""
    by_total: dict[int, list[Figure]] = {}
    for figure in figures:
        by_total.setdefault(_roll(match, table, figure), []).append(figure)
    order: list[Figure] = []
    for total in sorted(by_total, reverse=True):
        level = by_total[total]
        if len(level) > 1:
            if table.listening:
                table.note(Tied(seats=tuple(figure.seat for figure in level)))
            level = _rank(match, table, level)
        order += level
    return order


def _roll(match: Skirmish, table: Table, figure: Figure) -> int:
    seat, die, bonus = figure.seat, match.rules.die, figure.profile.initiative
    dice = table.roll_handful(seat, match.rules.initiative.dice, die, "initiative")
    if table.listening:
        roll = Sum.of(seat, *(Term.die(each, die) for each in dice), Term("initiative", bonus))
        table.note(Initiative(seat=seat, roll=roll))
    return sum(dice) + bonus


def _roll_for_sides(match: Skirmish, table: Table) -> Side:
    die = match.rules.die
    red, blue = table.roll_off(Side.RED, Side.BLUE, die, "initiative")
    first = Side.RED if red > blue else Side.BLUE
    if table.listening:
        high = Sum.rolled(first, max(red, blue), die)
        low = Sum.rolled(first.other, min(red, blue), die)
        table.note(SideInitiative(side=first, high=high, low=low))
    return first
