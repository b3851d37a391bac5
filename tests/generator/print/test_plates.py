"""A long book is drawn as it goes, so that it never holds many laid-out pages."""

import gc

import pytest

from boutbook import load_game
from boutbook.print import forme
from boutbook.print.press import Press
from boutbook.print.weasy import boxes
from boutbook.render.book.pages import render_rulebook
from boutbook.render.setup import Setup

CHAPTERS = 6


@pytest.fixture
def printed(tiny):
    """Print chapters of a page each, and give the PDF and the most pages that were held."""

    def print_citing(cited):
        for n in range(1, CHAPTERS + 1):
            rule = f"::: rule r{n} Rule {n}\nSee [](#r{cited(n)}){{.page}}.\n:::\n"
            tiny.write(f"book/{n}.md", f"# Part {n}\n\n{rule}")
        game, held = load_game("tiny"), []

        def pages():
            gc.collect()
            return sum(type(each) is boxes.PageBox for each in gc.get_objects())

        others = pages()
        book = Press(game).print(
            render_rulebook(game, Setup()), "book", lambda: held.append(pages())
        )
        return book.pdf, max(held) - others

    return print_citing


def test_chapters_that_cite_only_earlier_pages_are_not_held(printed):
    _, held = printed(lambda n: 1)
    assert held < CHAPTERS / 2


@pytest.mark.slow
def test_those_that_wait_for_a_later_page_and_find_no_room_come_out_the_same(printed, monkeypatch):
    roomy, held = printed(lambda n: CHAPTERS)
    assert held >= CHAPTERS
    monkeypatch.setattr(forme, "ROOM", 2)
    cramped, held = printed(lambda n: CHAPTERS)
    assert held < CHAPTERS
    assert cramped == roomy
