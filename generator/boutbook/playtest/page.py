"""A playtest's report: the findings, and then a chart of each study."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import Any

from ..lab.evidence import Estimate, Rate
from ..load.game import Game
from ..render.leaflets.leaflet import hero, leaflet
from ..render.pagination.columns import Block
from ..render.paper import Paper
from ..render.printable import Printable
from ..render.studio import page_studio
from .report import Length, Playtest
from .telling import Teller

_ROWS = 16
"""The most of a table that is kept together."""
_MOST_BARS, _RAREST, _FEW = 32, 6, 2


def playtest_page(game: Game, test: Playtest, paper: Paper) -> Printable:
    return leaflet(game, paper, "playtest", list(_Report(game, test).blocks()))


def trial_page(game: Game, names: Sequence[str], paper: Paper) -> Printable:
    """What can be set before a match is played, to find out whether the report would print."""
    return leaflet(game, paper, "playtest", [_setter(game)("trial", hero(game), names)])


def _setter(game: Game) -> Callable[..., Block]:
    """What makes a block from one of the template's macros."""
    environment = game.once(page_studio).environment
    environment.offer_macros("playtest.html")

    def block(macro: str, *arguments: object, wide: bool = True, gap: float = 2.4) -> Block:
        return Block(environment.call(f"playtest_{macro}", *arguments), wide, gap=gap)

    return block


class _Report:
    def __init__(self, game: Game, test: Playtest) -> None:
        self._test, self._tell, self._set = test, Teller(game, test), _setter(game)
        self._hero, self._label = hero(game), game.once(page_studio).words.label

    def blocks(self) -> Iterator[Block]:
        test, found = self._test, self._test.match_ups
        yield self._block("opener", self._hero)
        told = enumerate(self._tell.findings(), 1)
        findings = [self._block("finding", at, each, gap=3) for at, each in told]
        findings = findings or [self._block("all_clear")]
        if len(findings) <= _FEW:
            # The checklist then stays with them, and fills the first page.
            findings[-1] = replace(findings[-1], leads=1)
        yield from self._topic("found", findings)
        yield from self._topic("checks", [self._block("checks", self._tell.checks())])
        yield from self._topic("match_ups", [self._block("match_ups")])
        yield from self._topic("sides", [self._block("sides", self._winners(), wide=False)])
        endings = [(self._tell.rule(key), _rate(each)) for key, each in found.endings.items()]
        yield from self._topic("endings", self._table("endings", endings, wide=False))
        yield from self._topic("length", [self._block("length", bars(found.length), wide=False)])
        stats = sorted(test.stats, key=lambda each: -each.worth.value)
        scale = _scale([each.worth for each in stats])
        yield from self._topic("stats", self._table("stats", stats, scale, wide=False))
        scale = _scale([each.worth for each in test.choices if each.worth])
        yield from self._topic("choices", self._table("choices", test.choices, scale))
        yield from self._topic("builds", [self._block("builds")] if test.builds.best else [])
        yield from self._topic("rules", self._rules())
        yield from self._topic("method", [self._block("method", wide=False)])

    def _block(self, macro: str, *arguments: object, **layout: Any) -> Block:
        return self._set(macro, self._test, self._tell.for_templates(), *arguments, **layout)

    def _topic(self, key: str, blocks: Sequence[Block]) -> Iterator[Block]:
        """An empty one is left out."""
        for first in blocks[:1]:
            markup = self._block("heading", key).markup + first.markup
            yield replace(first, markup=markup, starts_topic=True, gap=5.5)
        yield from blocks[1:]

    def _table(
        self, macro: str, rows: Sequence[object], *more: object, **layout: Any
    ) -> list[Block]:
        """In even parts, between which a page may break. The macro is told which is the first."""
        size = ceil(len(rows) / ceil(len(rows) / _ROWS)) if rows else 1
        return [
            self._block(macro, rows[at : at + size], not at, *more, **layout)
            for at in range(0, len(rows), size)
        ]

    def _winners(self) -> list[tuple[str, Rate]]:
        found = self._test.match_ups
        if found.edges:
            names = [*map(self._label, found.edges), self._tell.say("sides.drawn")]
        else:
            names = [self._tell.say(f"sides.{how}") for how in ("won", "drawn", "lost")]
        return list(zip(names, map(_rate, found.wins.values()), strict=True))

    def _rules(self) -> list[Block]:
        played, name = self._test.rules.played, self._tell.rule
        never = [name(each.id) for each in played if not each.sensible + each.random]
        by_chance = [name(each.id) for each in played if each.random and not each.sensible]
        sometimes = (each for each in played if 0 < each.sensible < self._test.rules.sensible)
        rarest = sorted(sometimes, key=lambda each: each.sensible)
        block = self._block("rules", never, by_chance, rarest[:_RAREST], wide=False)
        return [block] if played else []


def bars(length: Length) -> list[tuple[int, int, float]]:
    """The first and last length of each bar of a histogram, and its share of the matches."""
    width = ceil((length.longest - length.shortest + 1) / _MOST_BARS)
    counts = Counter[int]()
    for each, matches in length.counts.items():
        counts[each - (each - length.shortest) % width] += matches
    starts = range(length.shortest, length.longest + 1, width)
    return [(start, start + width - 1, counts[start] / counts.total()) for start in starts]


def _rate(estimate: Estimate) -> Rate:
    return Rate(estimate.value, estimate.low, estimate.high)


def _scale(edges: Sequence[Estimate]) -> tuple[float, float]:
    """The ends of an axis that holds every interval, and nought."""
    return min([-0.01, *(each.low for each in edges)]), max([0.01, *(each.high for each in edges)])
