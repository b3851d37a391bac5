"""What a page can ask about a situation or a procedure: one figure, or a table of them."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from math import prod
from typing import Any

from markupsafe import Markup

from ...lab.chances import chances, usual_order
from ...lab.chances.procedures import RIVAL
from ...lab.chances.situations import NotAllowed
from ..templating.environment import Environment
from ..templating.grammar import Grammar
from ..templating.words import Words

_MOST_CELLS = 400

type _Spread = Mapping[Any, Fraction]
"""The chance of each outcome. It is empty where the rules don't allow the situation."""
type _Measure = Callable[[_Spread], float]


class Odds:
    def __init__(self, environment: Environment, words: Words) -> None:
        self._environment, self._game, self._words = environment, environment.game, words

    def chance(self, name: str, outcome: str, /, **given: Any) -> float:
        """How likely it is that the expression `outcome` holds, from 0 to 1."""
        return _chance(chances(self._game, name, outcome, given))

    def average(self, name: str, outcome: str, /, **given: Any) -> float:
        """What the expression `outcome` comes to in the long run."""
        return _average(chances(self._game, name, outcome, given))

    def outcomes(self, name: str, outcome: str, /, **given: Any) -> dict[Any, float]:
        """Each value of `outcome` in order, with its chance; or none, if the rules forbid this."""
        found = self._spread(name, outcome, given)
        return {value: float(found[value]) for value in self._ordered(name, list(found))}

    def odds_table(self, name: str, outcome: str, /, **given: Any) -> Markup:
        """A given that is a list makes the rows, and a second one the columns.

        If there is no second, and the outcome is not just true or false, its values do.
        """
        if not (varied := _varied(given)):
            found = chances(self._game, name, outcome, given)
            values = self._ordered(name, list(found))
            named = outcome.isidentifier()
            down = self._name(outcome) if named else self._words.plain("odds.result")
            return self._table(down, None, values, [[float(found[value])] for value in values])
        (down, downs), *across = varied.items()
        grid = self._grid(name, outcome, given)
        values = self._ordered(name, [value for row in grid for value in row[0]])
        if across or all(isinstance(value, bool) for value in values):
            return self._measured(varied, grid, _chance)
        cells = [[float(each.get(v, 0)) if each else None for v in values] for (each,) in grid]
        return self._table(self._name(down), values, downs, cells)

    def average_table(self, name: str, outcome: str, /, **given: Any) -> Markup:
        """A given that is a list makes the rows, and a second one the columns."""
        if not (varied := _varied(given)):
            raise ValueError("a table of averages takes one or two lists: for one, use `average`")
        return self._measured(varied, self._grid(name, outcome, given), _average)

    def _spread(self, name: str, outcome: str, given: Mapping[str, Any]) -> _Spread:
        with suppress(NotAllowed):
            return chances(self._game, name, outcome, given)
        return {}

    def _grid(self, name: str, outcome: str, given: Mapping[str, Any]) -> list[list[_Spread]]:
        rows, *rest = ([{key: each} for each in values] for key, values in _varied(given).items())
        columns = rest[0] if rest else [{}]
        grid = [[self._spread(name, outcome, {**given, **y, **x}) for x in columns] for y in rows]
        if not any(map(any, grid)):
            # A table of nothing but dashes is a slip, and asking outright says which.
            chances(self._game, name, outcome, {**given, **rows[0], **columns[0]})
        return grid

    def _measured(
        self, varied: Mapping[str, list[Any]], grid: Sequence[Sequence[_Spread]], measure: _Measure
    ) -> Markup:
        (down, downs), *rest = varied.items()
        across, columns = (self._name(rest[0][0]), rest[0][1]) if rest else ("", None)
        cells = [[measure(each) if each else None for each in row] for row in grid]
        return self._table(self._name(down), columns, downs, cells, across, measure is _average)

    def _table(
        self,
        down: str,
        columns: Sequence[object] | None,
        rows: Sequence[object],
        cells: Sequence[Sequence[float | None]],
        across: str = "",
        averages: bool = False,
    ) -> Markup:
        only = self._words.plain("odds.average" if averages else "odds.chance")
        figures = [each for row in cells for each in row if each is not None]
        return self._environment.render(
            "odds.html",
            down=down,
            across=across,
            columns=[only] if columns is None else list(map(self._shown, columns)),
            rows=[(self._shown(row), each) for row, each in zip(rows, cells, strict=True)],
            averages=averages,
            most=max(figures) if min(figures) >= 0 else 0,
            bars=columns is None,
        )

    def _ordered(self, name: str, values: Sequence[Any]) -> list[Any]:
        """Numbers rise, and a table's rows keep its order."""
        places = {row: at for at, row in enumerate(usual_order(self._game, name))}
        numbers = sorted({value for value in values if isinstance(value, int | float)})
        others = dict.fromkeys(value for value in values if value not in numbers)
        return [*numbers, *sorted(others, key=lambda value: places.get(value, -1))]

    def _name(self, key: str) -> str:
        label = self._words.label(key.removeprefix(RIVAL))
        return self._words.plain("odds.rivals", what=label) if key.startswith(RIVAL) else label

    def _shown(self, value: object) -> str:
        if isinstance(value, bool):
            return self._words.plain("sheet.yes" if value else "sheet.no")
        if isinstance(value, int | float):
            return self._game.once(Grammar).number(value)
        return self._words.label(str(value)) if value else self._words.plain("odds.nothing")


def _varied(given: Mapping[str, Any]) -> dict[str, list[Any]]:
    varied = {name: list(it) for name, it in given.items() if isinstance(it, list | range)}
    counts = [len(values) for values in varied.values()]
    if len(varied) > 2 or 0 in counts or prod(counts) > _MOST_CELLS:
        raise ValueError(
            f"a table of odds takes one or two lists, and has up to {_MOST_CELLS} cells"
        )
    return varied


def _chance(found: _Spread) -> float:
    return float(sum(chance for value, chance in found.items() if value))


def _average(found: _Spread) -> float:
    for value in found:
        if not isinstance(value, int | float):
            raise ValueError(f'an average needs numbers, but one outcome is "{value}"')
    return float(sum(Fraction(value) * chance for value, chance in found.items()))
