"""From a file's sheets to its fighters' rows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...faults import Cell, Fault, Faults, listed, shortened
from ...load.game import Game
from ..schema import noun_of
from .column_map import ColumnMap
from .draft import draft_map
from .entry import Entry
from .grid import Sheet
from .header import Header, find_header
from .headings import Headings
from .rows import read_row
from .summary_rows import find_summary_rows


def table_entries(
    game: Game, sheets: Sequence[Sheet], columns: ColumnMap, faults: Faults
) -> list[Entry]:
    headers = [find_header(game, sheet, columns) for sheet in sheets if sheet.rows]
    for header in headers:
        header.require_readable()
    entries: list[Entry] = []
    for header in _rosters(game, headers, faults):
        if header.row.problems:
            faults += header.sheet.locate_problems(header.row)
            continue
        if problems := list(header.faults(game)):
            advice = "Mend the headings, or check this map, save it, and give it to --columns:"
            last = problems[-1].message
            sentence = last if last.endswith("?") else f"{last}."
            message = f"{sentence} {advice}\n\n{draft_map(game, header)}"
            faults += [*problems[:-1], replace(problems[-1], message=message)]
            continue
        faults += header.check_rows_above(game)
        faults += header.notices(game)
        entries += _read_body(game, header, faults)
    faults += _namesakes(entries)
    return entries


def _read_body(game: Game, header: Header, faults: Faults) -> list[Entry]:
    sheet, body = header.sheet, header.body
    summaries = find_summary_rows(header.row, body, header.name_column)
    entries: list[Entry] = []
    for row in body:
        summary = None if row.problems else summaries.get(row.number)
        if summary and summary.is_certain:
            problem = f'skipped "{shortened(summary.label)}", which is {summary.kind.value}'
            faults.add(sheet.at(row), problem, warning=True)
        elif summary:
            faults.add(sheet.at(row), summary.describe_ambiguity(noun_of(game)))
        else:
            with faults.caught():
                if entry := read_row(game, header, row):
                    entries.append(entry)
    if hidden := [row.number for row in body if row.number in sheet.hidden_rows]:
        rows = f"row{'s' * (len(hidden) > 1)} {shortened(listed(hidden))}"
        faults.add(sheet.where, f"read the hidden {rows}", warning=True)
    return entries


def _rosters(game: Game, headers: Sequence[Header], faults: Faults) -> list[Header]:
    """The sheets with over half of the required columns or, failing any, the likeliest one."""
    required = sum(place.required for place in game.once(Headings).places)

    def is_roster(header: Header) -> bool:
        return len(header.missing) < required / 2

    shown = [header for header in headers if not header.sheet.hidden]
    rosters = list(filter(is_roster, shown))
    if shown and not rosters:
        rosters = [max(shown, key=lambda header: (len(header.places), len(header.row.cells)))]
    for header in headers:
        where = header.sheet.where
        if header.sheet.hidden and is_roster(header):
            faults.add(where, "skipped this sheet, because it is hidden", warning=True)
        elif not header.sheet.hidden and not any(header is each for each in rosters):
            faults.add(where, "skipped this sheet, which has no roster's header", warning=True)
    return rosters


def _namesakes(entries: Sequence[Entry]) -> Iterator[Fault]:
    """People send a form in again to change an answer."""
    first: dict[tuple[str, str], Cell] = {}
    for entry in entries:
        where = entry.document.where()
        if isinstance(where, Cell) and where.who:
            earlier = first.setdefault((where.whole, where.who.casefold()), where)
            if earlier is not where:
                yield Fault(where, f"row {earlier.line} has the same name", warning=True)
