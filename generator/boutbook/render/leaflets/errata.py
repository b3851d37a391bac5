"""The errata page: what has changed since an earlier edition, set like a chapter of the book."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...faults import Location
from ...load.game import Game
from ..pagination.columns import Block
from ..paper import Paper
from ..printable import Printable
from ..studio import page_studio
from ..templating.environment import Environment
from .leaflet import hero, leaflet

_TEMPLATE = "errata.html"
_ROWS, _LETTERS = 8, 600
"""The most of a table, and of an entry, that is kept together in one column."""

type Marked = Sequence[tuple[str, str]]
"""A line, as the old and the new words of each stretch of it."""


@dataclass(frozen=True, slots=True)
class Figure:
    """A value, as it was and as it is."""

    labels: Sequence[str]
    how: str
    old: str
    new: str


@dataclass(frozen=True, slots=True)
class Entry:
    """A rule, a passage, a card, an example or a fighter."""

    title: str
    how: str
    where: Location
    number: str = ""
    within: str = ""
    lines: Sequence[Marked] = ()
    portrait: str | None = None
    reasons: Sequence[str] = ()
    figures: Sequence[Figure] = ()


@dataclass(frozen=True, slots=True)
class Note:
    """One sentence of `errata.notes`, about several things."""

    key: str
    items: Sequence[object]


@dataclass(frozen=True, slots=True)
class Topic:
    key: str
    figures: Sequence[Figure] = ()
    entries: Sequence[Entry] = ()
    notes: Sequence[Note] = ()


def render_errata(
    game: Game, paper: Paper, old_edition: str, since: str, topics: Sequence[Topic]
) -> Printable:
    """`since` tells the editions apart if their own names don't. Empty topics are left out."""
    studio = game.once(page_studio)
    environment, words = studio.environment, studio.words
    environment.offer_macros(_TEMPLATE)
    names = {"old": old_edition, "new": game.manifest.edition, "since": since}
    old, new = (words.plain(f"errata.{key}", **names) for key in ("old", "new"))
    body = [block for topic in topics for block in _blocks(environment, topic)]
    opener = environment.call("errata_opener", old, new, hero(game), bool(body))
    return leaflet(game, paper, "errata", [Block(opener, True), *body])


def _blocks(environment: Environment, topic: Topic) -> Iterator[Block]:
    call, figures = environment.call, topic.figures
    blocks = [
        Block(call("errata_figures", figures[at : at + _ROWS], not at), gap=0)
        for at in range(0, len(figures), _ROWS)
    ]
    for entry in topic.entries:
        for index, lines in enumerate(_shared_out(entry.lines)):
            markup = call("errata_entry", topic.key, entry, lines, not index)
            blocks.append(Block(markup, gap=1 if index else 2.8))
    blocks += [Block(call("errata_note", note)) for note in topic.notes]
    for first in blocks[:1]:
        heading = call("errata_heading", topic.key)
        yield Block(heading + first.markup, starts_topic=True, gap=5.5)
    yield from blocks[1:]


def _shared_out(lines: Sequence[Marked]) -> list[list[Marked]]:
    runs: list[list[Marked]] = [[]]
    letters = 0
    for line in lines:
        if letters > _LETTERS:
            runs.append([])
            letters = 0
        runs[-1].append(line)
        letters += max(sum(max(len(old), len(new)) for old, new in line), 50)
    return runs
