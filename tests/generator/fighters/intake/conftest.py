import csv
import io
import json
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest
import xlwt
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

from boutbook import load_game


@pytest.fixture(scope="session")
def cage():
    return load_game("cage")


@pytest.fixture
def table():
    """A header, and a legal wrestler's row."""
    traits = ["Speed", "Strikes", "Slams", "Submissions", "Aerials", "Crowd Support"]
    return [
        ["Name", "Alignment", *traits, "Finisher name", "Finisher move"],
        ["Señor Brick", "face", 3, 4, 5, 2, 2, 4, "The Wall, Again", "slam"],
    ]


@pytest.fixture
def senor():
    """The wrestler in that table."""
    traits = {"speed": 3, "strikes": 4, "slams": 5, "submissions": 2, "aerials": 2}
    finisher = {"name": "The Wall, Again", "move": "slam"}
    who = {"name": "Señor Brick", "alignment": "face"}
    return who | traits | {"crowd_support": 4, "finisher": finisher}


@pytest.fixture
def fighters_in(run):
    """The fighters of a roster that passes, without what is derived."""

    def read(game, *arguments):
        result = run("check", game, *arguments, "--json")
        assert result.exit_code == 0, result.stderr
        found = json.loads(result.stdout)
        return [{key: each[key] for key in each if key != "derived"} for each in found]

    return read


@pytest.fixture
def save(tmp_path, monkeypatch):
    """Save rows as the suffix says, with libraries that the product doesn't use."""
    monkeypatch.chdir(tmp_path)

    def save_rows(name, rows=None, *, encoding="utf-8", delimiter=",", end="\n", **sheets):
        path = Path(name)
        path.parent.mkdir(exist_ok=True)
        if writer := {".xlsx": _xlsx, ".xls": _xls, ".ods": _ods}.get(path.suffix):
            writer(name, sheets or {"Entries": rows})
        else:
            text = io.StringIO()
            csv.writer(text, delimiter=delimiter, lineterminator=end).writerows(rows)
            path.write_bytes(text.getvalue().encode(encoding))
        return path

    return save_rows


def _xlsx(name, sheets):
    workbook = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    workbook.save(name)


def _xls(name, sheets):
    workbook = xlwt.Workbook()
    for title, rows in sheets.items():
        sheet = workbook.add_sheet(title)
        for y, row in enumerate(rows):
            for x, value in enumerate(row):
                sheet.write(y, x, value)
    workbook.save(name)


def _ods(name, sheets):
    workbook = OpenDocumentSpreadsheet()
    for title, rows in sheets.items():
        workbook.spreadsheet.addElement(sheet := Table(name=title))
        for row in rows:
            sheet.addElement(line := TableRow())
            for value in row or [""]:
                if isinstance(value, str):
                    cell = TableCell(valuetype="string") if value else TableCell()
                else:
                    cell = TableCell(valuetype="float", value=value)
                cell.addElement(P(text=str(value)))
                line.addElement(cell)
    workbook.save(name)


@pytest.fixture
def replace_in_zip():
    def replace(path, old, new):
        with ZipFile(path) as archive:
            members = {name: archive.read(name) for name in archive.namelist()}
        assert any(old in content for content in members.values())
        with ZipFile(path, "w") as archive:
            for name, content in members.items():
                archive.writestr(name, content.replace(old, new))

    return replace
