"""The book's numbered rules and what each is the text for."""

from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import NamedTuple

from jinja2 import nodes

from ...examples.players import kinds_of_choice
from ...faults import Faults, Location, suggest
from ...load.game import Game
from ...load.sandbox import evaluate
from ...load.text import Source
from ...render.book.chapter import RULE_CHOICES
from .places import ANY, RULE, readings
from .texts import BOOK
from .wording import GAP, Wording, wordings


@dataclass(frozen=True, slots=True)
class RuleText:
    id: str
    """With a `*` for whatever Jinja fills in."""
    name: str
    where: Location
    choices: tuple[str, ...]

    def has_id(self, rule: str) -> bool:
        return fnmatchcase(rule, self.id)

    def explains(self, kind: str) -> bool:
        return kind in self.choices or self.has_id(kind)


class RuleTexts(NamedTuple):
    texts: list[RuleText]
    """In the book's order."""
    faults: Faults
    """In their lists of choices."""


def rule_texts(game: Game) -> RuleTexts:
    """Get them with `game.once(rule_texts)`."""
    texts, faults = [], Faults()
    for chapter in _chapters(game):
        for opening in RULE.finditer(chapter.words):
            where, marked = chapter.where(opening.start("id")), RULE_CHOICES.search(opening[0])
            words = marked[1].split() if marked else []
            kinds = tuple(kind for word in words for kind in _kinds(game, word, where, faults))
            name = RULE_CHOICES.sub("", opening["title"]).replace(GAP, "").strip()
            for rule in readings(chapter, *opening.span("id")):
                texts.append(RuleText(rule.replace(ANY, "*"), name, where, kinds))
    return RuleTexts(texts, faults)


def captioned(game: Game) -> Iterator[tuple[str, str]]:
    """Each example that a chapter prints with a `rule` of its own choosing, and that rule."""
    for chapter in _chapters(game):
        for call in chapter.text.tree.find_all(nodes.Call):
            given = next((each.value for each in call.kwargs if each.key == "rule"), None)
            match call.node, call.args, given:
                case nodes.Name(name="example"), [nodes.Const() as name, *_], nodes.Const() as rule:
                    yield name.value, rule.value


def _chapters(game: Game) -> list[Wording]:
    return [each for each in game.once(wordings) if each.text.part == BOOK and not each.text.path]


def _kinds(game: Game, word: str, where: Location, faults: Faults) -> list[str]:
    """One word of a rule's `choices`: a kind of choice, or a table whose rows are all kinds."""
    named, known = [word], kinds_of_choice(game)
    if word.startswith("rules."):
        named = []
        with faults.caught():
            table = evaluate(Source(word, where), {"rules": game.rules})
            named = list(table) if isinstance(table, dict | list) else [word]
    for kind in named:
        if kind not in known:
            faults.add(where, f'there is no kind of choice "{kind}"{suggest(str(kind), known)}')
    return named
