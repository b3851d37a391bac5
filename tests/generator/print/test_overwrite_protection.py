"""No command replaces a PDF that holds a user's data, unless it is forced."""

import shutil
from io import BytesIO
from pathlib import Path

import pypdfium2
import pytest
from pypdf import PdfReader, PdfWriter
from pypdf.annotations import FreeText
from pypdf.generic import NameObject, TextStringObject

from boutbook import ContentError, load_game, write_sheets
from boutbook.fighters.roster import load_fighters
from boutbook.output import write_files
from boutbook.pdf_reading import get_field_name
from boutbook.print.merge import as_bytes
from boutbook.print.pdf_objects import pdf

pytestmark = pytest.mark.xdist_group("overwrite-protection")

GAME = {
    "game.yaml": "format: 1\ntitle: Tiny\n",
    "fighter.yaml": (
        "fields:\n  grit: {type: number, min: 1, max: 9}\n  brave: {type: flag, optional: true}\n"
        "derived:\n  health: grit * 2\n"
    ),
}
ROSTER = "Name,Grit\nAda,2\nBo,3\n"
RELEASED_FORM = Path(__file__).parents[2] / "released/format-1/fighters/filled-form.pdf"


@pytest.fixture(scope="module")
def directory(tmp_path_factory):
    directory = tmp_path_factory.mktemp("forms")
    (directory / "tiny").mkdir()
    for name, text in GAME.items():
        (directory / "tiny" / name).write_text(text)
    (directory / "club.csv").write_text(ROSTER)
    return directory


@pytest.fixture(scope="module")
def forms(directory, tmp_path_factory):
    game, path = load_game(directory / "tiny"), tmp_path_factory.mktemp("output") / "form.pdf"

    def create_form(fighters):
        write_sheets(game, fighters, path, style="fillable")
        return path.read_bytes()

    fighters = load_fighters(game, [directory / "club.csv"])
    return {"blank": create_form([]), "prefilled": create_form(fighters)}


def edit_pdf(content, change):
    writer = PdfWriter(clone_from=BytesIO(content))
    change(writer)
    return as_bytes(writer.write)


def set_entry(name_part, key, value):
    def apply_change(writer):
        widgets = (each.get_object() for each in writer.pages[0]["/Annots"])
        widget = next(each for each in widgets if name_part in get_field_name(each))
        widget[NameObject(key)] = NameObject(value) if key == "/AS" else TextStringObject(value)

    return apply_change


def remove_digest(writer):
    writer.metadata = {"/Producer": "Boutbook"}


def rename_field(depth, name):
    def apply_change(writer):
        remove_digest(writer)
        field = writer.root_object["/AcroForm"]["/Fields"][0].get_object()
        field = field["/Kids"][0].get_object() if depth else field
        field[NameObject("/T")] = TextStringObject(name)

    return apply_change


def flatten_form(writer):
    writer.remove_annotations("/Widget")
    del writer.root_object["/AcroForm"]


def add_note(writer):
    writer.add_annotation(0, FreeText(text="Wounded", rect=(50, 50, 200, 80)))


def add_xfa(writer):
    remove_digest(writer)
    writer.root_object["/AcroForm"].update(pdf({"XFA": []}))


TYPE_NAME = set_entry(".name", "/V", "Cy")
CHANGED = "was filled in or changed"
FOREIGN = "from another program or a newer Boutbook"
EDITS = {
    "typed": ("blank", TYPE_NAME, CHANGED),
    "ticked": ("blank", set_entry(".brave", "/AS", "/yes"), CHANGED),
    "derived value": ("prefilled", set_entry(".worked", "/V", "99"), CHANGED),
    "retyped": ("prefilled", TYPE_NAME, CHANGED),
    "cleared": ("prefilled", set_entry(".grit", "/V", ""), CHANGED),
    "flattened": ("blank", flatten_form, CHANGED),
    "no digest": ("prefilled", remove_digest, "holds values"),
    "newer format": ("blank", rename_field(1, "2"), FOREIGN),
    "other program": ("blank", rename_field(0, "taxes"), FOREIGN),
    "xfa": ("blank", add_xfa, FOREIGN),
    "annotated": ("blank", add_note, r"annotation \(FreeText\) on page 1"),
    "encrypted": ("blank", lambda writer: writer.encrypt("secret"), "is encrypted"),
}


