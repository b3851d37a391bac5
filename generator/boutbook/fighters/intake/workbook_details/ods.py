"""Sheet details of an ODS workbook, which saves the displayed text beside each value."""

import re
from collections.abc import Iterator
from itertools import product
from xml.etree.ElementTree import Element

from .archive import Archive, parse_index
from .model import UNSAVED_FORMULA, SheetDetails, is_column_aggregate

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
_CELL_TAGS = (f"{_TABLE}table-cell", f"{_TABLE}covered-table-cell")
_VALUE_ATTRIBUTES = frozenset(
    f"{_OFFICE}{prefix}value" for prefix in ("", "boolean-", "date-", "string-", "time-")
)
_FORMULA_SYNTAX = re.compile(r"^\w*:?=|[\[\].]")
_NO_DISPLAYED_TEXT = (
    "this cell has a number format but no saved text: open the workbook in a spreadsheet "
    "application and save it"
)


class OdsDetails:
    def __init__(self, path: str) -> None:
        self._sheets: dict[str, SheetDetails] = {}
        self._archive = Archive(path)
        self._formatted_styles: set[str | None] = set()

    def read_sheet(self, name: str) -> SheetDetails:
        if not self._sheets:
            self._read_content()
        return self._sheets.get(name, SheetDetails())

    def _read_content(self) -> None:
        details, row_index = SheetDetails(), 0
        for _, element in self._archive.iterate_events("content.xml", "end"):
            if element.tag == f"{_TABLE}table-row":
                rows = range(row_index, row_index + _get_count(element, "rows-repeated"))
                self._read_row(element, rows, details)
                row_index = rows.stop
                element.clear()
            elif element.tag == f"{_TABLE}table":
                self._sheets[element.get(f"{_TABLE}name", "")] = details
                details, row_index = SheetDetails(), 0
            elif element.tag == f"{_STYLE}style" and element.get(f"{_STYLE}data-style-name"):
                self._formatted_styles.add(element.get(f"{_STYLE}name"))

    def _read_row(self, row: Element, rows: range, details: SheetDetails) -> None:
        column_index, has_content = 0, False
        for cell in row:
            if cell.tag in _CELL_TAGS:
                columns = range(column_index, column_index + _get_count(cell, "columns-repeated"))
                column_index = columns.stop
                if len(cell) or cell.get(f"{_OFFICE}value-type") or cell.get(f"{_TABLE}formula"):
                    has_content = True
                    self._read_cell(cell, rows, columns, details)
        if has_content and row.get(f"{_TABLE}visibility", "visible") != "visible":
            details.hidden_rows.update(rows)

    def _read_cell(self, cell: Element, rows: range, columns: range, details: SheetDetails) -> None:
        formula, value_type = cell.get(f"{_TABLE}formula"), cell.get(f"{_OFFICE}value-type")
        paragraphs = cell.findall(f"{_TEXT}p")
        has_value = not _VALUE_ATTRIBUTES.isdisjoint(cell.keys())
        height, width = _get_count(cell, "rows-spanned"), _get_count(cell, "columns-spanned")
        if height > 1 or width > 1:
            end = (rows.start + height - 1, columns.start + width - 1)
            details.merged_ranges.append(((rows.start, columns.start), end))
        if formula and is_column_aggregate(_FORMULA_SYNTAX.sub("", formula), columns.start):
            details.aggregates.add((rows.start, columns.start))

        if formula and not has_value and (not paragraphs or value_type not in (None, "string")):
            details.problems |= dict.fromkeys(product(rows, columns), UNSAVED_FORMULA)
        elif value_type == "boolean" or (value_type == "string" and not has_value):
            return
        elif paragraphs:
            text = "\n".join("".join(_iterate_text(paragraph)) for paragraph in paragraphs)
            if text or has_value:
                details.displayed_texts |= dict.fromkeys(product(rows, columns), text)
        elif has_value and value_type != "string":
            style_name = cell.get(f"{_TABLE}style-name", "")
            if value_type != "float" or style_name in self._formatted_styles:
                details.problems |= dict.fromkeys(product(rows, columns), _NO_DISPLAYED_TEXT)


def _get_count(element: Element, suffix: str) -> int:
    text = element.get(f"{_TABLE}number-{suffix}")
    return 1 if text is None else parse_index(text)


def _iterate_text(paragraph: Element) -> Iterator[str]:
    """Yield a paragraph's text, without recursion. A run of spaces is one space."""
    pending: list[Element | str] = [paragraph]
    while pending:
        node = pending.pop()
        if isinstance(node, str):
            yield node
        elif node.tag in (f"{_TEXT}s", f"{_TEXT}tab"):
            yield " "
        elif node.tag == f"{_TEXT}line-break":
            yield "\n"
        elif node.tag != f"{_OFFICE}annotation":
            yield node.text or ""
            pending += (part for child in reversed(node) for part in (child.tail or "", child))
