"""Faults that show only on paper. Each is planted at line 3 of a tiny game's sheet."""

import base64
import io
import re
from pathlib import Path

import pytest
from PIL import Image

from boutbook import ContentError, build, load_game

SHEET = '{{% extends "boutbook/sheet.html" %}}\n{{% block body %}}\n{}\n{{% endblock %}}\n'
CARD = "decks:\n  - name: Deck\n    cards:\n      - title: One\n        text: Hit.\n"


def found(part):
    """Everything that a build says, errors and warnings."""
    warnings = []
    try:
        build(load_game("tiny"), only=[part], warn=warnings.append)
    except ContentError as error:
        return list(error.faults)
    return warnings


@pytest.fixture
def planted(tiny):
    def plant(*markup):
        tiny.write("fighter.yaml", "fields:\n  might: {type: number, min: 1, max: 5}\n")
        tiny.write("templates/sheet.html", SHEET.format("\n".join(markup)))
        return found("sheet")

    return plant


def assert_told(faults, *problems, warning=True):
    """One fault for each line of markup, in order."""
    assert len(faults) == len(problems), faults
    for line, (fault, problem) in enumerate(
        zip(sorted(faults, key=lambda fault: fault.where.line), problems, strict=True), 3
    ):
        assert str(fault.where) == f"{Path('tiny/templates/sheet.html')}:{line}"
        assert problem in fault.message
        assert "(sheet, page 1" in fault.message
        assert fault.warning == warning


