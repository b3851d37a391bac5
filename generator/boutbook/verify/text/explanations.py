"""What the book says about a kind of choice."""

from collections.abc import Collection

from markupsafe import Markup, escape

from ...load.game import Game
from ...render.book.chapter import Chapter
from ...render.book.outline import Place
from ...render.book.text import Book
from .rule_texts import rule_texts


def explanations(game: Game, kinds: Collection[str]) -> list[str]:
    """The plain words, from its number on, of each rule that is the text for one of these."""
    book, texts = game.once(Book), game.once(rule_texts).texts
    marked = [text for text in texts if set(text.choices) & set(kinds)]
    return [
        _words(book, chapter, rule)
        for chapter in book.chapters
        for rule in chapter.rules
        if rule.id in kinds or any(text.has_id(rule.id) for text in marked)
    ]


def _words(book: Book, chapter: Chapter, rule: Place) -> str:
    """They are taken from the page, where the rules that it cites have their numbers."""
    anchor = f' id="{escape(rule.id)}"'
    block = next(str(block.markup) for block in chapter.blocks if anchor in block.markup)
    body = block.partition(anchor)[2].partition(">")[2]
    words = book.outline.resolve(Markup(body), rule.where).striptags().replace("†", "")
    return f"{rule.number} {words.removeprefix(rule.number or '').lstrip()}"
