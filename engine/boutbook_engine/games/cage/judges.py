"""The scorecard: minutes, rounds, the break between them, and the decision."""

from collections.abc import Mapping
from dataclasses import dataclass

from boutbook_engine import DRAW, SIDES, Side, Sum, Table, Term

from .events import Merit, MinuteScored, Recovered, RoundScored
from .minute import Minute
from .rules import Effect, Position
from .state import Fight

_RULE_FOR = {
    Merit.SUCCESS: "score",
    Merit.NOTHING: "score",
    Merit.BREATHER: "stalling",
    Merit.COUNTER: "counter-score",
    Merit.COUNTER_WASTED: "counter-score",
}


@dataclass(slots=True)
class Claim:
    """Who has earned a minute, if anybody has."""

    side: Side | None
    merit: Merit


def score_minute(minute: Minute, claim: Claim) -> None:
    working = [side for side in SIDES if minute.declared[side].effect is not Effect.BREATHER]
    if len(working) < len(SIDES):
        claim = Claim(working[0] if working else None, Merit.BREATHER)
    if claim.side:
        minute.fight.figures[claim.side].minutes += 1
    if minute.table.listening:
        rule = _RULE_FOR[claim.merit]
        minute.table.note(MinuteScored(rule=rule, side=claim.side, merit=claim.merit))


def end_round(fight: Fight, table: Table) -> None:
    minutes = {side: fight.figures[side].minutes for side in SIDES}
    winner = _leader(minutes)
    if winner:
        fight.figures[winner].rounds += 1
    if table.listening:
        fewest, most = sorted(minutes.values())
        table.note(RoundScored(round=fight.round, side=winner, most=most, fewest=fewest))
    if fight.round < fight.rules.time.rounds:
        _take_the_break(fight, table)
    else:
        rounds = {side: fight.figures[side].rounds for side in SIDES}
        fight.finish(table, _leader(rounds) or DRAW, "decision")


def _leader(tally: Mapping[Side, int]) -> Side | None:
    return None if tally[Side.RED] == tally[Side.BLUE] else max(SIDES, key=tally.__getitem__)


def _take_the_break(fight: Fight, table: Table) -> None:
    fight.go_to(Position.STANDING)
    for fighter in fight.figures.values():
        side, before, conditioning = fighter.side, fighter.gas, fighter.profile.conditioning
        fighter.minutes, fighter.set_up = 0, False
        fighter.change_gas(conditioning)
        if table.listening:
            recovery = Sum.of(side, Term("conditioning", conditioning))
            table.note(Recovered(side=side, recovery=recovery, before=before, after=fighter.gas))