def drawing(inside, style=""):
    """An inch square, whose unit is a point."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="1in" height="1in" viewBox="0 0 72 72" '
        f'font-family="Label" style="{style}">{inside}</svg>'
    )


def png(side):
    file = io.BytesIO()
    Image.new("RGB", (side, side), "teal").save(file, "PNG")
    return f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"


def test_text_is_measured_as_it_comes_out_on_paper(tiny, planted):
    tiny.write("art/sign.svg", drawing('<text y="20" font-size="9">Hi</text>'))
    faults = planted(
        '<p style="font-size: 6.9pt">Hi</p>',
        '<p style="font-size: 12pt; transform: rotate(2deg) scale(0.5)">Hi</p>',
        "<p>"
        + drawing('<g font-size="10" transform="scale(.5)"><text y="40">Hi</text></g>')
        + "</p>",
        '<p><img src="art/sign.svg" style="width: 0.5in"></p>',
        "<p>" + drawing('<image href="art/sign.svg" width="24" height="24"/>') + "</p>",
        "<p>" + drawing('<text y="20">A<tspan font-size="2">b</tspan></text>') + "</p>",
        '<p style="font-size: 7pt">Just large enough</p>',
        '<p style="font-size: 4pt; width: 9mm; transform: scale(2)">Hi</p>',
    )
    assert_told(faults, *(f"comes out at {size} pt" for size in (6.9, 6, 5, 4.5, 3, 2)))


def test_contrast_is_judged_against_what_lies_behind(planted):
    slab = '<span style="position: absolute; width: 30mm; height: 5mm; background: #222"></span>'
    disc = '<circle cx="36" cy="36" r="36" fill="#333"/>'
    faults = planted(
        '<p style="color: #777">Hi</p>',
        '<p style="color: black; background: #111"><b>Hi</b></p>',
        f'<p style="color: black">{slab}<span style="position: relative">Hi</span></p>',
        "<p>" + drawing(f'{disc}<text x="36" y="36">Hi</text>') + "</p>",
        '<p style="color: black; opacity: 0.2">Hi</p>',
        '<p style="color: white; background: rgb(0 0 0 / 0.4)">Hi</p>',
        '<p style="color: #767676">Just dark enough</p>',
        '<p style="color: #888; font-size: 18pt">Large text needs less</p>',
        f'<p style="color: white">{slab}<span style="position: relative">Hi</span></p>',
        "<p>" + drawing(f'{disc}<text y="7" font-size="8" fill="#123">A</text>') + "</p>",
    )
    assert_told(
        faults,
        "#777777 on #ffffff, a contrast of 4.4 to 1",
        "#000000 on #111111",
        "#000000 on #222222",
        "#000000 on #333333",
        "#cccccc on #ffffff",
        "#ffffff on #999999",
    )


def test_contrast_is_judged_over_a_path_and_over_the_pixels_behind_the_text(planted):
    wedge = '<path d="M0,0H72V72Z" fill="#111"/>'
    halves, file = Image.new("RGB", (400, 100), "#222"), io.BytesIO()
    halves.paste("#eee", (200, 0, 400, 100))
    halves.save(file, "png")
    photo = f"url(data:image/png;base64,{base64.b64encode(file.getvalue()).decode()})"
    ground = f"width: 40mm; color: black; background: {photo} 0 0 / 40mm no-repeat"
    faults = planted(
        "<p>" + drawing(f'{wedge}<text x="40" y="20">Hi</text>') + "</p>",
        "<p>" + drawing(f'{wedge}<text x="5" y="60" fill="#fcfcfc">Hi</text>') + "</p>",
        f'<p style="{ground}">Hi</p>',
        f'<p style="{ground}; color: #010101; text-align: right">Hi</p>',
        "<p>" + drawing(f'{wedge}<text x="40" y="20" fill="#fdfdfd">Hi</text>') + "</p>",
    )
    assert_told(faults, "#000000 on #111111", "#fcfcfc on #ffffff", "#000000 on #222222")


def test_contrast_is_not_guessed_over_a_pattern_or_a_gradient(planted):
    faults = planted(
        '<p style="color: white">Only this</p>',
        f'<p style="color: #fefefe; background: url({png(20)}) 0 0 / 2mm">Hi</p>',
        '<p style="color: #fdfdfd; background: linear-gradient(black, navy)">Hi</p>',
    )
    assert_told(faults, '"Only this" is #ffffff on #ffffff')


def test_a_picture_is_measured_as_it_is_placed(planted):
    faults = planted(
        f'<p><img src="{png(149)}" style="width: 1in"></p>',
        "<p>" + drawing(f'<image href="{png(50)}" width="36" height="36"/>') + "</p>",
        f'<p style="height: 9mm; background: url({png(20)}) 0 0 / 1in"></p>',
        f'<p><img src="{png(160)}" style="width: 2in; height: 9mm; object-fit: cover"></p>',
        f'<p><img src="{png(150)}" style="width: 1in"></p>',
    )
    advice = "at 149 dpi: for 150 dpi, use one of 150 × 150"
    assert_told(faults, advice, "at 100 dpi", "at 20 dpi", "at 80 dpi")


def test_text_must_keep_clear_of_the_cut_of_a_card_or_a_token(planted):
    def piece(kind, gap):
        style = f"display: block; width: 30mm; padding: 4mm {gap}mm"
        return f'<div class="{kind}" style="{style}" data-frame>Hi</div>'

    faults = planted(piece("card", 3), piece("face", 0.5), piece("card x", 3.2), piece("face x", 1))
    assert_told(faults, "3.0 mm from a cut: keep it 3.2 mm", "0.5 mm from a cut: keep it 1.0 mm")


def test_a_round_token_has_no_corners_for_text(planted):
    def token(shape):
        style = "display: block; width: 30mm; height: 30mm; padding: 3mm"
        return f'<div class="face {shape}" data-shape="{shape}" style="{style}" data-frame>Hi</div>'

    faults = planted(token("round"), token("hexagon"), token("octagon"), token("square"))
    assert_told(faults, *["0.0 mm from a cut"] * 3)


def test_one_style_on_many_real_cards_is_told_once(tiny):
    tiny.write("cards.yaml", CARD + "      - {title: Two, text: Duck.}\n")
    tiny.write("style.css", ".card > .foot { left: 1mm }")
    (fault,) = found("cards")
    assert re.match(
        r"tiny.cards\.yaml:4: warning: .* 1\.0 mm from a cut.*\(cards, page 1", str(fault)
    )


FIXED = "position: absolute; left: 0; top: 50mm; "


@pytest.mark.parametrize(
    "markup",
    [
        f'<p style="{FIXED}width: 9mm; height: 9mm; margin-left: 6mm; background: red"></p>',
        f'<p style="{FIXED}width: 9mm; height: 9mm; margin-left: 6mm; border-left: 1pt solid"></p>',
        f'<div style="{FIXED}">'
        + drawing('<path d="M17,9h9v9z"/>', "position: absolute")
        + "</div>",
    ],
    ids=["background", "border", "drawing"],
)
def test_ink_near_the_paper_s_edge_is_an_error(tiny, planted, markup):
    tiny.write("style.css", "@page { margin-left: 0 } .fighter-sheet { position: static }")
    assert_told(planted(markup), "ink is 6.0 mm from the paper's edge", warning=False)


def test_white_clipped_and_empty_parts_may_lie_near_the_edge(tiny, planted):
    tiny.write("style.css", "@page { margin-left: 0 } .fighter-sheet { position: static }")
    inside = (
        '<rect width="72" height="72" fill="white"/>'
        '<clipPath id="a"><rect x="19" width="9" height="9"/></clipPath>'
        '<rect width="72" height="72" clip-path="url(#a)"/>'
    )
    assert planted(f'<div style="{FIXED}">{drawing(inside, "position: absolute")}</div>') == []


def test_a_margin_box_is_checked_too(tiny, planted):
    tiny.write("style.css", '@page { @bottom-left { content: "Hi" } }')
    (fault,) = planted("")
    assert re.match(r'"Hi" is 0\.0 mm from the paper.*\(sheet, page 1', fault.message)


def test_a_warning_is_told_once_and_fails_only_a_strict_build(tiny):
    tiny.write("style.css", ".fine { font-size: 5pt }")
    tiny.chapter("[Small]{.fine} print.\n\nMore [small]{.fine} print.")
    with pytest.raises(ContentError) as caught:
        build(load_game("tiny"), only=["rulebook"], strict=True)
    assert not Path("build").exists()

    assert found("rulebook") == list(caught.value.faults)
    assert list(Path("build").glob("*/*.pdf"))
    assert str(caught.value) == (
        f'{Path("tiny/book/1.md")}:5: warning: "Small" comes out at 5 pt: '
        "make it at least 7 pt (rulebook, page 3)"
    )


def test_a_broken_link_is_named_with_its_page(planted):
    assert_told(planted('<p><a href="#nowhere">Hi</a></p>'), "nowhere", warning=False)


def test_a_picture_comes_from_the_game_even_if_the_disk_has_one_at_its_url(tiny, tmp_path):
    outside = tmp_path / "secret.png"
    Image.new("RGB", (300, 300), "red").save(outside)
    name = outside.relative_to(outside.anchor).as_posix()
    Image.new("RGB", (300, 300), "blue").save(tiny.write(name, ""))
    tiny.chapter(f"![A square]({name})")
    (picture,) = tiny.build().reader.pages[2].images
    assert picture.image.getpixel((0, 0)) == (0, 0, 255)
