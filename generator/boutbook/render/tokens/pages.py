"""Tokens, set out on pages for cutting."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from ...faults import Faults, Location
from ...load.document import Document
from ...load.game import Game
from ...load.validation import validate
from ..packing import packed
from ..printable import Duplex, Printable, Section, deferred
from ..setup import Setup
from ..studio import page_studio, paper_view
from ..templating.environment import Environment
from .sets import TOKENS_FILE, Token, TokenSet, TokensFile, entries_of, read_tokens

# The room on a page, and what each thing takes of it, in millimetres. Both papers get the same.
_WIDTH, _HEIGHT = 186.0, 226.0
_HEADING, _GAP = 9.0, 2.5


@dataclass(frozen=True, slots=True)
class Row:
    tokens: Sequence[Token]
    heading: tuple[str, Markup] | None
    """The name and the note of the set that starts with this row."""
    gap: float
    """Between one cut and the next."""

    @property
    def height(self) -> float:
        return max(token.height for token in self.tokens) + self.gap + _HEADING * bool(self.heading)


def render_tokens(game: Game, setup: Setup) -> Printable:
    environment, document = game.once(page_studio).environment, game.document(TOKENS_FILE)
    rows: list[Row] = []
    faults = Faults()
    for number, group in enumerate(validate(TokensFile, document).sets):
        at = document.at("sets", number)
        with faults.caught():
            tokens = read_tokens(environment, entries_of(group, at))
            rows += rows_of(environment, group, at, tokens, setup.bleed)
    faults.raise_any()
    return set_out(game, setup, rows, document.where(), "parts.tokens.name")


def rows_of(
    environment: Environment,
    group: TokenSet,
    document: Document,
    tokens: Iterable[Token],
    bleed: float = 0,
) -> Iterator[Row]:
    name = environment.prose.plain(document.source("name"))
    note = environment.prose.inline(document.source("note")) if group.note else Markup()
    made, gap = list(tokens), _GAP + 2 * bleed
    widths = [token.width + gap for token in made]
    for index, row in enumerate(packed(made, widths, _WIDTH + _GAP)):
        yield Row(row, None if index else (name, note), gap)


def set_out(game: Game, setup: Setup, rows: Sequence[Row], where: Location, key: str) -> Printable:
    """`key` is that of their title in `words.yaml`."""
    studio = game.once(page_studio)
    title = studio.words.plain(key)
    names = {"paper": paper_view(setup.paper), "bleed": setup.bleed, "title": title}
    sections = [
        Section(
            where, deferred(studio.environment.render, "tokens.html", rows=page, **names), pages=1
        )
        for page in packed(rows, [row.height for row in rows], _HEIGHT)
    ]
    printable = studio.printable(f"{game.title}: {title}", "tokens", setup.paper.size, sections)
    return replace(printable, duplex=Duplex.SIMPLEX)
