"""Who attacks this round, and with how much Stamina."""

from boutbook_engine import SIDES, Side, Sum, Table

from .arena import Arc
from .events import Initiative, RollOff, TieBroken
from .state import Match, Wrestler


def roll_initiative(match: Match, table: Table) -> None:
    match.round += 1
    die, rolls, bonuses, totals = match.rules.die, {}, {}, {}
    for side in SIDES:
        rolls[side] = table.roll(side, die, "initiative")
        bonuses[side] = _bonuses(match, match.figures[side])
        totals[side] = rolls[side] + sum(bonuses[side].values())

    leader = max(SIDES, key=totals.__getitem__)
    lead = totals[leader] - totals[leader.other]
    if table.listening:
        high, low = (
            Sum.rolled(side, rolls[side], die, bonuses[side]) for side in (leader, leader.other)
        )
        table.note(Initiative(round=match.round, high=high, low=low, stamina=lead))
    match.attacker, match.stamina = (leader, lead) if lead else _break_tie(match, table)


def _bonuses(match: Match, wrestler: Wrestler) -> dict[str, int]:
    rules, rival = match.rules.initiative, match.rival(wrestler)
    bonuses = {}
    if rival.prone:
        bonuses["prone"] = rules.prone
    elif not wrestler.prone and match.faces(wrestler, rival.square):
        arc = match.arena.arc(rival.square, rival.facing, wrestler.square)
        if arc is not Arc.FRONT:
            bonuses[arc] = rules.rear if arc is Arc.REAR else rules.side

    speed, rival_speed = wrestler.profile.speed, rival.profile.speed
    if speed > rival_speed:
        if speed >= rules.much_faster_ratio * rival_speed:
            bonuses["much-faster"] = rules.much_faster
        else:
            bonuses["faster"] = rules.faster
    return bonuses


def _break_tie(match: Match, table: Table) -> tuple[Side, int]:
    speeds = {side: match.figures[side].profile.speed for side in SIDES}
    if speeds[Side.RED] == speeds[Side.BLUE]:
        return _roll_off(match, table)
    side, stamina = max(SIDES, key=speeds.__getitem__), match.rules.initiative.tie_stamina
    if table.listening:
        table.note(
            TieBroken(
                side=side, speed=speeds[side], rival_speed=speeds[side.other], stamina=stamina
            )
        )
    return side, stamina


def _roll_off(match: Match, table: Table) -> tuple[Side, int]:
    die = match.rules.die
    red, blue = table.roll_off(Side.RED, Side.BLUE, die, "roll-off")
    side, stamina = Side.RED if red > blue else Side.BLUE, abs(red - blue)
    if table.listening:
        high = Sum.rolled(side, max(red, blue), die)
        low = Sum.rolled(side.other, min(red, blue), die)
        table.note(RollOff(high=high, low=low, stamina=stamina))
    return side, stamina
