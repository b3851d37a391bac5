"""Totals rows and footnotes, which are in a table's body but are not its records."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from decimal import Decimal
from enum import Enum
from itertools import pairwise
from typing import NamedTuple

from ...faults import shortened
from .cell_errors import ESCAPE_ADVICE
from .grid import Row
from .summary_labels import (
    has_total_word,
    is_marked_note,
    is_prose,
    is_reserved_label,
    is_statistic_label,
    is_total_label,
    is_unit,
    split_words,
)

_FIGURE = re.compile(r"[$€£¥]?\s?([-+]?\d[\d.,\s]{0,30}?)\s?[%$€£¥]?")
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}(?:[,\s]\d{3})+(?:\.\d+)?")
_DECIMAL = re.compile(r"[-+]?\d+(?:\.\d+)?")
_FILLERS = frozenset(("-", "–", "—", "☐", "FALSE", "FALSCH", "FAUX"))
"""Dashes, and the unticked checkboxes that a column has in every row."""
_LOOKAHEAD_ROW_COUNT = 5


class SummaryKind(Enum):
    TOTAL = "a totals row"
    NOTE = "a note"


class Summary(NamedTuple):
    kind: SummaryKind
    label: str
    is_certain: bool
    """False if the row could also be a record."""

    def describe_ambiguity(self, record_noun: str) -> str:
        is_escapable = is_reserved_label(self.label) and "'" not in self.label
        advice = ESCAPE_ADVICE if is_escapable else "move it to the first row"
        return (
            f'"{shortened(self.label)}" could be {self.kind.value} or a {record_noun}: '
            f"delete the row or, if it is a {record_noun}, {advice}"
        )


def find_summary_rows(
    header: Row, body: Sequence[Row], name_column: int | None
) -> dict[int, Summary]:
    """Return the rows of `body` that are or may be totals or notes, by row number.

    `name_column` is the index of the column that names each record, if there is one.
    """
    rows = [row for row in body if not _FILLERS.issuperset(row.cells.values())]
    summaries = _find_totals(header, rows, name_column) | _find_merged_notes(header, rows)
    return summaries | _find_notes([r for r in rows if r.number not in summaries], name_column)


def _get_content(row: Row) -> dict[int, str]:
    return {column: text for column, text in row.cells.items() if text not in _FILLERS}


def _get_label(row: Row) -> str:
    return next(iter(_get_content(row).values()))


def _is_single_cell(row: Row) -> bool:
    return len(_get_content(row)) == 1


def _parse_figure(text: str) -> Decimal | None:
    if not (match := _FIGURE.fullmatch(text)):
        return None
    is_grouped = _GROUPED.fullmatch(match[1])
    digits = re.sub(r"[,\s]", "", match[1]) if is_grouped else match[1].replace(",", ".")
    return Decimal(digits) if _DECIMAL.fullmatch(digits) else None


class _ColumnSums:
    """The sum and the count of each column's figures, over a run of records."""

    def __init__(self) -> None:
        self.row_count = 0
        self._sums: dict[int, Decimal] = defaultdict(Decimal)
        self._counts: Counter[int] = Counter()
        self._filled_counts: Counter[int] = Counter()
        # Summing is deferred, because most tables have no totals row.
        self._pending_rows: list[Row] = []

    def add(self, row: Row) -> None:
        self.row_count += 1
        self._pending_rows.append(row)

    def _sum_pending_rows(self) -> None:
        while self._pending_rows:
            row = self._pending_rows.pop()
            self._filled_counts.update(row.cells.keys())
            for column in row.cells:
                if (value := _parse_figure(row.get_value(column))) is not None:
                    self._sums[column] += value
                    self._counts[column] += 1

    def is_mostly_filled(self, column: int) -> bool:
        self._sum_pending_rows()
        return self._filled_counts[column] * 2 > self.row_count

    def matches(self, column: int, figure: Decimal) -> bool:
        """Return whether `figure` is the column's sum or rounded average, or else the row count."""
        self._sum_pending_rows()
        total, count = self._sums[column], self._counts[column]
        if not count:
            return figure == self.row_count > 0
        tolerance = Decimal("0.5").scaleb(max(-9, int(figure.as_tuple().exponent)))
        return min(abs(figure - total), abs(figure - total / count)) <= tolerance


class _Evidence(NamedTuple):
    """What suggests that a row is a totals row."""

    label: str
    is_total_label: bool
    has_remark: bool
    """Whether it has other text, in a column that most records leave blank."""
    match_count: int
    """How many figures the row has if they all agree with the rows above, and otherwise 0."""
    record_count: int
    is_last: bool
    """Whether only other summary rows follow."""

    def to_summary(self) -> Summary | None:
        is_strong_match = self.record_count > 1 and self.match_count > (0 if self.is_last else 1)
        has_colon = ":" in self.label
        if self.has_remark:
            is_possible = self.is_total_label and (is_strong_match or has_colon)
            return Summary(SummaryKind.TOTAL, self.label, is_certain=False) if is_possible else None
        if self.is_total_label and (is_strong_match or (has_colon and self.is_last)):
            return Summary(SummaryKind.TOTAL, self.label, is_certain=True)
        if self.is_total_label:
            is_subtotal = self.label.casefold().startswith("sub")
            is_possible = bool(self.match_count or self.is_last or has_colon or is_subtotal)
        else:
            # One figure of "Total Eclipse" may agree by chance.
            is_possible = is_strong_match and self.match_count > 1
        return Summary(SummaryKind.TOTAL, self.label, is_certain=False) if is_possible else None


