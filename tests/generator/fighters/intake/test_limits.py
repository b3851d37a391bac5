"""Each refusal comes from a process with little memory and little time."""

import subprocess
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
import xlsxwriter
import xlwt
from PIL import Image

resource = pytest.importorskip("resource")

VAST = "is over the limit of 5,000,000 cells"
ALIASES = "v0: &v0 []\n" + "".join(f"v{n + 1}: &v{n + 1} [{f'*v{n}, ' * 9}]\n" for n in range(5))
"""Within the limit by itself, but not many times over."""


@pytest.fixture
def refusal(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (500 * 2**20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (10, 10))

    def check(name):
        command = [sys.executable, "-m", "boutbook", "check", "troopers", name]
        result = subprocess.run(command, capture_output=True, text=True, preexec_fn=cap)
        assert (result.returncode, result.stdout) == (1, ""), result.stderr
        (line,) = result.stderr.splitlines()
        assert line.startswith(str(name))
        return line

    return check


def rezipped(path, member, old, new):
    with ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    assert old in members[member]
    members[member] = members[member].replace(old, new)
    with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


@pytest.mark.parametrize(
    ("name", "start", "repeated", "times", "message"),
    [
        ("big.csv", "Name\n", "x", 16 * 2**20, "over the limit of 16 MB"),
        ("rows.csv", "Name\n", "Al\n", 5_000_000, "over the limit of 10,000 rows"),
        ("columns.csv", "Name", ",x", 5_000_000, "over the limit of 200 columns"),
        ("many.json", "", '{"name": "Al"}\n', 10_001, "over the limit of 10,000 entries"),
        ("long.yaml", "", "- name: Al\n", 1_000_000, "more than 200,000 values"),
        ("deep.json", "", "[", 1_000_000, "nests more than 40 deep"),
        ("deep.yaml", "", "- ", 10_000, "nests more than 40 deep"),
        ("aliases.yaml", "", f"{ALIASES}---\n", 10, "expands to more than 200,000 values"),
    ],
    ids=["size", "rows", "columns", "fighters", "values", "json", "yaml", "aliases"],
)
@pytest.mark.slow
def test_text_past_a_limit_is_refused(refusal, name, start, repeated, times, message):
    Path(name).write_text(start + repeated * times)
    assert message in refusal(name)


def test_a_small_picture_of_very_many_pixels_is_refused(refusal):
    Image.new("1", (20_000, 8_000)).save("me.png")
    Path("me.csv").write_text("Name,Portrait\nAl,me.png\n")
    assert "has over 80,000,000 pixels" in refusal("me.csv")


def test_a_workbook_that_unzips_too_large_is_refused(refusal, save):
    path = save("bomb.xlsx", [["Name"], ["Al"]])
    rezipped(path, "xl/worksheets/sheet2.xml", b"<sheetData>", b"<sheetData>" + b" " * 100 * 2**20)
    assert "unzips to over the limit of 100 MB" in refusal(path)


def test_a_workbook_with_a_cell_in_its_far_corner_is_refused(refusal):
    with xlsxwriter.Workbook("far.xlsx") as new:
        sheets = [(new.add_worksheet(), 2**20 - 1, 2**14 - 1)]
        sheets += [((old := xlwt.Workbook()).add_sheet("Far"), 2**16 - 1, 2**8 - 1)]
        for sheet, row, column in sheets:
            sheet.write(0, 0, "Name")
            sheet.write(row, column, "x")
    old.save("far.xls")
    assert VAST in refusal("far.xlsx")
    assert VAST in refusal("far.xls")


def test_a_workbook_that_repeats_a_long_text_is_refused(refusal):
    with xlsxwriter.Workbook("echo.xlsx") as workbook:
        workbook.add_worksheet().write_column(0, 0, ["x" * 32_000] * 15_000)
    assert VAST in refusal("echo.xlsx")


def test_a_workbook_that_repeats_its_cells_is_refused(refusal, save):
    path = save("echo.ods", [["Al"]])
    for tag, count in ((b"row", b'rows-repeated="1000000"'), (b"cell", b'columns-repeated="9999"')):
        opening = b"<table:table-" + tag
        rezipped(path, "content.xml", opening, opening + b" table:number-" + count)
    assert VAST in refusal(path)


def test_a_workbook_that_only_claims_to_be_vast_is_read(save, fighters_in):
    path = save("squad.xlsx", [["Name"], ["Al"]])
    rezipped(path, "xl/worksheets/sheet2.xml", b'ref="A1:A2"', b'ref="A1:XFD1048576"')
    assert fighters_in("troopers", path) == [{"name": "Al"}]
