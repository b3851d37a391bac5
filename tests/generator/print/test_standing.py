"""A press that keeps its sections gives the bytes of a new one, and lays out only what changed."""

import shutil
from functools import partial, partialmethod
from pathlib import Path

import pytest
from PIL import Image

from boutbook import ContentError, load_game
from boutbook.load.folders import SHARED
from boutbook.load.part import Part
from boutbook.print.part import print_part
from boutbook.print.press import Press
from boutbook.print.standing import StandingPress
from boutbook.progress import quietly
from boutbook.render.setup import Setup

ONE, TWO = "tiny/book/1.md", "tiny/book/2.md"
CITING = "Roll a die, and see [](#rest){.page} for more."
RESTING = "# Resting\n\n::: rule rest Rest\nLie down.\n:::\n\n![A bed](art/bed.svg)\n"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 10">{}</svg>'
# WeasyPrint changes a pattern, a mask and a `use` as it draws them.
QUILT = """
<pattern id="p" width="0.25" height="0.5"><rect width="4" height="3" fill="{}"/></pattern>
<mask id="m" x="10%" width="50%"><rect width="20" height="10" fill="white"/></mask>
<symbol id="s"><circle cx="5" cy="5" r="4"/></symbol><use href="#s"/>
<rect width="40" height="10" fill="url(#p)" mask="url(#m)"/>
"""


class Reprints:
    """Prints the tiny game's rulebook on one standing press."""

    def __init__(self, low_ink=False):
        self.low_ink, self.laid_out = low_ink, []
        self.press = StandingPress(self._game())

    def _game(self):
        return load_game("tiny").inked(self.low_ink)

    def warm(self):
        self.laid_out.clear()
        with self.press.taking_up(self._game()):
            return print_part(self.press, Setup(), Part.RULEBOOK, quietly).pdf

    def cold(self):
        return print_part(Press(self._game()), Setup(), Part.RULEBOOK, quietly).pdf


@pytest.fixture
def reprints(tiny, monkeypatch):
    tiny.chapter(CITING)
    tiny.write("book/2.md", RESTING)
    tiny.write("art/bed.svg", SVG.format(QUILT.format("red")))
    reprints = Reprints()

    def counted(lay_out, press, copy, styles):
        if press is reprints.press:
            reprints.laid_out.append(copy.source.file)
        return lay_out(press, copy, styles)

    for name in ("_set", "_set_again"):
        monkeypatch.setattr(Press, name, partialmethod(partial(counted, getattr(Press, name))))
    return reprints


@pytest.mark.slow
def test_after_each_kind_of_edit_the_book_is_the_same_as_a_cold_one(tiny, reprints):
    seen = [reprints.warm()]

    def chapters_set_again():
        seen.append(reprints.warm())
        assert seen[-1] != seen[-2]
        assert seen[-1] == reprints.cold()
        return sorted(file for file in reprints.laid_out if file.endswith(".md"))

    tiny.chapter(f"{CITING} Then sing.")
    assert chapters_set_again() == [ONE]
    assert reprints.laid_out == [ONE]

    tiny.write("art/bed.svg", SVG.format(QUILT.format("blue")))
    assert chapters_set_again() == [TWO]

    # The rule moves to a later page. The first chapter is as it was, but for citing that page.
    tall = "::: wide\n" + "Wait.\\\n" * 30 + "Now.\n:::\n\n"
    tiny.write("book/2.md", RESTING.replace("::: rule", 2 * tall + "::: rule"))
    assert chapters_set_again() == [ONE, TWO]

    # Every page after the contents has another number.
    tiny.write("book/0.md", "# Before\n\nFind a friend.\n")
    assert chapters_set_again() == ["tiny/book/0.md", ONE, TWO]

    Path("tiny/book/0.md").unlink()
    tiny.write("book/2.md", RESTING)
    tiny.write("style.css", "p { letter-spacing: 0.1pt }")
    assert chapters_set_again() == [ONE, TWO]


