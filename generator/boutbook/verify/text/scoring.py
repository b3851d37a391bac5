"""Scores how well the context of a typed number matches each rule value.

There are two scores: whether it is that kind of number ("costs 2 SP"), and whether the text is
about the value's owner (the slam). The evidence is the value's keys, labels and comment, and the
words around its expression elsewhere in the game.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...load.document import KeyPath
from .contexts import Context, surroundings
from .numerals import Numeral
from .stemmer import Stemmer, Stems
from .values import Value
from .wording import GAP, Wording


class Score(NamedTuple):
    kind: float
    owner: float

    @property
    def total(self) -> float:
        return self.kind + self.owner


@dataclass(slots=True)
class Usage:
    """The words around the expressions that print a value."""

    units: set[str] = field(default_factory=set)
    leads: set[str] = field(default_factory=set)
    sentences: set[Stems] = field(default_factory=set)
    rules: set[str | None] = field(default_factory=set)

    def add(self, context: Context) -> None:
        self.units |= context.unit
        self.leads |= context.lead
        self.sentences.add(context.sentence)
        self.rules |= {context.rule} - {None}


class Scorer:
    """Learns from `wordings` how each of `values` is printed."""

    def __init__(
        self, wordings: Sequence[Wording], values: Sequence[Value], stemmer: Stemmer
    ) -> None:
        self.texts = list(surroundings(wordings, stemmer))
        self.usages: dict[KeyPath, Usage] = defaultdict(Usage)
        """By a value's path, and also by its last key alone."""
        paths = {value.path for value in values if not value.is_length}
        for wording, around in self.texts:
            for offset, maybe in wording.gaps.items():
                if wording.words[offset] == GAP and (printed := paths & {k.path for k in maybe}):
                    context = around.of(offset, offset + 1)
                    for path in printed:
                        self.usages[path].add(context)
                        self.usages[path[-1:]].add(context)

    def compute_score(self, value: Value, numeral: Numeral, context: Context) -> Score:
        if value.is_length:
            is_counted = bool(context.unit & value.kind)
            return Score(4 * is_counted, 4 * (is_counted and context.previous in ("the", "all")))
        own, alike = self.usages[value.path], self.usages[value.path[-1:]]
        # With one key called `rounds` in all the rules, "three rounds" needs no owner. The words
        # "one" and "two" are too common for that.
        is_distinctive = numeral.value > 2 or not numeral.in_words
        is_named = is_distinctive and value.is_unique and value.kind == context.unit
        owner = max(_score_owner(value, context, own), 4 * is_named)
        return Score(_score_kind(value, context, own, alike), owner)


def _score_kind(value: Value, context: Context, own: Usage, alike: Usage) -> float:
    """How surely the words beside a number make it this kind of number."""
    near, about = context.unit | context.lead, context.sentence | context.topic
    units = own.units | alike.units | value.kind | value.remark
    return (
        (2 if value.kind & near else 1 if value.kind & about else 0)
        + (2 if own.units & context.unit else 1 if alike.units & context.unit else 0)
        + (1 if own.leads & context.lead else 0)
        + (1 if value.remark & near else 0)
        - (1.5 if context.unit and own.units and not units & context.unit else 0)
    )


def _score_owner(value: Value, context: Context, own: Usage) -> float:
    """How surely the sentence and its titles are about what the value belongs to."""
    about = context.sentence | context.topic
    named = sum(
        (2 * compute_overlap(words, about) + compute_overlap(words, context.clause)) / depth
        for depth, words in enumerate(value.owners or (value.kind,), 1)
    )
    likeness = (len(s & context.sentence) / (len(s | context.sentence) or 1) for s in own.sentences)
    return (
        named
        + compute_overlap(value.kind, context.topic)
        + compute_overlap(value.kind | value.remark, context.clause)
        + 3 * max(likeness, default=0)
        + (1.5 if context.rule in own.rules else 0)
        + (1 if any(path[:-1] == value.path[:-1] for path in context.neighbours) else 0)
    )


def compute_overlap(words: Stems, among: Stems) -> float:
    return len(words & among) / len(words) if words else 0
