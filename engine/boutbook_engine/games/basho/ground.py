"""Winning ground: the clash, pushes and strikes, and the force-out."""

from collections.abc import Mapping

from boutbook_engine import SIDES, Sum, Table

from .contests import roll_contests
from .events import Cancelled, Clash, DrivenBack, ModifierLeft
from .state import Bout, Rikishi


def drive_back(bout: Bout, table: Table, driver: Rikishi) -> None:
    bout.lead += driver.forward
    if table.listening:
        table.note(DrivenBack(side=driver.side.other, zone=bout.zone_of(bout.rival(driver))))
    if bout.lead_of(driver) == len(bout.rules.zones):
        bout.finish(table, driver.side, "force-out")


def clash(bout: Bout, table: Table) -> None:
    rules, die = bout.rules.clash, bout.rules.die
    bout.clashed = True
    rolls = {side: table.roll(side, die, "clash") for side in SIDES}
    stats = {side: bout.figures[side].profile.stats for side in SIDES}
    totals = {side: rolls[side] + sum(stats[side][stat] for stat in rules.adds) for side in SIDES}

    higher = max(SIDES, key=totals.__getitem__)
    needs = rules.ratio * totals[higher.other]
    won = totals[higher] >= needs
    if table.listening:
        high, low = (
            Sum.rolled(side, rolls[side], die, {stat: stats[side][stat] for stat in rules.adds})
            for side in (higher, higher.other)
        )
        table.note(Clash(high=high, low=low, needs=needs, won=won))
    if won:
        drive_back(bout, table, bout.figures[higher])


def shove(bout: Bout, table: Table, shoves: Mapping[str, str]) -> list[Rikishi]:
    """Resolve the round's pushes and strikes together, and return whoever succeeded."""
    winners = roll_contests(bout, table, shoves)
    if len(winners) == 1:
        drive_back(bout, table, winners[0])
    elif winners and table.listening:
        table.note(Cancelled())
    if bout.winner:
        return winners
    for side, name in shoves.items():
        actor, action = bout.figures[side], bout.rules.actions[name]
        if modifier := action.on_success if actor in winners else action.on_failure:
            bout.rival(actor).modifier = modifier
            if table.listening:
                table.note(ModifierLeft(side=actor.side.other, modifier=modifier))
    return winners
