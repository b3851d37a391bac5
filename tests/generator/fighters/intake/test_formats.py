import json
from pathlib import Path
from zipfile import ZipFile

import pytest
import xlsxwriter
from click.testing import CliRunner

from boutbook import load_fighters
from boutbook.cli import boutbook


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx", "a.xls", "a.ods", "a.json", "a.yaml"])
def test_the_content_tells_the_format(save, table, senor, deathslam, name):
    path = save(name, table)
    if name == "a.json":
        path.write_text(json.dumps([senor], indent="\t"))
    elif name == "a.yaml":
        path.write_text(
            "# speed, slams, name\n" + "".join(f"{k}: {senor[k]}\n" for k in senor), "utf-8"
        )
    piped = CliRunner().invoke(boutbook, ["check", "deathslam", "-"], input=path.read_bytes())
    assert (piped.stdout, piped.stderr) == ("Señor Brick is legal.\n", "")
    misnamed = path.rename("b.yaml" if name == "a.csv" else "b.csv")
    assert load_fighters(deathslam, [misnamed])[0].as_written() == senor


@pytest.mark.parametrize(
    ("raw", "message"),
    [
        (b"", "holds no wrestler"),
        (b"%PDF-1.7", "PDF"),
        (b"PK\x03\x04 and no more", "is damaged"),
        (b"\xd0\xcf\x11\xe0 and no more", "is damaged"),
        (b"<html><table>", "is a web page"),
        (b"\x89PNG\r\n\x1a\n", "is not text"),
    ],
)
def test_what_is_no_roster_is_refused(run, raw, message):
    Path("club.xls").write_bytes(raw)
    result = run("check", "deathslam", "club.xls")
    assert result.exit_code == 1
    assert result.stderr.startswith("club.xls")
    assert message in result.stderr


def test_a_folder_is_read_in_natural_order_without_its_clutter(save, write, run):
    for name in ("10.csv", "2.xlsx", "late/1.tsv", ".old.csv", "~$2.csv", "1.png", "notes.txt"):
        save(f"club/{name}", [["Name"], [name]])
    write("club/3.yaml", "name: 3.yaml")
    columns = write("club/map.yaml", "Who: name")
    result = run("check", "troopers", "club", "--columns", columns)
    assert result.stdout.split(" is legal.\n") == ["2.xlsx", "3.yaml", "10.csv", "late/1.tsv", ""]
    assert result.stderr == "club: warning: skipped what is not named as a roster: notes.txt\n"


def test_a_damaged_pdf_in_a_folder_gets_one_message(write, run, caplog):
    write("club/al.pdf", "%PDF-1.7 and no more")
    (line,) = run("check", "troopers", "club").stderr.splitlines()
    assert "al.pdf: is damaged" in line
    assert caplog.records == []


@pytest.mark.parametrize("days", [1e15, -1e20])
def test_a_cell_that_the_parser_cannot_hold_is_not_blamed_on_size(run, days):
    with xlsxwriter.Workbook("club.xlsx") as workbook:
        workbook.add_worksheet().write(0, 0, days, workbook.add_format({"num_format": "[h]:mm"}))
    assert "club.xlsx: is damaged" in run("check", "troopers", "club.xlsx").stderr


def test_excels_escapes_and_newer_errors_are_understood(run, table):
    with xlsxwriter.Workbook("club.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_row(0, 0, [*table[0], "Manager name"])
        # It is stored as _x005F_x0041_, because _x0041_ stands for A.
        sheet.write_row(1, 0, ["_x0041_", *table[1][1:]])
        sheet.write_formula(1, len(table[1]), "=A:A", None, "#REF!")
    with ZipFile("club.xlsx") as old, ZipFile("new.xlsx", "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"#REF!", b"#SPILL!"))
    result = run("check", "deathslam", "new.xlsx")
    assert result.exit_code == 1
    assert "row 2, column K (_x0041_): this cell has the error #SPILL!" in result.stderr


def test_a_folder_with_no_roster_is_refused(run):
    Path("club").mkdir()
    result = run("check", "troopers", "club")
    assert result.exit_code == 1
    assert result.stderr.startswith("club: holds no roster")


def test_json_has_lines_and_names_the_fighter_at_fault(write, run):
    text = json.dumps([{"name": "Al"}, {"name": "Bo", "stamina": 2.5}], indent=1)
    result = run("check", "troopers", write("squad.json", text))
    assert result.stderr == "squad.json:7: stamina is 2.5, but must be a whole number (Bo)\n"


@pytest.mark.parametrize(
    "text",
    [
        '{"name": "Al"}\n{"name": "Bo"}\n',
        '{"troopers": [{"name": "Al"}, {"name": "Bo"}]}',
        '[{"name": "Al",}, {"name": "Bo"},]',
    ],
)
def test_json_comes_in_several_shapes(write, fighters_in, text):
    assert fighters_in("troopers", write("squad.json", text)) == [{"name": "Al"}, {"name": "Bo"}]


def test_a_slip_in_json_is_explained_as_json(write, run):
    result = run("check", "troopers", write("al.json", '{"name": "Al"\n "stamina": 5}'))
    assert result.stderr.startswith("al.json:2: this is not valid JSON: Expecting ','")


def test_a_json_key_twice_is_refused(write, run):
    result = run("check", "troopers", write("al.json", '{"name": "Al",\n"name": "Bo"}'))
    assert result.stderr == 'al.json:2: "name" is already on line 1\n'


def test_yaml_takes_labels_and_abbreviations_and_keeps_their_lines(brick, edit, run, fighters_in):
    clean = fighters_in("deathslam", brick)
    for old, new in [("speed", "SPD"), ("crowd_s", "Crowd S"), ("fini", "Fini"), ("move", "MOVE")]:
        edit(brick, old, new)
    assert fighters_in("deathslam", brick) == clean
    line = edit(brick, "MOVE: slam", "MOVE: slamm")
    assert run("check", "deathslam", brick).stderr.startswith(f"brick.yaml:{line}: finisher.move")


def test_a_field_under_two_of_its_names_is_refused(brick, edit, run):
    edit(brick, "speed: 3", "speed: 3\nSPD: 3")
    fault = 'brick.yaml:4: "speed" and "SPD" are both speed: remove one\n'
    assert run("check", "deathslam", brick).stderr == fault


def test_a_choice_answers_to_its_label_in_the_games_words(copy, brick, edit, fighters_in):
    edit(copy / "words.yaml", "labels:", "labels:\n  face: Técnico")
    edit(brick, "face", "tecnico")
    assert fighters_in(copy, brick)[0]["alignment"] == "face"


def test_a_version_in_quotes_is_still_a_version(run, write, save):
    write("own/game.yaml", 'format: "1"\ntitle: Own')
    save("club.csv", [["Who"], ["Bo"]])
    for version, code, told in (("1", 0, "Bo is legal"), ("2", 1, "is in format 2")):
        write("bo.yaml", f'format: "{version}"\nname: Bo')
        write("map.yaml", f'format: "{version}"\nWho: name')
        for arguments in (["bo.yaml"], ["club.csv", "--columns", "map.yaml"]):
            result = run("check", "own", *arguments)
            assert (result.exit_code, told in result.output) == (code, True)
