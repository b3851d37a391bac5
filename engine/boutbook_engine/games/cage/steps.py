"""The order of play. A step is one minute, with the break or the decision that follows it."""

from boutbook_engine import Table

from .action import act
from .events import Merit
from .judges import Claim, end_round, score_minute
from .state import Fight
from .will import declare, impose_will


def step(fight: Fight, table: Table) -> None:
    minute = declare(fight, table)
    will = impose_will(minute)
    claim = act(minute, will) if will else Claim(None, Merit.NOTHING)
    if fight.winner:
        return
    score_minute(minute, claim)
    if fight.minute % fight.rules.time.minutes == 0:
        end_round(fight, table)
