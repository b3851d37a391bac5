"""Low ink: a game that was designed in solid colour comes out as line art, with nothing lost."""

from io import BytesIO

import pytest
from PIL import Image, ImageDraw

from boutbook import build, load_fighters, load_game, write_sheets
from boutbook.print.loose_pages import write_grid
from boutbook.print.path import Matrix, Path

DIE_FACE = 16 * 16
"""In square millimetres."""


@pytest.fixture
def both(tiny, read_pdf):
    """A part in colour, and in low ink."""
    return lambda part="rulebook": [
        read_pdf(*build(load_game("tiny"), only=[part], low_ink=low)) for low in (False, True)
    ]


@pytest.fixture
def in_low_ink(tiny, read_pdf):
    return lambda: read_pdf(*build(load_game("tiny"), only=["rulebook"], low_ink=True))


def picture(tiny, shapes, name="picture"):
    size = 'width="80mm" height="80mm" viewBox="0 0 80 80" font-family="Label" font-size="6"'
    tiny.write(f"art/{name}.svg", f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{shapes}</svg>')
    tiny.chapter("![A picture](art/picture.svg)")


CHEQUERS = "".join(
    f'<rect x="{x}" y="{y}" width="5" height="5" fill="{("#000", "#600")[(x + y) % 2]}"/>'
    for x in range(0, 80, 5)
    for y in range(0, 80, 5)
)
GRADIENT = '<linearGradient id="g"><stop stop-color="red"/><stop offset="1"/></linearGradient>'
PATTERN = (
    '<pattern id="p" width="4" height="4" patternUnits="userSpaceOnUse">'
    '<rect width="4" height="4" fill="green"/></pattern>'
)
PAINTS = {
    "solid": '<circle cx="40" cy="40" r="30" fill="navy"/>',
    "tint": '<rect width="80" height="80" fill="#EEE"/>',
    "red": '<rect width="60" height="60" fill="#D11F3C"/>',
    "translucent": '<g opacity="0.5"><rect width="60" height="60"/>'
    '<circle cx="40" cy="40" r="9"/></g>',
    "stroke": '<path d="M10,40H70" stroke="purple" stroke-width="25"/>',
    "type": '<text y="60" font-family="Label" font-size="75">HM</text>',
    "gradient": f'{GRADIENT}<circle cx="40" cy="40" r="30" fill="url(#g)"/>',
    "pattern": f'{PATTERN}<circle cx="40" cy="40" r="30" fill="url(#p)"/>',
    "chequers": CHEQUERS,
}


@pytest.mark.slow
def test_no_kind_of_paint_leaves_an_area_as_large_as_a_die_face(tiny, both):
    for name, shapes in PAINTS.items():
        picture(tiny, shapes, name)
    for number, name in enumerate(PAINTS, 1):
        tiny.write(f"book/{number}.md", f"# Paint {number}\n\n![A picture](art/{name}.svg)\n")
    tiny.write("style.css", ".opener img { display: none } .opener { color: black }")
    colour, low = both()
    for page, name in enumerate(PAINTS, 2):
        assert low.largest_patch(page) < DIE_FACE < colour.largest_patch(page), name


def test_a_photograph_becomes_a_sketch_of_its_edges(tiny, in_low_ink):
    photo, file = Image.new("RGB", (900, 900), "#C8A070"), BytesIO()
    ImageDraw.Draw(photo).ellipse((200, 200, 700, 700), "#203050")
    photo.save(file, "jpeg")
    tiny.write("art/photo.jpg", "").write_bytes(file.getvalue())
    tiny.chapter("![A ball](art/photo.jpg)")
    low = in_low_ink()
    assert low.largest_patch(2) < DIE_FACE
    (sketch,) = (each.image.convert("L") for each in low.reader.pages[2].images)
    across = [sketch.getpixel((x, 450)) < 128 for x in (100, 203, 450, 697, 800)]
    assert across == [False, True, False, True, False]


def test_light_type_on_a_dark_ground_turns_black_but_not_on_a_spot(tiny, in_low_ink):
    ground = '<rect x="0" y="0" width="80" height="40"/><circle cx="40" cy="60" r="4"/>'
    letters = "".join(
        f'<text x="40" y="{y}" text-anchor="middle" fill="white">{letter}</text>'
        for letter, y in (("Ж", 22), ("Щ", 62))
    )
    picture(tiny, ground + letters)
    low = in_low_ink()
    assert low.colour_of(2, "Ж") == (0, 0, 0)
    assert low.colour_of(2, "Щ") == (255, 255, 255)


def test_a_dark_detail_is_not_lost_in_a_frame_that_never_covered_it(tiny, in_low_ink):
    picture(tiny, '<circle cx="40" cy="40" r="3"/>')
    tiny.write("style.css", "p { background: white; box-shadow: inset 0 0 0 1pt black }")
    low = in_low_ink()
    assert low.largest_patch(2) == pytest.approx(3.14 * 3**2, rel=0.2)


def test_only_the_sides_keep_their_colours(tiny, in_low_ink):
    paints = {"Ж": "#D11F3C", "Щ": "#1F5FC4", "Ю": "#006600"}
    picture(
        tiny,
        "".join(
            f'<text x="{20 * at}" y="20" fill="{paint}">{letter}</text>'
            for at, (letter, paint) in enumerate(paints.items())
        ),
    )
    low = in_low_ink()
    seen = [low.colour_of(2, letter) for letter in paints]
    assert seen == [(0xD1, 0x1F, 0x3C), (0x1F, 0x5F, 0xC4), (0, 0, 0)]


def test_the_book_keeps_its_words_links_and_tags(tiny, both):
    tiny.chapter("::: rule roll Roll\nRoll a [die]{.term}.\n:::\n\nSee [](#roll).")
    colour, low = both()
    assert (low.pages, low.links()) == (colour.pages, colour.links())
    assert low.links()
    assert "/StructTreeRoot" in low.reader.root_object
    assert all(low.largest_patch(page) < DIE_FACE for page in range(len(low)))


def test_every_line_that_tracing_adds_is_marked_content(tiny, in_low_ink):
    tiny.chapter("::: tip Mind\nDuck.\n:::")
    low = in_low_ink()
    depth, depths = 0, set()
    for _, operator in low.reader.pages[2].get_contents().operations:
        depth += {b"BMC": 1, b"BDC": 1, b"EMC": -1}.get(operator, 0)
        depths |= {depth} if operator in (b"S", b"f", b"f*") else set()
    assert depths == {1}


def test_a_game_may_bring_its_own_line_art_and_styles(tiny, both):
    picture(tiny, '<text y="9">Painted</text>')
    picture(tiny, '<text y="9">Drawn</text>', "picture.low-ink")
    tiny.write("low-ink.css", '.opener h1::after { content: "Styled" }')
    colour, low = both()
    words = ("Painted", "Drawn", "Styled")
    assert [word in colour.text for word in words] == [True, False, False]
    assert [word in low.text for word in words] == [False, True, True]


def test_tokens_that_differ_only_in_colour_still_differ_in_black_and_white(tiny, read_pdf):
    pictures = set()
    colours = ("red", "blue", "'#1B8A3A'", "ink")
    for colour in colours:
        token = f"{{label: A, colour: {colour}}}"
        tiny.write("tokens.yaml", f"sets:\n  - name: Pawns\n    tokens: [{token}]\n")
        page = read_pdf(*build(load_game("tiny"), only=["tokens"], low_ink=True))
        pictures.add(tuple(page.dashes(0)))
    assert len(pictures) == len(colours)


@pytest.mark.parametrize("style", ["sheet", "card", "fillable"])
@pytest.mark.slow
def test_sheets_of_every_style_are_line_art(tmp_path, read_pdf, style):
    game = load_game("troopers")
    write_sheets(
        game, load_fighters(game, "zipwire"), tmp_path / "a.pdf", style=style, low_ink=True
    )
    pdf = read_pdf(tmp_path / "a.pdf")
    assert "Troopers" in pdf.text
    assert pdf.largest_patch(0) < DIE_FACE


def test_a_plain_grid_is_drawn_in_black(tmp_path, read_pdf):
    for low_ink in (False, True):
        write_grid(tmp_path / "a.pdf", size="4x4", cell="25mm", coordinates=True, low_ink=low_ink)
        assert (read_pdf(tmp_path / "a.pdf").colour_of(0, "4") == (0, 0, 0)) == low_ink


def test_a_border_is_as_thick_as_its_band_and_has_a_hole():
    border = Path([b"0 0 100 50 re", b"1 1 98 48 re"], Matrix(a=2, d=2))
    assert border.thickness == pytest.approx(2)
    assert (border.holds(1, 50), border.holds(100, 50)) == (True, False)
