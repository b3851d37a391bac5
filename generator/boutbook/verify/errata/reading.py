"""An edition's book and cards, rendered as far as they can be.

A build stops at a broken example or an illegal fighter. Here a fault costs only the macro that
met it or, failing that, its file.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any

from jinja2.runtime import Macro
from markupsafe import Markup

from ...faults import ContentError, Faults, Location
from ...fighters.fighter import Fighter
from ...fighters.roster import ready_made, roster_files
from ...lab.experiments.inquiry import quoted_from
from ...load.game import Game
from ...load.sandbox import located
from ...load.validation import Text, validate
from ...render.book.appendices import glossary_terms
from ...render.book.chapter import Chapter, read_chapter
from ...render.book.outline import Place
from ...render.book.text import CHAPTERS
from ...render.cards.decks import CARDS_FILE, Card, read_decks
from ...render.fighter_view import fighter_view
from ...render.studio import page_studio
from .amendments import Subject, Uncompared
from .fingerprints import Fingerprinter
from .lines import UNREAD

RULINGS_FILE, GLOSSARY_FILE = "rulings.yaml", "glossary.yaml"


class Reading:
    def __init__(self, game: Game, fighters: Mapping[str, Fighter], newest: Game) -> None:
        """The text names these `fighters` as its roster, whether or not they are legal.

        It quotes the counts of the `newest` edition's experiments, since figures are no errata.
        """
        self.chapters: dict[str, Chapter] = {}
        """By the name of the file."""
        self.rulings: dict[str, tuple[Location, Markup]] = {}
        self.glossary: dict[str, tuple[Location, Markup]] = {}
        self.cards: list[Card] = []
        self.chapter_of: dict[str, str] = {}
        """The title of the chapter that prints each example."""
        self.uncompared: list[Uncompared] = []
        self.fingerprinter = Fingerprinter(game)

        # A game of its own, because the real one's pages need the macros that are replaced here.
        self._game = game.with_values({})
        self._environment = self._game.once(page_studio).environment
        self._forgiven, self._examples = Faults(), list[str]()
        self._replace_macros(fighters)
        self._environment.offer(experiment=partial(quoted_from, game, newest))
        self._read_chapters()
        with self._reading(RULINGS_FILE):
            self._read_rulings()
        with self._reading(GLOSSARY_FILE):
            self._read_glossary()
        if game.has(CARDS_FILE):
            with self._reading(CARDS_FILE):
                self.cards = [card for deck in read_decks(self._game) for card in deck]

    @property
    def places(self) -> dict[str, Place]:
        return {
            place.id: place for chapter in self.chapters.values() for place in chapter.link_targets
        }

    @property
    def unread(self) -> set[str]:
        """The files of which nothing is known."""
        return {each.name for each in self.uncompared if each.subject is Subject.FILE}

    def _read_chapters(self) -> None:
        for name, path in self._game.folders.glob(CHAPTERS).items():
            number = 1 + len(self.unread) + sum(bool(c.number) for c in self.chapters.values())
            self._examples.clear()
            with self._reading(name):
                self.chapters[name] = chapter = read_chapter(self._environment, path, number, {})
                self.chapter_of |= dict.fromkeys(self._examples, chapter.place.title)

    def _read_rulings(self) -> None:
        document, inline = self._game.document(RULINGS_FILE), self._environment.prose.inline
        for rule, parts in validate(dict[str, dict[str, Text]], document).items():
            told = (inline(document.source(rule, key)) for key in ("ruling", "why") if key in parts)
            self.rulings[rule] = document.where(rule), Markup(" ").join(told)

    def _read_glossary(self) -> None:
        document, prose = self._game.document(GLOSSARY_FILE), self._environment.prose
        for term, meaning in glossary_terms(prose, document).items():
            self.glossary[term] = meaning.where, prose.inline(meaning)

    @contextmanager
    def _reading(self, file: str) -> Iterator[None]:
        self._forgiven.clear()
        try:
            yield
        except ContentError as error:
            self.uncompared.append(Uncompared(Subject.FILE, file, error.faults))
        else:
            if faults := tuple(dict.fromkeys(self._forgiven)):
                name = self.chapters[file].place.title if file in self.chapters else file
                self.uncompared.append(Uncompared(Subject.PASSAGE, name, faults))

    def _replace_macros(self, fighters: Mapping[str, Fighter]) -> None:
        game, environment = self._game, self._environment
        known = [name for name in game.once(roster_files) if name in fighters]
        environment.offer(
            **{
                name: partial(self._forgiving, value)
                for name, value in environment.names.items()
                if isinstance(value, Macro) or name == "diagram"
            }
        )
        environment.offer(
            example=self._left_out,
            show_card=_unshown,
            show_map=_unshown,
            whole_match=self._left_out,
            rule_title=lambda *_: "",
            block_title=lambda _, title: Markup("{}: ").format(title),
            roster=lambda: [fighter_view(game, fighters[name]) for name in known],
            ready_made=lambda name: fighter_view(
                game, fighters[name] if name in known else ready_made(game, name)
            ),
        )

    def _left_out(self, name: str, *_: object, **__: object) -> str:
        """Examples are compared on their own."""
        self._examples.append(name)
        return ""

    def _forgiving(self, macro: Callable[..., Any], /, *arguments: Any, **options: Any) -> Any:
        if UNREAD not in arguments:
            with self._forgiven.caught(), located(self._game.manifest_document.where()):
                return macro(*arguments, **options)
        return Markup(UNREAD)


def _unshown(*_: object, **__: object) -> str:
    """Cards and maps are compared separately."""
    return ""
