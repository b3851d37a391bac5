"""A deck's spreadsheet, as rows of text under known headings."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ...faults import Cell, ContentError, Fault, Faults, Location, listed, shortened, suggest
from ...fighters.intake.files import WORKBOOKS
from ...fighters.intake.grid import Row, Sheet, letter
from ...fighters.intake.header import TOP_ROWS
from ...fighters.intake.headings import find_misspelled
from ...fighters.intake.separated import read_separated
from ...fighters.intake.summary_rows import find_summary_rows
from ...fighters.intake.workbook import read_workbook
from ...fighters.meaning import as_whole
from ...load.text import NOT_TEXT, read_bytes, read_text

MOST_COPIES = 100
MOST_CARDS = 2000

_HEADINGS = {
    "title": ("name", "card", "card_name", "card_title"),
    "text": ("rules_text", "card_text", "effect", "description"),
    "copies": ("quantity", "qty", "count"),
    "kicker": ("type", "kind"),
    "art": ("icon",),
    "picture": ("image", "illustration"),
    "flavour": ("flavor", "flavour_text", "flavor_text"),
    "colour": ("color",),
    "rule": (),
    "back": (),
    "back_art": (),
}
"""The columns that a card takes by itself, and other headings for each, the likeliest first."""


@dataclass(frozen=True, slots=True)
class CardRow:
    cells: Mapping[str, str]
    """The text in every column, by its heading; and again by our name for it, if we have one."""
    _columns: Mapping[str, int]
    _where: Cell
    _row: Row

    def at(self, column: str = "") -> Cell:
        known = column in self._columns
        return replace(self._where, columns=letter(self._columns[column]) if known else None)

    def get_stored_number(self, column: str) -> float | None:
        """Return the value of a number that is displayed in a format: 0.25 for `25%`."""
        text = self._row.numbers.get(self._columns[column])
        return None if text is None else float(text)

    def get_integer(self, column: str) -> int | None:
        """Return a cell's whole number. Text such as `+1` or `007` is not one."""
        for text in (self._row.numbers.get(self._columns[column], ""), self.cells[column]):
            if match := re.fullmatch(r"(0|-?[1-9][0-9]{0,17})(?:\.0)?", text):
                return int(match[1])
        return None

    @property
    def copies(self) -> int:
        text = self._row.get_value(self._columns.get("copies", -1)) or "1"
        count = as_whole(text.lower().strip("x× "))
        if not isinstance(count, int) or not 0 <= count <= MOST_COPIES:
            problem = f'the quantity is "{shortened(text)}": write a number from 0 to {MOST_COPIES}'
            raise ContentError(Fault(self.at("copies"), problem))
        return count


def read_rows(
    path: Path,
    sheet: str | None,
    faults: Faults,
    *,
    needs_titles: bool,
    language: str = "en",
    uses_other_columns: bool = True,
) -> list[CardRow]:
    """The rows of a CSV file, or of a workbook's named or first sheet. Bad ones go to `faults`.

    `language` sets the decimal mark and the month names of formatted numbers.
    `uses_other_columns` says whether the deck has a way to print a column with an unknown heading.
    """
    table = _sheet(path, sheet, language)
    if not table.rows:
        raise ContentError(
            Fault(table.where, "is empty: it needs headings, and a row for each card")
        )
    header = _header(table)
    if header.problems:
        raise ContentError(*table.locate_problems(header))
    columns = _columns(table, header)
    if needs_titles and "title" not in columns:
        found = listed(f'"{shortened(text, 20)}"' for text in list(header.cells.values())[:12])
        problem = f'no column is headed "title" or "name": the headings here are {found}'
        raise ContentError(Fault(table.at(header), problem))
    rows, known = [], len(faults)
    body = [row for row in table.rows if row.number > header.number and row.cells != header.cells]
    faults += _check_rows_above(table, header, body, columns)
    faults += () if uses_other_columns else _check_spelling(table, header, columns)
    summaries = find_summary_rows(header, body, columns.get("title"))
    for row in body:
        summary = None if row.problems else summaries.get(row.number)
        if summary and not summary.is_certain:
            faults.add(table.at(row), summary.describe_ambiguity("card"))
        elif not summary:
            with faults.caught():
                card = _card_row(table, row, columns, needs_titles=needs_titles)
                rows += [card] if card.copies else []
    if not rows and len(faults) == known:
        raise ContentError(Fault(table.at(header), "there is no card under these headings"))
    if (total := sum(row.copies for row in rows)) > MOST_CARDS:
        problem = f"comes to {total:,} cards, and the limit for a deck is {MOST_CARDS:,}"
        raise ContentError(Fault(table.where, problem))
    return rows


