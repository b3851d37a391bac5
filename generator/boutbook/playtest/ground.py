"""What every study shares: the entrants, the size of a sample, and fair contests."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count, permutations
from math import ceil
from statistics import fmean
from typing import NamedTuple

from boutbook_engine import DRAW

from ..examples.players import SENSIBLE
from ..fighters.fighter import Fighter
from ..lab.bench import Bench
from ..lab.evidence import Estimate
from ..lab.series import Fixture, Outcome, Result, Series, how_it_went, result, turned
from ..load.game import Game
from .report import Record


class Corner(NamedTuple):
    fighter: Fighter
    player: str = SENSIBLE


type Contest = Sequence[tuple[Corner, Corner]]
"""Pairs of a subject and its rival, who takes all the other sides."""


class Showing(NamedTuple):
    record: Record
    changed: float
    """The share of deals in which it mattered which of the two was the subject."""


def score_of(side: str, winner: str, sides: int) -> float:
    if winner == DRAW and sides > 1:
        return 1 / sides
    return float(winner == side)


def record_of(results: Counter[Outcome], score: Estimate, edge: Estimate) -> Record:
    return Record(results["won"], results["drawn"], results["lost"], score, edge)


@dataclass(frozen=True, slots=True)
class Ground:
    game: Game
    bench: Bench
    entrants: Sequence[Fighter]
    sample: int
    seed: int
    options: Mapping[str, int | str]
    a_side: int
    _deals: count[int] = field(default_factory=count)

    @property
    def sides(self) -> list[str]:
        return list(map(str, self.game.engine.sides))

    def fresh_seed(self) -> int:
        """Dice that no earlier question has had."""
        return (self.seed << 16) + next(self._deals)

    def series(self, line_ups: Iterable[Sequence[Corner]], share: float, seed: int) -> Series:
        """About that share of a sample, in which each line-up plays as often as any other."""
        fixtures = [self._fixture(corners) for corners in line_ups]
        matches = ceil(share * self.sample / len(fixtures)) * len(fixtures)
        return Series(self.game, fixtures, matches, seed, self.options)

    def mirrors(self, player: str, share: float) -> Series:
        """Each entrant against itself."""
        line_ups = ([Corner(each, player)] * len(self.sides) for each in self.entrants)
        return self.series(line_ups, share, self.fresh_seed())

    def round_robin(self, player: str, share: float) -> Series:
        pairings = permutations([Corner(each, player) for each in self.entrants], len(self.sides))
        return self.series(pairings, share, self.fresh_seed())

    def between(self, player: str, rival: str) -> Contest:
        return [(Corner(each, player), Corner(each, rival)) for each in self.entrants]

    def hold(self, what: str, contests: Sequence[Contest], share: float) -> list[Showing]:
        """Each deal of the dice is played once from every side, so that luck cancels out."""
        seed, turns = self.fresh_seed(), max(len(self.sides), 2)
        series = [
            replace(self.series(self._turn_about(contest, turns), share, seed), alike=turns)
            for contest in contests
        ]
        return [
            self._showing([[match.winner for match in deal] for deal in _in_runs(played, turns)])
            for played in self.bench.each(what, series, result)
        ]

    def _turn_about(self, contest: Contest, turns: int) -> Iterable[Sequence[Corner]]:
        """With one side, the second turn is the rival's, alone."""
        for subject, rival in contest:
            for turn in range(turns):
                yield turned([subject, *[rival] * (turns - 1)], turn)[: len(self.sides)]

    def _fixture(self, corners: Sequence[Corner]) -> Fixture:
        teams = [[corner.fighter] * self.a_side for corner in corners]
        return Fixture(teams, [corner.player for corner in corners])

    def _showing(self, deals: Sequence[Sequence[str]]) -> Showing:
        sides, results = self.sides, Counter[Outcome]()
        scores, edges = Counter[float](), Counter[float]()
        for winners in deals:
            results.update(map(how_it_went, sides, winners, strict=False))
            own = zip(sides, winners, strict=False)
            score = fmean(score_of(side, winner, len(sides)) for side, winner in own)
            even = 1 / len(sides) if len(sides) > 1 else score_of(sides[0], winners[1], 1)
            scores[score] += 1
            edges[score - even] += 1
        score_of_all = Estimate.of_mean(scores.items(), results.total()).within(0, 1)
        record = record_of(results, score_of_all, Estimate.of_mean(edges.items(), results.total()))
        return Showing(record, fmean(len(set(winners)) > 1 for winners in deals))


def _in_runs(items: Sequence[Result], length: int) -> Iterable[Sequence[Result]]:
    return (items[first : first + length] for first in range(0, len(items), length))
