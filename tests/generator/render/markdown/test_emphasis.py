import re
from html import unescape

import pytest

from boutbook.faults import Location
from boutbook.load.text import Source

NOTATION = [
    "2*3 or 4*5",
    "2*3*4",
    "STR*2 + DEX*2",
    "2*STR + 3*DEX",
    "STR*DEX*2",
    "length*width*height",
    "a*b and c*d",
    "(a+b)*2 and 3*(c+d)",
    "(a)*(b) or (c)*(d)",
    "2d6*10 or 3d6*100",
    "50%*2 or 4*25%",
    "2*-1 or ½*4 or 3*.5",
    "2*3 with a Sword*",
    "Cost: 2d6*10*",
    "2 * 3 * 4",
    "Sword* ... Axe*",
    "Sword (2)*, Axe (3)*.",
    "Sword (2)**, Axe (3)**.",
    "Marked (*) or (*)",
    "*Heavy: STR*2",
    "*Heavy: 2*STR",
    "2**3 and 4**5",
    "2**3**4",
    "a**2 + b**2",
    "a**b and c**d",
    "2**3 and Sword**",
    "Сила*2 и Ловкость*2",
    "Name: ______ Age: ____",
    "HP ___/___",
    "Date __/__/__",
    "_/_",
    "(___) and (___)",
    "____ft by ____ft, or ____.",
    "___D6+___",
    "___, ___.",
    "hit_points and armour_class",
]
EMPHASIS = {
    "*word*": "<em>word</em>",
    "_word_ __word__": "<em>word</em> <strong>word</strong>",
    "_(__a__)_": "<em>(<strong>a</strong>)</em>",
    "***both***": "<em><strong>both</strong></em>",
    "___Trait.___ Text": "<em><strong>Trait.</strong></em> Text",
    "__4+__ to hit": "<strong>4+</strong> to hit",
    "**bold**s": "<strong>bold</strong>s",
    "*magic sword*s and *axe*s": "<em>magic sword</em>s and <em>axe</em>s",
    "**2**D6": "<strong>2</strong>D6",
    "*2*D6": "<em>2</em>D6",
    "2D**6**": "2D<strong>6</strong>",
    "**Roll 2**D6 and **3**D6": "<strong>Roll 2</strong>D6 and <strong>3</strong>D6",
    "**A**ttack or re**roll**": "<strong>A</strong>ttack or re<strong>roll</strong>",
    "re*roll* it": "re<em>roll</em> it",
    "un**break**able": "un<strong>break</strong>able",
    "*Deal 2*3 damage*": "<em>Deal 2*3 damage</em>",
    "*Deal w*h damage*": "<em>Deal w*h damage</em>",
    "*Deal 2*(a+b) damage*": "<em>Deal 2*(a+b) damage</em>",
    "*2*3*": "<em>2*3</em>",
    "**2*3** and **4*5**": "<strong>2*3</strong> and <strong>4*5</strong>",
    "2*3 is *six*": "2*3 is <em>six</em>",
    "**Sword***": "<strong>Sword</strong>*",
    "**+1**/**+2**": "<strong>+1</strong>/<strong>+2</strong>",
    "(*see below*)": "(<em>see below</em>)",
    "*(optional)*.": "<em>(optional)</em>.",
    "**a *b* c**": "<strong>a <em>b</em> c</strong>",
    "***a** b*": "<em><strong>a</strong> b</em>",
    "*a **b***": "<em>a <strong>b</strong></em>",
    "これは*強調*です": "これは<em>強調</em>です",
    r"\*a\*": "*a*",
}


@pytest.fixture(params=["paragraph", "table_cell", "inline", "spreadsheet_cell"])
def render_phrase(request, prose, render_html):
    where = Location("a.md", 1)
    renderers = {
        "paragraph": lambda text: render_html(text)[len("<p>") : -len("</p>")],
        "table_cell": lambda text: re.search("<td>(.*)</td>", render_html(f"A|\n-|\n|{text}|"))[1],
        "inline": lambda text: prose.inline(Source(text, where)),
        "spreadsheet_cell": lambda text: prose.cell(text, where),
    }
    return lambda text: unescape(re.sub("</?x-space>", "", str(renderers[request.param](text))))


def test_emphasis_prints_notation_as_typed(render_phrase):
    assert [render_phrase(text) for text in NOTATION] == NOTATION


def test_emphasis_applies_beside_notation(render_phrase):
    assert {text: render_phrase(text) for text in EMPHASIS} == EMPHASIS


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{{ x }}*2 or 3*{{ x }}", "7*2 or 3*7"),
        ("{{ x }}*{{ x }}*{{ x }}", "7*7*7"),
        ("*{{ x }}*s and **{{ x }}**d6", "<em>7</em>s and <strong>7</strong>d6"),
        ("`2*3` *a* [2*3*4]{.meant}", "<code>2*3</code> <em>a</em> 2*3*4"),
        ('Type "*" or "*"', "Type “*” or “*”"),
    ],
)
def test_emphasis_distinguishes_operators_beside_other_syntax(render_html, text, expected):
    assert render_html(text) == f"<p>{expected}</p>"
