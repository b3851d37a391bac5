"""What a kit adds to its parts: a first page that says how to print them, and pages between."""

from collections.abc import Collection, Mapping

from ..load.game import Game
from ..load.part import Part
from .book.text import Book
from .cards.pages import card_layout
from .paper import Paper
from .parts import RECIPES, is_booklet
from .printable import Printable
from .setup import Setup
from .studio import page_studio
from .tokens.sets import any_token_folds, any_token_stands


def kit_pages(game: Game, setup: Setup, lengths: Mapping[Part, int]) -> dict[Part, range]:
    """Each part's pages in the kit. What is two-sided may skip one, to start on a sheet's front."""
    pages, first = {}, 2
    for part, length in lengths.items():
        if first % 2 == 0 and RECIPES[part].two_sided(game, setup):
            first += 1
        pages[part] = range(first, first + length)
        first += length
    return pages


def printing_facts(game: Game, setup: Setup, parts: Collection[Part]) -> dict[str, object]:
    """What the advice on printing and cutting these parts depends on, for its templates."""
    layout = card_layout(game, setup) if Part.CARDS in parts else setup.cards
    return {
        "layout": layout.value,
        "two_sided": layout.two_sided,
        "summary": Part.RULEBOOK in parts and bool(game.once(Book).back_covers),
        "folds": Part.TOKENS in parts and any_token_folds(game),
        "stands": Part.TOKENS in parts and any_token_stands(game),
    }


def render_guide(game: Game, setup: Setup, pages: Mapping[Part, range]) -> Printable:
    """The kit's first page: what to print, and how to cut it."""
    return _kit_page(
        game,
        setup.paper,
        "guide.html",
        rows=[
            {"part": part.value, "first": at.start, "last": at.stop - 1}
            for part, at in pages.items()
        ],
        usual=setup == Setup(setup.paper, offset=setup.offset, book=setup.book),
        book=setup.book.value,
        bleed=setup.bleed,
        **printing_facts(game, setup, pages),
    )


def render_spacer(game: Game, setup: Setup, part: Part, pages: range) -> Printable:
    """The page that `kit_pages` skips before a part. A booklet's shows how to bind it."""
    template = "binding.html" if is_booklet(setup, part) else "spacer.html"
    return _kit_page(game, setup.paper, template, first=pages.start, last=pages.stop - 1)


def _kit_page(game: Game, paper: Paper, template: str, **names: object) -> Printable:
    studio = game.once(page_studio)
    page = studio.page(template, paper, **names)
    return studio.printable(studio.title_of("kit"), "guide", paper.size, [page])
