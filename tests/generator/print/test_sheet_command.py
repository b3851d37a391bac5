"""`sheet` and `build --roster`, from a club's files to the PDFs."""

import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

from boutbook.load.folders import BUILT_IN
from boutbook.print import batches

HEADER = "Name,Strength,Height,Bulk,Technique\n"


@pytest.fixture(autouse=True)
def plain_basho(write):
    """A folder `basho`, with the game's stats but none of its look, which takes longer to print."""
    folder = write("basho/game.yaml", "format: 1\ntitle: Basho").parent
    (folder / "art/portraits").mkdir(parents=True)
    for name in ("rules.yaml", "fighter.yaml", "art/portraits/default.svg"):
        shutil.copy(BUILT_IN / "basho" / name, folder / name)


@pytest.fixture
def club(write):
    """Two legal rikishi whose names would clash as files, and one over budget."""
    return write("club.csv", HEADER + "Con,3,2,2,2\n../con,2,3,2,2\nOozeki,4,4,2,2\n")


def pdfs():
    return sorted(path.as_posix() for path in Path().rglob("*.pdf"))


def test_one_faulty_row_stops_everything(run, club):
    result = run("sheet", "basho", club, "--each", "out")
    assert (result.exit_code, pdfs()) == (1, [])
    assert "club.csv, row 4" in result.stderr


def test_skipping_prints_the_rest_under_distinct_names_and_still_fails(run, club, read_pdf):
    result = run("sheet", "basho", club, "--each", "out", "--skip-invalid")
    assert (result.exit_code, "Oozeki" in result.stderr) == (1, True)
    files = result.stdout.splitlines()
    assert sorted(files) == pdfs()
    assert {Path(file).parent.name for file in files} == {"out"}
    assert [read_pdf(file).bookmarks()[0][1] for file in files] == ["Con", "../con"]


@pytest.mark.parametrize("style", [[], ["--card"]])
def test_a_house_ruled_fighter_is_marked(run, club, read_pdf, style):
    assert run("sheet", "basho", club, "-o", "all.pdf", "--house-ruled", *style).exit_code == 0
    assert read_pdf("all.pdf").text.count("Stats 12 of 9") == 1


def test_batches_make_one_document_in_order(run, club, read_pdf, monkeypatch):
    monkeypatch.setattr(batches, "BATCH", 2)
    run("sheet", "basho", club, "-o", "all.pdf", "--house-ruled", "--workers", "1")
    assert read_pdf("all.pdf").bookmarks() == [(0, "Con", 0), (0, "../con", 1), (0, "Oozeki", 2)]


def test_options_go_straight_to_a_sheet_with_a_portrait(run, read_pdf):
    Image.new("RGB", (50, 50)).save("me.png")
    options = ["--name", "Yama", "--with", "bulk=4", "--random", "--portrait", "me.png"]
    assert run("sheet", "basho", *options, "-o", "yama.pdf").exit_code == 0
    pdf = read_pdf("yama.pdf")
    assert pdf.bookmarks() == [(0, "Yama", 0)]
    assert b"/DCTDecode" in pdf.bytes


def test_a_form_reads_back_and_is_never_overwritten(run, write):
    write("club/one.csv", HEADER + "Yama,3,2,2,2\n")
    assert run("sheet", "basho", "club", "--fillable", "-o", "yama.pdf").exit_code == 0
    from_form, from_table = (run("check", "basho", each, "--json") for each in ("yama.pdf", "club"))
    assert json.loads(from_form.stdout) == json.loads(from_table.stdout) != []
    form = Path("yama.pdf").read_bytes()
    for target in (["-o", "yama.pdf"], ["--each", "."]):
        assert run("sheet", "basho", "yama.pdf", *target).exit_code == 2
    assert Path("yama.pdf").read_bytes() == form


def test_sheets_that_were_printed_into_a_folder_are_not_read_as_fighters(run, write):
    write("club/one.csv", HEADER + "Yama,3,2,2,2\n")
    run("sheet", "basho", "club", "-o", "club/all.pdf")
    result = run("check", "basho", "club")
    assert (result.exit_code, result.output) == (0, "Yama is legal.\n")


def test_a_template_can_be_filled_in_and_is_not_overwritten(run):
    assert run("fighter", "basho", "--template", "club.csv").exit_code == 0
    with Path("club.csv").open("a", encoding="utf-8") as file:
        file.write("Yama,,,,3,2,2,2\n")
    assert run("fighter", "basho", "--template", "club.csv").exit_code == 1
    assert run("check", "basho", "club.csv").stdout == "Yama is legal.\n"


def test_a_roster_makes_an_event_pack(run, club, read_pdf):
    result = run("build", "basho", "--roster", club, "--skip-invalid", "--title", "Spring meet")
    assert (result.exit_code, pdfs()) == (1, ["build/basho/basho-event-a4.pdf"])
    text = read_pdf(pdfs()[0]).text.upper()
    assert ("SPRING MEET" in text, "../CON" in text, "OOZEKI" in text) == (True, True, False)


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("sheet basho", "either -o FILE, or --each DIR"),
        ("sheet basho --each out", "--each needs somebody to print"),
        ("sheet basho -o a.pdf --card --fillable", "too small to be a form"),
        ("sheet basho -o a.pdf --portrait club.csv", "--portrait is for one sheet"),
        ("build --roster club.csv", "for one GAME"),
        ("build basho --title Spring", "--title is for an event pack"),
        ("fighter basho --template a.ods", ".csv or .xlsx"),
    ],
)
def test_options_that_do_not_go_together_are_wrong_usage(run, club, arguments, advice):
    result = run(*arguments.split())
    assert (result.exit_code, advice in result.stderr, pdfs()) == (2, True, [])