def _sheet(path: Path, name: str | None, language: str) -> Sheet:
    raw, where = read_bytes(path), Location.of(path)
    if not raw.startswith(WORKBOOKS):
        return read_separated(read_text(path), where, lambda top: _known(_header(top)))
    sheets = read_workbook(raw, where, language)
    if name is None:
        shown = [each for each in sheets if each.rows and not each.hidden]
        likely = [each for each in shown if _known(_header(each))]
        return next(iter(likely or shown), Sheet(Cell(where.file), ()))
    named = {(each.where.sheet or "").strip().casefold(): each for each in sheets}
    if name.casefold() not in named:
        hint = suggest(name, (each.where.sheet or "" for each in sheets))
        raise ContentError(Fault(where, f'has no sheet "{name}"{hint}'))
    return named[name.casefold()]


def _key(heading: str) -> str:
    """`Hit Points` is `hit_points`."""
    return "_".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", heading).casefold()))


def _known(row: Row) -> int:
    keys = set(map(_key, row.cells.values()))
    return sum(not keys.isdisjoint((name, *others)) for name, others in _HEADINGS.items())


def _header(sheet: Sheet) -> Row:
    """The first row that is most like headings. There may be a title above it."""
    top: Sequence[Row] = sheet.rows[:TOP_ROWS]
    return max(top, key=lambda row: (_known(row), _known(row) == 0 and len(row.cells) > 1))


def _columns(sheet: Sheet, header: Row) -> dict[str, int]:
    columns: dict[str, int] = {}
    for index, heading in header.cells.items():
        key = _key(heading) or heading
        if (first := columns.setdefault(key, index)) != index:
            problem = f'two columns are headed "{shortened(heading)}": rename one'
            raise ContentError(Fault(sheet.at(header, first, index), problem))
    for name, others in _HEADINGS.items():
        if found := next((each for each in (name, *others) if each in columns), None):
            columns[name] = columns[found]
    return columns


def _check_spelling(sheet: Sheet, header: Row, columns: Mapping[str, int]) -> Iterator[Fault]:
    """Report a misspelled heading for the text or the quantity, whose column nothing would read."""
    used = {columns[name] for name in _HEADINGS if name in columns}
    missing = [name for name in ("text", "copies") if name not in columns]
    expected = [heading for name in missing for heading in (name, *_HEADINGS[name])]
    for index, heading in header.cells.items():
        if index not in used and (meant := find_misspelled(heading, expected)):
            problem = f'the heading "{shortened(heading)}" is not read: did you mean "{meant}"?'
            yield Fault(sheet.at(header, index), problem)


def _check_rows_above(
    sheet: Sheet, header: Row, body: Sequence[Row], columns: Mapping[str, int]
) -> Iterator[Fault]:
    """Report a card directly above the header, where sorting the whole sheet puts some."""
    index, title = sheet.rows.index(header), columns.get("title", -1)
    row = sheet.rows[index - 1]
    if row.number != header.number - 1 or title not in row.cells or len(row.cells) < 2:
        return
    if not row.cells.keys() <= header.cells.keys() or row.merged_widths:
        return
    number_columns = [
        column
        for column in row.cells
        if all(each.get_value(column).isdecimal() for each in body if column in each.cells)
        and any(column in each.cells for each in body)
    ]
    titles = [each.cells[title].casefold() for each in sheet.rows if title in each.cells]
    is_sorted = len(titles) > 3 and titles == sorted(titles)
    # A year beside a title is not a quantity.
    figures = [row.get_value(column) for column in number_columns]
    if is_sorted or (figures and all(re.fullmatch(r"\d{1,3}", text) for text in figures)):
        problem = f"this card is above the headings, in row {header.number}: move them to the top"
        yield Fault(sheet.at(row), problem)


def _card_row(sheet: Sheet, row: Row, columns: Mapping[str, int], *, needs_titles: bool) -> CardRow:
    texts = {at: unicodedata.normalize("NFC", text) for at, text in row.cells.items()}
    cells = {name: re.sub(r"\r\n?", "\n", texts.get(at, "")) for name, at in columns.items()}
    title = "" if columns.get("title") in row.problems else cells.get("title", "")
    where = replace(sheet.at(row), who=shortened(title) or None)
    card = CardRow(cells, columns, where, row)
    merges = sheet.check_merges(row, set(columns.values()))
    if problems := {**row.format_problems, **dict(merges), **row.problems}:
        located = (Fault(replace(where, columns=letter(n)), problems[n]) for n in sorted(problems))
        raise ContentError(*located)
    if (last := max(row.cells)) > max(columns.values()):
        problem = "this cell has no heading: give it one or, in CSV, quote any text with a comma"
        raise ContentError(Fault(replace(where, columns=letter(last)), problem))
    for name, text in cells.items():
        if stray := NOT_TEXT.search(text):
            problem = f"this has U+{ord(stray[0]):04X} in it, which is not text: type it again"
            raise ContentError(Fault(card.at(name), problem))
    if needs_titles and not cells["title"]:
        raise ContentError(Fault(card.at("title"), "this card has no title"))
    return card
