"""A form's font is embedded according to its outlines, and viewers draw the right glyphs."""

import shutil
import subprocess
from io import BytesIO
from string import ascii_letters

import pypdfium2
import pytest
from fontTools.cffLib import FDArrayIndex, FDSelect, FontDict
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTCollection, TTFont
from PIL import Image, ImageChops
from pypdf import PdfReader, PdfWriter

from boutbook.load.folders import SHARED
from boutbook.print.fillable.font import FormFont
from boutbook.print.merge import as_bytes
from boutbook.print.pdf_objects import add_stream, pdf

TRUETYPE_PATH = SHARED / "fonts/FiraSansCondensed-Bold.ttf"
TEXT = "Hakuhō Жук"


def build_cff_font(outline_format):
    """Return the TrueType font's letters with CFF outlines, in another glyph order."""
    source = TTFont(TRUETYPE_PATH)
    glyph_set, source_names = source.getGlyphSet(), source.getBestCmap()
    code_points = sorted(set(map(ord, ascii_letters + TEXT)), reverse=True)
    # In a CID-keyed font, these names give each glyph a CID that is not its index.
    names = {code: f"cid{3 * index + 5:05}" for index, code in enumerate(code_points)}
    sources = {".notdef": ".notdef"} | {names[code]: source_names[code] for code in code_points}
    charstrings, is_variable = {}, outline_format == "variable"
    for name, source_name in sources.items():
        glyph = glyph_set[source_name]
        glyph.draw(
            pen := T2CharStringPen(
                None if is_variable else glyph.width, glyph_set, CFF2=is_variable
            )
        )
        charstrings[name] = pen.getCharString()
    builder = FontBuilder(source["head"].unitsPerEm, isTTF=False)
    builder.setupGlyphOrder(list(sources))
    builder.setupCharacterMap(names)
    builder.setupNameTable({"familyName": "Test", "styleName": "Regular", "psName": "Test"})
    if is_variable:
        builder.setupFvar([("wght", 400, 400, 700, "Weight")], [])
        builder.setupCFF2(charstrings, regions=[{"wght": (0, 1, 1)}])
    else:
        builder.setupCFF("Test", {}, charstrings, {})
    if outline_format == "cid-keyed":
        top = builder.font["CFF "].cff.topDictIndex[0]
        top.ROS, top.FDArray, top.FDSelect = ("Adobe", "Identity", 0), FDArrayIndex(), FDSelect()
        top.FDArray.append(font_dictionary := FontDict())
        font_dictionary.Private, top.FDSelect.gidArray = top.Private, [0] * len(sources)
        top.FDSelect.format = 0
        del top.Private
    builder.setupHorizontalMetrics({name: source["hmtx"][old] for name, old in sources.items()})
    builder.setupHorizontalHeader(ascent=900, descent=-200)
    builder.setupOS2()
    builder.setupPost()
    return builder.font


def create_sample_pdf(font_path):
    writer, font = PdfWriter(), FormFont(font_path)
    writer.pdf_header = "%PDF-1.7"
    content = add_stream(writer, f"BT /F 40 Tf 10 20 Td {font.encoded(TEXT)} Tj ET".encode())
    resources = {"Font": {"F": font.embed(writer)}}
    writer.add_blank_page(260, 70).update(pdf({"Contents": content, "Resources": resources}))
    return as_bytes(writer.write)


EXPECTED_EMBEDDINGS = {
    "name-keyed": ("/CIDFontType0", "/FontFile3", "/OpenType", b"OTTO"),
    "cid-keyed": ("/CIDFontType0", "/FontFile3", "/CIDFontType0C", b"\1\0"),
    "variable": ("/CIDFontType0", "/FontFile3", "/OpenType", b"OTTO"),
    "collection": ("/CIDFontType2", "/FontFile2", None, b"\0\1\0\0"),
}


@pytest.fixture(scope="module", params=EXPECTED_EMBEDDINGS)
def sample(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("font") / "Test Font.otf"
    if request.param == "collection":
        font = TTCollection()
        font.fonts = [TTFont(TRUETYPE_PATH)]
    else:
        font = build_cff_font(request.param)
    font.save(path)
    return create_sample_pdf(path), EXPECTED_EMBEDDINGS[request.param]


def render_with_pdfium(content):
    with pypdfium2.PdfDocument(content) as document:
        return document[0].render(scale=2).to_pil().convert("L")


def render_with_poppler(content):
    if not shutil.which("pdftoppm"):
        pytest.skip("poppler is not installed")
    command = ["pdftoppm", "-r", "144", "-png"]
    result = subprocess.run(command, input=content, capture_output=True, check=True)
    assert not result.stderr
    return Image.open(BytesIO(result.stdout)).convert("L")


def test_font_dictionary_matches_outline_format(sample):
    content, (font_subtype, file_key, file_subtype, signature) = sample
    (page,) = PdfReader(BytesIO(content)).pages
    descendant = page["/Resources"]["/Font"]["/F"]["/DescendantFonts"][0].get_object()
    stream = descendant["/FontDescriptor"][file_key]
    assert (descendant["/Subtype"], stream.get("/Subtype")) == (font_subtype, file_subtype)
    assert stream.get_data().startswith(signature)
    assert ("/CIDToGIDMap" in descendant) == (font_subtype == "/CIDFontType2")
    assert page.extract_text() == TEXT


@pytest.mark.parametrize("render", [render_with_pdfium, render_with_poppler])
def test_viewer_draws_same_glyphs_as_with_truetype(sample, render):
    actual, expected = render(sample[0]), render(create_sample_pdf(TRUETYPE_PATH))
    ink_count = sum(expected.histogram()[:128])
    different_count = sum(ImageChops.difference(actual, expected).histogram()[160:])
    assert different_count < ink_count / 50
