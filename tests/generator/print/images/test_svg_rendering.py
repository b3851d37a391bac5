"""Authors' SVG, as pixels in the PDF."""

from pathlib import Path

import pytest
from PIL import Image

from boutbook import ContentError, built_in_games, load_game
from boutbook.print.resources import Resources
from boutbook.print.standing import StandingPress
from boutbook.print.svg import rasterizer
from boutbook.print.svg.document import RASTER_ATTRIBUTE
from boutbook.render.assets import ROOT

RED, BLUE, WHITE, PINK = (255, 0, 0), (0, 0, 255), (255, 255, 255), (255, 128, 128)
IMAGE = '<img src="art/map.svg" style="width: 100px; height: 100px">'
SQUARE = '<rect width="100" height="100" fill="red" {}/>'
MASK = '<mask id="m" style="mask-type:alpha"><circle cx="50" cy="50" r="40"/></mask>'
MASKED = MASK + SQUARE.format('mask="url(#m)"')
BAR = '<text x="0" y="190" font-family="Label" font-size="250" {}>I</text>'
"""Its stem covers (35, 50), and not (85, 50)."""
HTML_LABEL = (
    '<foreignObject width="99" height="30" requiredFeatures="x">'
    '<div xmlns="http://www.w3.org/1999/xhtml">Harrow <b>Keep</b></div></foreignObject>'
)


def wrap_svg(body, attributes=""):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {namespaces} viewBox="0 0 100 100" {attributes}>\n{body}\n</svg>'


@pytest.fixture
def print_svg(tiny, print_html):
    def print_body(body, html=IMAGE, attributes="", **options):
        tiny.write("art/map.svg", wrap_svg(body, attributes))
        return print_html(html, **options)

    return print_body


RASTER_CASES = {
    "mask": (MASKED, {(50, 50): RED, (5, 5): WHITE}),
    "paint-order": (
        BAR.format('fill="red" stroke="blue" stroke-width="60" paint-order="stroke"'),
        {(35, 50): RED, (65, 50): BLUE},
    ),
    "text-path": (
        '<path id="p" d="M0,190H900" fill="none"/><text font-family="Label" font-size="250" '
        'fill="red"><textPath xlink:href="#p">I</textPath></text>',
        {(35, 50): RED, (85, 50): WHITE},
    ),
    "blur": (
        '<filter id="f" x="-1" width="3"><feGaussianBlur stdDeviation="8 0"/></filter>'
        '<rect width="50.5" height="100" fill="red" filter="url(#f)"/>',
        {(25, 50): RED, (50, 50): PINK},
    ),
    "blend-mode-in-stylesheet": (
        "<style>.a { mix-blend-mode: screen }</style>"
        + SQUARE.format("")
        + '<rect class="a" width="50" height="100" fill="blue"/>',
        {(25, 50): (255, 0, 255)},
    ),
    "clip-rule": (
        '<clipPath id="c"><path clip-rule="evenodd" d="M0,0H99V99H0zM30,30H70V70H30z"/></clipPath>'
        + SQUARE.format('clip-path="url(#c)"'),
        {(10, 10): RED, (50, 50): WHITE},
    ),
    "non-ascii-id": (
        f'<defs>{SQUARE.format('id="щит"')}</defs><use href="#щит"/>',
        {(50, 50): RED},
    ),
}
VECTOR_CASES = {
    "text-opacity": (BAR.format('fill="red" opacity="0.5"'), {(35, 50): PINK}),
    "group-opacity": (
        f'<g opacity="0.5"><circle r="1"/>{BAR.format('fill="red"')}</g>',
        {(35, 50): PINK},
    ),
    "light-dark": (
        SQUARE.format('style="fill: light-dark(var(--no, blue), black)"'),
        {(50, 50): BLUE},
    ),
    "variable": (
        "<style>:root { --a: var(--b); --b: rgb(0 0 255) } rect { fill: var(--a) }</style>"
        + SQUARE.format(""),
        {(50, 50): BLUE},
    ),
    "wide-gamut-fallback": (
        SQUARE.format('style="fill: #00f; fill: color(display-p3 0 0 0.96)"'),
        {(50, 50): BLUE},
    ),
    "css-transform": (
        SQUARE.format('style="transform: translateX(50px)"'),
        {(25, 50): WHITE, (75, 50): RED},
    ),
    "illustrator-switch": (
        '<switch><foreignObject requiredExtensions="http://ns.adobe.com/AdobeIllustrator/10.0/">'
        f"<a/></foreignObject>{SQUARE.format('')}<circle r='200' fill='blue'/></switch>",
        {(50, 50): RED},
    ),
    "non-scaling-stroke": (
        '<path d="M5,0V10" transform="scale(10)" stroke="red" stroke-width="8" '
        'vector-effect="non-scaling-stroke"/>',
        {(50, 50): RED, (60, 50): WHITE},
    ),
}


