"""Many matches between computer players, counted up."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..examples.play import Team, roster_to_pair
from ..examples.players import SENSIBLE
from ..faults import UsageError
from ..fighters.fighter import Fighter
from ..load.game import Game
from ..progress import Progress, quietly
from .bench import open_bench
from .evidence import Rate, spread_of
from .series import OUTCOMES, Fixture, Outcome, Result, Series, fair_pairings, how_it_went, result


@dataclass(slots=True)
class Tally:
    counter: str
    """What a match's length is counted in."""
    wins: Counter[str]
    """By side and `draw`; and `nobody`, if one side plays alone."""
    endings: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    fighters: dict[str, Counter[Outcome]] = field(default_factory=dict)
    """In a round robin between equal players, how many each has `won`, `drawn` and `lost`."""

    @classmethod
    def blank(cls, game: Game) -> Tally:
        return cls(game.engine.counter, Counter(dict.fromkeys(game.engine.winners, 0)))

    def count(self, result: Result, times: int, ranked: Mapping[str, str] | None = None) -> None:
        """`ranked` has the side of each fighter whose record is kept, by its id."""
        self.wins[result.winner] += times
        self.endings[result.by] += times
        self.lengths[result.length] += times
        for name, side in (ranked or {}).items():
            record = self.fighters.setdefault(name, Counter(dict.fromkeys(OUTCOMES, 0)))
            record[how_it_went(side, result.winner)] += times

    @property
    def matches(self) -> int:
        return self.wins.total()

    @property
    def length(self) -> dict[str, Any]:
        return spread_of(self.lengths)

    def to_json(self) -> dict[str, object]:
        return {
            "matches": self.matches,
            "wins": dict(self.wins),
            "intervals": {side: Rate.of(n, self.matches).interval for side, n in self.wins.items()},
            "endings": dict(self.endings.most_common()),
            "length": {"unit": self.counter, **self.length},
            "fighters": {
                name: dict(record) | {"interval": Rate.of(record["won"], record.total()).interval}
                for name, record in self.fighters.items()
            },
        }


def simulate(
    game: Game,
    fighters: Sequence[Team] = (),
    *,
    matches: int = 1000,
    seed: int = 0,
    players: Sequence[str] = (SENSIBLE,),
    options: Mapping[str, int | str] | None = None,
    workers: int = 1,
    progress: Progress = quietly,
) -> Tally:
    """Play one pairing again and again or, with no fighters, the roster's pairings in turn.

    More `workers` than one are new processes, so call this under `if __name__ == "__main__"`.
    The counts don't depend on how many there are.
    """
    series = series_of(game, fighters, matches, seed, players, options or {})
    tally, ranked = Tally.blank(game), ranked_in(series, fighters, players)
    with open_bench(workers, progress) as bench:
        alike = series.count(bench.stream("playing", [series], result))
    for (each, at), times in alike.items():
        tally.count(each, times, ranked[at])
    return tally


def series_of(
    game: Game,
    fighters: Sequence[Team],
    matches: int,
    seed: int,
    players: Sequence[str],
    options: Mapping[str, int | str],
) -> Series:
    if matches < 1:
        raise UsageError("there must be at least one match")
    pairings = [fighters]
    if not fighters:
        ready, sides = roster_to_pair(game), len(game.engine.sides)
        pairings = [[ready[at] for at in each] for each in fair_pairings(len(ready), sides)]
    return Series(game, [Fixture(each, players) for each in pairings], matches, seed, options)


def ranked_in(
    series: Series, fighters: Sequence[Team], players: Sequence[str]
) -> list[dict[str, str]]:
    """Each fixture's ready-mades, with their sides. Only the roster with equal players has any."""
    if fighters or len(set(players)) > 1:
        return [{} for _ in series.fixtures]
    return [
        {
            str(team.id): side
            for side, team in zip(series.game.engine.sides, fixture.teams, strict=True)
            if isinstance(team, Fighter)
        }
        for fixture in series.fixtures
    ]
