"""Fillable sheets, as viewers draw them, as people fill them in, and as they are read back."""

import re
import shutil
import subprocess
from dataclasses import replace
from io import BytesIO

import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject, TextStringObject
from pypdfium2 import raw

from boutbook import ContentError, built_in_games, load_game, write_sheets
from boutbook.faults import Location, UsageError
from boutbook.fighters.fighter import Misspent, make_fighter
from boutbook.fighters.intake.filled_forms import read_form
from boutbook.fighters.roster import load_fighters, ready_made, roster
from boutbook.load.document import Document
from boutbook.print import batches
from boutbook.print.fillable import fillable_sheets
from boutbook.print.press import Press
from boutbook.render.fonts import lettering
from boutbook.render.paper import Paper

OVERSPENT = Misspent(("traits",), 22, 20, (), "a fighter")
pytestmark = pytest.mark.xdist_group("forms")

SCALE = 2
FIRST = "boutbook.1.deathslam.sheet1."
NAME = "Hakuhō Ηρακλής Жанна"
BRICK = {
    "name": "Brick",
    "alignment": "/face",
    "speed": "3 ",
    "strikes": "+4",
    "slams": "5,0",
    "submissions": "2.0",
    "aerials": "2",
    "crowd_support": "4",
    "finisher.name": " The  Wall",
    "finisher.move": "Slam",
}
SCHEMA = """\
fields:
  might: {type: number, min: -2, max: 12}
  luck: {type: number, optional: true}
  motto: {type: text, optional: true}
  stance: {type: choice, choices: ["Off", on guard, très bas]}
  brave: {type: flag, default: true}
  sworn: {type: flag, optional: true}
  tricks: {type: list, choices: [feint, trip, bite]}
  pet:
    type: record
    optional: true
    fields:
      kind: {type: choice, choices: [cat, dog, eel, fox, gnu, hen, yak]}
      tame: {type: flag}
"""
ODD = {
    "name": "(Odd) \\ <b>",
    "might": -2,
    "luck": 0,
    "motto": "007",
    "stance": "Off",
    "brave": False,
    "sworn": False,
    "tricks": ["bite", "feint", "bite", "trip"],
    "pet": {"kind": "yak", "tame": False},
}
PLAIN = {"name": "Plain", "might": 12, "stance": "très bas", "tricks": []}


def fighter_of(game, data):
    return make_fighter(game, Document.of(data, Location("mine.yaml")))


def read_back(game, pdf):
    return [make_fighter(game, each) for each in read_form(game, pdf, "form.pdf")]


def refusal(game, pdf):
    with pytest.raises(ContentError) as caught:
        read_back(game, pdf)
    return str(caught.value)


def saved(writer):
    file = BytesIO()
    writer.write(file)
    return file.getvalue()


def filled_in(pdf, answers, prefix=FIRST):
    writer = PdfWriter(clone_from=BytesIO(pdf))
    fields = {prefix + key: value for key, value in answers.items()}
    writer.update_page_form_field_values(None, fields, auto_regenerate=False)
    return saved(writer)


def widgets(pdf):
    """The first page's, in the order of the Tab key, each with its full name."""
    for annotation in PdfReader(BytesIO(pdf)).pages[0]["/Annots"]:
        parts, node = [], annotation.get_object()
        while node:
            parts = [node["/T"], *parts] if "/T" in node else parts
            node = node.get("/Parent") and node["/Parent"]
        yield ".".join(parts), annotation.get_object()


def by_pdfium(pdf, flags=0):
    document = pdfium.PdfDocument(pdf)
    document.init_forms()
    if document.formenv:
        raw.FPDF_SetFormFieldHighlightAlpha(document.formenv, 0)
    picture = document[0].render(scale=SCALE, extra_flags=flags).to_pil().convert("L")
    document.close()
    return picture


def by_pdfium_printing(pdf):
    return by_pdfium(pdf, raw.FPDF_PRINTING)


def flattened(pdf):
    """With no form environment, this is the only way that pdfium draws anybody's fields."""
    document = pdfium.PdfDocument(pdf)
    raw.FPDFPage_Flatten(document[0], raw.FLAT_PRINT)
    document.save(file := BytesIO())
    return pdfium.PdfDocument(file.getvalue())[0]


