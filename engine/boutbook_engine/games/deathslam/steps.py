"""The order of play: place the managers, roll initiative, then take one action at a time."""

from boutbook_engine import Table

from .actions import legal_actions, take_action
from .bouts import settle_bout
from .dirty import offer_dirty_tactic
from .initiative import roll_initiative
from .managers import place_manager
from .rules import Choice
from .state import Match, Wrestler


def step(match: Match, table: Table) -> None:
    red, blue = match.figures.values()
    if red.awaits_manager or blue.awaits_manager:
        for wrestler in (red, blue):
            if wrestler.awaits_manager:
                place_manager(match, table, wrestler)
    elif match.attacker is None:
        roll_initiative(match, table)
    else:
        _act(match, table, match.figures[match.attacker])


def _act(match: Match, table: Table, attacker: Wrestler) -> None:
    action = table.choose(attacker.side, legal_actions(match, attacker), "action")
    take_action(match, table, attacker, action)
    if match.winner:
        return
    settle_bout(match, table)
    if match.stamina == 0:
        match.end_round()
    elif match.attacker is attacker.side and action != Choice.HYPE:
        offer_dirty_tactic(match, table, match.rival(attacker))
        settle_bout(match, table)
