"""Error values, formulas, number formats and merged cells, in rosters and in decks."""

import csv
from pathlib import Path
from typing import NamedTuple

import openpyxl
import pytest
import xlsxwriter
import xlwt
from odf.office import Annotation
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import CoveredTableCell, Table, TableCell, TableRow
from odf.text import P

from boutbook import ContentError, load_game
from boutbook.faults import Location
from boutbook.fighters.intake import unpack, workbook
from boutbook.fighters.roster import check_fighters
from boutbook.render.cards.decks import read_decks

WORKBOOK_SUFFIXES = [".xlsx", ".xls", ".ods"]
JANUARY_3 = 46025
SCHEMA = "fields: {luck: {type: number, default: 3}}"


class Number(NamedTuple):
    value: float
    code: str
    displayed: str
    """What ODS saves beside the value."""


class Formula(NamedTuple):
    """One that has no saved value."""

    text: str


class ErrorValue(NamedTuple):
    text: str


def write_xlsx(path, rows, merges):
    book = openpyxl.Workbook()
    for row_number, row in enumerate(rows, 1):
        for column_number, value in enumerate(row, 1):
            cell = book.active.cell(row_number, column_number)
            match value:
                case Number():
                    cell.value, cell.number_format = value.value, value.code
                case Formula():
                    cell.value = f"={value.text}"
                case _:
                    cell.value = value.text if isinstance(value, ErrorValue) else value
    for top, bottom, left, right in merges:
        book.active.merge_cells(None, top + 1, left + 1, bottom + 1, right + 1)
    book.save(path)


def write_xls(path, rows, merges):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Sheet", cell_overwrite_ok=True)
    for row_index, row in enumerate(rows):
        for index, value in enumerate(row):
            match value:
                case Number():
                    sheet.write(row_index, index, value.value, xlwt.easyxf("", value.code))
                case Formula():
                    sheet.write(row_index, index, xlwt.Formula(value.text))
                case ErrorValue():
                    sheet.row(row_index).set_cell_error(index, value.text)
                case _:
                    sheet.write(row_index, index, value)
    for merge in merges:
        sheet.merge(*merge)
    book.save(path)


def create_ods_cell(value):
    match value:
        case None:
            return CoveredTableCell()
        case Formula():
            return TableCell(formula=f"of:={value.text}")
        case ErrorValue():
            cell, text = TableCell(formula="of:=1/0", valuetype="string"), value.text
        case Number():
            cell, text = TableCell(valuetype="float", value=value.value), value.displayed
            cell.addElement(comment := Annotation())
            comment.addElement(P(text="A private comment"))
        case str():
            cell, text = TableCell(valuetype="string"), value
        case _:
            cell, text = TableCell(valuetype="float", value=value), str(value)
    cell.addElement(P(text=text))
    return cell


def write_ods(path, rows, merges):
    book = OpenDocumentSpreadsheet()
    book.spreadsheet.addElement(sheet := Table(name="Sheet"))
    cells = [list(map(create_ods_cell, row)) for row in rows]
    for top, bottom, left, right in merges:
        cells[top][left].setAttribute("numberrowsspanned", bottom - top + 1)
        cells[top][left].setAttribute("numbercolumnsspanned", right - left + 1)
    for row in cells:
        sheet.addElement(element := TableRow())
        for cell in row:
            element.addElement(cell)
    book.save(path)


def write_csv(path, rows, merges):
    with Path(path).open("w", newline="") as file:
        csv.writer(file).writerows(
            ["=" * isinstance(v, Formula) + v.text if isinstance(v, tuple) else v for v in row]
            for row in rows
        )


WRITERS = {".xlsx": write_xlsx, ".xls": write_xls, ".ods": write_ods, ".csv": write_csv}


@pytest.fixture(autouse=True)
def manifest(write):
    write("tiny/game.yaml", "format: 1\ntitle: Tiny")


@pytest.fixture
def read_roster(write):
    """Return the fighters and the faults of a roster, after writing any `rows` to it."""

    def read(suffix, rows=None, merges=()):
        write("tiny/fighter.yaml", SCHEMA)
        if rows:
            WRITERS[suffix](f"club{suffix}", rows, merges)
        fighters, faults = check_fighters(load_game("tiny"), [f"club{suffix}"])
        return [fighter.values for fighter in fighters], faults

    return read


@pytest.fixture
def read_deck(write):
    def read(suffix, rows, text="{{ item.text }}", merges=()):
        WRITERS[suffix](f"tiny/cards{suffix}", rows, merges)
        deck = f"{{name: Deck, spreadsheet: cards{suffix}, each_row: {{text: '{text}'}}}}"
        write("tiny/cards.yaml", f"decks: [{deck}]")
        return [card.text.striptags() for card in read_decks(load_game("tiny"))[0]]

    return read


