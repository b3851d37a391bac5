"""An event's chart: for each group, a table of results and the order of play."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from math import ceil
from typing import Any

from markupsafe import Markup

from ...load.game import Game
from ..fonts.short_forms import shortened
from ..packing import packed
from ..paper import Paper
from ..printable import Layout, Printable, Section, deferred
from ..studio import page_studio, paper_view
from .plan import Event, Group
from .round_robin import round_robin

_CHART = "event-chart.html"

# The room on a page, and what each thing takes of it, in millimetres. Both papers get the same.
_HEIGHT = 232.0
_HEADING, _WINNER, _BOUT = 9.5, 15.0, 11.0
_ACROSS = 4
"""The most bouts side by side."""


def render_chart(game: Game, paper: Paper, event: Event) -> Printable:
    """Each group's pages. If there are several, a blank chart for their winners comes last."""
    studio = game.once(page_studio)
    seats = {
        number: {"mark": number, "fighter": entrant}
        for number, entrant in enumerate(event.entrants, 1)
    }
    pages = [page for group in event.groups for page in _pages(game, paper, event, group, seats)]
    if event.has_final:
        winners = {n: {"mark": g.letter, "fighter": None} for n, g in enumerate(event.groups)}
        final = Group("", list(winners), round_robin(list(winners)))
        pages += _pages(game, paper, event, final, winners)
    sections = [Section(studio.environment.locate(_CHART), page, pages=1) for page in pages]
    return studio.printable(event.title, "event", paper.size, sections)


def _pages(
    game: Game, paper: Paper, event: Event, group: Group, seats: Mapping[int, Any]
) -> Iterator[Callable[[Layout], Markup]]:
    studio, size = game.once(page_studio), len(group.members)
    row = min(18.0, max(8.0, 80 / size))
    lines = ceil(size // 2 / _ACROSS)
    results = 2 * _HEADING + 7 + size * row + _WINNER
    # A small group has room to spread its rounds out.
    bout = min(20.0, max(_BOUT, (_HEIGHT - results) // (len(group.rounds) * lines)))
    meetings = {
        pair: each.number
        for each in group.rounds
        for met in each.bouts
        for pair in ((met.red, met.blue), (met.blue, met.red))
    }
    render = partial(
        studio.environment.render,
        _CHART,
        paper=paper_view(paper),
        event=event,
        group=group,
        seats=seats,
        meetings=meetings,
        sizes={"row": row, "bout": bout, "across": ceil(size // 2 / lines)},
        shortened=partial(shortened, studio.typefaces),
    )
    heights = [results - _HEADING, *[bout * lines] * len(group.rounds)]
    for page in packed([None, *group.rounds], heights, _HEIGHT - _HEADING):
        yield deferred(render, results=page[0] is None, rounds=[each for each in page if each])
