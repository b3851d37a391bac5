"""SVG files that are Jinja templates."""

from xml.etree import ElementTree

import pytest

from boutbook import load_game
from boutbook.print.resources import Resources
from boutbook.render.assets import ROOT
from boutbook.render.svg_templates import find_svg_templates


def wrap_svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" font-family="Label">\n{body}\n</svg>'


def load_svg(tiny, text, encoding="utf-8"):
    tiny.write("rules.yaml", "arc: 60\nname: Épée & <shield>\n")
    tiny.write("art/map.svg", "").write_text(text, encoding=encoding)
    game = load_game("tiny")
    return ElementTree.fromstring(Resources(game.folders, game).get(f"{ROOT}art/map.svg").content)


def test_svg_template_computes_coordinates_in_degrees(tiny):
    root = load_svg(tiny, wrap_svg('<circle cx="{{ 10 * cos(rules.arc) }}" r="{{ sin(90) }}"/>'))
    assert (root[0].get("cx"), root[0].get("r")) == ("5.0", "1.0")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_svg_template_escapes_values_in_any_encoding(tiny, encoding):
    declaration = f'<?xml version="1.0" encoding="{encoding.removesuffix("-sig")}"?>\n'
    root = load_svg(tiny, declaration + wrap_svg("<text>é {{ rules.name }}</text>"), encoding)
    assert root[0].text == "é Épée & <shield>"


def test_svg_template_is_detected_from_leading_tag(tiny):
    root = load_svg(
        tiny, '{% set n = 3 %}\n<?xml version="1.0"?>' + wrap_svg("<text>{{ n }}</text>")
    )
    assert root[0].text == "3"


@pytest.mark.parametrize(
    "text", ["{{ name }}", "{% x %} rules.arc", "{#a} {{", "{{house_rules.a}}"]
)
def test_svg_keeps_braces_without_reference_to_game(tiny, text):
    assert load_svg(tiny, wrap_svg(f"<text>{text}</text>"))[0].text == text
    assert list(find_svg_templates(load_game("tiny"))) == []


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("rules.arcs", 'there is no "arcs"'),
        ("rules.arc +", "not valid Jinja"),
        ("rules.arc.__class__.__name__", "__class__"),
    ],
)
def test_svg_template_reports_line_of_failing_expression(tiny, expression, message):
    with pytest.raises(ValueError, match=rf"art.map\.svg:2: .*{message}"):
        load_svg(tiny, wrap_svg(f"<text>{{{{ {expression} }}}}</text>"))
