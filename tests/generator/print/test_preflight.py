"""Each fault is planted in a tiny game. The build must fail, and name the line to mend."""

import re
from pathlib import Path

import pytest

from boutbook.print.box_tree import attribute, walk
from boutbook.print.weasy import boxes, weasyprint

SQUARE = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="9mm" height="9mm">'
    '<rect width="9" height="9" fill="gold"/>{}</svg>'
)
CARD = "decks:\n  - name: Deck\n    cards:\n      - title: One\n        text: |\n"
SHEET = '{{% extends "boutbook/sheet.html" %}}\n{{% block body %}}\n{}\n{{% endblock %}}\n'


def assert_fault(faults, where, problem):
    assert len(faults) == 1, faults
    assert faults[0].startswith(f"{Path('tiny', where)}: ")
    assert problem in faults[0]


def plant_in_sheet(tiny, markup):
    """Put the markup at line 3 of the game's own sheet."""
    tiny.write("fighter.yaml", "fields:\n  might: {type: number, min: 1, max: 5}\n")
    tiny.write("templates/sheet.html", SHEET.format(markup))
    return tiny.faults("sheet")


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("Bow to the 力士.", 'no font of this game has "力"'),
        ("![A ring](art/ring.svg)", 'no picture "art/ring.svg"'),
        ("See [](#nowhere).", 'no rule or heading "nowhere"'),
        ("See [this](other.md).", 'a link leads to "other.md"'),
        ("Roll {{ 1 + }} dice.", "not valid Jinja"),
        ("Roll {{ dice_count }} dice.", "dice_count"),
        ("Roll {{ rules.dice }} dice.", '"dice"'),
        ("Roll {{ 1 // 0 }} dice.", "by zero"),
        ("::: rul a Name\nText.\n:::", 'did you mean "rule"?'),
        ("::: rule a One\nText.\n\n::: rule b Two\nText.\n:::", "still open"),
        ("::: rule a One\nText.\n\n## Next\n\nMore.", "close it with :::"),
    ],
)
def test_a_fault_in_a_chapter_is_named_at_its_line(tiny, text, problem):
    tiny.chapter(text)
    assert_fault(tiny.faults(), "book/1.md:5", problem)


def test_text_too_wide_for_its_column_is_named_at_its_line(tiny):
    tiny.write("style.css", ".long { white-space: nowrap }")
    tiny.chapter(f"[{'Far too wide. ' * 6}]{{.long}}")
    assert_fault(tiny.faults(), "book/1.md:5", "overflows its frame")


def test_all_the_faults_of_a_book_are_reported_at_once(tiny):
    tiny.chapter("力\n\n士")
    tiny.write("book/2.md", "# More\n\n土\n")
    places = [Path(fault.split(": ")[0]).name for fault in tiny.faults()]
    assert places == ["1.md:5", "1.md:7", "2.md:3"]


def test_text_too_long_for_its_card_is_named_once_at_the_first_line_to_stick_out(tiny):
    lines = [f"          - Line {number}" for number in range(6, 40)]
    tiny.write("cards.yaml", CARD + "\n".join(lines) + "\n")
    (fault,) = tiny.faults("cards")
    assert re.match(r'tiny.cards\.yaml:(\d+): "Line \1" overflows its frame', fault)


@pytest.mark.parametrize(
    ("markup", "problem"),
    [
        ("<p>力</p>", "no font of this game has"),
        ('<p><img src="art/gone.png"></p>', "art/gone.png"),
        ("<p><img src=\"{{ art('art/gone.png') }}\"></p>", "art/gone.png"),
        ('<p style="background: url(art/gone.png)">Hi</p>', "art/gone.png"),
        ('<p style="colour: red">Hi</p>', "colour"),
        ('<p><a href="#nowhere">Hi</a></p>', "nowhere"),
        ('<p style="width: 5mm; white-space: nowrap">Far too wide</p>', "overflows its frame"),
        ('<p style="font-family: monospace">Hi</p>', "font"),
        ("<p>{{ fighter.might.x }}</p>", "might"),
        ("{% if %}", "not valid Jinja"),
    ],
)
def test_a_fault_in_a_template_is_named_at_its_line(tiny, markup, problem):
    assert_fault(plant_in_sheet(tiny, markup), "templates/sheet.html:3", problem)


def test_a_sheet_too_long_for_its_page_is_named_at_what_sticks_out(tiny):
    faults = plant_in_sheet(tiny, "<p>" + "Line<br>" * 70 + "</p>")
    assert_fault(faults, "templates/sheet.html:3", "overflows")


@pytest.mark.parametrize(
    ("css", "problem"),
    [
        (".chapter p { colour: red }", "colour"),
        (".chapter p { width: wide }", "wide"),
        (".chapter p:::x { color: red }", "selector"),
        (".narrow p { background: url(art/gone.png) }", "art/gone.png"),
        ("@import url(gone.css);", "gone.css"),
    ],
)
def test_a_fault_in_a_stylesheet_is_named_at_its_line(tiny, css, problem):
    tiny.write("style.css", f"/* Mine. */\n\n{css}\n")
    assert_fault(tiny.faults(), "style.css:3", problem)


def test_a_font_that_cannot_be_loaded_is_named_at_its_line_with_the_reason(tiny):
    tiny.write("style.css", "/* Mine. */\n\n@font-face { font-family: Mine; src: url(gone.ttf) }\n")
    reason, face = tiny.faults()
    assert_fault([reason], "style.css:3", "not a file in the game's folder")
    assert_fault([face], "style.css:3", "Mine")


