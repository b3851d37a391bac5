"""What we write carries its version, and a file of a later one is refused and left alone."""

import re
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest

import boutbook
from boutbook.print.release.archive import zipped

REFUSAL = "is in format 2, but this Boutbook reads only up to format 1: upgrade Boutbook"
UNKNOWN = {".yaml": "format: 2\nfrom_the_future: [1]\n", ".json": '{"format": 2, "later": [1]}'}

pytestmark = pytest.mark.usefixtures("samples")


def from_a_later_release(name):
    """Give a file the next version and, where it is easy, content that we would complain of."""
    path = Path(name)
    if path.suffix == ".zip":
        path.parent.mkdir(exist_ok=True)
        with ZipFile(path, "w") as archive:
            archive.comment = b"Boutbook format 2"
    elif path.suffix == ".xlsx":
        book = openpyxl.load_workbook(path)
        (stamp,) = (cell for cell in book["Choices"][1] if cell.value == "Boutbook format 1")
        stamp.value, book["Roster"]["A1"] = "Boutbook format 2", "Later"
        book.save(path)
    elif path.suffix == ".csv":
        path.write_bytes(path.read_bytes().replace(b"format 1", b"format 2").replace(b"Oil", b"X"))
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(UNKNOWN[path.suffix])
    return path.read_bytes()


@pytest.mark.parametrize(
    ("file", "command"),
    [
        ("lanterns/game.yaml", "rules lanterns"),
        ("lanterns/game.yaml", "rules draft"),
        ("lanterns/game.yaml", "diff tug --since lanterns"),
        ("lanterns/roster/bo.yaml", "check lanterns bo"),
        ("tug/examples/dragged.yaml", "examples regenerate tug --afresh"),
        ("tug/approved/dragged.json", "examples accept tug"),
        ("tug/approved/dragged.json", "examples regenerate tug --afresh"),
        ("tug/approved/rules.json", "examples accept tug"),
        ("tug/approved/rules.json", "verify tug"),
        ("lanterns/approved/experiments/twins.json", "verify lanterns"),
        ("lanterns/approved/experiments/twins.json", "examples accept lanterns twins --workers 1"),
        ("lanterns/approved/experiments/twins.json", "examples accept lanterns --measure"),
        ("fighters/written.yaml", "check lanterns fighters/written.yaml"),
        ("fighters/checked.json", "check lanterns fighters/checked.json"),
        ("fighters/written.csv", "check lanterns fighters/written.csv"),
        ("fighters/written.xlsx", "check lanterns fighters/written.xlsx"),
        ("fighters/written.yaml", "fighter lanterns --random -o fighters/written.yaml --force"),
        ("fighters/written.csv", "fighter lanterns --template fighters/written.csv --force"),
        ("map.yaml", "check lanterns fighters/answers.csv --columns map.yaml"),
        ("scripts/saved.yaml", "replay scripts/saved.yaml"),
        ("scripts/saved.yaml", "play tug --from scripts/saved.yaml"),
        ("scripts/saved.yaml", "play tug --save scripts/saved.yaml"),
        ("later-source.zip", "diff tug --since later-source.zip"),
        ("releases/lanterns-draft.zip", "release draft"),
        ("build/tug/tug-playtest.json", "playtest tug"),
        ("config/defaults.yaml", "defaults --paper a4"),
        ("config/defaults.yaml", "defaults --clear all"),
        ("config/trusted.json", "trust tug"),
    ],
)
def test_a_newer_file_gets_one_complaint_and_is_kept(run, samples, monkeypatch, file, command):
    monkeypatch.setenv("BOUTBOOK_CONFIG_DIR", str(samples / "config"))
    content = from_a_later_release(file)
    result = run(*command.split(), *["--allow-code"] * (not file.startswith("config")))
    lines = result.output.replace(f"{file}: FAILED", "").splitlines()
    (complaint,) = (line for line in lines if Path(file).name in line)
    assert complaint.endswith(REFUSAL)
    assert (result.exit_code, Path(file).read_bytes()) == (1, content)


def test_verify_offers_no_command_that_would_replace_a_newer_approval():
    from_a_later_release("tug/approved/dragged.json")
    report = boutbook.verify_game(boutbook.load_game("tug", allow_code=True))
    assert (report.passed, report.command) == (False, None)


def test_one_newer_fighter_in_a_list_refuses_its_file_before_the_others_are_judged(run):
    Path("club.yaml").write_text("- {name: Faulty}\n- {format: 2, name: Later}\n")
    assert run("check", "lanterns", "club.yaml").output == f"club.yaml:2: {REFUSAL}\n"


@pytest.mark.parametrize("version", ["0", "1.0", "true", "one", ""])
def test_a_version_must_be_a_whole_number(run, edit, version):
    edit(Path("fighters/written.yaml"), "format: 1", f"format: {version}")
    result = run("check", "lanterns", "fighters/written.yaml")
    assert re.fullmatch(r".*written.yaml:5: format is .*: write 1\n", result.output)


def test_a_field_cannot_take_the_versions_key(run, edit):
    line = edit(Path("lanterns/fighter.yaml"), "  luck:", "  format:")
    assert f'fighter.yaml:{line}: "format" has another use' in run("check", "lanterns", "bo").output


def test_a_column_may_be_headed_format(run, edit):
    edit(Path("fighters/answers.csv"), "Fuel?", "format")
    draft = run("check", "lanterns", "fighters/answers.csv").output.partition("\n\n")[2]
    assert re.findall(r"^\W?format\b.*", draft, re.MULTILINE) == ["format: 1"]
    assert "\ncolumn H: oil" in draft

    edit(Path("fighters/answers-map.yaml"), "format: 1\n", "")
    edit(Path("fighters/answers-map.yaml"), '"Fuel?"', "format")
    result = run(
        "check", "lanterns", "fighters/answers.csv", "--columns", "fighters/answers-map.yaml"
    )
    assert result.output == "Zoë Ash is legal.\n"


@pytest.mark.parametrize(
    ("command", "stamp"),
    [
        ("fighter lanterns --random -o new.yaml", "\nformat: 1\n"),
        ("fighter lanterns --template new.csv", ',"Boutbook format 1"\n'),
        ("play lanterns --save new.yaml", "format: 1\n"),
    ],
)
def test_what_we_write_as_text_gives_its_version(run, command, stamp):
    assert run(*command.split()).exit_code == 0
    assert stamp in Path(command.split()[-1]).read_text("utf-8")


def test_a_workbook_and_a_zip_give_their_versions(run):
    run("fighter", "lanterns", "--template", "new.xlsx")
    assert "Boutbook format 1" in next(openpyxl.load_workbook("new.xlsx")["Choices"].values)
    Path("new.zip").write_bytes(zipped("game", {"game.yaml": b""}))
    with ZipFile("new.zip") as archive:
        assert archive.comment == b"Boutbook format 1"
