"""Cards and maps as pictures, measured in their pixels."""

import math
import re
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from boutbook import ContentError, UsageError, load_game, write_pictures
from boutbook.print.pictures.cards import SheetLayout

OUT = Path("build/tiny/pictures")
RED, GREEN, INK = (128, 0, 0), (0, 80, 0), (0x1D, 0x22, 0x30)


@pytest.fixture
def pictured(tiny):
    """Write a file of the game, make the pictures, and give the notes."""

    def make(name, text, **options):
        tiny.write(name, text)
        write_pictures(load_game("tiny"), **options)
        return " ".join((OUT / "README.txt").read_text("utf-8").split())

    return make


def picture(name):
    with Image.open(OUT / name) as image:
        image.load()
        return image


def names_in(folder):
    return sorted(path.name for path in (OUT / folder).iterdir())


def slot_colours(sheet, columns, rows):
    """The ground of each slot, from near its bottom left corner."""
    width, height = sheet.width // columns, sheet.height // rows
    places = (divmod(index, columns) for index in range(columns * rows))
    return [sheet.getpixel((x * width + 2, (y + 1) * height - 3)) for y, x in places]


def deck(*cards, size="poker", back="{title: Tiny}"):
    return f"size: {size}\ndecks:\n- name: Deck\n  back: {back}\n  cards: [{', '.join(cards)}]\n"


