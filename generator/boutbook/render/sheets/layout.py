"""Sharing the default sheet's panels between its columns and pages. Lengths are in millimetres."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from ..paper import Paper
from ..printable import Layout
from ..templating.environment import Environment

_UNPLANNED = "data-panels"
"""Marks a sheet whose panels are stacked, to be measured."""
_MARGINS = 22.0
_LATER_TRIM = 20.0
"""What the heading and the footer take of a page after the first."""
_SLACK = 5.5
"""A blank sheet's footer is all float, and measures nothing."""
_LEAST_NOTES = 22.0


@dataclass(frozen=True, slots=True)
class SheetPage:
    columns: Sequence[Sequence[tuple[int, float]]]
    """The index and the height of each panel, stretched so that the columns end level."""
    notes: float
    """The height left for lines to write on, or 0."""


def laid_out(
    environment: Environment, paper: Paper, draft: Markup, draw: Callable[[list[SheetPage]], Markup]
) -> Markup | Callable[[Layout], Markup]:
    """A sheet's markup: the `draft` itself, unless it has panels that need a plan to `draw` by."""
    if _UNPLANNED not in draft:
        return draft

    def measured(layout: Layout) -> Markup:
        whole, *panels = layout.measure(environment.render("sheet-galley.html", sheet=draft))
        height = paper.size[1] - _MARGINS
        return draw(plan(panels, height - (whole - sum(panels)) - _SLACK, height - _LATER_TRIM))

    return measured


def plan(panels: Sequence[float], first: float, later: float) -> list[SheetPage]:
    """Pages with room `first` and then `later`, each with as many of the panels as it can hold."""
    pages: list[SheetPage] = []
    left = list(range(len(panels)))
    while left or not pages:
        room, held = later if pages else first, list[int]()
        for index in left:
            fits = _depth(_columns([*held, index], panels), panels) <= room
            # One that is too tall for any page is left for preflight to report.
            if fits or (pages and not held):
                held.append(index)
        left = [index for index in left if index not in held]
        columns = _columns(held, panels)
        depth = _depth(columns, panels)
        notes = room - depth if room - depth >= _LEAST_NOTES else 0
        pages.append(SheetPage([_stretched(each, panels, depth) for each in columns], notes))
    return pages


def _columns(indices: Sequence[int], panels: Sequence[float]) -> list[list[int]]:
    """Up to two columns that are nearly level, each in the schema's order."""
    columns: list[list[int]] = [[], []]
    for index in sorted(indices, key=lambda index: -panels[index]):
        min(columns, key=lambda column: _depth([column], panels)).append(index)
    return sorted(sorted(column) for column in columns if column)


def _depth(columns: Sequence[Sequence[int]], panels: Sequence[float]) -> float:
    return max((sum(panels[index] for index in column) for column in columns), default=0)


def _stretched(column: list[int], panels: Sequence[float], depth: float) -> list[tuple[int, float]]:
    share = (depth - _depth([column], panels)) / len(column)
    return [(index, panels[index] + share) for index in column]
