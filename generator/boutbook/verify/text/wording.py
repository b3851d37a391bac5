"""A text as a reader meets it: the words that were typed, with a gap for each expression."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from jinja2 import nodes

from ...faults import Location
from ...load.game import Game
from .known import ANYTHING, Maybe
from .texts import Form, Text, authored
from .trace import trace

GAP = "\ufdd0"
"""Stands for an expression. Our readers refuse this character, so no author has typed it."""

_UNREAD = {
    Form.PROSE: re.compile(r"(`+)[^`]+?\1"),
    Form.MARKUP: re.compile(r"<style\b.*?</style>|<[^<>]*>", re.DOTALL),
}


@dataclass(frozen=True, slots=True)
class Wording:
    text: Text
    words: str
    """Every branch and loop, once. Code and HTML tags are blanked out."""
    gaps: Mapping[int, Maybe]
    """What each gap may be, by its offset."""
    _starts: list[tuple[int, int]]
    """The offset and the line at which each stretch begins."""

    def where(self, offset: int) -> Location:
        start, line = self._starts[bisect_right(self._starts, offset, key=lambda s: s[0]) - 1]
        return self.text.at(line + self.words.count("\n", start, offset))


def wordings(game: Game) -> list[Wording]:
    """Get them with `game.once(wordings)`."""
    printed = game.once(trace).printed
    return [build_wording(text, printed) for text in authored(game).texts]


def build_wording(text: Text, printed: Mapping[int, Maybe]) -> Wording:
    """`printed` maps the `id` of each expression node to its possible values."""
    words, gaps, starts = "", {}, []
    for node in _printed(text.tree):
        starts.append((len(words), node.lineno))
        if isinstance(node, nodes.TemplateData):
            words += node.data
        else:
            gaps[len(words)] = printed.get(id(node), ANYTHING)
            words += GAP
    if unread := _UNREAD.get(text.form):
        words = unread.sub(lambda found: re.sub(".", " ", found[0]), words)
    return Wording(text, words, gaps, starts)


def _printed(parent: nodes.Node) -> Iterator[nodes.Expr]:
    for node in parent.iter_child_nodes():
        if isinstance(node, nodes.Output):
            yield from node.nodes
        elif isinstance(node, nodes.Stmt):
            yield from _printed(node)