def test_a_system_font_is_refused_at_the_text_that_is_set_in_it(tiny):
    tiny.write("style.css", ".odd { font-family: monospace }")
    tiny.chapter("An [odd]{.odd} word.")
    assert_fault(tiny.faults(), "book/1.md:5", '"monospace"')


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ('<text y="9" font-family="monospace">Hi</text>', 'system font "monospace"'),
        ('<text y="9" font-family="Label">力</text>', 'no font of this game has "力"'),
    ],
)
def test_bad_lettering_in_a_drawing_is_named_where_the_drawing_is_used(tiny, text, problem):
    tiny.write("art/sign.svg", SQUARE.format(text))
    tiny.chapter("![A sign](art/sign.svg)")
    assert_fault(tiny.faults(), "book/1.md:5", problem)


def test_a_system_font_that_a_drawing_s_text_inherits_is_refused(tiny):
    group = '<g font-family="monospace"><text y="9">Hi</text></g>'
    tiny.write("art/sign.svg", SQUARE.format(group))
    tiny.chapter("![A sign](art/sign.svg)")
    (fault,) = tiny.faults()
    assert "system font" in fault


def test_a_block_that_is_closed_but_was_never_opened_is_named(tiny):
    tiny.chapter(":::")
    assert_fault(tiny.faults(), "book/1.md:5", ":::")


def test_an_unknown_block_on_a_card_is_named_at_its_line(tiny):
    tiny.write("cards.yaml", CARD + "          ::: nonsense\n          Hi.\n          :::\n")
    assert_fault(tiny.faults("cards"), "cards.yaml:6", 'no block "nonsense"')


def test_a_file_that_is_no_picture_is_named_where_it_is_used(tiny):
    tiny.write("art/my ring.png", "Not a picture.")
    tiny.chapter("![A ring](<art/my ring.png>)")
    assert_fault(tiny.faults(), "book/1.md:5", "art/my ring.png")


def test_a_picture_missing_from_within_a_drawing_is_named(tiny):
    tiny.write("art/sign.svg", SQUARE.format('<image href="gone.png" width="5" height="5"/>'))
    tiny.chapter("![A sign](art/sign.svg)")
    (fault,) = tiny.faults()
    assert "art/gone.png" in fault


@pytest.mark.parametrize(("copies", "problem"), [(0, "lost"), (2, "doubled")])
def test_a_block_that_layout_loses_or_doubles_is_named(tiny, monkeypatch, copies, problem):
    render = weasyprint.HTML.render

    def tampered(*arguments, **options):
        document = render(*arguments, **options)
        for box, ancestors in [each for page in document.pages for each in walk(page)]:
            source = attribute(box, "data-source") or ""
            if isinstance(box, boxes.BlockBox) and source.endswith("1.md:5"):
                others = [child for child in ancestors[-1].children if child is not box]
                ancestors[-1].children = others + [box] * copies
        return document

    monkeypatch.setattr(weasyprint.HTML, "render", tampered)
    assert_fault(tiny.faults(), "book/1.md:5", f'{problem} text of the block "Roll a die."')


@pytest.fixture(params=["path", "link"])
def outside(request, tiny):
    """The name, from within the game, of a picture that lies beside its folder."""
    picture = Path("outside.svg").resolve()
    picture.write_text(SQUARE.format(""))
    if request.param == "path":
        return "../outside.svg"
    Path("tiny/link.svg").symlink_to(picture)
    return "link.svg"


def test_a_chapter_cannot_show_a_file_outside_the_game(tiny, outside):
    tiny.chapter(f"![Mine]({outside})")
    assert_fault(tiny.faults(), "book/1.md:5", "outside the game's folder")


def test_a_chapter_cannot_include_a_file_outside_the_game(tiny, outside):
    tiny.chapter(f'{{% include "{outside}" %}}')
    assert_fault(tiny.faults(), "book/1.md:5", "outside the game's folder")


def test_a_template_cannot_show_a_file_outside_the_game(tiny, outside):
    faults = plant_in_sheet(tiny, f'<p><img src="{outside}"></p>')
    why = "is a link to" if outside == "link.svg" else "not a file in the game's folder"
    assert_fault(faults, "templates/sheet.html:3", why)


def test_a_template_cannot_name_a_file_by_its_place_on_the_disk(tiny):
    url = tiny.write("../outside.svg", SQUARE.format("")).resolve().as_uri()
    faults = plant_in_sheet(tiny, f'<p><img src="{url}"></p>')
    assert_fault(faults, "templates/sheet.html:3", "not a file in the game's folder")


def test_a_picture_within_the_game_is_printed(tiny):
    tiny.write("art/sign.svg", SQUARE.format('<text y="9" font-family="Label">Exit</text>'))
    tiny.chapter("![A sign](art/sign.svg)")
    assert "Exit" in tiny.build().text


@pytest.mark.parametrize(
    ("markup", "said"),
    [
        ('<div data-spread="6mm"><p>One</p></div>', 'data-spread is "6mm", but must be a bare'),
        ("<style>@font-face { font-family: Mine }</style>", "put the @font-face in style.css"),
    ],
)
def test_markup_that_the_press_cannot_take_is_a_located_fault(tiny, markup, said):
    tiny.write("templates/macros.html", f"{{% macro odd() %}}{markup}{{% endmacro %}}")
    tiny.chapter("{{ odd() }}")
    (fault,) = tiny.faults()
    assert fault.startswith("tiny/book/1.md:")
    assert said in fault
