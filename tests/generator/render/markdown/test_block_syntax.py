import re
from html import unescape

import pytest


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("2. 3. 4.", "2. 3. 4."),
        ("2. 3. 5. 12.", "2. 3. 5. 12."),
        ("15. 16. 21. 22.", "15. 16. 21. 22."),
        ("3. 2. 1.", "3. 2. 1."),
        ("2. 1.", "2. 1."),
        ("1. 1. 3.", "1. 1. 3."),
        ("0. 1. 2.", "0. 1. 2."),
        ("01. 99. 00.", "01. 99. 00."),
        ("1) 2)", "1) 2)"),
        ("1984.", "1984."),
        ("1) 1) 1)", "1) 2) 3)"),
        ("0. 0. 0.", "0. 1. 2."),
        ("4. 1. 1.", "4. 5. 6."),
    ],
)
@pytest.mark.parametrize("lead", ["", "Roll:\n", "- Roll:\n"])
def test_list_has_typed_markers(render_html, typed, expected, lead):
    indent = "  " * lead.startswith("-")
    html = render_html(lead + "".join(f"{indent}{marker} a\n" for marker in typed.split()))
    assert re.findall('data-marker="(.*?)"', html) == expected.split()


@pytest.mark.parametrize("text", ["1. a\n2. b", "1. a\n1. b"])
def test_list_has_no_attributes_when_counting_from_one(render_html, text):
    assert render_html(text) == "<ol><li>a</li><li>b</li></ol>"


def test_list_does_not_start_in_wrapped_sentence(render_html):
    assert render_html("It costs\n2. Pay it.") == "<p>It costs\n2. Pay it.</p>"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("+ 2 to hit", "+"),
        ("+ {{ x }} to hit\n- 1 to dodge", "+-"),
        ("Roll 2D6\n- 2 for each wound", "-"),
        ("Deal STR\n* 2 damage", "*"),
        ("Sword*\n\n* Needs two hands", "*"),
        ("-", "-"),
        ("+ Sword\n+ Axe", ""),
        ("You need:\n- 2 dice", ""),
        ("You need\n- 2 dice\n- 1 pencil", ""),
        ("## Goblin\n- 4 HP", ""),
        ("**Goblin**\n- 4 HP", ""),
        ("- Gear\n  - 2 dice", ""),
        ("*Gear* 2*3\n\n* Sword", ""),
    ],
)
def test_list_keeps_bullet_that_may_be_a_sign(render_html, text, expected):
    assert "".join(re.findall('data-marker="(.*?)"', render_html(text))) == expected


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("| 1 | flee | surrender |", "table row has 3 cells, but the header has 2"),
        ("1 | flee | surrender", "table row has 3 cells, but the header has 2"),
        ("| 1 | | {{ x }} |", "table row has 3 cells, but the header has 2"),
        ("| 1 | `a|b` |", "table row has 3 cells, but the header has 2"),
        ("| `a|b` | |", 'table row has an unescaped "|" in the code span `a|b`'),
    ],
)
@pytest.mark.parametrize("prefix", ["", "> "])
def test_table_reports_row_with_excess_cell(get_error, row, expected, prefix):
    lines = ["| A | B |", "|---|---|", "| 0 | a |", row]
    assert get_error("\n".join(prefix + line for line in lines)).startswith(f"a.md:4: {expected}")


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        (r"| a \| b | `c\|d` |", "<td>a | b</td><td><code>c|d</code></td>"),
        ("| {{ 'a|b'|upper }} | c |", "<td>A|B</td><td>c</td>"),
        ("| `a` | `b` | |", "<td><code>a</code></td><td><code>b</code></td>"),
        ("| a |", "<td>a</td><td></td>"),
    ],
)
def test_table_accepts_row_that_loses_nothing(render_html, row, expected):
    assert expected in render_html(f"| A | B |\n|---|---|\n{row}")


def test_table_reports_header_that_differs_from_delimiter_row(get_error):
    message = get_error("Text\n| A | B | C |\n|---|---|\n| a | b | c |")
    assert message.startswith("a.md:2: table header has 3 cells, but the delimiter row has 2")


