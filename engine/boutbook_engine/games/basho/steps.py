"""The order of play: the clash, and then one round at a time."""

from collections.abc import Mapping, Sequence

from boutbook_engine import Side, Table

from .choices import legal_choices, shoves
from .events import ActionLost, Revealed
from .grips import grab, grips_in_order, use_grip
from .ground import clash, shove
from .rules import Choice
from .sidesteps import sidestep
from .state import Bout

# An enum is slow to give up its members, and every round asks for these.
_GRAB, _SIDESTEP = Choice.GRAB, Choice.SIDESTEP


def step(bout: Bout, table: Table) -> None:
    if bout.clashed:
        _resolve(bout, table, _declare(bout, table))
    else:
        clash(bout, table)


def _declare(bout: Bout, table: Table) -> dict[str, str]:
    red, blue = bout.figures.values()
    offers: dict[str, Sequence[str]] = {
        red.side: legal_choices(bout, red, blue),
        blue.side: legal_choices(bout, blue, red),
    }
    choices = table.choose_in_secret(offers, "action")
    bout.round += 1
    for side, choice in choices.items():
        action = bout.rules.actions.get(choice)
        bout.figures[side].pushed = action is not None and action.invites_sidestep
    if table.listening:
        table.note(Revealed(round=bout.round, red=choices[Side.RED], blue=choices[Side.BLUE]))
    return choices


def _resolve(bout: Bout, table: Table, choices: Mapping[str, str]) -> None:
    """Sidesteps, then lifts and flips, then pushes and strikes, then grabs."""
    chosen = choices.values()
    if _SIDESTEP in chosen and sidestep(bout, table, choices):
        return

    holders = grips_in_order(bout, table)
    for holder in holders:
        use_grip(bout, table, holder, choices[holder.side])
        rival = bout.rival(holder)
        if bout.winner:
            return
        if rival.lifted:
            action, has_acted = choices[rival.side], rival is holders[0]
            if table.listening and not has_acted and action not in (_SIDESTEP, Choice.ESCAPE):
                table.note(ActionLost(rule="lift", side=rival.side, action=action))
            return

    names = shoves(bout.rules)
    shoving = {side: choice for side, choice in choices.items() if choice in names}
    landed = bool(shoving and shove(bout, table, shoving))
    for side, choice in choices.items():
        if choice == _GRAB and not bout.winner:
            grab(table, bout.figures[side], kept_off=landed)
