"""A program that takes a workbook's path and a language tag, and prints its sheets as JSON.

`workbook.py` runs it. An uncaught exception here is a bug in Boutbook, and exits with 1.
"""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain

lazy import python_calamine as calamine

lazy from ...load.language import Language
lazy from .displayed_sheet import DisplayedSheet, SheetBuilder
lazy from .workbook_details.model import DamagedWorkbookError
lazy from .workbook_details.ods import OdsDetails
lazy from .workbook_details.xls import XlsDetails
lazy from .workbook_details.xlsx import XlsxDetails

MAX_CELLS = 5_000_000
MAX_TEXT = 16 * 2**20
_MEMORY = 400 * 2**20
_SIZE_ERROR_MESSAGES = ("limit exceeded", "capacity overflow", "pointer is null")
"""Parts of calamine's messages for a workbook that exceeds its limits or the memory."""

EXIT_DAMAGED, EXIT_ENCRYPTED, EXIT_TOO_LARGE = 3, 4, 5


@contextmanager
def _exit_on_parser_error() -> Iterator[None]:
    """Convert calamine's refusal of a file to an exit code. Wrap only calls to calamine."""
    try:
        yield
    except calamine.PasswordError:
        sys.exit(EXIT_ENCRYPTED)
    except BaseException as error:
        # The other subclasses of `CalamineError` report misuse of its API. A Rust panic has no
        # class to import, and `OverflowError` is a duration that Python can't represent.
        file_errors = (calamine.XmlError, calamine.ZipError, calamine.WorksheetNotFound)
        if not (
            type(error) is calamine.CalamineError
            or type(error).__name__ == "PanicException"
            or isinstance(error, (*file_errors, OSError, OverflowError))
        ):
            raise
        is_too_large = any(message in str(error) for message in _SIZE_ERROR_MESSAGES)
        sys.exit(EXIT_TOO_LARGE if is_too_large else EXIT_DAMAGED)


def _open_details(path: str) -> OdsDetails | XlsDetails | XlsxDetails:
    if path.endswith(".ods"):
        return OdsDetails(path)
    return XlsDetails(path) if path.endswith(".xls") else XlsxDetails(path)


def _read_sheets(path: str, language: Language) -> Iterator[DisplayedSheet]:
    with _exit_on_parser_error():
        workbook = calamine.CalamineWorkbook.from_path(path)
    details_reader = _open_details(path)
    has_merged_ranges = not path.endswith(".ods")  # calamine has none for ODS.
    cell_count = text_length = 0
    for metadata in workbook.sheets_metadata:
        if metadata.typ != calamine.SheetTypeEnum.WorkSheet:
            continue
        with _exit_on_parser_error():
            sheet = workbook.get_sheet_by_name(metadata.name, load_merged_cells=has_merged_ranges)
        width = sheet.end[1] + 1 if sheet.end else 0
        if cell_count + sheet.height * width > MAX_CELLS:
            sys.exit(EXIT_TOO_LARGE)

        # calamine omits a cell that has no value, so the details may reach further.
        details = details_reader.read_sheet(metadata.name)
        positions = list(chain(details.problems, details.displayed_texts))
        width = max(width, max((column + 1 for _, column in positions), default=0))
        cell_count += max(sheet.height, len({row for row, _ in positions})) * width
        if cell_count > MAX_CELLS:
            sys.exit(EXIT_TOO_LARGE)

        with _exit_on_parser_error():
            rows: Sequence[Sequence[object]] = sheet.to_python(preserve_errors=True)
        builder, (top, left) = SheetBuilder(details, width, language), sheet.start or (0, 0)
        for row_index, values in enumerate(rows, top):
            if values.count("") < len(values):
                text_length += builder.add_row(row_index, left, values)
            if text_length > MAX_TEXT:
                sys.exit(EXIT_TOO_LARGE)
        builder.merge_cells(
            sheet.merged_cell_ranges if has_merged_ranges else details.merged_ranges
        )
        is_hidden = metadata.visible != calamine.SheetVisibleEnum.Visible
        yield builder.build(metadata.name, is_hidden=is_hidden)


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        # The hard limit may be lower already, and macOS refuses to limit the address space.
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))


def main(path: str, language_tag: str) -> None:
    _limit_memory()
    try:
        sys.stdout.write(json.dumps(list(_read_sheets(path, Language(language_tag)))))
    except MemoryError:
        sys.exit(EXIT_TOO_LARGE)
    except DamagedWorkbookError:
        sys.exit(EXIT_DAMAGED)


if __name__ == "__main__":
    main(*sys.argv[1:])
