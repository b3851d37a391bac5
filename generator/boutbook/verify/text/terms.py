"""Terms that the chapters mark and the glossary lacks, and the other way round."""

from ...load.game import Game
from ...render.book.appendices import glossary_terms
from ...render.book.chapter import slug
from ...render.book.text import CHAPTERS, Book
from ...render.studio import page_studio
from .places import Places


def require_glossary_to_match(game: Game) -> None:
    """The source can only raise a doubt, as a term may be in an `if`. The book then settles it."""
    if not (game.has("glossary.yaml") and game.folders.glob(CHAPTERS)):
        return
    document, places = game.document("glossary.yaml"), Places(game)
    terms = document.data
    if any("{{" in term for term in terms):
        terms = glossary_terms(game.once(page_studio).environment.prose, document)
    defined = {f"term-{slug(term)}" for term in terms}
    marked = {place for place in places if place.startswith("term-")}
    if defined and (marked - defined or not all(term in places for term in defined)):
        game.once(Book)
