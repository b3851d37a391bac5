"""An experiment's counts as a page sees them. Templates reach every name here."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from boutbook_engine.engine import TIME, UNFINISHED

from ...faults import suggest
from ...load.game import Game
from ..evidence import Rate, spread_of
from ..series import OUTCOMES
from .counts import Counts
from .endings import list_possible_endings
from .experiment import Experiment
from .rows import Row


@dataclass(frozen=True, slots=True)
class _Ways:
    """Those in which a match can end."""

    known: Sequence[str]
    is_declared: bool
    """Whether the engine has `endings`. If not, `known` is inferred from its code."""

    @classmethod
    def of(cls, game: Game, seen: Iterable[str]) -> _Ways:
        known = dict.fromkeys([*game.once(list_possible_endings), *seen, TIME, UNFINISHED])
        return cls(list(known), bool(game.engine.endings))

    def require(self, ending: str) -> None:
        if ending not in self.known:
            note = "" if self.is_declared else " (if one can, list it in the engine's `endings`)"
            raise ValueError(f'no match ends by "{ending}"{note}{suggest(ending, self.known)}')


@dataclass(frozen=True, slots=True)
class Share:
    count: int
    matches: int
    share: float
    low: float
    high: float
    endings: Mapping[str, int]
    _ways: _Ways

    def by(self, ending: str) -> Share:
        """Those of them that ended in this way, as a share of all the matches."""
        self._ways.require(ending)
        return _share_of(self._ways, self.endings.get(ending, 0), self.matches)


@dataclass(frozen=True, slots=True)
class Standing:
    """One ready-made fighter's record."""

    id: str
    name: str
    won: Share
    drawn: Share
    lost: Share


@dataclass(frozen=True, slots=True)
class Figures:
    """Of one row, or of an experiment that varies nothing."""

    value: Any
    set: Mapping[str, Any]
    rules: Mapping[str, Any]
    matches: int
    rough: bool
    won: Share
    drawn: Share
    lost: Share
    endings: Mapping[str, Share]
    """The commonest first."""
    wins: Mapping[str, Share]
    length: Mapping[str, float]
    fighters: Sequence[Standing]
    """The most successful first."""

    def by(self, ending: str) -> Share:
        return self.endings.get(ending) or self.won.by(ending)


@dataclass(frozen=True, slots=True)
class Varied:
    """Of an experiment that varies something."""

    rows: Sequence[Figures]
    matches: int
    rough: bool

    def row(self, value: object) -> Figures:
        for row in self.rows:
            if row.value == value:
                return row
        known = [as_written(row.value) for row in self.rows]
        raise ValueError(f"this experiment has no row for {as_written(value)}{suggest('', known)}")


def as_written(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)


def figures_of(
    experiment: Experiment, rows: Sequence[Row], counts: Sequence[Counts]
) -> Figures | Varied:
    each = [_figures(*pair) for pair in zip(rows, counts, strict=True)]
    if not experiment.says.vary:
        return each[0]
    return Varied(each, sum(row.matches for row in each), any(row.rough for row in each))


def _figures(row: Row, counts: Counts) -> Figures:
    matches = sum(counts.lengths.values())
    endings = sum(map(Counter, counts.endings.values()), Counter[str]())
    _share = partial(_share_of, _Ways.of(row.game, endings))
    won, drawn, lost = (
        _share(sum(ways.values()), matches, ways)
        for ways in (counts.endings.get(outcome, {}) for outcome in OUTCOMES)
    )
    names = {each.id: each.name for meeting in row.meetings for each in meeting.squads[0]}
    records = [
        Standing(
            key, names.get(key, key), *(_share(of.get(o, 0), sum(of.values())) for o in OUTCOMES)
        )
        for key, of in counts.fighters.items()
    ]
    return Figures(
        value=row.value,
        set=row.says.set,
        rules=row.game.rules,
        matches=matches,
        rough=matches < row.says.matches,
        won=won,
        drawn=drawn,
        lost=lost,
        endings={ending: _share(count, matches) for ending, count in endings.most_common()},
        wins={side: _share(count, matches) for side, count in counts.winners.items()},
        length=spread_of(counts.lengths),
        fighters=sorted(records, key=lambda record: -record.won.share),
    )


def _share_of(
    ways: _Ways, count: int, matches: int, endings: Mapping[str, int] | None = None
) -> Share:
    return Share(count, matches, *Rate.of(count, matches), endings or {}, ways)
