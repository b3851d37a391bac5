"""XLSX, XLS and ODS workbooks.

A few bytes can claim billions of cells, and the parser then ends the process that it runs in. So it
runs in one of its own, `unpack.py`, under a cap on memory and time.
"""

import io
import json
import subprocess
import sys
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import BadZipFile, ZipFile, ZipInfo

from ...faults import Cell, ContentError, Fault, Location
from ...stopping import unwinding
from . import unpack
from .grid import Sheet, filled_rows
lazy from .displayed_sheet import DisplayedSheet

MAX_UNZIPPED = 100 * 2**20
_SECONDS = 60

_DAMAGED = "is damaged, or is not an XLSX, XLS or ODS workbook: save it again as one, or as CSV"
_REFUSALS = {
    unpack.EXIT_DAMAGED: _DAMAGED,
    unpack.EXIT_ENCRYPTED: "has a password: save a copy without one",
}
_EXIT_UNCAUGHT_EXCEPTION = 1
_VAST = (
    f"is over the limit of {unpack.MAX_CELLS:,} cells, counting blank ones between the first and "
    f"the last, or of {unpack.MAX_TEXT >> 20} MB of text: copy the rows into a new workbook"
)


def read_workbook(raw: bytes, file: Location, language: str) -> list[Sheet]:
    """Read every worksheet, with numbers as a spreadsheet set to `language` displays them."""
    members = _members(raw)
    if sum(member.file_size for member in members) > MAX_UNZIPPED:
        problem = f"unzips to over the limit of {MAX_UNZIPPED >> 20} MB"
        raise ContentError(Fault(file, f"{problem}: copy the rows into a new workbook"))
    output = _run_parser(raw, _suffix(raw, members), file, language)
    return [_build_sheet(sheet, file) for sheet in json.loads(output)]


def _build_sheet(sheet: DisplayedSheet, file: Location) -> Sheet:
    location = Cell(file.file, sheet=sheet["name"])
    annotations: dict[int, dict[str, Any]] = defaultdict(lambda: defaultdict(dict))
    for name in ("numbers", "problems", "format_problems", "aggregates", "merged_widths"):
        for row_number, column, value in sheet[name]:
            annotations[row_number][name][column] = value
    rows = filled_rows(sheet["rows"], location)
    for index, row in enumerate(rows):
        if fields := annotations.get(row.number):
            fields["problems"] = {**row.problems, **fields["problems"]}
            rows[index] = replace(row, **fields)
    return Sheet(location, rows, sheet["is_hidden"], frozenset(sheet["hidden_rows"]))


def _members(raw: bytes) -> list[ZipInfo]:
    try:
        with ZipFile(io.BytesIO(raw)) as archive:
            return archive.infolist()
    except BadZipFile, NotImplementedError, ValueError:
        # It is XLS, or else the parser reports the damage.
        return []


def _suffix(raw: bytes, members: list[ZipInfo]) -> str:
    if raw.startswith(b"PK"):
        return ".ods" if any(member.filename == "content.xml" for member in members) else ".xlsx"
    return ".xlsx" if "EncryptedPackage".encode("utf-16-le") in raw else ".xls"


def _run_parser(raw: bytes, suffix: str, file: Location, language: str) -> bytes:
    # Only when a suffix tells it the format does the parser say why it refuses a file.
    with TemporaryDirectory() as directory:
        path = Path(directory, f"workbook{suffix}")
        path.write_bytes(raw)
        try:
            command = [sys.executable, "-P", "-m", unpack.__name__, str(path), language]
            with unwinding():
                child = subprocess.run(command, capture_output=True, timeout=_SECONDS)
        except subprocess.TimeoutExpired as error:
            raise ContentError(Fault(file, _VAST)) from error
    if child.returncode == _EXIT_UNCAUGHT_EXCEPTION:
        raise RuntimeError(f"the workbook parser crashed:\n{child.stderr.decode(errors='replace')}")
    # When Rust runs out of memory, it aborts the process.
    if child.returncode:
        raise ContentError(Fault(file, _REFUSALS.get(child.returncode, _VAST)))
    return child.stdout
