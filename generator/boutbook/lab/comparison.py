"""The present rules beside changed ones, and whether the difference is more than noise.

Each match is played under both with the same seed, so luck that they share cancels out.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ..examples.play import Team
from ..examples.players import SENSIBLE
from ..fighters.fighter import Fighter, make_fighter
from ..load.game import Game
from ..progress import Progress, quietly
from .bench import open_bench
from .evidence import Estimate
from .series import Fixture, Series, result
from .simulate import Tally, ranked_in, series_of


@dataclass(frozen=True, slots=True)
class Shift:
    """One figure under each set of rules."""

    present: float
    changed: float
    difference: Estimate
    """Its interval is widened for all the figures that are compared."""

    @property
    def significant(self) -> bool:
        return not self.difference.is_noise

    def to_json(self) -> dict[str, object]:
        by = self.difference
        return {
            "difference": by.value,
            "interval": {"low": by.low, "high": by.high},
            "significant": self.significant,
        }


@dataclass(frozen=True, slots=True)
class Comparison:
    changes: Mapping[str, object]
    present: Tally
    changed: Tally
    shifts: Mapping[str, Mapping[str, Shift]]
    """Of the shares of `wins`, `endings` and `fighters`' wins, and of the `mean` `length`."""

    @property
    def significant(self) -> bool:
        return any(shift.significant for each in self.shifts.values() for shift in each.values())

    def to_json(self) -> dict[str, object]:
        shifts = {
            topic: {name: shift.to_json() for name, shift in each.items()}
            for topic, each in self.shifts.items()
        }
        against = {"set": self.changes, "significant": self.significant, "differences": shifts}
        return self.present.to_json() | {"against": self.changed.to_json() | against}


def compare(
    game: Game,
    changes: Mapping[str, object],
    fighters: Sequence[Team] = (),
    *,
    matches: int,
    seed: int = 0,
    players: Sequence[str] = (SENSIBLE,),
    options: Mapping[str, int | str] | None = None,
    workers: int = 1,
    progress: Progress = quietly,
) -> Comparison:
    """Do as `simulate` does, with the rules as they are and with some values changed."""
    present = series_of(game, fighters, matches, seed, players, options or {})
    changed = _under(game.with_values(changes), present)
    ranked = ranked_in(present, fighters, players)
    tallies = Tally.blank(game), Tally.blank(game)
    # How often each two things happened in the same match, under the two sets of rules.
    winners, endings = Counter[tuple[str, str, int]](), Counter[tuple[str, str]]()
    lengths = Counter[tuple[float, float]]()
    with open_bench(workers, progress) as bench:
        befores = bench.stream("playing the present rules", [present], result)
        afters = bench.stream("playing the changed rules", [changed], result)
        alike = present.count(zip(befores, afters, strict=True))
    for ((before, after), at), times in alike.items():
        tallies[0].count(before, times, ranked[at])
        tallies[1].count(after, times, ranked[at])
        winners[before.winner, after.winner, at] += times
        endings[before.by, after.by] += times
        lengths[before.length, after.length] += times

    def wins_of(name: str) -> Shift:
        sides = [each.get(name) for each in ranked]
        return _shift(
            ((a == sides[at], b == sides[at]), n) for (a, b, at), n in winners.items() if sides[at]
        )

    shifts = {
        "wins": {name: _share(name, winners) for name in {**tallies[0].wins, **tallies[1].wins}},
        "endings": {
            by: _share(by, endings)
            for by, _ in (tallies[0].endings + tallies[1].endings).most_common()
        },
        "fighters": {name: wins_of(name) for name in tallies[0].fighters},
        "length": {"mean": _shift(lengths.items())},
    }
    count = sum(map(len, shifts.values()))
    widened = {
        topic: {name: replace(s, difference=s.difference.among(count)) for name, s in each.items()}
        for topic, each in shifts.items()
    }
    return Comparison(dict(changes), *tallies, widened)


def _under(game: Game, series: Series) -> Series:
    """The same fighters, with what is derived from the rules worked out again."""
    remade: dict[int, Fighter] = {}

    def again(fighter: Fighter) -> Fighter:
        if id(fighter) not in remade:
            remade[id(fighter)] = make_fighter(game, fighter.document, fighter.id, house_ruled=True)
        return remade[id(fighter)]

    fixtures = [
        Fixture(
            [again(t) if isinstance(t, Fighter) else list(map(again, t)) for t in teams], players
        )
        for teams, players in series.fixtures
    ]
    return replace(series, game=game, fixtures=fixtures)


def _share(name: str, joint: Mapping[Any, int]) -> Shift:
    return _shift(((key[0] == name, key[1] == name), times) for key, times in joint.items())


def _shift(joint: Iterable[tuple[tuple[float, float], int]]) -> Shift:
    pairs = list(joint)
    matches = sum(times for _, times in pairs)
    present, changed = (sum(pair[at] * n for pair, n in pairs) / matches for at in (0, 1))
    return Shift(present, changed, Estimate.of_mean(((b - a, n) for (a, b), n in pairs), matches))
