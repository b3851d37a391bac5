"""Collects all printed text of a game, for the checks on typed numbers."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from jinja2 import nodes

from ...examples.example import example_files
from ...faults import ContentError, Faults, Location
from ...fighters.schema import SCHEMA_FILE
from ...load.document import KeyPath, dotted, iterate_scalars
from ...load.folders import SHARED, SHARED_PREFIX
from ...load.game import Game
from ...load.text import Source, read_text
from ...load.validation import validate
from ...load.vocabulary import WORDS_FILE
from ...load.yaml_reader import read_document
from ...render.cards.decks import CARDS_FILE, CardsFile
from ...render.cards.spreadsheet import read_rows
from .literals import inline_literals
from .numerals import Numerals
from .texts import Form, Text, authored, parsed
from .trace import trace
from .wording import Wording, build_wording

_PLAIN_TEXT_KEYS = {
    "rules.yaml": ".*",
    WORDS_FILE: r"labels\..*",
    SCHEMA_FILE: r".*\.label",
}
"""For each file, a pattern for the keys whose text is printed without being run as Jinja."""
_PRINTED_COLUMNS = ("title", "kicker", "text", "flavour", "back")
_SVG_PATH = re.compile(r"(?<![\w./-])[\w./-]+\.svg\b", re.IGNORECASE)
_SVG_TEXT = re.compile(r"<!--.*?-->|<((?:svg:)?(?:text|foreignObject))\b.*?</\1\s*>", re.DOTALL)


@dataclass(frozen=True, slots=True, eq=False)
class PlainText(Text):
    """Text that is printed as data, so that it can hold neither an expression nor a span."""

    def at(self, line: int) -> Location:
        return self.source.where


def collect_authored_wordings(game: Game) -> list[Wording]:
    """Return the game's Jinja text, with the literals in its expressions."""
    printed, numerals = game.once(trace).printed, game.once(Numerals)
    return [build_wording(inline_literals(t, numerals), printed) for t in authored(game).texts]


def collect_printed_wordings(game: Game) -> list[Wording]:
    """Return the authored wordings, and the text in data files, spreadsheets and SVG images.

    A file that can't be read is skipped. The part that prints it reports the error.
    """
    wordings = list(game.once(collect_authored_wordings))
    for read_texts in (_read_plain_values, _read_example_titles, _read_cards, _read_svg_images):
        with suppress(ContentError):
            wordings += (build_wording(text, {}) for text in read_texts(game))
    return wordings


def _create_plain_text(part: str, path: KeyPath, text: str, where: Location) -> PlainText:
    tree = nodes.Template([nodes.Output([nodes.TemplateData(text, lineno=1)])])
    return PlainText(part, path, Form.PROSE, Source(text, where), tree)


def _is_shared(where: Location) -> bool:
    return Path(where.file).resolve().is_relative_to(SHARED)


def _read_plain_values(game: Game) -> Iterator[Text]:
    for name, keys in _PLAIN_TEXT_KEYS.items():
        document = game.document(name)
        for path, value in iterate_scalars(document.data):
            # A single word in `rules.yaml` is a value, not text about one.
            if isinstance(value, str) and " " in value and re.fullmatch(keys, dotted(path)):
                where = document.where(*path)
                # Skip an overridden value, which has no line, and Boutbook's default words.
                if where.line and not _is_shared(where):
                    yield _create_plain_text(name, path, value, where)


def _read_example_titles(game: Game) -> Iterator[Text]:
    for path in game.once(example_files).values():
        document = read_document(path)
        if isinstance(document.data, dict) and "title" in document.data:
            title = document.source("title")
            yield _create_plain_text(f"examples/{path.name}", ("title",), title.text, title.where)


def _read_cards(game: Game) -> Iterator[Text]:
    """Yield the numeric `stats` in `cards.yaml`, and the printed cells of its spreadsheets."""
    if not game.has(CARDS_FILE):
        return
    document = game.document(CARDS_FILE)
    for path, value in iterate_scalars(document.data):
        if path[-2:-1] == ("stats",) and isinstance(value, int | float):
            yield _create_plain_text(
                CARDS_FILE, path, f"{path[-1]}: {value}", document.where(*path)
            )

    template_words = {
        word
        for text in authored(game).texts
        if text.part == CARDS_FILE or text.form is Form.MARKUP
        for word in re.findall(r"""(?<=[."'])\w+""", text.source.text)
    }
    for deck_index, deck in enumerate(validate(CardsFile, document).decks):
        if deck.spreadsheet and (file := game.folders.find(deck.spreadsheet)):
            language = game.manifest.language
            rows = read_rows(file, deck.sheet, Faults(), needs_titles=False, language=language)
            for row_index, row in enumerate(rows):
                card_path = ("decks", deck_index, "rows", row_index)
                for column, cell in row.cells.items():
                    if column in _PRINTED_COLUMNS:
                        yield _create_plain_text(
                            CARDS_FILE, (*card_path, column), cell, row.at(column)
                        )
                    elif column in template_words:
                        path = (*card_path, "stats", column)
                        yield _create_plain_text(
                            CARDS_FILE, path, f"{column}: {cell}", row.at(column)
                        )


def _read_svg_images(game: Game) -> Iterator[Text]:
    """Yield the text elements of the images in `art/`, and of those that any text names."""
    names = [
        *game.folders.glob("art/**/*.[sS][vV][gG]"),
        *(name for text in authored(game).texts for name in _SVG_PATH.findall(text.source.text)),
    ]
    for name in dict.fromkeys(names):
        if (path := game.folders.find(name)) and not name.startswith(SHARED_PREFIX):
            with suppress(ContentError):
                markup = _extract_svg_text(read_text(path))
                source = Source(markup, Location.of(path, 1))
                yield inline_literals(
                    Text(name, (), Form.MARKUP, source, parsed(source)), game.once(Numerals)
                )


def _extract_svg_text(svg: str) -> str:
    """Return only the text elements of `svg`, each on its original line."""
    pieces: list[str] = []
    end = 0
    for match in _SVG_TEXT.finditer(svg):
        if match[1]:
            pieces += "\n" * svg.count("\n", end, match.start()), match[0], ", "
            end = match.end()
    return "".join(pieces)
