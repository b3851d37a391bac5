"""Work on the belt: the grab, and the lift or flip that must follow it."""

from boutbook_engine import SIDES, Side, Sum, Table

from .contests import roll_contests
from .events import Escaped, Grabbed, GripLost, Lifted, RolledForFirst, WentFirst
from .ground import drive_back
from .rules import Effect
from .state import Bout, Rikishi


def grab(table: Table, actor: Rikishi, *, kept_off: bool) -> None:
    actor.grip = not kept_off
    if table.listening:
        table.note(Grabbed(side=actor.side, success=actor.grip))


def grips_in_order(bout: Bout, table: Table) -> list[Rikishi]:
    red, blue = bout.figures.values()
    if not (red.grip and blue.grip):
        return [red] if red.grip else [blue] if blue.grip else []
    first = bout.figures[_goes_first(bout, table)]
    return [first, bout.rival(first)]


def _goes_first(bout: Bout, table: Table) -> Side:
    for stat in bout.rules.grip.first:
        values = {side: bout.figures[side].profile.stats[stat] for side in SIDES}
        side = max(SIDES, key=values.__getitem__)
        value, rival_value = values[side], values[side.other]
        if value > rival_value:
            if table.listening:
                table.note(WentFirst(side=side, stat=stat, value=value, rival_value=rival_value))
            return side
    die = bout.rules.die
    roll = table.roll(Side.RED, die, "first")
    side = Side.RED if roll <= die // len(SIDES) else Side.BLUE
    if table.listening:
        table.note(RolledForFirst(side=side, roll=Sum.rolled(Side.RED, roll, die)))
    return side


def use_grip(bout: Bout, table: Table, actor: Rikishi, action: str) -> None:
    if not roll_contests(bout, table, {actor.side: action}):
        _let_go(bout, table, actor)
    elif bout.rules.actions[action].effect is Effect.THROW:
        bout.finish(table, actor.side, "throw")
    else:
        _carry(bout, table, actor)


def _let_go(bout: Bout, table: Table, actor: Rikishi) -> None:
    target = bout.rival(actor)
    if table.listening:
        table.note(GripLost(rule="grip", side=actor.side))
        if target.lifted:
            table.note(Escaped(side=target.side))
    actor.grip = target.lifted = False


def _carry(bout: Bout, table: Table, actor: Rikishi) -> None:
    target = bout.rival(actor)
    if table.listening:
        table.note(Lifted(side=target.side, again=target.lifted))
        if target.grip:
            table.note(GripLost(rule="lift", side=target.side))
    target.lifted, target.grip = True, False
    drive_back(bout, table, actor)
