"""Whatever a user calls a fighter is printed as it was typed, or refused at its line."""

import json
from pathlib import Path

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from boutbook.render.fonts import lettering

WRESTLER = """\
alignment: heel
name: {name}
tagline: {name}
speed: 3
strikes: 4
slams: 5
submissions: 2
aerials: 2
crowd_support: 4
finisher:
  name: {name}
  move: slam
manager:
  name: {name}
  archetype: cheat
  speed: 3
  strikes: 2
  slams: 2
  submissions: 2
  aerials: 2
  crowd_support: 2
"""


def wrestler(name):
    return WRESTLER.format(name=json.dumps(name, ensure_ascii=False))


@pytest.fixture
def print_sheet(run):
    def print_for(name, *options):
        Path("mine.yaml").write_text(wrestler(name), encoding="utf-8")
        return run("sheet", "deathslam", "mine.yaml", "-o", "mine.pdf", *options)

    return print_for


NAMES = [
    "<b>*x*{{7*7}}",
    "\"A\" &amp; 'B' [c](#d) {% e %} \\",
    "Maximilian Wolfgang von Hammersmith III",
    "Ηρακλής ο Μέγας",
    "Жанна Щербакова",
    "Hakuhō Ryūden",
]


@pytest.mark.slow
def test_a_name_is_printed_as_typed_wherever_it_stands(run, read_pdf):
    Path("mine.yaml").write_text("---\n".join(map(wrestler, NAMES)), encoding="utf-8")
    result = run("sheet", "deathslam", "mine.yaml", "-o", "mine.pdf")
    assert result.exit_code == 0, result.output
    pdf = read_pdf("mine.pdf")
    assert pdf.bookmarks() == [(0, name, page) for page, name in enumerate(NAMES)]
    assert len(pdf) == len(NAMES)
    for page, name in enumerate(NAMES):
        # The title, the tagline, the finisher and the manager.
        assert pdf.pages[page].upper().count(name.upper()) >= 4, name
        assert min(size for _, size in pdf.type_sizes(page)) >= 6.99, name


@pytest.fixture
def make_font(tmp_path, monkeypatch):
    """Make a font whose every letter is a block. Only those in `installed/` are installed."""
    monkeypatch.setattr(lettering, "_font_folders", lambda: [tmp_path / "installed"])

    def make(file, letters):
        pen = TTGlyphPen(None)
        pen.moveTo((100, 0))
        for corner in ((100, 700), (900, 700), (900, 0)):
            pen.lineTo(corner)
        pen.closePath()
        names, block = [".notdef", *(f"u{ord(each):X}" for each in letters)], pen.glyph()
        font = FontBuilder(1000)
        font.setupGlyphOrder(names)
        font.setupCharacterMap(dict(zip(map(ord, letters), names[1:], strict=True)))
        font.setupGlyf(dict.fromkeys(names, block))
        font.setupHorizontalMetrics(dict.fromkeys(names, (1000, 100)))
        font.setupHorizontalHeader(ascent=800, descent=-200)
        font.setupNameTable({"familyName": Path(file).stem, "styleName": "Regular"})
        font.setupOS2()
        font.setupPost()
        (tmp_path / file).parent.mkdir(exist_ok=True)
        font.save(tmp_path / file)

    return make


def lent_fonts(pdf):
    fonts = pdf.reader.pages[0]["/Resources"]["/Font"].values()
    names = (font.get_object()["/BaseFont"].partition("+")[2] for font in fonts)
    return sorted({name.partition("-")[0] for name in names if name.startswith("Lent")})


def test_a_name_that_no_font_has_is_refused_at_its_line(print_sheet, make_font):
    make_font("installed/Half.ttf", "白")
    result = print_sheet("白鵬")
    assert result.exit_code == 1
    assert 'mine.yaml:2: no font here has "鵬" (U+9D6C): install one' in result.stderr
    assert not Path("mine.pdf").exists()


def test_other_scripts_are_set_in_named_and_installed_fonts(print_sheet, make_font, read_pdf):
    make_font("installed/Half.ttf", "白")
    make_font("Mine.ttf", "鵬")
    result = print_sheet("白鵬 Sho", "--font", "Mine.ttf")
    assert result.exit_code == 0, result.output
    pdf = read_pdf("mine.pdf")
    assert pdf.text.count("白") == pdf.text.count("鵬") >= 4
    assert lent_fonts(pdf) == ["Lent0", "Lent1"]


@pytest.mark.slow
def test_a_named_family_comes_before_one_that_has_more(print_sheet, make_font, read_pdf):
    make_font("installed/Half Moon.ttf", "白")
    make_font("installed/Whole.ttf", "白鵬")
    print_sheet("白鵬")
    assert len(lent_fonts(read_pdf("mine.pdf"))) == 1
    print_sheet("白鵬", "--font", "half moon")
    assert len(lent_fonts(read_pdf("mine.pdf"))) == 2


@pytest.mark.parametrize(
    ("font", "problem"),
    [
        ("Hole", 'no file or installed font "Hole": did you mean "Whole"?'),
        ("mine.yaml", "is not a"),
    ],
)
def test_a_font_that_is_not_there_is_wrong_usage(print_sheet, make_font, font, problem):
    make_font("installed/Whole.ttf", "白鵬")
    result = print_sheet("Sho", "--font", font)
    assert (result.exit_code, problem in result.stderr) == (2, True)