def _find_totals(header: Row, rows: Sequence[Row], name_column: int | None) -> dict[int, Summary]:
    heading_words = frozenset(word for text in header.cells.values() for word in split_words(text))
    all_sums, section_sums = _ColumnSums(), _ColumnSums()
    totals: dict[int, Summary] = {}

    def classify_row(index: int) -> Summary | None:
        row, is_after_total = rows[index], rows[index - 1].number in totals
        name = "" if name_column is None else row.cells.get(name_column, "")
        if name[:1].isalpha() and not (row.aggregates or is_after_total or has_total_word(name)):
            return None
        parsed = {column: _parse_figure(row.get_value(column)) for column in _get_content(row)}
        figures = {column: figure for column, figure in parsed.items() if figure is not None}
        text_columns = [column for column in parsed if column not in figures]
        label = row.cells[text_columns[0]] if text_columns else ""
        other_columns = [n for n in text_columns[1:] if not is_unit(row.cells[n], heading_words)]
        if row.aggregates and (not label or has_total_word(label)):
            return Summary(SummaryKind.TOTAL, label or _get_label(row), is_certain=True)
        if not other_columns and (row.aggregates or (is_after_total and is_statistic_label(label))):
            return Summary(SummaryKind.TOTAL, label, is_certain=False)
        # A record may be called Total, but then it has the other records' text, or its own figures.
        if not has_total_word(label) or any(map(all_sums.is_mostly_filled, other_columns)):
            return None
        is_match = all(
            all_sums.matches(*item) or section_sums.matches(*item) for item in figures.items()
        )
        following = rows[index + 1 : index + 1 + _LOOKAHEAD_ROW_COUNT]
        return _Evidence(
            label,
            is_total_label(label, heading_words),
            has_remark=bool(other_columns),
            match_count=len(figures) if is_match else 0,
            record_count=all_sums.row_count,
            is_last=all(map(_may_be_summary, following)),
        ).to_summary()

    for index, row in enumerate(rows):
        if index > 0 and not row.escaped and (summary := classify_row(index)):
            totals[row.number] = summary
            section_sums = _ColumnSums()
        else:
            all_sums.add(row)
            section_sums.add(row)
    return totals


def _may_be_summary(row: Row) -> bool:
    label = _get_label(row)
    is_reserved = is_total_label(label) or is_statistic_label(label) or is_marked_note(label)
    return is_reserved or (_is_single_cell(row) and is_prose(label))


def _find_merged_notes(header: Row, rows: Sequence[Row]) -> dict[int, Summary]:
    """Find the rows that are one cell, merged across several of the table's columns."""
    return {
        row.number: Summary(SummaryKind.NOTE, _get_label(row), is_certain=True)
        for row in rows
        for first, width in row.merged_widths.items()
        if list(_get_content(row)) == [first]
        and sum(first <= column < first + width for column in header.cells) > 1
    }


def _find_notes(rows: Sequence[Row], name_column: int | None) -> dict[int, Summary]:
    """Find the notes among `rows` by their text, and by how they differ from the records."""

    def is_nameless(row: Row) -> bool:
        return name_column is not None and name_column not in row.cells

    def may_be_note(row: Row) -> bool:
        label = _get_label(row)
        if _is_single_cell(row):
            return is_marked_note(label) or is_prose(label) or is_nameless(row)
        # In CSV, a comma splits a note into cells, but not into figures.
        return is_marked_note(label) and all(_parse_figure(t) is None for t in row.cells.values())

    footer_start = len(rows)
    while footer_start > 1 and may_be_note(row := rows[footer_start - 1]) and not row.escaped:
        footer_start -= 1
    records, footer = rows[:footer_start], rows[footer_start:]
    are_records_wide = sum(map(_is_single_cell, records)) * 2 < len(records)
    notes = {
        row.number: Summary(SummaryKind.NOTE, _get_label(row), is_certain=False)
        for row in records
        if are_records_wide and not row.escaped and _is_single_cell(row)
        if is_marked_note(_get_label(row))
    }
    if not footer:
        return notes

    # Where the records are like notes, as in a deck of sentences, the same signs mean nothing.
    labels = [_get_label(row) for row in records if row.number not in notes]
    are_records_marked = any(map(is_marked_note, labels))
    are_records_prose = sum(map(is_prose, labels)) * 2 >= len(labels)
    max_word_count = max((len(label.split()) for label in labels), default=0)
    are_records_spaced = records[-1].number - records[0].number >= 2 * (len(records) - 1) > 0
    is_separated = False
    for previous, row in pairwise([records[-1], *footer]):
        # The gap is a blank row or a totals row.
        is_separated |= row.number > previous.number + 1 and not are_records_spaced
        label = _get_label(row)
        word_count, is_sentence = len(label.split()), label.endswith(".") or ": " in label
        if is_marked_note(label) and not are_records_marked:
            is_distinct = is_separated or (are_records_wide and word_count >= 3)
            is_note, is_certain = True, is_distinct and _is_single_cell(row)
        elif not _is_single_cell(row) or is_nameless(row):
            is_note = is_certain = is_separated and _is_single_cell(row) and is_prose(label)
        elif is_separated:
            is_note = are_records_wide or word_count > max_word_count
            is_certain = are_records_wide and is_sentence and word_count > max(3, max_word_count)
        else:
            is_long = word_count > max_word_count + 1 and (is_sentence or word_count >= 6)
            is_note = is_long and not are_records_prose
            is_certain = False
        if is_note:
            notes[row.number] = Summary(SummaryKind.NOTE, label, is_certain)
    return notes
