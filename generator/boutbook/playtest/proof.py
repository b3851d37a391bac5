"""Turning "it never lost" into "it can't lose", where the game is small enough."""

from contextlib import suppress

from boutbook_engine import DRAW

from ..examples.players import ALWAYS, RANDOM
from ..examples.purity import ImpureEngineError
from ..fighters.fighter import Fighter
from ..lab.odds import TooLargeError, odds_within
from .ground import Ground

_MOST_WAYS = 300_000


def unbeatable(ground: Ground, kind: str) -> list[str]:
    """The entrants whom their like can't beat, if they always make this kind of choice."""
    proved = []
    # A proof is optional: without one, the finding states only what the sample showed.
    with suppress(TooLargeError, ImpureEngineError):
        for each in ground.entrants:
            if all(_cannot_lose(ground, each, kind, side) for side in ground.sides):
                proved.append(each.name)
    return proved


def _cannot_lose(ground: Ground, fighter: Fighter, kind: str, side: str) -> bool:
    """A random player may try anything. So what it has no chance of, nobody can do."""
    players = [ALWAYS + kind if each == side else RANDOM for each in ground.sides]
    teams = [[fighter] * ground.a_side] * len(players)
    found = odds_within(_MOST_WAYS, ground.game, teams, players, ground.options)
    return not any(chance for winner, chance in found.wins.items() if winner not in (side, DRAW))
