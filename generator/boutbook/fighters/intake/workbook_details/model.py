"""The details of one sheet, in the same form for every workbook format."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

type Position = tuple[int, int]
"""A cell's row and column indices, from 0."""

# The second form is what Excel writes in the totals row of a table.
_AGGREGATE = re.compile(
    r"(?:SUM\(|AVERAGE\(|SUBTOTAL\(\d+[,;])([A-Z]{1,3})\d+:\1\d+\)|SUBTOTAL\(\d+,\w*\[[^]]+\]\)"
)


class DamagedWorkbookError(Exception):
    """The file breaks its format's specification."""


class CellFormat(NamedTuple):
    code: str
    number: float | None
    """The stored number, before conversion to a date. None in a text cell."""
    conditional_codes: tuple[str, ...] = ()
    """Codes that conditional formatting may apply in place of `code`."""


@dataclass(slots=True)
class SheetDetails:
    formats: dict[Position, CellFormat] = field(default_factory=dict)
    """Only for cells whose format may change how they are displayed."""
    displayed_texts: dict[Position, str] = field(default_factory=dict)
    """For cells whose displayed text is saved in the file."""
    problems: dict[Position, str] = field(default_factory=dict)
    """The error message for each cell that has no usable value."""
    aggregates: set[Position] = field(default_factory=set)
    """The cells with a formula that sums or averages their own column."""
    merged_ranges: list[tuple[Position, Position]] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    is_1904: bool = False


UNSAVED_FORMULA = (
    "this cell has a formula with no saved value: open the workbook in a spreadsheet application, "
    "recalculate it and save it"
)


def is_column_aggregate(formula: str, column_index: int) -> bool:
    """Return whether `formula`, in A1 notation, is only a sum or average of that column."""
    match = _AGGREGATE.fullmatch(formula.upper().replace("$", "").replace(" ", ""))
    return bool(match and (not match[1] or parse_column(match[1]) == column_index))


def parse_column(letters: str) -> int:
    """Return the index of the column with these capital letters: 0 for A, 26 for AA."""
    number = 0
    for letter in letters:
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1
