"""Preflight reads SVG contents, and no handler hides Boutbook's bugs or blames a user's file."""

from io import BytesIO
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image
from pypdf import PdfWriter

from boutbook import ContentError, build, load_game
from boutbook.faults import Location
from boutbook.fighters.intake.form_answers import is_printout, read_answers
from boutbook.print.pdf_objects import add, pdf

PALE_TEXT_ON_SHAPE = (
    '<rect width="72" height="72" fill="#ddd"/><text y="30" font-size="10" fill="#eee">Pale</text>'
)


def write_svg(tiny, contents):
    tiny.write(
        "art/a.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" width="1in" height="1in" viewBox="0 0 72 72" '
        f'font-family="Label">{contents}</svg>',
    )
    tiny.chapter("![Art](art/a.svg)")


def collect_messages():
    faults = []
    try:
        build(load_game("tiny"), only=["rulebook"], warn=faults.append)
    except ContentError as error:
        faults += error.faults
    return [fault.message for fault in faults]


def raise_bug(*_arguments, **_options):
    raise TypeError("planted bug")


@pytest.mark.parametrize(
    "sibling", ["", '<polygon points="0 0 5 5 9"/>', '<path d="M0 0A0 0 0 0 0 0 0"/>']
)
@pytest.mark.slow
def test_preflight_checks_svg_contents_whatever_precedes_them(tiny, sibling):
    write_svg(tiny, sibling + PALE_TEXT_ON_SHAPE)
    assert any("is #eeeeee on #dddddd" in message for message in collect_messages())


@pytest.mark.parametrize("attribute", ['transform="matrix(1 2 3 4 5 6 7)"', 'transform="rotate()"'])
def test_malformed_svg_attribute_is_reported_as_content_error(tiny, attribute):
    write_svg(tiny, f'<rect width="72" height="72" fill="white" {attribute}/><text y="30">A</text>')
    assert any("SVG" in message for message in collect_messages())


def test_svg_shape_prints_when_its_corner_radius_is_malformed(tiny):
    write_svg(tiny, '<rect width="72" height="72" rx="1..5mm" fill="lime"/><text y="30">A</text>')
    with pypdfium2.PdfDocument(tiny.build().bytes) as document:
        page = document[2].render().to_pil().convert("RGB")
    pixel_counts = {colour: count for count, colour in page.getcolors(2**24)}
    assert pixel_counts[0, 255, 0] == pytest.approx(72**2, rel=0.1)


def test_preflight_bug_propagates_when_reading_svg(tiny, monkeypatch):
    write_svg(tiny, PALE_TEXT_ON_SHAPE)
    monkeypatch.setattr("boutbook.print.preflight.picture_marks.bounding_box", raise_bug)
    with pytest.raises(TypeError, match="planted bug"):
        tiny.build()


def test_shortcut_bug_propagates_through_weasyprint(tiny, monkeypatch):
    monkeypatch.setattr("boutbook.print.shortcuts.lines.own_line", raise_bug)
    with pytest.raises(TypeError, match="planted bug"):
        tiny.build()


@pytest.mark.parametrize("suffix", [".png", ".ttf"])
def test_fetcher_bug_propagates_when_weasyprint_logs_it(tiny, monkeypatch, suffix):
    from boutbook.print.resources import Resources

    get_resource = Resources.get
    Image.new("RGB", (600, 600)).save(tiny.write("art/a.png", ""))
    tiny.chapter("![Art](art/a.png)")
    monkeypatch.setattr(
        Resources,
        "get",
        lambda self, url: raise_bug() if url.endswith(suffix) else get_resource(self, url),
    )
    with pytest.raises(TypeError, match="planted bug"):
        tiny.build()


def create_form(**widget_entries):
    writer, file = PdfWriter(), BytesIO()
    widget = {"Subtype": "/Widget", "FT": "/Btn", "T": "/name", "AS": "/yes"} | widget_entries
    writer.add_blank_page(9, 9).update(pdf({"Annots": [7, add(writer, widget)]}))
    writer.write(file)
    return file.getvalue()


@pytest.mark.parametrize("entries", [{"Parent": 3}, {"AP": {"N": [1]}}, {"V": [[1]]}, {"AP": 4}])
def test_form_reader_ignores_entries_of_wrong_type(entries):
    (answer,) = read_answers(create_form(**entries), Location("form.pdf"))
    assert answer.given == ["yes"]


def test_form_reader_bug_propagates(monkeypatch):
    monkeypatch.setattr("boutbook.fighters.intake.form_answers.choice_of", raise_bug)
    with pytest.raises(TypeError, match="planted bug"):
        read_answers(create_form(), Location("form.pdf"))


def test_is_printout_returns_false_for_damaged_pdf(tmp_path):
    Path(damaged := tmp_path / "damaged.pdf").write_bytes(create_form()[:200])
    assert not is_printout(damaged)
