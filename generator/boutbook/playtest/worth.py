"""What each kind of choice is worth.

Counting the wins of those who took it would flatter whatever is done when ahead. So now and then
a player's kind of choice is drawn by lot, and only those decisions are counted.
"""

from collections import Counter, defaultdict
from typing import Any

from boutbook_engine import Player, Question, State, Stream
from boutbook_engine.players import always

from ..examples.players import SENSIBLE, Seating, table_for
from ..lab.evidence import Estimate
from ..lab.series import play_out
from ..load.engines import AnyEngine
from .ground import Ground, score_of
from .watching import kinds_in

_SHARE = 2
_BY_LOT = 1 / 3
_FEWEST_MATCHES = 20


def worths(ground: Ground) -> dict[str, Estimate]:
    samples = defaultdict[str, list[tuple[float, int]]](list)
    series = ground.mirrors(SENSIBLE, _SHARE)
    for match in ground.bench.stream("what choices are worth", [series], _meddled_with):
        for kind, sample in match.items():
            samples[kind].append(sample)
    return {
        kind: Estimate.of_ratio(each, len(each))
        for kind, each in samples.items()
        if len(each) >= _FEWEST_MATCHES
    }


def _meddled_with(
    engine: AnyEngine, state: State[Any], players: Seating, seed: int
) -> dict[str, tuple[float, int]]:
    """For each kind, its summed worth at the lots that it was in, and how many those were."""
    lots, sides = Stream(seed, "lots"), engine.seats
    offers, weights = Counter[str](), Counter[tuple[str, str]]()

    def meddling(player: Player[Any]) -> Player[Any]:
        def choose(state: State[Any], question: Question, stream: Stream) -> str:
            if not lots.happens(_BY_LOT) or len(kinds := kinds_in(question)) < 2:
                return player(state, question, stream)
            drawn = lots.pick(kinds)
            offers.update(kinds)
            # Times the score, this averages to the score with the kind less the score with any.
            for kind in kinds:
                weights[kind, sides[question.seat]] += len(kinds) * (kind == drawn) - 1
            return always(drawn, player)(state, question, stream)

        return choose

    meddlers = {seat: meddling(player) for seat, player in players.items()}
    winner = play_out(engine, state, table_for(engine, state, meddlers, seed)).winner
    count = len(engine.sides)
    # The weights average to 0, so taking off a usual score only takes off noise.
    above = {side: score_of(side, winner, count) - 1 / max(count, 2) for side in engine.sides}
    return {
        str(kind): (sum(weights[kind, side] * above[side] for side in above), times)
        for kind, times in offers.items()
    }
