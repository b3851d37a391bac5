"""The order of play: roll initiative, then give each figure its phase."""

from boutbook_engine import Table

from .harm import roll_for_wounds
from .initiative import roll_initiative
from .melee import pick_a_fight
from .movement import manoeuvre
from .state import Figure, Skirmish


def step(match: Skirmish, table: Table) -> None:
    if match.order:
        seat, match.order = match.order[0], match.order[1:]
        _take_phase(match, table, match.figures[seat])
    else:
        roll_initiative(match, table)


def _take_phase(match: Skirmish, table: Table, figure: Figure) -> None:
    if figure.wounded:
        roll_for_wounds(match, table, figure)
    if figure.out:
        if not match.in_action(figure.side):
            match.finish(table, figure.side.other, "out-of-action")
        return
    enemies = match.within_reach(figure)
    if not enemies:
        manoeuvre(match, table, figure)
        enemies = match.within_reach(figure)
    if enemies:
        pick_a_fight(match, table, figure, enemies)
