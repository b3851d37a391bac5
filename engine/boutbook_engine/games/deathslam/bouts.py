"""Matches of several bouts."""

from boutbook_engine import Sum, Table, Term

from .events import BoutWon
from .state import Match, Wrestler


def settle_bout(match: Match, table: Table) -> None:
    """End a bout before the last if somebody's Crowd Support is gone."""
    if match.in_last_bout or match.winner:
        return
    for wrestler in match.figures.values():
        if wrestler.crowd == 0:
            _next_bout(match, table, match.rival(wrestler))
            return


def _next_bout(match: Match, table: Table, winner: Wrestler) -> None:
    winner.bouts_won += 1
    bonus = match.rules.bouts.bonus
    for wrestler in match.figures.values():
        wrestler.crowd = wrestler.profile.starting_crowd + bonus * wrestler.bouts_won
        wrestler.square, wrestler.momentum = match.arena.corners[wrestler.side], 0
    for wrestler in match.figures.values():
        match.stand_up(wrestler)
    if table.listening:
        crowd, rival_crowd = (
            Sum.of(
                each.side,
                Term("starting-crowd", each.profile.starting_crowd),
                Term("bouts-won", bonus * each.bouts_won),
            )
            for each in (winner, match.rival(winner))
        )
        table.note(BoutWon(side=winner.side, bout=match.bout, crowd=crowd, rival_crowd=rival_crowd))
    match.bout += 1
    match.end_round()