def by_bare_pdfium(pdf):
    return flattened(pdf).render(scale=SCALE).to_pil().convert("L")


def by_poppler(pdf):
    command = ["pdftoppm", "-gray", "-singlefile", "-r", str(72 * SCALE), "-"]
    result = subprocess.run(command, input=pdf, capture_output=True, check=True)
    assert result.stderr == b""
    return Image.open(BytesIO(result.stdout))


def inked(draw, pdf):
    """Whether each widget adds any ink to the bare page."""
    bare = PdfWriter(clone_from=BytesIO(pdf))
    bare.remove_annotations("/Widget")
    del bare.root_object["/AcroForm"]
    darker = ImageChops.subtract(draw(saved(bare)), draw(pdf))
    found = []
    for _, widget in widgets(pdf):
        left, bottom, right, top = (side * SCALE for side in widget["/Rect"])
        patch = darker.crop((left, darker.height - top, right, darker.height - bottom))
        found.append(patch.getextrema()[1] > 128)
    return found


def answered(pdf):
    return [widget.get("/AS", widget.get("/V")) not in ("", "/Off") for _, widget in widgets(pdf)]


@pytest.fixture(scope="module")
def blank(deathslam):
    return fillable_sheets(Press(deathslam), [], Paper.A4)


@pytest.fixture(scope="module")
def baron(deathslam):
    values = ready_made(deathslam, "baron-bones").as_written() | {"name": NAME}
    return replace(fighter_of(deathslam, values), house_rules=(OVERSPENT,))


@pytest.fixture(scope="module")
def filled(deathslam, baron):
    return fillable_sheets(Press(deathslam), [baron], Paper.A4)


@pytest.mark.slow
@pytest.mark.parametrize("game_id", built_in_games())
def test_fighters_come_back_from_their_forms_unchanged(game_id):
    game = load_game(game_id)
    fullest = max(roster(game), key=lambda each: len(each.as_written()))
    pdf = fillable_sheets(Press(game), [fullest], Paper.LETTER)
    assert [each.values for each in read_back(game, pdf)] == [fullest.values]
    assert len(PdfReader(BytesIO(pdf)).pages) == 1, "the sheet has a place for every field"
    assert inked(by_pdfium, pdf) == answered(pdf)


@pytest.mark.parametrize("draw", [by_pdfium, by_pdfium_printing, by_bare_pdfium])
def test_pdfium_shows_and_prints_every_value(filled, draw):
    assert "/NeedAppearances" not in PdfReader(BytesIO(filled)).root_object["/AcroForm"]
    assert inked(draw, filled) == answered(filled)


def test_values_print_as_they_were_typed(filled):
    text = " ".join(flattened(filled).get_textpage().get_text_range().split())
    assert all(each in text for each in (NAME, "Last Rites", "HOUSE RULED", "Traits 22 of 20"))


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="poppler is not installed")
def test_poppler_shows_and_prints_every_value(filled):
    def through(*command, pdf):
        return subprocess.run(command, input=pdf, capture_output=True, check=True).stdout

    assert inked(by_poppler, filled) == answered(filled)
    printed = through("pdftocairo", "-pdf", "-", "-", pdf=filled)
    for pdf in (filled, printed):
        text = through("pdftotext", "-raw", "-enc", "UTF-8", "-", "-", pdf=pdf).decode()
        assert all(word in text for word in [*NAME.split(), "Rites", "Graves"])


def test_fields_have_tooltips_limits_and_the_order_of_the_page(blank):
    fields = PdfReader(BytesIO(blank)).get_fields()
    assert fields[FIRST + "speed"]["/TU"] == "Speed (2 to 5)"
    assert ["slam", "Slam"] in fields[FIRST + "finisher.move"]["/Opt"]
    found = {name.removeprefix(FIRST): widget for name, widget in widgets(blank)}
    assert list(found)[:5] == ["name", "short_name", "tagline", "alignment", "speed"]
    assert [found[key]["/MaxLen"] for key in ("name", "finisher.name")] == [60, 40]


