"""Sheet details of an XLSX workbook."""

import posixpath
import re
from collections.abc import Iterator
from datetime import datetime
from xml.etree.ElementTree import Element

from ..date_format import to_serial
from ..number_format import GENERAL
from .archive import Archive, parse_index, parse_number
from .builtin_formats import get_format_code
from .model import (
    UNSAVED_FORMULA,
    CellFormat,
    DamagedWorkbookError,
    Position,
    SheetDetails,
    is_column_aggregate,
    parse_column,
)

_TRUE = ("1", "true")
_REFERENCE = re.compile(r"\$?([A-Z]{1,3})\$?([0-9]{1,9})")


class XlsxDetails:
    def __init__(self, path: str) -> None:
        self._archive = Archive(path)
        workbook_name = self._find_related("", "officeDocument") or "xl/workbook.xml"
        workbook = self._archive.read_root(workbook_name)
        targets = {key: target for key, _, target in self._read_relationships(workbook_name)}
        self._members = {
            sheet.get("name"): targets.get(value, "")
            for sheet in workbook.iterfind("{*}sheets/{*}sheet")
            for attribute, value in sheet.items()
            if attribute.endswith("}id")
        }
        self._is_1904 = _has_flag(workbook, "{*}workbookPr", "date1904")
        # Libraries that can't calculate ask for this, and may write 0 in place of each result.
        self._needs_calculation = _has_flag(workbook, "{*}calcPr", "fullCalcOnLoad")

        styles_name = self._find_related(workbook_name, "styles") or "xl/styles.xml"
        has_styles = styles_name in self._archive
        styles = self._archive.read_root(styles_name) if has_styles else Element("styleSheet")
        defined_codes = {
            element.get("numFmtId"): element.get("formatCode")
            for element in styles.iterfind("{*}numFmts/{*}numFmt")
        }
        format_ids = (xf.get("numFmtId", "0") for xf in styles.iterfind("{*}cellXfs/{*}xf"))
        self._codes_by_style = {
            str(index): get_format_code(parse_index(format_id), defined_codes.get(format_id))
            for index, format_id in enumerate(format_ids)
        }
        self._conditional_codes = {
            str(index): code
            for index, style in enumerate(styles.iterfind("{*}dxfs/{*}dxf"))
            for element in style.iterfind("{*}numFmt")
            if (code := get_format_code(0, element.get("formatCode")))
        }

    def read_sheet(self, name: str) -> SheetDetails:
        details = SheetDetails(is_1904=self._is_1904)
        general_numbers: dict[Position, float] = {}
        row_index = -1
        for _, element in self._archive.iterate_events(self._members.get(name, name), "end"):
            if element.tag.endswith("}row"):
                first_reference = element[0].get("r") if len(element) else None
                if first_reference:
                    row_index, _ = _parse_reference(first_reference)
                else:
                    row_index = parse_index(element.get("r") or str(row_index + 2)) - 1
                if element.get("hidden") in _TRUE:
                    details.hidden_rows.add(row_index)
                self._read_row(element, row_index, details, general_numbers)
                element.clear()
            elif element.tag.endswith("}conditionalFormatting"):
                self._add_conditional_codes(element, details, general_numbers)
        return details

    def _read_row(
        self,
        row: Element,
        row_index: int,
        details: SheetDetails,
        general_numbers: dict[Position, float],
    ) -> None:
        namespace = row.tag.removesuffix("row")
        formula_tag, value_tag = f"{namespace}f", f"{namespace}v"
        # A cell without a reference follows the previous cell.
        reference, offset = None, -1
        for cell in row:
            reference, offset = (cell.get("r"), 0) if cell.get("r") else (reference, offset + 1)
            code, formula = self._codes_by_style.get(cell.get("s", "0")), cell.findtext(formula_tag)
            if not len(cell) or not (code or formula is not None or self._conditional_codes):
                continue
            position = (row_index, offset + (_parse_reference(reference)[1] if reference else 0))
            value, cell_type = cell.findtext(value_tag), cell.get("t", "n")
            if formula is not None:
                if not self._is_saved(value, cell_type):
                    details.problems[position] = UNSAVED_FORMULA
                if is_column_aggregate(formula, position[1]):
                    details.aggregates.add(position)
            number = self._get_number(value or "", cell_type)
            if code:
                details.formats[position] = CellFormat(code, number)
            elif number is not None and self._conditional_codes:
                general_numbers[position] = number

    def _is_saved(self, value: str | None, cell_type: str) -> bool:
        if cell_type == "inlineStr":
            return True
        if cell_type == "str":
            return value is not None
        return bool(value) and not (self._needs_calculation and (cell_type, value) == ("n", "0"))

    def _get_number(self, value: str, cell_type: str) -> float | None:
        if cell_type == "d" and value:
            try:
                moment = datetime.fromisoformat(value if "-" in value else f"1899-12-30T{value}")
            except ValueError as error:
                raise DamagedWorkbookError(error) from error
            return to_serial(moment, is_1904=self._is_1904 and "-" in value)
        return parse_number(value) if cell_type == "n" else None

    def _add_conditional_codes(
        self, element: Element, details: SheetDetails, general_numbers: dict[Position, float]
    ) -> None:
        style_ids = (rule.get("dxfId", "") for rule in element)
        codes = tuple(filter(None, map(self._conditional_codes.get, style_ids)))
        for area in element.get("sqref", "").split() if codes else ():
            corners = [_parse_reference(match[0]) for match in _REFERENCE.finditer(area)]
            if not corners:
                continue
            (top, left), (bottom, right) = corners[0], corners[-1]
            for position in {*details.formats, *general_numbers}:
                if top <= position[0] <= bottom and left <= position[1] <= right:
                    general = CellFormat(GENERAL, general_numbers.get(position))
                    code, number, known_codes = details.formats.get(position, general)
                    details.formats[position] = CellFormat(code, number, known_codes + codes)

    def _find_related(self, name: str, relationship_type: str) -> str | None:
        targets = {kind: target for _, kind, target in self._read_relationships(name)}
        return targets.get(relationship_type)

    def _read_relationships(self, name: str) -> Iterator[tuple[str, str, str]]:
        """Yield the ID, type and target of each relationship of the member `name`."""
        directory, base_name = posixpath.split(name)
        member = posixpath.join(directory, "_rels", f"{base_name}.rels")
        for element in self._archive.read_root(member) if member in self._archive else ():
            target = element.get("Target", "")
            resolved = posixpath.normpath(posixpath.join(directory, target))
            kind = posixpath.basename(element.get("Type", ""))
            yield element.get("Id", ""), kind, resolved if resolved in self._archive else target


def _has_flag(root: Element, path: str, attribute: str) -> bool:
    return any(element.get(attribute) in _TRUE for element in root.iterfind(path))


def _parse_reference(reference: str) -> Position:
    if not (match := _REFERENCE.fullmatch(reference.upper())):
        raise DamagedWorkbookError(f'"{reference[:20]}" is not a cell reference')
    return int(match[2]) - 1, parse_column(match[1])
