"""`--skip-invalid` lists the fighters that can't be printed, and prints the others."""

from pathlib import Path

import pytest

from boutbook import load_game
from boutbook.fighters.roster import roster
from boutbook.print.playtest import prepare_report
from boutbook.render.fonts import lettering

SCHEMA = "fields:\n  grit: {type: number, min: 1, max: 9}\n"
# This sheet overflows for a Grit of 9, and the error is located in the template.
SHEET = """{% extends "boutbook/sheet.html" %}{% block body %}
<p style="width: 30mm; white-space: nowrap">{{ "W" * (50 if fighter and fighter.grit == 9 else 1) }}
</p>{% endblock %}"""


@pytest.fixture(autouse=True)
def game_without_installed_fonts(tiny, monkeypatch):
    monkeypatch.setattr(lettering, "installed_fonts", list)
    tiny.write("fighter.yaml", SCHEMA)


def write_roster(*rows, header="Name,Grit"):
    Path("club.csv").write_text("\n".join([header, *rows]), encoding="utf-8")


@pytest.mark.parametrize(
    "command",
    [
        "sheet tiny club.csv -o out.pdf",
        "sheet tiny club.csv --card -o out.pdf",
        "sheet tiny club.csv --each out",
        "build tiny --roster club.csv",
    ],
)
def test_command_skips_fighter_with_missing_glyph(run, read_pdf, command):
    write_roster("Ada,2", "山田,2", "Bob,3")
    assert run(*command.split()).exit_code == 1
    assert not list(Path().rglob("*.pdf"))

    result = run(*command.split(), "--skip-invalid")
    assert result.exit_code == 1
    assert 'club.csv, row 3, column A (山田): no font here has "山"' in result.stderr
    text = " ".join(read_pdf(path).text for path in result.stdout.splitlines()).upper()
    assert ("ADA" in text, "BOB" in text, "山" in text) == (True, True, False)


def test_fillable_form_skips_fighter_with_missing_glyph(run, read_pdf):
    write_roster("Ada,2", "山田,2")
    result = run("sheet", "tiny", "club.csv", "--fillable", "-o", "out.pdf", "--skip-invalid")
    assert result.exit_code == 1
    fields = read_pdf("out.pdf").reader.get_fields()
    assert [each["/V"] for name, each in fields.items() if name.endswith(".name")] == ["Ada"]


@pytest.mark.parametrize(
    "command", ["sheet tiny club.csv -o out.pdf", "build tiny --roster club.csv"]
)
@pytest.mark.slow
def test_command_skips_every_fighter_whose_sheet_overflows(tiny, run, read_pdf, command):
    tiny.write("templates/sheet.html", SHEET)
    write_roster("Ada,2", "Wide,9", "山田,2", "Broad,9", "Bob,3")
    result = run(*command.split(), "--skip-invalid")
    assert result.exit_code == 1
    skipped = [line.split('"')[1] for line in result.stderr.splitlines() if ": skipped " in line]
    assert sorted(skipped) == ["Broad", "Wide", "山田"]
    text = read_pdf(result.stdout.strip()).text.upper()
    assert [name in text for name in ("ADA", "BOB", "WIDE", "BROAD")] == [True, True, False, False]


@pytest.mark.parametrize(
    "portrait",
    [
        b"not a picture",
        b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
        b'<rect width="9" height="9" transform="rotate()"/></svg>',
    ],
)
def test_sheet_skips_fighter_with_bad_portrait(run, portrait):
    Path("bad.svg").write_bytes(portrait)
    write_roster("Ada,2,", "Bob,3,bad.svg", header="Name,Grit,Portrait")
    result = run("sheet", "tiny", "club.csv", "--each", "out", "--skip-invalid")
    assert (result.exit_code, "row 3" in result.stderr) == (1, True)
    assert list(Path("out").iterdir()) == [Path("out/ada.pdf")]


def test_sheet_skips_no_fighter_when_game_has_error(tiny, run):
    tiny.write("style.css", "p { colour: red }")
    write_roster("Ada,2", "Bob,3")
    result = run("sheet", "tiny", "club.csv", "-o", "out.pdf", "--skip-invalid")
    assert result.exit_code == 1
    assert result.stderr.count("style.css:1") == 1
    assert "skipped" not in result.stderr
    assert not Path("out.pdf").exists()


def test_playtest_skips_fighter_with_missing_glyph(renamed):
    game, skipped = load_game("troopers"), []
    first, second, third = roster(game)[:3]
    fighters = [first, renamed(game, second, name="山田"), third]
    entrants, _ = prepare_report(
        game, fighters, "build", "a4", False, (), False, lambda each, _: skipped.append(each.name)
    )
    assert (entrants, skipped) == ([first, third], ["山田"])