def test_worked_out_values_are_filled_in(filled, baron, deathslam):
    worked = [widget["/V"] for name, widget in widgets(filled) if ".worked1." in name]
    moves = deathslam.rules["moves"].values()
    assert worked[:4] == [str(baron.values[move["trait"]] + move["damage"]) for move in moves]


def test_the_same_fighter_gives_the_same_bytes(filled, baron):
    assert fillable_sheets(Press(load_game("deathslam")), [baron], Paper.A4) == filled


def test_a_form_can_be_typed_and_clicked_in_a_viewer(blank, deathslam):
    document = pdfium.PdfDocument(blank)
    document.init_forms()
    page, viewer = document[0], document.formenv

    def click(key, index=0):
        rects = [widget["/Rect"] for name, widget in widgets(blank) if name == FIRST + key]
        left, bottom, right, top = rects[index]
        for event in (raw.FORM_OnMouseMove, raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
            event(viewer, page, 0, (left + right) / 2, (bottom + top) / 2)

    for key, text in (("name", NAME), ("speed", "3")):
        click(key)
        for letter in text:
            raw.FORM_OnChar(viewer, page, ord(letter), 0)
    click("alignment", 0)
    click("alignment", 1)
    # A manager is optional, so a tick of theirs can be taken back.
    for index in (0, 2, 2):
        click("manager.archetype", index)
    click("finisher.move")
    raw.FORM_SetIndexSelected(viewer, page, 2, True)
    raw.FORM_ForceToKillFocus(viewer)
    document.save(file := BytesIO())
    document.close()

    typed = file.getvalue()
    (sheet,) = read_form(deathslam, typed, "form.pdf")
    expected = {"name": NAME, "alignment": "heel", "speed": 3, "finisher": {"move": "slam"}}
    assert sheet.data == expected
    look = dict(widgets(typed))[FIRST + "name"]["/AP"]["/N"]
    (used,) = set(re.findall(r"(/\S+) \S+ Tf", look.get_data().decode("latin-1")))
    assert "FiraSans" in look["/Resources"]["/Font"][used]["/BaseFont"]
    assert NAME in flattened(typed).get_textpage().get_text_range()
    assert inked(by_pdfium, typed) == answered(typed)


def test_what_a_person_types_is_read_kindly(blank, deathslam, brick):
    (found,) = read_back(deathslam, filled_in(blank, BRICK))
    assert found.values == load_fighters(deathslam, [brick])[0].values


def test_joined_forms_are_read_apart_and_empty_ones_skipped(blank, deathslam):
    joined = PdfWriter()
    for pdf in (filled_in(blank, BRICK), blank, filled_in(blank, BRICK | {"name": "Block"})):
        joined.append(BytesIO(pdf))
    assert [each.name for each in read_back(deathslam, saved(joined))] == ["Brick", "Block"]


def test_a_fault_names_its_page_and_field(blank, deathslam):
    lines = refusal(deathslam, filled_in(blank, BRICK | {"slams": "5.5", "finisher.name": ""}))
    places = [line.partition('": ')[0] for line in lines.splitlines()]
    assert places == ['form.pdf, page 1, "Slams', 'form.pdf, page 1, "Finisher: Name']


def test_two_ticks_for_one_choice_are_refused(blank, deathslam):
    writer = PdfWriter(clone_from=BytesIO(filled_in(blank, BRICK)))
    for widget in (each.get_object() for each in writer.pages[0]["/Annots"]):
        if "/heel" in widget["/AP"]["/N"]:
            widget[NameObject("/AS")] = NameObject("/heel")
    assert '"Alignment": face and heel are ticked' in refusal(deathslam, saved(writer))


def renamed(old, new):
    def change(writer):
        node = writer.root_object["/AcroForm"]["/Fields"][0].get_object()
        while node["/T"] != old:
            node = node["/Kids"][0].get_object()
        node[NameObject("/T")] = TextStringObject(new)

    return change


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        (lambda writer: writer.remove_annotations("/Widget"), "Printing to PDF flattens"),
        (lambda writer: writer.encrypt("secret"), "is encrypted"),
        (renamed("boutbook", "taxes"), "not one of Boutbook's"),
        (renamed("1", "2"), "is in format 2, but this Boutbook reads only up to format 1"),
        (renamed("deathslam", "cage"), 'for the game "cage", not "deathslam"'),
        (renamed("name", "nickname"), 'unknown field "nickname"'),
    ],
)
def test_a_form_that_cannot_be_read_is_explained(filled, deathslam, change, problem):
    writer = PdfWriter(clone_from=BytesIO(filled))
    change(writer)
    assert problem in refusal(deathslam, saved(writer))


