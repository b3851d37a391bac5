import re
from html import unescape

import pytest
from jinja2 import DictLoader
from markupsafe import Markup

from boutbook import ContentError
from boutbook.faults import Location
from boutbook.load.text import Source
from boutbook.render.templating.prose import Prose

AWKWARD = [
    "*x* _y_ `z`",
    "<b>x</b> &amp;",
    "{{ 7*7 }} {% if %} {# #}",
    "[a](#b) ![c](d) [e]{.term}",
    "# One\n\n- two\n\n::: tip",
    "a | b \\",
    '"it\'s" -- ...',
]


@pytest.fixture
def prose():
    return Prose(DictLoader({}), lambda name: name, lambda name: name)


def source(text):
    return Source(text, Location("a.md", 10))


def test_a_sequence_that_was_never_joined_is_a_fault(prose):
    with pytest.raises(ContentError, match=r"^a\.md:10: .*end it with \|join"):
        prose.block(source("Roll {{ [1, 2]|map('string') }}."))


def tags(html):
    return re.findall(r"</?\w+", html)


def lines(html):
    return [int(line) for line in re.findall(r'data-source="a\.md:(\d+)"', html)]


@pytest.mark.parametrize("value", AWKWARD)
@pytest.mark.parametrize(
    "text",
    [
        "{{ v }}",
        "**{{ v }}** wins.",
        "| A |\n|---|\n| {{ v }} |",
        "{% macro m(x) %}Go {{ x }}{% endmacro %}{{ m(v) }}",
        "{% set s %}Go {{ v }}{% endset %}{{ s }}",
    ],
)
def test_a_value_is_never_read_as_markdown_html_or_jinja(prose, text, value):
    html = str(prose.block(source(text), {"v": value}))
    assert tags(html) == tags(prose.block(source(text), {"v": "plain"}))
    assert value in unescape(html)


@pytest.mark.parametrize(
    "text",
    [
        "{% set s %}Go{% endset %}{{ s ~ v }}",
        "{% macro m() %}Go{% endmacro %}{{ [m(), v]|join(' ') }}",
    ],
)
def test_a_value_joined_to_the_author_s_text_is_still_not_markdown(prose, text):
    assert "*x* <y>" in prose.block(source(text), {"v": " *x* <y>"}).striptags()


def test_the_author_s_markdown_is_read_and_raw_html_is_not(prose):
    assert prose.inline(source("*a* <i>")) == "<em>a</em> &lt;i&gt;"


def test_a_drawing_passes_through_untouched(prose):
    drawing = Markup('<svg>\n\n    <path d="*a*"/></svg>')
    assert prose.inline(source("{{ v }}"), {"v": drawing}) == drawing


def test_plain_words_have_no_markup_and_no_escapes(prose):
    assert prose.plain(source("**{{ v }}** wins"), {"v": "A & <B>"}) == "A & <B> wins"


def test_a_block_is_marked_with_its_line_whatever_jinja_removes_or_repeats(prose):
    text = [
        "{# A comment",
        "of two lines. #}",
        "{% for n in (1, 2) %}",
        "Round {{ n }}.",
        "",
        "{% endfor %}",
        "{{ v }}",
        "",
        "Last.",
    ]
    html = prose.block(source("\n".join(text)), {"v": "a\nb\nc"})
    assert lines(html) == [10 + 3, 10 + 3, 10 + 6, 10 + 8]


@pytest.mark.parametrize(
    "fault", ["{{ unknown }}", "{{ none }}", "{{ 1 + }}", "{{ ''.__class__ }}"]
)
def test_a_fault_is_named_at_its_line_of_the_file(prose, fault):
    with pytest.raises(ContentError, match=r"^a\.md:12: "):
        prose.block(source(f"One.\n\n{fault}"))