@pytest.mark.parametrize(("size", "inches"), [("poker", (2.5, 3.5)), ("tarot", (2.75, 4.75))])
def test_a_card_has_an_eighth_of_an_inch_of_its_own_colour_all_round(pictured, tiny, size, inches):
    band = '<rect width="210" height="9" fill="#C2362B"/>'
    tiny.write(
        "art/band.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 210 9">{band}</svg>'
    )
    pictured("cards.yaml", deck("{title: Jab, text: Hit., colour: '#800000'}", size=size))
    card = picture("cards/1-deck/01-jab.png")
    assert card.size == tuple((side + 2 / 8) * 300 for side in inches)
    assert (card.mode, [round(each) for each in card.info["dpi"]]) == ("RGB", [300, 300])
    right, bottom = card.width - 1, card.height - 1
    assert {card.getpixel((x, y)) for x in (0, right) for y in (0, bottom)} == {RED}
    # The band under the title, 18 to 21 mm down, runs on to both edges.
    band = round((3.175 + 19.5) / 25.4 * 300)
    assert card.getpixel((0, band)) == card.getpixel((right, band)) == (0xC2, 0x36, 0x2B)
    # The panel is as far from one side as from the other.
    row = [card.getpixel((x, card.height * 2 // 3)) == RED for x in range(card.width)]
    assert row.index(False) == row[::-1].index(False) == int((3.175 + 3.2) / 25.4 * 300)


def test_any_titles_make_safe_and_distinct_names_and_copies_are_counted(pictured):
    titles = ["../a/b", "CON", "?!", "Jab", "JAB", "<b>Ōta</b> & co"]
    cards = [f"{{title: '{title}', text: Hit., copies: {n}}}" for n, title in enumerate(titles, 1)]
    notes = pictured("cards.yaml", deck(*cards).replace("name: Deck", "name: R&D <1>"))
    faces = ["01-a-b", "02-con", "03", "04-jab", "05-jab", "06-b-ōta-b-co"]
    assert names_in("cards/1-r-d-1") == [f"{name}.png" for name in (*faces, "back-tiny")]
    for copies, name in enumerate(faces, 1):
        assert f"{copies} × {name}.png, backed with back-tiny.png" in notes
    assert "R&D <1>" in notes
    assert f"Number: {sum(range(1, 7))}" in notes


def test_a_large_deck_fills_several_sheets_that_each_end_with_the_hidden_face(pictured):
    notes = pictured(
        "cards.yaml",
        deck(
            "{title: A, text: Hit., colour: '#800000', copies: 100}",
            "{title: B, text: Hit., colour: '#005000', copies: 38}",
        ),
    )
    assert notes.count("Unique Backs: off") == notes.count("Width: 10 Height: 7 Number: 69") == 2
    first, second = (picture(f"tabletop/1-deck-{n}-faces.png") for n in (1, 2))
    assert first.mode == "RGB"
    assert 4000 < max(first.size) <= 4096
    assert (first.width % 10, first.height % 7) == (0, 0)
    assert slot_colours(first, 10, 7) == [RED] * 69 + [INK]
    assert slot_colours(second, 10, 7) == [RED] * 31 + [GREEN] * 38 + [INK]
    assert picture("tabletop/1-deck-1-back.png").size == (2.5 * 300, 3.5 * 300)


@pytest.mark.parametrize("card", [(750, 1050), (525, 750), (825, 1425)])
def test_every_sheet_has_a_spare_slot_and_keeps_to_the_limits(card):
    for cards in range(1, 70):
        columns, rows, (width, height) = SheetLayout.holding(cards, card)
        assert 2 <= columns <= 10
        assert 2 <= rows <= 7
        assert columns * rows > cards
        assert max(columns * width, rows * height) <= 4096


def test_backs_of_their_own_lie_in_the_slots_of_their_faces(pictured):
    own = "{title: B, text: Hit., back: {title: Boss}}"
    notes = pictured("cards.yaml", deck("{title: A, text: Hit., copies: 2}", own))
    assert "1 × 02-b.png, backed with back-boss.png" in notes
    assert "Unique Backs: on Back: tabletop/1-deck-backs.png Width: 2 Height: 2 Number: 3" in notes
    sheet = picture("tabletop/1-deck-backs.png")
    a, again, b, hidden = (
        sheet.crop((x, y, x + 750, y + 1050)).tobytes() for y in (0, 1050) for x in (0, 750)
    )
    assert a == again
    assert len({a, b, hidden}) == 3


def test_cards_with_no_back_get_a_plain_one(pictured):
    notes = pictured("cards.yaml", deck("{title: A, text: Hit.}", back="null"))
    assert "backed with back.png" in notes
    assert picture("cards/1-deck/back.png").getpixel((0, 0)) == INK


def test_a_games_own_card_template_draws_the_pictures(tiny, pictured):
    tiny.write(
        "templates/cards.html",
        '{% extends "boutbook/cards.html" %}{% block back %}'
        '<div style="width: 100%; height: 100%; background: {{ card.colour }}"></div>'
        "{% endblock %}",
    )
    cards = (f"{{title: A, text: Hit., colour: '{each}'}}" for each in ("#800000", "#005000"))
    pictured("cards.yaml", deck(*cards))
    backs = [picture(f"cards/1-deck/{name}.png") for name in ("back-tiny", "back-tiny-2")]
    assert [back.getpixel((400, 500)) for back in backs] == [RED, GREEN]


def lines_across(image, y):
    """The middle of each dark run in a row of pixels, but for those at its ends."""
    row = "".join("#" if image.getpixel((x, y))[1] < 225 else " " for x in range(image.width))
    return [(run.start() + run.end()) / 2 for run in re.finditer("(?<= )#+(?= )", row)]


def test_a_map_that_is_tiled_on_paper_is_whole_with_its_lines_on_the_stated_pixels(pictured):
    maps = "maps: [{name: Field, grid: square, size: 20x12, cell: 23mm}]"
    assert "20 × 12 squares of 70 pixels" in pictured("maps.yaml", maps, pixels=70)
    field = picture("maps/1-field-70px.png")
    assert field.size == (20 * 70, 12 * 70)
    assert field.info["dpi"][0] == pytest.approx(70 / 23 * 25.4, abs=0.05)
    assert lines_across(field, 35) == pytest.approx(range(70, 1400, 70), abs=0.5)
    turned = field.transpose(Image.Transpose.TRANSPOSE)
    assert lines_across(turned, 35) == pytest.approx(range(70, 840, 70), abs=0.5)


def test_cells_that_a_maps_edge_cuts_short_are_made_up_with_white(pictured):
    pictured("maps.yaml", "maps: [{name: M, grid: square, size: 50x70mm, cell: 20mm}]", pixels=100)
    image = picture("maps/1-m-100px.png")
    assert image.size == (300, 400)
    assert ImageChops.invert(image).getbbox() == pytest.approx((0, 50, 250, 400), abs=1)


def test_hexes_have_the_stated_pixels_from_flat_to_flat(pictured):
    pictured("maps.yaml", "maps: [{name: M, grid: hex, size: 9x4, cell: 1in}]", pixels=100)
    image, radius = picture("maps/1-m-100px.png"), 100 / math.sqrt(3)
    assert image.size == (math.ceil(radius * (1.5 * 8 + 2)), 450)
    turned = image.transpose(Image.Transpose.TRANSPOSE)
    for column, flats in ((0, [50, 150, 250, 350]), (7, [100, 200, 300, 400])):
        middle = round(radius * (1 + 1.5 * column))
        assert lines_across(turned, middle) == pytest.approx(flats, abs=0.5)


@pytest.mark.parametrize("grid", ["", ", grid: square, size: 2x2"])
def test_a_mat_or_a_map_that_a_game_draws_itself_is_true_to_scale_at_300_dpi(tiny, pictured, grid):
    block = '<div style="margin: 9mm; width: 2in; height: 1in; background: #800000"></div>'
    tiny.write("templates/mat.html", block)
    notes = pictured("maps.yaml", f"maps: [{{name: Mat, template: mat.html{grid}}}]")
    left, top, right, bottom = ImageChops.invert(picture("maps/1-mat.png")).getbbox()
    assert (right - left, bottom - top) == pytest.approx((600, 300), abs=1)
    assert "at 300 dpi" in notes


def test_a_map_too_large_for_the_usual_pixels_has_as_many_as_fit(pictured):
    pictured("maps.yaml", "maps: [{name: Road, grid: square, size: 100x1, cell: 5mm}]")
    assert names_in("maps") == [f"1-road-{8192 // 100}px.png"]


@pytest.mark.parametrize(
    ("pixels", "message"),
    [(500, f'"Field" would be 10000 pixels long.* {8192 // 20} or fewer'), (0, "the least is 10")],
)
def test_too_many_or_too_few_pixels_are_refused(pictured, pixels, message):
    with pytest.raises(UsageError, match=message):
        pictured("maps.yaml", "maps: [{name: Field, grid: square, size: 20x12}]", pixels=pixels)
    assert not Path("build").exists()


def test_a_card_that_overflows_is_blamed_and_nothing_is_written(pictured):
    with pytest.raises(ContentError, match=r"cards\.yaml:5: .*overflows"):
        pictured("cards.yaml", deck(f"{{title: A, text: {'word ' * 400}}}"))
    assert not Path("build").exists()


def test_a_game_with_nothing_to_picture_is_told_so(tiny, run):
    result = run("pictures", "tiny")
    assert result.exit_code == 1
    assert "no cards or maps" in result.stderr


def test_low_ink_pictures_have_a_folder_of_their_own(tiny, run):
    tiny.write("maps.yaml", "maps: [{name: M, grid: square, size: 2x2}]")
    written = run("pictures", "tiny", "--low-ink", "--pixels", 50, "--out", "x").stdout.split()
    folder = Path("x/tiny/pictures-low-ink")
    assert list(map(Path, written)) == [folder / "maps/1-m-50px.png", folder / "README.txt"]