def test_an_empty_or_damaged_form_is_explained(blank, deathslam, caplog):
    assert "form.pdf: has nothing filled in" in refusal(deathslam, blank)
    for pdf in (b"", b"name: Brick", blank[:2000]):
        assert "form.pdf: is damaged" in refusal(deathslam, pdf)
    assert caplog.records == []


@pytest.mark.parametrize(
    ("body", "pages_each"),
    [
        (None, (1, 1)),
        ('<p><span class="tick" data-field="stance" data-choice="on guard"></span></p>', (2, 2)),
        ('<p><span class="tick" data-field="brave" data-choice="yes"></span></p>', (2, 2)),
    ],
    ids=["default", "some-choices", "lone-tick"],
)
def test_every_kind_of_field_comes_back_whatever_the_template(tiny, monkeypatch, body, pages_each):
    monkeypatch.setattr(batches, "BATCH", 2 if body else 1)
    tiny.write("fighter.yaml", SCHEMA)
    if body:
        plant(tiny, body)
    game = load_game("tiny")
    fighters = [fighter_of(game, ODD), fighter_of(game, PLAIN)]
    pdf = fillable_sheets(Press(game), fighters, Paper.A4)
    assert [each.values for each in read_back(game, pdf)] == [each.values for each in fighters]
    assert len(PdfReader(BytesIO(pdf)).pages) == sum(pages_each)


def plant(tiny, body):
    text = f'{{% extends "boutbook/sheet.html" %}}\n{{% block body %}}\n{body}\n{{% endblock %}}'
    tiny.write("templates/sheet.html", text)


@pytest.mark.parametrize(
    ("marks", "problem"),
    [
        ('data-field="migth"', 'no field "migth": did you mean "might"?'),
        ('data-field="pet.kind" data-choice="caat"', 'did you mean "cat"?'),
        ('data-field="brave"', 'add data-choice="yes"'),
    ],
)
def test_a_wrong_mark_is_named_at_its_line(tiny, marks, problem):
    tiny.write("fighter.yaml", SCHEMA)
    plant(tiny, f"<p><span {marks}></span></p>")
    with pytest.raises(ContentError) as caught:
        fillable_sheets(Press(load_game("tiny")), [], Paper.A4)
    assert "templates/sheet.html:3: " in str(caught.value)
    assert problem in str(caught.value)


def test_a_letter_that_the_forms_font_lacks_is_set_in_another(tiny):
    game = load_game("tiny")
    pdf = fillable_sheets(Press(game), [fighter_of(game, {"name": "Ḫattušili"})], Paper.A4)
    assert "Ḫattušili" in flattened(pdf).get_textpage().get_text_range()
    name, *blank = inked(by_pdfium, pdf)
    assert (name, set(blank)) == (True, {False})


def test_a_letter_that_no_font_has_is_refused(deathslam, baron, monkeypatch):
    monkeypatch.setattr(lettering, "installed_fonts", list)
    fighter = fighter_of(deathslam, baron.as_written() | {"name": "白鵬"})
    with pytest.raises(ContentError, match=r'mine.yaml: no font here has "白" \(U\+767D\)'):
        write_sheets(deathslam, [fighter], "unwritten.pdf", style="fillable")


def test_a_teams_sheet_is_not_a_form():
    with pytest.raises(UsageError, match="warband's sheet doesn't show every field"):
        fillable_sheets(Press(load_game("skirmish")), [], Paper.A4, team="The Millers")