@pytest.mark.parametrize("name", [*RASTER_CASES, *VECTOR_CASES])
def test_svg_feature_prints_its_pixels(print_svg, name):
    body, colours = (RASTER_CASES | VECTOR_CASES)[name]
    page = print_svg(body)
    for point, colour in colours.items():
        page.assert_colour(point, colour)
    assert len(page.list_images()) == (name in RASTER_CASES)


def test_svg_is_clipped_to_its_page_within_wider_box(print_svg):
    html = '<img src="art/map.svg" style="width: 200px; height: 100px; object-fit: contain">'
    page = print_svg('<rect width="150" height="100" fill="red"/>', html)
    page.assert_colour((140, 50), RED)
    page.assert_colour((160, 50), WHITE)


def test_svg_background_colour_is_drawn(print_svg):
    print_svg("", attributes='style="background-color: blue"').assert_colour((50, 50), BLUE)


@pytest.mark.parametrize(
    ("html", "expected_width"),
    [
        ('<img src="art/map.svg" style="width: 1in">', 600),
        ('<img src="art/map.svg" style="width: 2in">', 1200),
        ('<div style="width: 1in; height: 1in; background: url(art/map.svg)"></div>', 600),
        (
            '<svg viewBox="0 0 2 2" style="width: 1in; height: 1in"><g opacity="0.9">'
            '<image href="art/map.svg" width="1" height="1"/></g></svg>',
            300,
        ),
    ],
)
def test_raster_has_600_dpi_at_placed_size(print_svg, html, expected_width):
    (image,) = print_svg(MASKED, html).list_images()
    assert image["/Width"] == expected_width


def test_raster_includes_nested_images_and_their_text(tiny, print_svg):
    tiny.write(
        "art/inner.svg",
        wrap_svg('<image href="a.webp" width="100" height="100"/>' + BAR.format('fill="red"')),
    )
    Image.new("RGB", (400, 400), BLUE).save("tiny/art/a.webp", lossless=True)
    page = print_svg(MASK + '<image href="inner.svg" width="100" height="100" mask="url(#m)"/>')
    for point, colour in {(35, 50): RED, (80, 50): BLUE, (95, 95): WHITE}.items():
        page.assert_colour(point, colour)


def test_raster_is_deterministic_and_cached(print_svg, monkeypatch, tmp_path):
    expected = print_svg(MASKED).pdf
    monkeypatch.setenv("BOUTBOOK_CACHE_DIR", str(tmp_path / "other-cache"))
    assert print_svg(MASKED).pdf == expected
    monkeypatch.setattr(rasterizer, "_run_resvg", lambda *_: pytest.fail("resvg ran again"))
    assert print_svg(MASKED).pdf == expected


def test_low_ink_outlines_raster(print_svg):
    page = print_svg(MASKED, low_ink=True)
    page.assert_colour((50, 50), WHITE)
    assert page.render(4).convert("L").crop((36, 200, 48, 201)).getextrema()[0] < 100


def test_low_ink_uses_alternative_in_another_format(tiny, print_svg):
    tiny.write("art/map.low-ink.png", "")
    Image.new("RGB", (400, 400), BLUE).save("tiny/art/map.low-ink.png")
    print_svg(MASKED, low_ink=True).assert_colour((5, 5), BLUE)


@pytest.mark.parametrize("mask", ["", 'mask="url(#m)"'], ids=["vector", "raster"])
def test_incremental_render_redraws_template_after_rule_changes(tiny, print_svg, mask):
    press = StandingPress(load_game("tiny"))
    for name, colour in (("red", RED), ("blue", BLUE)):
        tiny.write("rules.yaml", f"colour: {name}")
        body = MASK + f'<rect width="100" height="100" fill="{{{{ rules.colour }}}}" {mask}/>'
        with press.taking_up(load_game("tiny")):
            print_svg(body, press=press).assert_colour((50, 50), colour)


def test_build_cache_tracks_rules_of_svg_template(tiny):
    tiny.write("art/map.svg", wrap_svg('<text y="50" font-family="Label">{{ rules.arc }}°</text>'))
    tiny.chapter("![Arc](art/map.svg)")
    for arc in (60, 90):
        tiny.write("rules.yaml", f"arc: {arc}")
        assert f"{arc}°" in tiny.build().text


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (HTML_LABEL, 'map.svg:2 has a <foreignObject> with the text "Harrow Keep"'),
        (f"<switch>{HTML_LABEL}<text>Harrow...</text></switch>", "has a <foreignObject>"),
        ("<flowRoot><flowPara>Harrow</flowPara></flowRoot>", "map.svg:2 has a <flowRoot>"),
        (SQUARE.format('stroke="var(--typo)"'), "map.svg:2 uses the undefined CSS variable --typo"),
        (
            '<filter id="f"><feImage href="../../outside.png"/></filter>'
            + SQUARE.format('filter="url(#f)"'),
            "not a file in the game's folder",
        ),
    ],
)
def test_unprintable_svg_is_error_at_its_line(print_svg, body, message):
    Image.new("RGB", (9, 9)).save("outside.png")
    with pytest.raises(ContentError, match=message):
        print_svg(body)


