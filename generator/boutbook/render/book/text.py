"""A game's chapters and appendices, read and cross-checked."""

from ...faults import Faults, Location
from ...load.game import Game
from ..studio import page_studio
from ..templating.grammar import Grammar
from .appendices import marked_terms, read_glossary, read_rulings
from .chapter import Chapter, read_chapter
from .exhibits import offer_exhibits
from .outline import Outline, Place

CHAPTERS = "book/*.md"


class Book:
    """The text of a rulebook, read but not yet set on any paper. Get it with `game.once(Book)`."""

    def __init__(self, game: Game) -> None:
        studio = game.once(page_studio)
        environment, faults = studio.environment, Faults()
        language = game.once(Grammar).language
        offer_exhibits(game)
        rulings = game.document("rulings.yaml")
        self.chapters: list[Chapter] = []
        self.back_covers: list[Chapter] = []
        for path in game.folders.glob(CHAPTERS).values():
            with faults.caught():
                chapter = read_chapter(environment, path, len(self.chapters) + 1, rulings.data)
                (self.chapters if chapter.number else self.back_covers).append(chapter)
        faults.raise_any()

        with faults.caught():
            self.rulings = read_rulings(environment.prose, rulings, self.chapters)
        with faults.caught():
            glossary = game.document("glossary.yaml")
            self.glossary = read_glossary(environment.prose, glossary, self.chapters, language)
        faults.raise_any()

        self.terms = self.glossary or marked_terms(self.chapters, language)
        """What the index lists."""
        wanted = {"rulings": self.rulings, "glossary": self.glossary, "index": self.terms}
        self.appendices = [
            Place(f"appendix-{name}", studio.words.plain(f"book.{name}"), Location(name))
            for name in (*(name for name, entries in wanted.items() if entries), "credits")
        ]
        self.outline = Outline(environment)
        for chapter in (*self.chapters, *self.back_covers):
            for place in chapter.link_targets:
                self.outline.add(place, faults)
        for place in self.appendices:
            self.outline.add(place, faults)
        faults.raise_any()
