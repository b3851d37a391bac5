"""An event's tokens, each with its entrant's name and number."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ...faults import Faults
from ...load.document import Document
from ...load.game import Game
from ...load.validation import validate
from ..fonts.short_forms import shortened
from ..paper import Paper
from ..printable import Printable
from ..setup import Setup
from ..studio import page_studio
from ..templating.grammar import Grammar
from ..tokens.pages import Row, rows_of, set_out
from ..tokens.sets import (
    TOKENS_FILE,
    Token,
    TokenEntry,
    TokenSet,
    TokensFile,
    entries_of,
    read_tokens,
)

_PLAIN_FILE = "event-tokens.yaml"
"""What an entrant gets in a game that has no tokens for its fighters."""
_TWO_LINES = 22
"""The smallest token that holds a picture and two lines of a name."""


def render_named_tokens(
    game: Game, paper: Paper, entrants: Sequence[Mapping[str, Any]]
) -> Printable:
    """The tokens of an event, for which `roster()` is its entrants."""
    environment, faults = game.once(page_studio).environment, Faults()
    rows: list[Row] = []
    for group, at, entries in _event_sets(game):
        with faults.caught():
            tokens = read_tokens(environment, entries, roster=lambda: list(entrants))
            rows += rows_of(environment, group, at, (_named(game, token) for token in tokens))
    faults.raise_any()
    where = game.document(TOKENS_FILE).where()
    return set_out(game, Setup(paper), rows, where, "event.parts.tokens.name")


def _event_sets(game: Game) -> list[tuple[TokenSet, Document, list[TokenEntry]]]:
    """Those under `event`; or else the ready-made fighters' flat tokens; or else a plain one."""
    borrowed: list[TokenEntry] = []
    if game.has(TOKENS_FILE):
        document = game.document(TOKENS_FILE)
        file = validate(TokensFile, document)
        if file.event:
            sets = [(group, document.at("event", n)) for n, group in enumerate(file.event)]
            return [(group, at, entries_of(group, at)) for group, at in sets]
        for number, group in enumerate(file.sets):
            entries = entries_of(group, document.at("sets", number))
            borrowed += [
                (spec, at)
                for spec, at in entries
                if "roster()" in (spec.each or "") and not spec.standee
            ]
    document = game.document(_PLAIN_FILE)
    plain = validate(TokenSet, document)
    return [(plain, document, borrowed or entries_of(plain, document))]


def _named(game: Game, token: Token) -> Token:
    """An entrant's name may be of any length, so it is broken or shortened to suit the token."""
    typefaces, lines = game.once(page_studio).typefaces, 2 if token.size >= _TWO_LINES else 1
    labels = (game.once(Grammar).in_capitals(" ".join(face.label)) for face in token.faces)
    faces = (
        replace(face, label=shortened(typefaces, label, token.room, lines))
        for face, label in zip(token.faces, labels, strict=True)
    )
    return replace(token, faces=tuple(faces))
