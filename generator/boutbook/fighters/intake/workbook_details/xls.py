"""Sheet details of an XLS workbook."""

import io
import math
import re
from pathlib import Path

import xlrd

from .builtin_formats import get_format_code
from .model import UNSAVED_FORMULA, CellFormat, DamagedWorkbookError, SheetDetails

_NUMBER_TYPES = (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE)
_XLWT_SIGNATURE = re.compile(rb"\xe2\0\0\0\x5c\0\x70\0[ -~]{2}")
"""The start of a WriteAccess record whose user name has no length prefix, as xlwt writes it."""


class XlsDetails:
    def __init__(self, path: str) -> None:
        try:
            self._book = xlrd.open_workbook(
                path,
                logfile=io.StringIO(),
                formatting_info=True,
                ragged_rows=True,
                ignore_workbook_corruption=True,
            )
        except MemoryError:
            raise
        except Exception as error:  # xlrd raises whatever a bad record happens to cause.
            raise DamagedWorkbookError(error) from error
        # XLS has no way to omit a formula's result. xlwt, which can't calculate, writes empty text
        # for each, and writes no other empty text.
        self._is_uncalculated = bool(_XLWT_SIGNATURE.search(Path(path).read_bytes()))
        defined_codes = {key: each.format_str for key, each in self._book.format_map.items()}
        self._codes_by_style = {
            index: get_format_code(style.format_key, defined_codes.get(style.format_key))
            for index, style in enumerate(self._book.xf_list)
        }

    def read_sheet(self, name: str) -> SheetDetails:
        if name not in self._book.sheet_names():
            raise DamagedWorkbookError(f'sheet "{name}" is missing')
        sheet = self._book.sheet_by_name(name)
        details = SheetDetails(is_1904=bool(self._book.datemode))
        details.hidden_rows = {index for index, row in sheet.rowinfo_map.items() if row.hidden}
        for row_index in range(sheet.nrows):
            for column_index, cell in enumerate(sheet.row(row_index)):
                position, is_text = (row_index, column_index), cell.ctype == xlrd.XL_CELL_TEXT
                is_number = cell.ctype in _NUMBER_TYPES and math.isfinite(cell.value)
                if self._is_uncalculated and is_text and not cell.value:
                    details.problems[position] = UNSAVED_FORMULA
                elif (code := self._codes_by_style.get(cell.xf_index)) and (is_number or is_text):
                    details.formats[position] = CellFormat(code, cell.value if is_number else None)
        return details
