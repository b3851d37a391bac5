"""A table's cells as text, whichever format they came from."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase

from ...faults import Cell, ContentError, Fault
from ..free_lists import NOTHING
from .cell_errors import find_text_problem, is_error_value, unwrap_text_formula
from .files import MAX_ROWS
from .summary_labels import is_reserved_label

MAX_COLUMNS = 200

_FORMULA_START = re.compile("[-=+@＝＋－＠]")
_UNSEEN = str.maketrans("", "", "\u200b\u2060\ufeff")


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    cells: Mapping[int, str]
    """Those that aren't blank, by their columns from 0."""
    width: int
    numbers: Mapping[int, str] = frozendict()
    """The stored value of each number that is displayed differently: `2` for `+2`."""
    problems: Mapping[int, str] = frozendict()
    """The error message for each cell that has an error value or an uncalculated formula."""
    format_problems: Mapping[int, str] = frozendict()
    """The error message for each cell whose number format can't be applied."""
    aggregates: Collection[int] = ()
    """The columns in which a formula sums or averages the column."""
    merged_widths: Mapping[int, int] = frozendict()
    """The column count of each cell that is merged across columns."""
    escaped: Collection[int] = ()
    """The columns whose text had an apostrophe before it, to be taken literally."""

    def get_value(self, column: int) -> str:
        """Return a cell's text without its number format, except for a percentage or a date."""
        text = self.cells.get(column, "")
        return text if "%" in text else self.numbers.get(column, text)


@dataclass(frozen=True, slots=True)
class Sheet:
    where: Cell
    rows: Sequence[Row]
    """Those that aren't blank."""
    hidden: bool = False
    hidden_rows: Collection[int] = ()

    def at(self, row: Row, *columns: int) -> Cell:
        names = [letter(column) for column in sorted(columns)]
        in_a_run = len(columns) > 2 and max(columns) - min(columns) < len(columns)
        span = f"{names[0]} to {names[-1]}" if in_a_run else ", ".join(names)
        return replace(self.where, line=row.number, columns=span or None)

    def locate_problems(self, row: Row) -> list[Fault]:
        return [Fault(self.at(row, column), text) for column, text in sorted(row.problems.items())]

    def check_merges(self, row: Row, columns: Collection[int]) -> Iterator[tuple[int, str]]:
        """Yield a column and a message for each cell that is merged across several `columns`."""
        for first, width in row.merged_widths.items():
            covered = [column for column in columns if first <= column < first + width]
            if first in row.cells and covered and covered != [first]:
                span = f"{letter(first)} to {letter(first + width - 1)}"
                yield first, f"this cell is merged across columns {span}: unmerge it"


def filled_rows(
    rows: Iterable[tuple[int, Sequence[str]]], where: Cell, *, has_formulas: bool = False
) -> list[Row]:
    """Keep the rows and cells that have something in them, as long as they are within limits.

    `has_formulas` says that text such as `=B2*2` is a formula, as it is in CSV.
    """
    kept: list[Row] = []
    for number, cells in rows:
        if len(cells) - cells.count("") > MAX_COLUMNS:
            problem = f"is over the limit of {MAX_COLUMNS} columns: delete those that aren't needed"
            raise ContentError(Fault(replace(where, line=number), problem))
        filled = {n: text for n, cell in enumerate(cells) if cell and (text := _strip(cell))}
        if (row := _build_row(number, filled, len(cells), has_formulas=has_formulas)).cells:
            kept.append(row)
        if len(kept) > MAX_ROWS:
            raise ContentError(Fault(where, f"is over the limit of {MAX_ROWS:,} rows: split it up"))
    return kept


def letter(column: int) -> str:
    """A column as a spreadsheet names it: A for 0, and AA for 26."""
    before, last = divmod(column, 26)
    return (letter(before - 1) if before else "") + ascii_uppercase[last]


def is_formula_like(text: str) -> bool:
    """Return whether a spreadsheet application could take `text` in a CSV file for a formula."""
    return bool(_FORMULA_START.match(text))


def is_escaped(text: str) -> bool:
    """Return whether `text` starts with an apostrophe that reading removes.

    It does if the rest could be taken for a formula, an error value, a blank or a summary row.
    """
    rest = text.lstrip("'")
    if rest in (text, ""):
        return False
    is_label = "'" not in rest and is_reserved_label(rest)  # Otherwise it is a quotation.
    return is_formula_like(rest) or is_error_value(rest) or rest.casefold() in NOTHING or is_label


def _strip(cell: str) -> str:
    return (cell if cell.isascii() else cell.translate(_UNSEEN)).strip()


def _build_row(number: int, cells: dict[int, str], width: int, *, has_formulas: bool) -> Row:
    problems, escaped = {}, []
    for column, text in cells.items():
        if text[0] == "'" and is_escaped(text):
            cells[column] = text[1:]
            escaped.append(column)
        elif text[0] in "#=" or text[-1].isdigit():
            if problem := find_text_problem(text, has_formulas=has_formulas):
                problems[column] = problem
            elif has_formulas:
                cells[column] = unwrap_text_formula(text)
    filled = {column: text for column, text in cells.items() if text}
    return Row(number, filled, width, problems=problems, escaped=tuple(escaped))
