"""The round robin: who beats whom, from which side, how and how soon."""

from collections import Counter, defaultdict
from itertools import permutations

from boutbook_engine import DRAW

from ..examples.players import SENSIBLE
from ..lab.evidence import Estimate
from ..lab.series import Outcome, how_it_went, result
from ..lab.simulate import Tally
from .ground import Ground, record_of, score_of
from .report import Entrant, Length, MatchUps, Record

_SHARE = 2


def match_ups(ground: Ground) -> MatchUps:
    sides, entrants = ground.sides, ground.entrants
    pairings = list(permutations(range(len(entrants)), len(sides)))
    series = ground.round_robin(SENSIBLE, _SHARE)

    tally, drawn = Tally.blank(ground.game), Counter[str]()
    met: dict[tuple[int, int | None], Counter[Outcome]] = defaultdict(Counter)
    alike = series.count(ground.bench.stream("match-ups", [series], result))
    for (match, at), times in alike.items():
        tally.count(match, times)
        drawn[match.by] += times * (match.winner == DRAW)
        for side, own in zip(sides, pairings[at], strict=True):
            for rival in (None, *pairings[at]):
                met[own, rival][how_it_went(side, match.winner)] += times * (rival != own)

    total, wins = tally.matches, tally.wins
    even = 1 / len(sides) if len(sides) > 1 else wins[sides[0]] / total

    def record(results: Counter[Outcome]) -> Record:
        scores = {"won": 1, "drawn": score_of(sides[0], DRAW, len(sides)), "lost": 0}
        samples = ((scores[how], times) for how, times in results.items())
        score = Estimate.of_mean(samples, results.total()).within(0, 1)
        return record_of(results, score, score.less(even))

    def as_side(side: str) -> Record:
        won, lost = wins[side], total - wins[side] - wins[DRAW]
        return record(Counter({"won": won, "drawn": wins[DRAW], "lost": lost}))

    order = sorted(range(len(entrants)), key=lambda at: -record(met[at, None]).score.value)
    return MatchUps(
        total,
        [
            Entrant(
                entrants[own].name,
                record(met[own, None]),
                [record(met[own, at]) if met[own, at].total() else None for at in order],
            )
            for own in order
        ],
        wins={each: Estimate.of_count(wins[each], total) for each in ground.game.engine.winners},
        edges={side: as_side(side).edge for side in sides if len(sides) > 1},
        endings={by: Estimate.of_count(n, total) for by, n in tally.endings.most_common()},
        draws=dict((+drawn).most_common()),
        length=Length(tally.counter, counts=dict(sorted(tally.lengths.items())), **tally.length),
    )