def assert_refused_until_forced(directory, content, reason):
    path, other_path = directory / "form.pdf", directory / "a.pdf"
    path.write_bytes(content)
    files = {other_path: b"new", path: b"new"}
    with pytest.raises(ContentError, match=f"form.pdf: .*{reason}.*--force"):
        write_files(files)
    assert list(directory.iterdir()) == [path]
    assert path.read_bytes() == content
    write_files(files, force=True)
    assert path.read_bytes() == b"new"


@pytest.mark.parametrize(("form", "change", "reason"), EDITS.values(), ids=EDITS)
def test_write_files_refuses_edited_form(forms, tmp_path, form, change, reason):
    assert_refused_until_forced(tmp_path, edit_pdf(forms[form], change), reason)


def test_write_files_refuses_truncated_pdf(forms, tmp_path):
    assert_refused_until_forced(tmp_path, forms["blank"][:5000], "is a damaged PDF")


def test_write_files_refuses_filled_form_of_first_release(tmp_path):
    assert_refused_until_forced(tmp_path, RELEASED_FORM.read_bytes(), "holds values")


def save_with_pdfium(content):
    with pypdfium2.PdfDocument(content) as document:
        document.init_forms()
        document.save(file := BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    ("form", "transform"),
    [
        ("blank", bytes),
        ("prefilled", bytes),
        ("prefilled", save_with_pdfium),
        ("blank", lambda content: edit_pdf(content, remove_digest)),
    ],
)
def test_write_files_replaces_unchanged_form(forms, tmp_path, form, transform):
    (path := tmp_path / "form.pdf").write_bytes(transform(forms[form]))
    write_files({path: b"new"})
    assert path.read_bytes() == b"new"


@pytest.mark.parametrize(
    ("command", "target"),
    [
        ("sheet tiny --fillable -o f.pdf", "f.pdf"),
        ("sheet tiny club.csv --skip-invalid --each out", "out/bo.pdf"),
        ("map --size 2x2 -o f.pdf", "f.pdf"),
        ("calibrate", "calibration.pdf"),
        ("diff tiny --since tiny -o f.pdf", "f.pdf"),
        ("build tiny --only sheet", "build/tiny/tiny-sheet-a4.pdf"),
        ("build tiny --roster club.csv", "build/tiny/tiny-event-a4.pdf"),
    ],
)
def test_command_replaces_filled_form_only_with_force(run, directory, forms, command, target):
    shutil.copytree(directory, ".", dirs_exist_ok=True)
    (path := Path(target)).parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(filled := edit_pdf(forms["blank"], TYPE_NAME))
    result = run(*command.split())
    assert result.exit_code == 1
    assert f"{path}: is a form that {CHANGED}" in result.stderr
    assert path.read_bytes() == filled
    assert list(Path().rglob("*.pdf")) == [path]

    result = run(*command.split(), "--force")
    assert result.exit_code == 0, result.output
    assert "Cy" not in (PdfReader(path).get_form_text_fields() or {}).values()


def test_playtest_refuses_filled_form_before_playing(run, forms):
    (path := Path("build/troopers/troopers-playtest-a4.pdf")).parent.mkdir(parents=True)
    path.write_bytes(edit_pdf(forms["blank"], TYPE_NAME))
    result = run("playtest", "troopers")
    assert (result.exit_code, CHANGED in result.stderr) == (1, True)
    assert list(path.parent.iterdir()) == [path]