def get_cell_names(faults):
    return [f"{fault.where.columns}{fault.where.line}" for fault in faults if not fault.warning]


@pytest.mark.parametrize("suffix", WRITERS)
def test_roster_reports_each_error_value_and_unsaved_formula(read_roster, suffix):
    rows = [
        ["Name", "Luck", "Paid"],
        ["Cy", 7],
        ["Ann", ErrorValue("#REF!")],
        ["Bob", Formula("6+3")],
        ["Di", 1, ErrorValue("#DIV/0!")],
        [Formula("A2"), Formula("B2*2")],
    ]
    fighters, faults = read_roster(suffix, rows)
    assert [fighter["name"] for fighter in fighters] == ["Cy"]
    assert get_cell_names(faults) == ["B3", "B4", "C5", "A6", "B6"]
    assert "#REF!" in faults.errors[0].message
    assert "no saved value" in faults.errors[1].message


@pytest.mark.parametrize("suffix", WRITERS)
def test_deck_reports_each_error_value_and_unsaved_formula(read_deck, suffix):
    rows = [["Name", "Quantity", "Text"], ["Goblin", Formula("2+3"), ErrorValue("#REF!")]]
    with pytest.raises(ContentError) as caught:
        read_deck(suffix, rows)
    assert get_cell_names(caught.value.faults) == ["B2", "C2"]


def test_roster_reports_error_value_in_header(read_roster):
    _, faults = read_roster(".csv", [["Name", "#REF!"], ["Al", 5]])
    assert get_cell_names(faults) == ["B1"]


def test_csv_distinguishes_errors_and_formulas_from_text(read_roster):
    errors = ["#N/A", "Err:502", "#BEZUG!", "#NOM ?", "#¡VALOR!", "#ЗНАЧ!", "Fehler:511"]
    errors += ["#" * 20, "=SUM(B2:B3)", "=Sheet2!A1", '="a"&B2']
    texts = ["#1 Fan", "#WINNING!", "=Zed=", "=)", "= 3 damage", "=2d6+1", "Err on my side"]
    escaped = {"'#N/A": "#N/A", "'=A1": "=A1", '="007"': "007"}
    rows = [["Name", "Tagline"], *(["Al", text] for text in (*errors, *texts, *escaped))]
    fighters, faults = read_roster(".csv", rows)
    assert get_cell_names(faults) == [f"B{index + 2}" for index in range(len(errors))]
    assert [fighter["tagline"] for fighter in fighters] == [*texts, *escaped.values()]


