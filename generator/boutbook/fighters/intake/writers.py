"""Fighters as a CSV or XLSX roster that reads back the same. With none, it is a template."""

import csv
import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ...faults import UsageError
from ...load.game import Game
from ...load.versions import STAMP
from ..fighter import Fighter
from ..free_lists import NOTHING, written_items
from ..schema import Field, Kind
from ..spelling import Spelling
from .cell_errors import is_error_value
from .files import MAX_ROWS
from .grid import is_escaped, is_formula_like, letter
from .headings import Headings, Place, singular
from .summary_labels import is_marked_note, is_total_label

_MOST_NUMBERED = 6
"""A list that can be longer than this shares one cell."""
_FLAGS = {True: "yes", False: "no"}


@dataclass(frozen=True, slots=True)
class _Column:
    heading: str
    place: Place
    item: int | None = None
    """Which of a list's items it holds, if not all of them."""


def roster_bytes(game: Game, fighters: Sequence[Fighter], suffix: str) -> bytes:
    """The content of a `.csv` or `.xlsx` file."""
    spelling, columns = game.once(Spelling), list(_columns(game.once(Headings)))
    rows: list[list[str | int]] = [[column.heading for column in columns]]
    rows += [
        [_escape(_cell(spelling, column, fighter), column.place) for column in columns]
        for fighter in fighters
    ]
    match suffix.lower():
        case ".csv":
            return _csv([[*rows[0], STAMP], *([*row, ""] for row in rows[1:])])
        case ".xlsx":
            return _xlsx(spelling, columns, rows)
    raise UsageError(f'a roster can be written as .csv or .xlsx, but not as "{suffix}"')


def _columns(headings: Headings) -> Iterator[_Column]:
    for place in headings.places:
        most = place.spec.max if place.spec.kind is Kind.LIST and place.spec.choices else None
        for item in range(most) if most and most <= _MOST_NUMBERED else [None]:
            names = [place.label, place.key]
            if item is not None:
                names = [f"{name} {item + 1}" for name in (*map(singular, names), *names)]
            heading = next((name for name in names if headings.place(name) == place), names[-1])
            yield _Column(heading, place, item)


def _cell(spelling: Spelling, column: _Column, fighter: Fighter) -> str | int:
    record: Any = None
    value: Any = fighter.values
    for key in column.place.path:
        record, value = value, value and value[key]
    spec = column.place.spec
    if value is None:
        return ""
    if spec.is_free_list:
        return written_items(value)
    if isinstance(value, list):
        names = [_label(spelling, spec, each) for each in value] or ["-"]
        return ", ".join(names if column.item is None else names[column.item :][:1])
    if isinstance(value, bool):
        # An optional record that has "no" for all its answers would be read as left out.
        return _FLAGS[value] if column.place.required or any(record.values()) else "off"
    return _label(spelling, spec, value) if spec.choices else value


def _escape(cell: str | int, place: Place) -> str | int:
    """Put an apostrophe before text that would not be read back as itself."""
    if isinstance(cell, int) or not is_escaped(f"'{cell}"):
        return cell
    is_inner_text = place.spec.kind is Kind.TEXT and len(place.path) > 1 and not place.required
    is_misread = (
        cell.startswith("'")
        or is_error_value(cell)
        or (is_inner_text and cell.casefold() in NOTHING)
        or (place.path == ("name",) and (is_marked_note(cell) or _is_total(cell)))
    )
    return f"'{cell}" if is_misread else cell


def _is_total(name: str) -> bool:
    return name[0].isalpha() and is_total_label(name)


def _label(spelling: Spelling, spec: Field, choice: str) -> str:
    label = spelling.label(choice)
    return label if "," not in label and spelling.choice(spec, label) == choice else choice


def _csv(rows: Sequence[Sequence[str | int]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [f"'{cell}" if isinstance(cell, str) and is_formula_like(cell) else cell for cell in row]
        for row in rows
    )
    # Without the byte-order mark, Excel takes it for Windows-1252.
    return text.getvalue().encode("utf-8-sig")


def _xlsx(
    spelling: Spelling, columns: Sequence[_Column], rows: Sequence[Sequence[str | int]]
) -> bytes:
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        sheet, lists = workbook.add_worksheet("Roster"), workbook.add_worksheet("Choices")
        lists.hide()
        lists.write_string(0, len(columns), STAMP)
        sheet.freeze_panes(1, 1)
        sheet.set_row(0, None, workbook.add_format({"bold": True, "bottom": 1}))
        # In a cell formatted as text, "007" and "May 5" stay as they are typed.
        as_text = workbook.add_format({"num_format": "@"})
        for index, column in enumerate(columns):
            spec, offered = column.place.spec, _offered(spelling, column)
            room = 28 if spec.kind in (Kind.TEXT, Kind.LIST) and not offered else 0
            width = max(min(room, spec.max or room), *map(len, [column.heading, *offered])) + 3
            sheet.set_column(index, index, width, None if spec.kind is Kind.NUMBER else as_text)
            _write_column(sheet, index, [row[index] for row in rows])
            _write_column(lists, index, offered)
            if rule := _rule(column, letter(index), len(offered)):
                sheet.data_validation(1, index, MAX_ROWS - 1, index, rule)
    return file.getvalue()


def _write_column(sheet: Any, column: int, cells: Sequence[str | int]) -> None:
    for row, cell in enumerate(cells):
        if isinstance(cell, int):
            sheet.write_number(row, column, cell)
        elif cell:
            # XlsxWriter takes <r>…</r> for its own XML.
            sheet.write_string(row, column, cell + " " * cell.endswith("</r>"))


def _offered(spelling: Spelling, column: _Column) -> list[str]:
    """What a column's drop-down list has in it."""
    spec = column.place.spec
    if spec.kind is Kind.FLAG:
        return list(_FLAGS.values())
    single = spec.kind is Kind.CHOICE or column.item is not None
    return [_label(spelling, spec, choice) for choice in spec.choices] if single else []


def _rule(column: _Column, at: str, offered: int) -> dict[str, object] | None:
    """What the spreadsheet will let people type."""
    spec = column.place.spec
    if offered:
        return {"validate": "list", "source": f"=Choices!${at}$1:${at}${offered}"}
    if spec.kind is Kind.LIST or (spec.min is None and spec.max is None):
        return None
    rule: dict[str, object]
    if spec.min is None or spec.max is None:
        sign, words, bound = (
            ("<=", "at most", spec.max) if spec.min is None else (">=", "at least", spec.min)
        )
        rule, bounds = {"criteria": sign, "value": bound}, f"{words} {bound}"
    else:
        rule = {"criteria": "between", "minimum": spec.min, "maximum": spec.max}
        bounds = f"from {spec.min} to {spec.max}"
    if spec.kind is Kind.TEXT:
        return rule | {"validate": "length", "error_message": f"Type {bounds} characters."}
    return rule | {"validate": "integer", "error_message": f"Type a whole number, {bounds}."}