def test_a_font_or_a_picture_within_a_drawing_is_read_again_under_its_old_name(tiny, reprints):
    tiny.write("game.yaml", "format: 1\ntitle: Tiny\ntheme: {display_font: title.ttf}\n")
    tiny.write("art/bed.svg", SVG.format('<image href="rug.png" width="5" height="5"/>'))
    shutil.copy(SHARED / "fonts/SourceSans3-Bold.ttf", "tiny/title.ttf")
    Image.new("RGB", (200, 200), "red").save("tiny/art/rug.png")
    first = reprints.warm()

    Image.new("RGB", (200, 200), "blue").save("tiny/art/rug.png")
    second = reprints.warm()
    assert first != second == reprints.cold()

    Path("tiny/title.ttf").unlink()
    shutil.copy(SHARED / "fonts/SourceSerif4-Bold.ttf", "tiny/title.ttf")
    assert second != reprints.warm() == reprints.cold()


@pytest.mark.slow
def test_a_fault_is_told_until_it_is_mended_and_the_rest_stays_laid_out(tiny, reprints):
    good = reprints.warm()
    assert (reprints.warm(), reprints.laid_out) == (good, [])

    tiny.chapter("Roll a 骰.")
    for _ in range(2):
        with pytest.raises(ContentError, match=f"{ONE}:5: "):
            reprints.warm()
    assert reprints.laid_out == []

    tiny.chapter(CITING)
    assert (reprints.warm(), reprints.laid_out) == (good, [])


@pytest.mark.slow
def test_a_styles_missing_picture_is_told_until_it_comes(tiny, reprints):
    tiny.write("style.css", ".rule { background: url(art/late.svg) }")
    for _ in range(2):
        with pytest.raises(ContentError, match=r"late\.svg"):
            reprints.warm()
    tiny.write("art/late.svg", SVG.format('<rect width="1" height="1" fill="#EEE"/>'))
    assert reprints.warm() == reprints.cold()


def test_low_ink_takes_up_a_drawing_that_is_made_for_it(tiny):
    tiny.chapter("![A bed](art/bed.svg)")
    tiny.write("art/bed.svg", SVG.format('<rect width="40" height="10"/>'))
    reprints = Reprints(low_ink=True)
    before = reprints.warm()
    tiny.write("art/bed.low-ink.svg", SVG.format('<path d="M0 0L40 10" stroke="black"/>'))
    assert before != reprints.warm() == reprints.cold()


@pytest.mark.parametrize("name", ["margin-left", "color"])
def test_an_unfit_variable_is_still_a_fault_when_its_chapter_is_set_again(tiny, name):
    unshared = "@counter-style dots { system: cyclic; symbols: '.' }\n"
    tiny.write("style.css", f"{unshared}em {{ --odd: 3s; {name}: var(--odd) }}\n")
    reprints = Reprints()
    for text in ("Roll.", "Roll again."):
        tiny.chapter(f"*{text}*")
        with pytest.raises(ContentError, match=rf"style\.css:2: .*`{name}: 3s`"):
            reprints.warm()


@pytest.mark.parametrize("tag", ["link", "a"])
@pytest.mark.slow
def test_an_attachment_is_undated_and_can_be_bound_again(tiny, tag):
    tiny.write("notes.txt", "Bring pencils.")
    attached = f'<{tag} rel="attachment" href="notes.txt">Notes</{tag}>'.replace("</link>", "")
    cover = '{% extends "boutbook/cover.html" %}{% block art %}{{ super() }}TAG{% endblock %}'
    tiny.write("templates/cover.html", cover.replace("TAG", attached))
    reprints = Reprints()
    reprints.warm()
    tiny.chapter("Roll two dice.")
    assert (pdf := reprints.warm()) == reprints.cold()
    assert b"/EmbeddedFile" in pdf
    assert b"Date" not in pdf
