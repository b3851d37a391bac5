"""The press's shortcuts, held against WeasyPrint without them."""

import inspect
import re
from contextlib import nullcontext
from importlib.resources import files
from io import BytesIO

import pypdfium2
import pytest
from markupsafe import Markup
from pypdf import PdfReader

from boutbook import ContentError, load_game
from boutbook.faults import Location
from boutbook.print.press import Press
from boutbook.print.shortcuts import Shortcuts
from boutbook.print.shortcuts.lines import TYPOGRAPHY
from boutbook.print.shortcuts.styles import LOOKING_AROUND
from boutbook.print.weasy import weasyprint
from boutbook.render.paper import Paper
from boutbook.render.printable import Section
from boutbook.render.studio import page_studio

STYLE = """
@page { margin: 20mm }
@layer low, high;
@layer high { .layered { padding-left: 9mm } }
@layer low { p.layered { padding-left: 2mm; margin-top: 3mm !important } }
p.wide, .wide { letter-spacing: 1pt }
p.wide { letter-spacing: 2pt }
div:has(b) p { padding-left: 5mm }
td:last-child { font-weight: bold }
.told::before { content: attr(title) }
.fixed td { width: 40mm; height: 12mm }
"""
WORDS = "Each wrestler circles the ring, looking for an opening in the other's guard."
DOT = '<svg width="20" height="20"><circle cx="10" cy="10" r="{}"/></svg>'
VEILED = '<svg width="40" height="40"><g opacity="0.5"><rect width="30" height="30"/></g></svg>'
SHADED = (
    '<svg width="40" height="40"><linearGradient id="g"><stop stop-color="red"/>'
    '<stop offset="1" stop-color="blue"/></linearGradient>'
    '<rect width="40" height="40" fill="url(#g)"/></svg>'
)


def row(*cells, above=""):
    return f'{above}<table class="fixed"><tr><td>{"</td><td>".join(cells)}</td></tr></table>'


def pinned(holder):
    return row(f'<div style="{holder}">A<b style="position: absolute; top: 5mm">B</b></div>')


ALIKE = {
    "cascade": [
        '<p class="layered" style="margin-top: 9mm">A</p><p class="wide">Hold</p><p>Hold</p>',
        '<div class="wide">Hold</div><p class="layered">A</p><ul><li>A<li>A</ul>',
        "<div><p>A</p><p><b>B</b></p></div><div><p>A</p></div>",
        '<p class="told" title="One">.</p><p class="told" title="Two">.</p>',
    ],
    "lines": [
        f'<p style="width: {width}mm; {more}">{WORDS}</p>'
        for width in (40, 55)
        for more in ("", "text-align: justify", "text-decoration: underline", "hyphens: auto")
    ],
    "cells": [
        row("A", WORDS),
        row("B", WORDS),
        row("A", WORDS, above="<p>Lower</p>"),
        row(WORDS, "A"),
        *(row(f'<a href="https://example.org/{to}">A</a>', WORDS) for to in "ab"),
        *(row(DOT.format(radius)) for radius in (4, 9)),
        *(row(f'<b class="told" title="{title}">.</b>') for title in ("One", "Two")),
        row('<b style="float: right">A</b>B'),
        pinned("position: relative"),
        pinned("position: static"),
    ],
    "page-sized": [
        f'<style>@page {{ size: {size} }}</style><p style="font-size: 4vw">A</p>'
        for size in ("A4", "A5")
    ],
    "gradients": [SHADED, f"<p>Lower</p>{SHADED}"],
}


@pytest.fixture
def game(tiny):
    tiny.write("style.css", STYLE)
    return load_game("tiny")


def printed(press, pages):
    sections = [Section(Location("here"), Markup(page)) for page in pages]
    printable = press.game.once(page_studio).printable("Test", "sheet", Paper.A4.size, sections)
    return press.print(printable, "test").pdf


@pytest.fixture
def plainly(monkeypatch):
    def without_shortcuts(game, pages):
        with monkeypatch.context() as patch:
            patch.setattr(Shortcuts, "_taking", lambda *_: nullcontext())
            return printed(Press(game), pages)

    return without_shortcuts


def pixels(pdf):
    return [bytes(page.render().buffer) for page in pypdfium2.PdfDocument(pdf)]


@pytest.mark.parametrize("kind", ALIKE)
def test_pages_that_are_nearly_alike_keep_their_bytes_whatever_came_before(game, plainly, kind):
    pages, press = ALIKE[kind], Press(game)
    printed(press, pages[::-1])
    assert printed(press, pages) == plainly(game, pages)


def test_a_drawing_that_comes_again_is_stored_once(game, plainly):
    # Copies are shared only if the graphics state before them is the same, so both follow text.
    pages = [f"<p>High</p>{VEILED}", f"<p>Much</p><p>lower</p>{VEILED}"]
    ours, plain = printed(Press(game), pages), plainly(game, pages)
    groups = [PdfReader(BytesIO(pdf)).pages[0]["/Resources"]["/XObject"] for pdf in (ours, plain)]
    assert list(map(len, groups)) == [1, 2]
    assert pixels(ours) == pixels(plain)


def test_line_art_redraws_each_copy_of_a_drawing_by_itself(game, plainly):
    game, pages = game.inked(low_ink=True), [VEILED, VEILED]
    assert printed(Press(game), pages) == plainly(game, pages)


def test_a_page_that_comes_again_breaks_no_line_anew(game, monkeypatch):
    press, pages, broken = Press(game), [row("A", WORDS) + WORDS], []
    breaking = weasyprint.text.line_break
    create = breaking.create_layout
    monkeypatch.setattr(breaking, "create_layout", lambda *a: broken.append(a) or create(*a))
    printed(press, pages)
    assert broken
    broken.clear()
    printed(press, pages)
    assert not broken


def test_a_style_that_is_wrong_is_wrong_every_time(game):
    press = Press(game)
    for _ in range(2):
        with pytest.raises(ContentError, match="no-such"):
            printed(press, ['<p style="no-such: 1">A</p>'])


def test_every_property_that_weasyprint_sets_text_by_is_in_the_key():
    source = "".join(map(inspect.getsource, (weasyprint.text.line_break, weasyprint.text.fonts)))
    # Only the strut reads the line's height, and that is kept for each style.
    assert set(re.findall(r"style\['(\w+)'\]", source)) == {*TYPOGRAPHY, "line_height"}


def test_weasyprints_own_rules_ask_only_what_they_are_kept_by():
    rules = files(weasyprint.css).joinpath("html5_ua.css").read_text("utf-8")
    selectors = ",".join(re.findall(r"(?m)^([^{@\n]+){", rules)).split(",")
    assert len(selectors) > 100
    assert not any(map(re.compile(r"\.|\[(aria-|class|data-|src|style)").search, selectors))
    around = re.compile(r"[+~] |:(first|last|nth|only)-(child|of-type|last)|:(has|empty)")
    looking = filter(around.search, selectors)
    assert {re.search("option|textarea|$", each)[0] for each in looking} == set(LOOKING_AROUND)