@pytest.mark.parametrize("is_nested", [False, True])
@pytest.mark.parametrize(
    ("family", "text", "message"), [("Arial", "Keep", '"Arial"'), ("Label", "城", r"U\+57CE")]
)
def test_raster_text_outside_game_fonts_is_error(tiny, print_svg, is_nested, family, text, message):
    label = f'<text y="50" font-family="{family}">{text}</text>'
    tiny.write("art/label.svg", wrap_svg(label))
    image = '<image href="label.svg" width="100" height="100"/>'
    with pytest.raises(ContentError, match=message):
        print_svg(MASKED + (image if is_nested else label))


def test_foreign_object_error_cites_chapter_line(tiny):
    tiny.write("art/map.svg", wrap_svg(HTML_LABEL))
    tiny.chapter("![Map](art/map.svg)")
    (fault,) = tiny.faults()
    assert fault.startswith(f"{Path('tiny/book/1.md')}:5: ")
    assert "<foreignObject>" in fault


def test_switch_prints_fallback_text_and_not_viewer_notice(tiny):
    text = '<text y="{}" font-family="Label" font-size="9">{}</text>'
    notice = f'<switch><g requiredFeatures="x"/><a>{text.format(80, "Not SVG")}</a></switch>'
    body = f"<switch>{HTML_LABEL}{text.format(20, 'Harrow Keep')}</switch>{notice}"
    tiny.write("art/map.svg", wrap_svg(body))
    tiny.chapter("![Map](art/map.svg)")
    printed = tiny.build().text
    assert "Harrow Keep" in printed
    assert "Not SVG" not in printed


@pytest.mark.parametrize(
    ("limit", "value", "message"),
    [("MAX_RASTER_SECONDS", 1e-6, "takes over 1e-06 seconds"), ("MAX_RASTER_PIXELS", 99, "is 99")],
)
def test_raster_over_limit_is_error(print_svg, monkeypatch, limit, value, message):
    monkeypatch.setattr(rasterizer, limit, value)
    with pytest.raises(ContentError, match=f"map.svg .*{message}"):
        print_svg(RASTER_CASES["blur"][0])


INLINE = '<svg style="display: block" width="100" height="100" viewBox="0 0 100 100">{}</svg>'
FULL = '<rect width="100" height="100" {}/>'


@pytest.mark.parametrize(
    "html",
    [
        f'<div style="color: red">{INLINE.format(FULL.format('fill="currentColor"'))}</div>',
        f'<div style="--my-ink: red">{INLINE.format(FULL.format('fill="var(--my-ink)"'))}</div>',
        f'<p style="font: 250px Label">{INLINE.format('<text y="190" fill="red">I</text>')}</p>',
        "<style>.a { color: red }</style>"
        + INLINE.format(FULL.format('class="a" fill="currentColor"')),
        INLINE.format(FULL.format('style="fill: red"')),
        INLINE.format("<style>.a { fill: red }</style>" + FULL.format('class="a"')),
        f'<svg style="display: none">{SQUARE.format('id="s"')}</svg>'
        + INLINE.format('<!-- shared --><use xlink:href="#s"/>'),
        INLINE.format(MASKED),
    ],
    ids=["colour", "variable", "font", "class", "attribute", "element", "shared-defs", "mask"],
)
def test_inline_svg_takes_styles_and_definitions_from_page(print_html, html):
    print_html(html).assert_colour((35, 50), RED)


@pytest.mark.parametrize(
    ("html", "message"),
    [
        (INLINE.format(HTML_LABEL), "page.html:7: .*<foreignObject>"),
        (INLINE.format('<use href="#missing"/>'), 'refers to "#missing"'),
        ("<style>.a { fill: red }</style>" + INLINE.format(FULL.format('class="a"')), "fill: red"),
    ],
)
def test_unprintable_inline_svg_is_error(print_html, html, message):
    with pytest.raises(ContentError, match=message):
        print_html(f'<div data-source="page.html:7">{html}</div>')


@pytest.mark.parametrize("name", built_in_games())
def test_built_in_art_stays_vector(name):
    game = load_game(name)
    resources, names = Resources(game.folders, game), game.folders.glob("art/**/*.svg")
    assert names
    marker = RASTER_ATTRIBUTE.encode()
    assert [each for each in names if marker in resources.get(ROOT + each).content] == []
