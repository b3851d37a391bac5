"""The outline, links and fonts of PDFs that are written from plates."""

import gc
from io import BytesIO

import pypdfium2
import pytest
from pypdf import PdfReader

from boutbook.print.binding import bind
from boutbook.print.merge import merge
from boutbook.print.plate import make_plate
from boutbook.print.weasy import boxes, weasyprint

STYLE = "<style>@page { size: 400px; margin: 0 } * { margin: 0 } h1, h2 { height: 100px }</style>"
NESTED_HEADINGS = "<h1>A</h1><h2>A1</h2><h1>B</h1><h2>B1</h2><h2>B2</h2>"


def create_plate(markup):
    return make_plate(weasyprint.HTML(string=STYLE + markup).render(), tagged=False)


def get_outline(pdf):
    """Return each item's title, page index and height in points, as PDFium resolves them."""
    with pypdfium2.PdfDocument(pdf) as document:
        items = [(item.get_title(), item.get_dest()) for item in document.get_toc()]
        return [(title, dest.get_index(), dest.get_view()[1][1:2]) for title, dest in items]


def test_outline_leads_to_each_heading_when_levels_share_a_page():
    assert get_outline(bind([create_plate(NESTED_HEADINGS)])) == [
        ("A", 0, [300]),
        ("A1", 0, [225]),
        ("B", 0, [150]),
        ("B1", 0, [75]),
        ("B2", 1, [300]),
    ]


def test_outline_stays_within_its_part_when_parts_are_merged():
    part = bind([create_plate(NESTED_HEADINGS)])
    outline = get_outline(merge("Kit", [("First", part), ("Second", part)]))
    second_part = [(title, index - 2, height) for title, index, height in outline[7:]]
    assert outline[1:6] == second_part == get_outline(part)


def test_plate_keeps_no_boxes_when_page_has_links():
    plate = create_plate('<a href="#end">a <b id="end">link</b></a>')
    ((_, _, rectangles, link),) = plate.pages[0].links
    assert rectangles
    held = [*rectangles, *gc.get_referents(link)]
    assert not any(isinstance(each, boxes.Box) for each in held)


def test_font_subsets_have_different_names_when_glyphs_differ():
    def get_font_name(text):
        (page,) = PdfReader(BytesIO(bind([create_plate(text)]))).pages
        (font,) = page["/Resources"]["/Font"].values()
        return font["/BaseFont"]

    first, second = get_font_name("abc"), get_font_name("xyz")
    assert first != second
    assert first == get_font_name("cab")
    assert first[7:] == second[7:]
    assert first[7] == "+"


@pytest.mark.parametrize("anchor", ["middle", "end"])
def test_svg_text_keeps_its_position_when_drawn_twice(anchor):
    image = (
        "<img style='display: block' src='data:image/svg+xml,"
        '<svg xmlns="http://www.w3.org/2000/svg" width="300" height="40">'
        f'<text x="200" y="25" text-anchor="{anchor}">M</text></svg>\'>'
    )
    with pypdfium2.PdfDocument(bind([create_plate(image * 2)])) as document:
        text = document[0].get_textpage()
        first, last = (text.get_charbox(index) for index in (0, text.count_chars() - 1))
    assert first[1] - last[1] == pytest.approx(30)
    assert first[0] == pytest.approx(last[0])
