"""The rulebook's pages: cover, contents, chapters, appendices and back cover."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from markupsafe import Markup

from ...faults import Faults, Location
from ...load.game import Game
from ...load.text import Source
from ..pagination.columns import Block, runs_of
from ..pagination.design import BOOKLET_SUMMARY, DESIGNS, STANDARD, Design
from ..pagination.fitting import Fitter, Tailpiece
from ..pagination.resizing import resized_markup, resized_style
from ..printable import Layout, Printable, Section
from ..setup import BookFormat, Setup
from ..studio import page_studio, paper_view
from ..templating.grammar import Grammar
from .appendices import index
from .chapter import Chapter
from .licence import list_licence_paragraphs
from .text import Book

_INDEX_ROWS = 30
"""How many rows of the index are set together, so that a long one can take several pages."""


def render_rulebook(game: Game, setup: Setup) -> Printable:
    studio, setter, faults = game.once(page_studio), _Setter(game, setup), Faults()
    book, design = game.once(Book), DESIGNS[setup.book]
    makers: list[Callable[[], Section]] = [
        setter.cover,
        setter.contents,
        *(partial(setter.chapter, chapter) for chapter in book.chapters),
        setter.reference,
        *setter.endings(),
    ]
    sections = []
    for make in makers:
        with faults.caught():
            sections.append(make())
    faults.raise_any()
    title, page = studio.title_of("rulebook"), design.page(setup.paper)
    variants = [] if design is STANDARD else ["one-column", setup.book.value]
    printable = studio.printable(title, "book", page, sections, variants, design)
    return replace(
        printable,
        styles=[_resized(style, design) for style in printable.styles],
        is_book=True,
        # Imposition would part the tags from their pages.
        tagged=setup.book is not BookFormat.BOOKLET,
        smallest_type=design.smallest_type,
    )


def _resized(style: Source, design: Design) -> Source:
    """The theme and the format's own styles are written at their true size."""
    if str(style.where.file).endswith(("theme.css", f"{design.format}.css")):
        return style
    return replace(style, text=resized_style(style.text, design))


