"""A workbook sheet as a spreadsheet displays it, from calamine's values and the sheet's details."""

import math
from collections.abc import Iterable, Sequence
from typing import TypedDict, cast

from python_calamine import CellError

from ...faults import shortened
from ...load.language import Language
from .cell_errors import describe_error_value
from .date_format import SHORT_DATE, is_date_format
from .format_tokens import NumberFormatError, split_sections
from .number_format import GENERAL, format_number, format_text
from .workbook_details.model import CellFormat, Position, SheetDetails

type _Annotations[T] = list[tuple[int, int, T]]
"""A row number from 1, a column index, and a value."""


class DisplayedSheet(TypedDict):
    """The JSON form of a sheet. `grid.Row` documents the annotations."""

    name: str
    is_hidden: bool
    rows: list[tuple[int, list[str]]]
    hidden_rows: list[int]
    numbers: _Annotations[str]
    problems: _Annotations[str]
    format_problems: _Annotations[str]
    aggregates: _Annotations[bool]
    merged_widths: _Annotations[int]


class SheetBuilder:
    """Converts the values of a sheet that is `width` columns wide to displayed text."""

    def __init__(self, details: SheetDetails, width: int, language: Language) -> None:
        self._details, self._width, self._language = details, width, language
        self._rows: dict[int, list[str]] = {}
        self._numbers: dict[Position, str] = {}
        self._format_problems: dict[Position, str] = {}
        self._problems = dict(details.problems)
        self._merged_widths: dict[Position, int] = {}
        self._formatted: dict[CellFormat, str] = {}
        for (row_index, column_index), text in details.displayed_texts.items():
            self._get_row(row_index)[column_index] = text
        # Any text keeps the cell from being dropped as blank.
        for row_index, column_index in details.problems:
            self._get_row(row_index)[column_index] = "="

    def add_row(self, row_index: int, first_column: int, values: Sequence[object]) -> int:
        """Add the values from `first_column` on, and return the length of their text."""
        texts = self._get_row(row_index)
        formats, displayed_texts = self._details.formats, self._details.displayed_texts
        for column_index, value in enumerate(values, first_column):
            position = (row_index, column_index)
            if value == "" or position in self._problems:
                continue
            if position in formats or position in displayed_texts:
                texts[column_index] = self._format_cell(position, value)
            elif type(value) is str:
                texts[column_index] = value
            elif type(value) is float and value.is_integer() and abs(value) < 1e15:
                texts[column_index] = str(int(value))
            else:
                texts[column_index] = self._format_cell(position, value)
        return sum(map(len, texts))

    def merge_cells(self, ranges: Iterable[tuple[Position, Position]]) -> None:
        """Repeat a merged cell in each of its rows that has data, and blank what it covers."""
        last_row = max(self._rows, default=0)
        for (top, left), (bottom, right) in ranges:
            if top not in self._rows or not left <= min(right, self._width - 1):
                continue
            covered = range(left + 1, min(right + 1, self._width))
            for row_index in filter(self._rows.__contains__, range(top, min(bottom, last_row) + 1)):
                self._rows[row_index][left] = self._rows[top][left]
                self._rows[row_index][covered.start : covered.stop] = [""] * len(covered)
                if right > left:
                    self._merged_widths[row_index, left] = right - left + 1
                for annotations in (self._numbers, self._problems, self._format_problems):
                    for column_index in covered:
                        annotations.pop((row_index, column_index), None)
                    if (top, left) in annotations:
                        annotations[row_index, left] = annotations[top, left]
                    else:
                        annotations.pop((row_index, left), None)

    def build(self, name: str, *, is_hidden: bool) -> DisplayedSheet:
        def list_annotations[T](annotations: dict[Position, T]) -> _Annotations[T]:
            return [(row + 1, column, value) for (row, column), value in annotations.items()]

        return DisplayedSheet(
            name=name,
            is_hidden=is_hidden,
            rows=[(index + 1, self._rows[index]) for index in sorted(self._rows)],
            hidden_rows=[index + 1 for index in self._details.hidden_rows if index in self._rows],
            numbers=list_annotations(self._numbers),
            problems=list_annotations(self._problems),
            format_problems=list_annotations(self._format_problems),
            aggregates=list_annotations(dict.fromkeys(self._details.aggregates, True)),
            merged_widths=list_annotations(self._merged_widths),
        )

    def _get_row(self, row_index: int) -> list[str]:
        if row_index not in self._rows:
            self._rows[row_index] = [""] * self._width
        return self._rows[row_index]

    def _format_cell(self, position: Position, value: object) -> str:
        if isinstance(value, CellError):
            self._problems[position] = describe_error_value(value.value)
            return value.value or "#"
        if isinstance(value, bool):
            return str(value).upper()
        cell_format = self._details.formats.get(position)
        text = self._details.displayed_texts.get(position)
        is_number = isinstance(value, int | float) and math.isfinite(value)
        if is_number and cell_format is None:
            cell_format = CellFormat(GENERAL, cast(float, value))
        if text is None and cell_format:
            try:
                text = self._apply_format(cell_format, value)
                is_number = is_number and not is_date_format(split_sections(cell_format.code)[0])
            except NumberFormatError as error:
                code = shortened(cell_format.code.replace(SHORT_DATE, "Short Date"))
                self._format_problems[position] = (
                    f'can\'t apply the number format "{code}" to {value}: '
                    f"{error}: choose another format, or format the cell as text and retype it"
                )
        if is_number and (number := f"{value:.15g}") != text:
            self._numbers[position] = number
        return str(value) if text is None else text

    def _apply_format(self, cell_format: CellFormat, value: object) -> str:
        code, number, conditional_codes = cell_format
        if number is None:
            try:
                return format_text(str(value), code)
            except NumberFormatError:
                if "@" in code.replace(";@", ""):
                    raise
                # A column's date or number format has no effect on the text in it.
                return str(value)
        if cell_format not in self._formatted:
            text, *alternatives = (
                format_number(number, each, self._language, is_1904=self._details.is_1904)
                for each in (code, *conditional_codes)
            )
            if other := next((each for each in alternatives if each != text), None):
                raise NumberFormatError(f'conditional formatting may display it as "{other}"')
            self._formatted[cell_format] = text
        return self._formatted[cell_format]
