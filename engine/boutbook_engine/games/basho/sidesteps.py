"""The sidestep, under whichever reading the players agreed."""

from collections.abc import Mapping

from boutbook_engine import Table

from .contests import roll_contests
from .events import ActionLost, Cancelled, Footwork, Sidestepped
from .rules import Choice
from .state import Bout


def footwork(lead: int) -> tuple[Footwork, int]:
    """What a sidestep does for a rikishi with this lead, and the lead that it leaves them."""
    if lead < 0:
        return Footwork.CHANGE_PLACES, -lead
    if lead > 0:
        return Footwork.GIVE_GROUND, lead - 1
    return Footwork.STUMBLE, lead + 1


def sidestep(bout: Bout, table: Table, choices: Mapping[str, str]) -> bool:
    """Resolve any sidesteps among the choices, and say whether one has ended the round."""
    sidesteps = {side: choice for side, choice in choices.items() if choice == Choice.SIDESTEP}
    winners = roll_contests(bout, table, sidesteps)
    if len(winners) != 1:
        if winners and table.listening:
            table.note(Cancelled())
        return False

    actor, rival = winners[0], bout.rival(winners[0])
    how, lead = footwork(bout.lead_of(actor))
    bout.lead = lead * actor.forward
    if table.listening:
        zone, rival_zone = bout.zone_of(actor), bout.zone_of(rival)
        table.note(Sidestepped(side=actor.side, footwork=how, zone=zone, rival_zone=rival_zone))
        if rival.side not in sidesteps:
            table.note(ActionLost(rule="footwork", side=rival.side, action=choices[rival.side]))
    return True
