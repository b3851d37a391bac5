"""An event pack's front page, and its numbered sheets."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from ...load.game import Game
from ..paper import Paper
from ..printable import Layout, Printable, Section
from ..sheets.pages import render_sheets
from ..studio import page_studio
from .plan import Entry, Event

_ON_THE_FRONT, _OVERLEAF = 40, 64
"""How many entrants are listed on the first page, and on each that follows."""


def render_front(game: Game, paper: Paper, event: Event, lengths: Mapping[str, int]) -> Printable:
    """What to print, and who is in it. `lengths` are those of the parts that follow, in pages."""
    studio, entrants = game.once(page_studio), event.entrants
    overleaf = range(_ON_THE_FRONT, len(entrants), _OVERLEAF)
    lists = [entrants[:_ON_THE_FRONT], *(entrants[at : at + _OVERLEAF] for at in overleaf)]
    parts, page = [], len(lists) + 1
    for part, length in lengths.items():
        parts.append({"part": part, "first": page, "last": page + length - 1})
        page += length
    sections = [
        studio.page("event.html", paper, event=event, parts=parts, entrants=listed, front=not index)
        for index, listed in enumerate(lists)
    ]
    return studio.printable(event.title, "event", paper.size, sections)


def render_numbered_sheets(game: Game, paper: Paper, entries: Sequence[Entry]) -> Printable:
    """Their sheets, each with the entrant's number in its margin."""
    sheets = render_sheets(game, paper, [entry.fighter for entry in entries])
    render = game.once(page_studio).environment.render

    def numbered(sheet: Section, entry: Entry, layout: Layout) -> Markup:
        markup = sheet.markup(layout) if callable(sheet.markup) else sheet.markup
        return markup + render("event-number.html", number=entry.number, group=entry.group)

    sections = [
        replace(sheet, markup=partial(numbered, sheet, entry), pages=1)
        for sheet, entry in zip(sheets.sections, entries, strict=True)
    ]
    return replace(sheets, sections=sections)
