import pytest

from boutbook.faults import Cell, ContentError, Location
from boutbook.load.text import Source

SYNTAXES = [("<!--", "-->"), ("%%", "%%"), ("{#", "#}")]


@pytest.mark.parametrize(("opener", "closer"), SYNTAXES)
@pytest.mark.parametrize(
    "content", ["note", " it's `a\n\n# b {#c}\n\n::: tip\n", " {{ undefined }} {% if %} | "]
)
def test_comment_changes_nothing_in_any_position(render_html, opener, closer, content):
    comment = opener + content + closer
    for template in [
        "a@b",
        "a @\nb",
        "a @ @\n\nb",
        "@ a",
        "@\n\na\n\n@",
        "- a @\n- b",
        "- a\n\n  @ b",
        "## Title @\nText",
        "| A | B | @\n|-|-|\n| a @ | b |",
        "{% for n in (1, 2) %} @\n- {{ n }}\n{% endfor %}",
        "`code` @ `code`",
        "```\ncode\n```\n@",
        "::: tip @\na\n::: @\nb",
    ]:
        expected = render_html(template.replace(" @", "").replace("@ ", "").replace("@", ""))
        assert render_html(template.replace("@", comment)) == expected, template


@pytest.mark.parametrize(("opener", "closer"), SYNTAXES)
def test_comment_on_own_line_keeps_table_whole(render_html, opener, closer):
    text = f"| A |\n|-|\n| a |\n  {opener} | old | {closer}\n| b |"
    assert render_html(text) == render_html("| A |\n|-|\n| a |\n| b |")


@pytest.mark.parametrize(("opener", "closer"), SYNTAXES)
def test_comment_keeps_later_line_numbers(get_error, prose, opener, closer):
    text = f"a {opener} b\n\nc {closer} d\n{opener}\n{closer}\n\n"
    assert get_error(text + "{{ undefined }}").startswith("a.md:7: ")
    assert '<p data-source="a.md:7">e' in prose.block(Source(text + "e", Location("a.md", 1)))


@pytest.mark.parametrize(("opener", "closer"), SYNTAXES)
@pytest.mark.parametrize("has_later_comment", [False, True])
def test_comment_is_reported_at_its_line_when_unclosed(
    get_error, opener, closer, has_later_comment
):
    text = f"a\n\nb {opener} note\n\nc\n" + f"\n{opener} d {closer}\n" * has_later_comment
    assert get_error(text).startswith(f'a.md:3: unclosed comment: "{opener}"')


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("`<!-- a --> %% b %% {# c #}`", "<code>&lt;!-- a --&gt; %% b %% {# c #}</code>"),
        ("`%%` and `{#` and `{{ x }}`", "<code>%%</code> and <code>{#</code> and <code>7</code>"),
        (r"\<!-- a --> \%% b \{# c", "&lt;!-- a --&gt; %% b {# c"),
        ("50%% or {{ x }}%%, on d%% or 1d%%", "50%% or 7%%, on d%% or 1d%%"),
        ("50%%% note %% of 5%%note%% dice", "50% of 5 dice"),
        ("{{ '<!-- a --> }} %%' }}", "&lt;!-- a --&gt; }} %%"),
        ("{{ '%d%%'|format(x) }}", "7%"),
        ("{% raw %}{{ a }} <!-- b -->{# c #}{% endraw %}", "{{ a }} {# c #}"),
        ("Use {#FF0000} or {#}.{# note #} Next.", "Use {#FF0000} or {#}. Next."),
        ("a {#- note -#}\n b", "ab"),
        ("a {#{{ x }}#} b", "a b"),
        ("[//]: # (a {{ note }} (b))\na\n[comment]: <> (c)\n", "a"),
    ],
)
def test_comment_scanner_distinguishes_delimiters_from_text(render_html, text, expected):
    assert render_html(text) == f"<p>{expected}</p>"


def test_comment_is_omitted_between_backticks_of_different_blocks(render_html):
    assert render_html("- it`s <!-- a -->\n- it`s") == "<ul><li>it`s</li><li>it`s</li></ul>"


def test_comment_is_literal_in_code_block(render_html):
    html = render_html("~~~\n%% a\n\n<!-- b {#\n~~~\n<!-- c -->")
    assert html == "<pre><code>%% a\n\n&lt;!-- b {#\n</code></pre>"


def test_comment_separates_lists_when_empty(render_html):
    assert render_html("1. a\n\n<!-- -->\n\n1. b") == "<ol><li>a</li></ol><ol><li>b</li></ol>"


def test_comment_is_omitted_from_spreadsheet_cell(prose):
    assert prose.cell("a<!-- b -->%% c %% {# 50%%", Location("a.csv", 2)) == "a {# 50%%"


def test_comment_is_reported_at_its_cell_when_unclosed(prose):
    with pytest.raises(ContentError, match=r"^a\.csv, row 2, column B: unclosed comment"):
        prose.cell("a\nb <!-- c", Cell("a.csv", 2, columns="B"))