def test_xlsx_zero_in_uncalculated_workbook_is_not_saved_value(read_roster):
    with xlsxwriter.Workbook("club.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["Name", "Al", "Bo"])
        sheet.write_column(0, 1, ["Luck", "=2+3"])
        sheet.write_formula(2, 1, "=2+4", None, 6)
    fighters, faults = read_roster(".xlsx")
    assert ([fighter["luck"] for fighter in fighters], get_cell_names(faults)) == ([6], ["B2"])


def test_formula_with_saved_empty_text_is_blank(read_roster, replace_in_zip):
    rows = [["Name", "Luck"], ["Al", Formula("X")]]
    write_xlsx("club.xlsx", rows, ())
    replace_in_zip("club.xlsx", b'<c r="B2">', b'<c r="B2" t="str">')
    write_ods("club.ods", rows, ())
    replace_in_zip("club.ods", b'"of:=X"/>', b'"of:=X"><text:p/></table:table-cell>')
    write_xls("club.xls", [rows[0], ["Al", Formula('""')]], ())
    # A spreadsheet application writes the user name with a length prefix.
    Path("club.xls").write_bytes(Path("club.xls").read_bytes().replace(b"None ", b"\2\0\0Al"))
    for suffix in WORKBOOK_SUFFIXES:
        (fighter,), faults = read_roster(suffix)
        assert (fighter["luck"], faults) == (3, [])


@pytest.mark.parametrize("suffix", WORKBOOK_SUFFIXES)
def test_deck_prints_numbers_as_displayed(read_deck, suffix):
    numbers = [
        Number(JANUARY_3, "m-d", "1-3"),
        Number(0.25, "0%", "25%"),
        Number(1, "0%", "100%"),
        Number(2, "+0;-0;0", "+2"),
        Number(7, "000", "007"),
        Number(3, "0.0", "3.0"),
        Number(1.5, "# ?/?", "1 1/2"),
        Number(1200, '"$"#,##0', "$1,200"),
        Number(0.0625, "h:mm", "1:30"),
    ]
    rows = [["Name", "Text"], *(["Card", number] for number in numbers)]
    assert read_deck(suffix, rows) == [number.displayed for number in numbers]


@pytest.mark.parametrize("suffix", WORKBOOK_SUFFIXES)
def test_deck_calculates_with_stored_values(read_deck, suffix):
    bonus, chance = Number(2, "+0;-0;0", "+2"), Number(0.25, "0%", "25%")
    rows = [
        ["Name", "Copies", "Bonus", "Chance"],
        ["Axe", Number(2, '0" pcs"', "2 pcs"), bonus, chance],
    ]
    rows += [["Cut", Number(0, "0;-0;", ""), bonus, chance]]
    text = '{{ item.bonus * 3 }} {{ "Hit " ~ item.bonus }} {{ item.chance|float }}'
    assert read_deck(suffix, rows, text) == ["6 Hit +2 0.25"] * 2


@pytest.mark.parametrize("suffix", WORKBOOK_SUFFIXES)
def test_roster_reads_text_as_displayed_and_numbers_by_value(read_roster, suffix):
    rows = [
        ["Name", "Luck"],
        [Number(7, "000", "007"), Number(5, '0" pts"', "5 pts")],
        [Number(JANUARY_3, "m-d", "1-3"), Number(0, "0;-0;", "")],
        ["Al", Number(1, "0%", "100%")],
    ]
    fighters, faults = read_roster(suffix, rows)
    assert [(each["name"], each["luck"]) for each in fighters] == [("007", 5), ("1-3", 0)]
    assert get_cell_names(faults) == ["B4"]


@pytest.mark.parametrize("suffix", [".xlsx", ".xls"])
def test_unsupported_format_is_error_only_where_text_is_printed(read_roster, suffix):
    number = Number(4, "[DBNum1]0", "")
    fighters, faults = read_roster(suffix, [["Name", "Luck"], ["Al", number], [number, 1]])
    assert ([each["luck"] for each in fighters], get_cell_names(faults)) == ([4], ["A3"])
    assert 'can\'t apply the number format "[DBNum1]0"' in faults[0].message


def test_conditional_number_format_is_error(read_roster):
    with xlsxwriter.Workbook("club.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["Name", 7, 8])
        rule = {"type": "no_blanks", "format": book.add_format({"num_format": "000"})}
        sheet.conditional_format("A2", rule)
    fighters, faults = read_roster(".xlsx")
    assert ([each["name"] for each in fighters], get_cell_names(faults)) == (["8"], ["A2"])


@pytest.mark.parametrize("suffix", WORKBOOK_SUFFIXES)
def test_roster_handles_merged_cells(read_roster, suffix):
    rows = [
        ["Name", "Luck", "Tagline"],
        ["Red team", None, None],
        ["Al", Number(5, "+0", "+5"), "Tall"],
        ["Bo", None, "Short"],
        ["Cy", 4, None],
    ]
    fighters, faults = read_roster(suffix, rows, [(1, 1, 0, 2), (2, 3, 1, 1), (4, 4, 1, 2)])
    assert [(each["name"], each["luck"]) for each in fighters] == [("Al", 5), ("Bo", 5)]
    assert get_cell_names(faults) == ["B5"]


def test_roster_skips_row_that_sums_its_column_by_formula(read_roster):
    with xlsxwriter.Workbook("club.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["Name", "Al", "Bo"])
        sheet.write_column(0, 1, ["Luck", 4, 6])
        sheet.write_formula(3, 1, "=SUM(B2:B3)", None, 10)
        sheet.set_row(1, options={"hidden": True})
    fighters, faults = read_roster(".xlsx")
    assert [fighter["name"] for fighter in fighters] == ["Al", "Bo"]
    assert [fault.message for fault in faults] == [
        'skipped "10", which is a totals row',
        "read the hidden row 2",
    ]


def test_parser_bug_is_not_reported_as_damaged_file(tmp_path, monkeypatch):
    write_ods(path := tmp_path / "club.ods", [["Name"]], ())
    monkeypatch.setattr(unpack, "_limit_memory", lambda: None)
    monkeypatch.setattr(unpack, "SheetBuilder", None)
    with pytest.raises(TypeError):
        unpack.main(str(path), "en")


def test_read_workbook_raises_internal_error_when_parser_crashes(tmp_path):
    write_xlsx(path := tmp_path / "club.xlsx", [[1.5]], ())
    with pytest.raises(RuntimeError, match="Traceback"):
        workbook.read_workbook(path.read_bytes(), Location("club.xlsx"), "not a language")