@pytest.mark.parametrize(
    "text",
    [
        "[Action]: Move",
        "[Rank]: #1",
        "[Cost]: 1/2",
        "[Range]: 1.5",
        "[Note]: Important (really)",
        "See[^1]\n\n[^1]: Ibid.",
        "[^1]: https://example.com",
        ">10 is a success",
        ">= 5 hits",
        "(c) (r) (tm) +- -- --- ... ,, ??? 1/2",
        "Odds of 1:2:3 at 10:30:15, or STR:DEX:CON",
        r"C:\games and 1\2",
        "R&D; AT&T &c;",
        "Pay {2}{R} for [Fire]{2} or {a, b}",
        "a <b and c> d",
    ],
)
def test_paragraph_prints_as_typed_when_it_resembles_syntax(render_html, text):
    assert unescape(render_html(text)) == "".join(f"<p>{each}</p>" for each in text.split("\n\n"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[a]\n\n[a]: https://example.com", '<a href="https://example.com">a</a>'),
        ("[a]\n\n[a]:\n  #slam", '<a data-ref="slam" class="ref">a</a>'),
        ("![a][b]\n\n[b]: heart", '<img src="heart" alt="a" />'),
        ("a\n\n[unused]: art/map.png", "a"),
    ],
)
def test_link_definition_is_used_when_it_has_a_destination(render_html, text, expected):
    assert render_html(text) == f"<p>{expected}</p>"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("## Setup {#setup}", "<h2>Setup</h2>"),
        ("## Setup{#setup .wide} ##", "<h2>Setup</h2>"),
        ("## Setup ## { #setup }", "<h2>Setup</h2>"),
        ("Setup {#setup}\n---", "<h2>Setup</h2>"),
        ("## Step {{ x }} {#step-{{ x }}}", "<h2>Step 7</h2>"),
        (r"## Colour \{#fff}", "<h2>Colour {#fff}</h2>"),
        ("## Player #", "<h2>Player #</h2>"),
        ("## Setup ##", "<h2>Setup</h2>"),
    ],
)
def test_heading_prints_only_its_title(render_html, text, expected):
    assert render_html(text + "\n\nDeal.\n\n{# note #}") == f"{expected}<p>Deal.</p>"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a\n\n~~~ The End ~~~\n\nb", "a.md:3: unclosed code block"),
        ("a\n\n```\ncode", "a.md:3: unclosed code block"),
        ("a\n\n[Fire]{cost=2}", 'a.md:3: unknown attribute "cost"'),
        ("".join(f"{'  ' * depth}- a\n" for depth in range(10)), "a.md:10: blocks are nested"),
    ],
)
def test_parser_reports_text_that_it_would_discard(get_error, text, expected):
    assert get_error(text).startswith(expected)


@pytest.mark.parametrize("body", ["", "Text\n"])
def test_block_prints_its_title_outside_a_chapter(render_html, body):
    assert ">Breathe out<" in render_html(f"::: tip Breathe out\n{body}:::")


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("Roll{% if x %} twice{% endif %}\nthen move", "Roll twice\nthen move"),
        ("Roll{% if not x %} twice{% endif %}\n\nMove", "Roll\n\nMove"),
        ("- a{% if x %} b{% endif %}\n- c", "- a b\n- c"),
        ("- a\n{% if not x %}- b{% endif %}\n- c", "- a\n- c"),
        ("|{% for n in 'ab' %}{{ n }}|{% endfor %}\n|-|-|", "|a|b|\n|-|-|"),
        ("|{% for n in 'ab' %}{{ n }}|{% endfor %}\n\n|-|-|", "|a|b|\n|-|-|"),
        ("{% if x %}Roll{% endif %}\n{% if x %}, twice{% endif %}\n.", "Roll, twice."),
        ("Re{% if x %}-{% endif -%}\nroll", "Re-roll"),
        ("{% set s %}{% if not x %}a{% endif %}\n{% endset %}{{ s or 'b' }}", "b"),
        (
            "{% for n in [[[]]] recursive %}a{% if n %}{{ loop(n) }}{% endif %}\n{% endfor %}b",
            "aa\nb",
        ),
    ],
)
def test_line_break_survives_closing_jinja_tag(render_html, template, expected):
    assert render_html(template) == render_html(expected)
