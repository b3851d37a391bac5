"""Every piece of text that a game's author wrote, parsed but not rendered."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache, lru_cache
from pathlib import Path

from jinja2 import nodes
from jinja2.meta import find_referenced_templates

from ...faults import Faults, Location
from ...load.document import Document, KeyPath
from ...load.folders import SHARED
from ...load.game import Game
from ...load.sandbox import Sandbox, located
from ...load.soundness import require_sound
from ...load.text import Source, read_text
from ...render.book.chapter import split_chapter
from ...render.book.text import CHAPTERS
from ...render.svg_templates import find_svg_templates
from ...render.templating.comments import strip_template_comments

BOOK = "book"

_PRINTED = {
    BOOK: "intro|quote",
    "cards.yaml": r"name|title|kicker|text|flavour|stats\..*",
    "glossary.yaml": ".*",
    "rulings.yaml": "ruling|why",
    "game.yaml": "tagline|facts|notes",
    "words.yaml": ".*",
    "narration.yaml": r"opening|closing|terms\..*|say|heading|call|then|label|note|verdict",
    "tokens.yaml": "name|note|label",
    "maps.yaml": r"name|note|label|labels\..*",
    "board.yaml": "text|says|badge",
    "fighter.yaml": r"message|notes\..*",
}
"""For each file, and a chapter's front matter, how the keys of its words for players end."""
_JINJA = re.compile(r"\{[{%#]")


class Form(Enum):
    PROSE = auto()
    """Words for players, in Markdown."""
    MARKUP = auto()
    """A template of HTML."""
    SETTING = auto()
    """A value that may be worked out, such as a size or the path of a picture."""


@dataclass(frozen=True, slots=True, eq=False)
class Text:
    part: str
    """`book` for the chapters, and otherwise its file's name in the game's folder."""
    path: KeyPath
    """Its keys in YAML. It is empty for a whole file, or a chapter's body."""
    form: Form
    source: Source
    tree: nodes.Template
    """Its Jinja, with the file's own line numbers."""

    def at(self, line: int) -> Location:
        return self.source.where.clamp_location(Location(self.source.where.file, line))


@dataclass(frozen=True, slots=True)
class Authored:
    texts: list[Text] = field(default_factory=list)
    faults: Faults = field(default_factory=Faults)
    """Why any other text could not be read."""


def authored(game: Game) -> Authored:
    """The text of the game and of those that it extends, without Boutbook's own."""
    return game.once(_read)


def _read(game: Game) -> Authored:
    reader = _Reader(game)
    for path in game.folders.glob(CHAPTERS).values():
        with reader.found.faults.caught():
            front, body = split_chapter(path)
            reader.document(BOOK, front)
            reader.add(BOOK, (), Form.PROSE, body)
    for name in _PRINTED:
        if name != BOOK and game.has(name):
            with reader.found.faults.caught():
                reader.document(name, game.document(name))
    for name, path in game.folders.glob("templates/**/*.html").items():
        reader.file(name, Form.MARKUP, path)
    with reader.found.faults.caught():
        for source in find_svg_templates(game):
            reader.add("art", (), Form.SETTING, source)
    return reader.found


class _Reader:
    def __init__(self, game: Game) -> None:
        self.found = Authored()
        self._folders = game.folders
        self._included: set[Path] = set()
        self._lines = cache(_own_lines)

    def file(self, part: str, form: Form, path: Path) -> None:
        with self.found.faults.caught():
            self.add(part, (), form, Source(read_text(path), Location.of(path, 1)))

    def document(self, part: str, document: Document) -> None:
        printed = re.compile(rf"(.*\.)?(?:{_PRINTED[part]})")
        for path in _strings(document.data):
            source = document.source(*path)
            if not (lines := self._lines(source.where.file)):
                continue
            source = _unfolded(source, lines)
            keys = ".".join(key for key in path if isinstance(key, str))
            if printed.fullmatch(keys) and not keys.startswith("labels."):
                self.add(part, path, Form.PROSE, source)
            elif path[-1] == "each":
                self.add(part, path, Form.SETTING, Source(f"{{{{{source.text} }}}}", source.where))
            elif path[-1] == "rule" or _JINJA.search(source.text):
                self.add(part, path, Form.SETTING, source)

    def add(self, part: str, path: KeyPath, form: Form, source: Source) -> None:
        with self.found.faults.caught():
            if form is Form.PROSE and not source.where.file.endswith(".html"):
                source = strip_template_comments(source)
            tree = parsed(source)
            self.found.texts.append(Text(part, path, form, source, tree))
            if form is Form.PROSE and re.search(r"\{%\W*(include|import|from)\b", source.text):
                self._include(part, tree)

    def _include(self, part: str, tree: nodes.Template) -> None:
        for name in filter(None, find_referenced_templates(tree)):
            if (path := self._folders.find(name)) and path not in self._included:
                self._included.add(path)
                self.file(part, Form.PROSE, path)


@lru_cache(maxsize=4096)
def parsed(source: Source) -> nodes.Template:
    """The tree of part of a file, with the file's own line numbers."""
    line, name = source.where.line or 1, source.where.file
    if not _JINJA.search(source.text):
        return nodes.Template([nodes.Output([nodes.TemplateData(source.text, lineno=line)])])
    padding = "\n" * (line - 1)
    with located(source.where):
        tree = _jinja().parse(f"{{#{padding} +#}}{source.text}", name, name)
        require_sound(tree, name)
    return tree


@cache
def _jinja() -> Sandbox:
    return Sandbox(trim_blocks=True, lstrip_blocks=True)


def _strings(data: object, path: KeyPath = ()) -> Iterator[KeyPath]:
    if isinstance(data, str):
        yield path
    elif isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _strings(value, (*path, key))


def _own_lines(file: str) -> list[str]:
    """The lines of an author's file. One of Boutbook's has none."""
    path = Path(file).resolve()
    return [] if path.is_relative_to(SHARED) else read_text(path).split("\n")


def _unfolded(source: Source, lines: list[str]) -> Source:
    """Put back the line ends that YAML folds into spaces, so that each word has its own line."""
    text, done = source.text, 0
    if "\n" not in text.rstrip():
        for line in lines[source.where.line :]:
            words = line.strip().rstrip("\"'")
            if not words or (done := text.find(f" {words}", done)) < 0:
                break
            text = f"{text[:done]}\n{text[done + 1 :]}"
            done += len(words)
    return Source(text, source.where)
