"""A game's own fonts, blocks and macros."""

import re
import shutil
from pathlib import Path

import pytest

from boutbook import load_game
from boutbook.load.folders import SHARED
from boutbook.print.press import Press
from boutbook.render.fonts.typefaces import Typefaces
from boutbook.render.parts import RECIPES
from boutbook.render.setup import Setup

MANUAL = (Path(__file__).parents[3] / "docs/reference/look.md").read_text("utf-8")
BLOCKS = {
    name: re.findall(r"`(\w+)`", blocks)
    for name, blocks in re.findall(r"^\| `([\w-]+\.html)` \| (.*?) \|", MANUAL, re.M)
}


def test_the_manual_lists_every_block():
    texts = {path.name: path.read_text("utf-8") for path in SHARED.glob("*.html")}
    found = {name: set(re.findall(r"{%-? block (\w+)", text)) for name, text in texts.items()}
    assert {name: each for name, each in found.items() if each} == {
        name: set(each) for name, each in BLOCKS.items()
    }


@pytest.mark.parametrize(
    ("template", "part"),
    [
        ("sheet.html", "sheet"),
        ("team.html", "sheet"),
        ("cards.html", "cards"),
        ("map.html", "map"),
        ("tokens.html", "tokens"),
        ("cover.html", "rulebook"),
        ("back-cover.html", "rulebook"),
    ],
)
@pytest.mark.slow
def test_each_block_can_be_added_to_and_keeps_what_it_had(tiny, template, part):
    def markup():
        game = load_game("tiny")
        press, printable = Press(game), RECIPES[part].render(game, Setup())
        press.print(printable, part)
        return press.html_of(printable, part)

    tiny.write("fighter.yaml", "fields: {pack: {type: list}}\nteam: {noun: crew, size: 1}\n")
    tiny.write("cards.yaml", "decks: [{name: D, back: {title: B}, cards: [{title: C, text: T}]}]")
    tiny.write("maps.yaml", "maps: [{name: M, grid: square, size: 2x2}]")
    tiny.write("tokens.yaml", "sets: [{name: S, tokens: [{shape: round, size: 20mm, label: L}]}]")
    tiny.write("book/2.md", "---\nback_cover: true\n---\n# Summary\n\nRoll.\n")
    # The map's own drawing is a picture, whose markup is encoded.
    names = [each for each in BLOCKS[template] if each not in ("decoration", "foreground")]
    blocks = (f"{{% block {n} %}}{{{{ super() }}}}<!--{n}-->{{% endblock %}}" for n in names)
    before = markup()
    tiny.write(f"templates/{template}", f'{{% extends "boutbook/{template}" %}}{"".join(blocks)}')
    after = markup()
    assert set(re.findall(r"<!--(\w+)-->", after)) == set(names)
    assert re.sub(r"<!--\w+-->", "", after) == before


def test_text_takes_a_macro_from_a_template_that_is_a_page(tiny):
    macro = "{% macro shout(text) %}<b>{{ text }}!</b>{% endmacro %}"
    tiny.write("templates/sheet.html", '{% extends "boutbook/sheet.html" %}' + macro)
    tiny.chapter('{% from "sheet.html" import shout %}\nSay {{ shout("<i>*hi*") }}')
    assert "Say <i>*hi*!" in tiny.build().text


def test_the_book_is_set_in_the_games_font_and_finds_its_bold(tiny):
    for name, ours in (("Regular", "FiraSansCondensed-Bold"), ("Bold", "SourceSans3-Bold")):
        shutil.copy(SHARED / f"fonts/{ours}.ttf", tiny.write(f"fonts/Own-{name}.ttf", ""))
    tiny.write("game.yaml", "format: 1\ntitle: Tiny\ntheme: {text_font: fonts/Own-Regular.ttf}\n")
    faces = Typefaces(load_game("tiny")).faces
    files = {(each.weight, each.style): each.file for each in faces if each.family == "Text"}
    assert (files[400, "normal"], files[700, "normal"]) == (
        "fonts/Own-Regular.ttf",
        "fonts/Own-Bold.ttf",
    )
    assert files[400, "italic"].startswith("boutbook/")
    assert "Source Serif" not in tiny.build().text


def test_a_missing_font_is_reported_at_its_key(tiny):
    tiny.write("game.yaml", "format: 1\ntitle: Tiny\ntheme:\n  label_font: fonts/None.ttf\n")
    (fault,) = tiny.faults()
    assert 'game.yaml:4: there is no TrueType or OpenType font "fonts/None.ttf"' in fault