class _Setter:
    """Makes each section of the book."""

    def __init__(self, game: Game, setup: Setup) -> None:
        self._game, self._book, self._design = game, game.once(Book), DESIGNS[setup.book]
        width, height = self._design.page(setup.paper)
        self._paper = paper_view(setup.paper) | {"width": width, "height": height}
        self._environment = game.once(page_studio).environment
        self._call = self._environment.call

    def cover(self) -> Section:
        facts = self._authored(self._game.manifest.facts, "facts")
        where = self._game.manifest_document.where("title")
        return Section(where, self._page("cover.html", where, facts=facts), pages=1)

    def contents(self) -> Section:
        book, call, design = self._book, self._call, self._design
        others = [*book.appendices, *(chapter.place for chapter in book.back_covers)]
        applies = {
            "order": book.back_covers,
            "numbers": any(chapter.rules for chapter in book.chapters),
            "examples": self._game.playable,
            "rulings": book.rulings,
        }
        keys = [key for key, used in applies.items() if used]
        entries = [call("contents_entry", chapter) for chapter in book.chapters]
        entries.append(call("contents_appendices", others))
        key = [call("reading_key", keys, design)] if keys else []
        where = self._game.manifest_document.where("title")
        opener = Block(call("small_opener", "contents", "contents", design), wide=True)

        def spaced(gap: float) -> list[Block]:
            blocks = [Block(entry, gap=gap) for entry in entries]
            blocks += [Block(each, wide=True, gap=gap + 1) for each in key]
            return [opener, *self._resolved(where, blocks)]

        settings = [spaced(gap) for gap in ((9, 6, 3) if design is STANDARD else (3,))]

        def markup(layout: Layout) -> Markup:
            """As airy as it can be on one page."""
            for blocks in settings:
                fitted, pages = self._fitter(layout, "chapter").fit(blocks, even=True)
                if pages and len(pages) == 1:
                    break
            return self._render(
                "pages.html", pages=pages, runs=runs_of(fitted), tailpiece=None, room=0
            )

        return Section(where, markup)

    def chapter(self, chapter: Chapter) -> Section:
        where = chapter.place.where
        opener = self._call("chapter_opener", chapter, self._design)
        blocks = [
            Block(self._book.outline.resolve(opener, where), wide=True),
            *self._resolved(where, chapter.blocks),
        ]
        return Section(where, partial(self._pages, blocks, tailpiece=chapter.tailpiece))

    def reference(self) -> Section:
        """The rulings, the glossary, the index and the credits, which may share pages."""
        book, call = self._book, self._call
        where = self._game.manifest_document.where("credits")
        notes = self._authored(self._game.manifest.credits.notes, "credits", "notes")
        blocks = []
        if book.rulings:
            lead = Block(call("rulings_lead"), True, gap=4)
            rulings = [Block(call("ruling_entry", ruling), gap=2) for ruling in book.rulings]
            blocks += [self._appendix("rulings"), *self._resolved(where, [lead, *rulings])]
        if book.glossary:
            terms = [Block(call("glossary_entry", entry), gap=1.6) for entry in book.glossary]
            blocks += [self._appendix("glossary"), *self._resolved(where, terms)]
        licence = [
            Block(call("licence_block", paragraph), wide=True, gap=1.6)
            for paragraph in list_licence_paragraphs(self._game)
        ]
        columns = self._design.index_columns
        size = _INDEX_ROWS * columns if columns > 1 else _INDEX_ROWS // 6

        def markup(layout: Layout) -> Markup:
            grammar = self._game.once(Grammar)
            entries = list(index(book.terms, book.chapters, layout.pages, grammar).items())
            tables = [
                Block(
                    call("index_block", entries[at : at + size], not at, columns),
                    wide=True,
                    continues=at > 0,
                    gap=0 if at and columns == 1 else 6,
                )
                for at in range(0, len(entries), size)
            ]
            credits = [Block(call("credits_block", notes), wide=True, gap=6), *licence]
            return self._pages([*blocks, *tables, *self._resolved(where, credits)], layout)

        return Section(where, markup)

    def endings(self) -> list[Callable[[], Section]]:
        """What makes the summary's sections. In large print it is a chapter like any other."""
        if self._design.format is BookFormat.BOOKLET:
            return [self._last_leaves]
        make = self._back_cover if self._design is STANDARD else self.chapter
        return [partial(make, chapter) for chapter in self._book.back_covers]

    def _last_leaves(self) -> Section:
        """A booklet's summary, after as many pages for notes as make it end on the back cover."""
        chapters = self._book.back_covers
        where = chapters[0].place.where if chapters else self._game.manifest_document.where("title")
        resolved = [
            self._resolved(chapter.place.where, [*self._build_intro(chapter), *chapter.blocks])
            for chapter in chapters
        ]

        def markup(layout: Layout) -> Markup:
            fitter, leaves = self._fitter(layout, "summary", BOOKLET_SUMMARY), []
            for chapter, written in zip(chapters, resolved, strict=True):
                blocks, pages = fitter.fit(written, even=True)
                leaves += [
                    {"chapter": chapter, "number": number, "bands": bands, "runs": runs_of(blocks)}
                    for number, bands in enumerate(pages or [[]], 1)
                ]
            notes = -(layout.first_page - 1 + max(len(leaves), 1)) % 4
            return self._page(
                "last-leaves.html", where, notes=notes, leaves=leaves, panel=BOOKLET_SUMMARY
            )

        return Section(where, markup)

    def _build_intro(self, chapter: Chapter) -> list[Block]:
        """A booklet's summary has a banner of fixed height, so its intro is its first block."""
        return [Block(self._call("summary_intro", chapter.intro))] if chapter.intro else []

    def _back_cover(self, chapter: Chapter) -> Section:
        where = chapter.place.where
        blocks = self._resolved(where, chapter.blocks)

        def markup(layout: Layout) -> Markup:
            _, pages = self._fitter(layout, "summary").fit(blocks)
            return self._page(
                "back-cover.html", where, chapter=chapter, pages=pages, runs=runs_of(blocks)
            )

        return Section(where, markup, pages=1)

    def _appendix(self, name: str) -> Block:
        opener = self._call("small_opener", f"appendix-{name}", name, self._design)
        return Block(opener, wide=True, starts_topic=True, leads=35, gap=8)

    def _authored(self, lines: Sequence[str], *path: str) -> list[Markup]:
        source = self._game.manifest_document.source
        return [self._environment.prose.inline(source(*path, at)) for at in range(len(lines))]

    def _page(self, template: str, where: Location, **names: Any) -> Markup:
        markup = self._render(template, paper=self._paper, **names)
        return self._book.outline.resolve(markup, where)

    def _render(self, template: str, **names: Any) -> Markup:
        return self._environment.render(template, design=self._design, **names)

    def _resolved(self, where: Location, blocks: Sequence[Block]) -> list[Block]:
        """The blocks with their references filled in, and at the format's size."""
        resolved, faults = [], Faults()
        for block in blocks:
            with faults.caught():
                markup = self._book.outline.resolve(block.markup, where)
                if self._design is not STANDARD:
                    markup = resized_markup(markup, self._design, self._game.folders)
                resolved.append(replace(block, markup=markup, gap=block.gap * self._design.scale))
        faults.raise_any()
        return resolved

    def _pages(
        self, blocks: Sequence[Block], layout: Layout, tailpiece: Tailpiece | None = None
    ) -> Markup:
        return self._fitter(layout, "chapter").pages(blocks, tailpiece)

    def _fitter(self, layout: Layout, style: str, design: Design | None = None) -> Fitter:
        return Fitter(self._environment, design or self._design, layout, style)
