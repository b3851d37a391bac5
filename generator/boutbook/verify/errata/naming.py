"""Changed values, named and written as a player would say them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from ...fighters.schema import read_schema
from ...load.game import Game
from ...render.studio import Studio
from ...render.templating.grammar import Grammar
from ..values import Change, How


@dataclass(frozen=True, slots=True)
class Named:
    change: Change
    labels: tuple[str, ...]
    """From the table that holds it, down to its own."""
    old: str
    new: str

    def to_json(self) -> dict[str, object]:
        return self.change.to_json() | {"labels": self.labels}


def named(change: Change, old: Game, new: Game) -> Named:
    game = old if change.how is How.REMOVED else new
    words = game.once(Studio).words
    labels = tuple(map(words.label, change.key.split(".")))
    if "." in change.key and words.has(f"labels.{change.key}"):
        labels = (words.label(change.key),)
    if change.stat:
        noun = game.once(read_schema).record.label
        return Named(change, (game.once(Grammar).language.tidied(noun), *labels), "", "")
    was = "" if change.how is How.ADDED else _said(change.old, old)
    now = "" if change.how is How.REMOVED else _said(change.new, new)
    return Named(change, labels, was, now)


def _said(value: object, game: Game) -> str:
    words, grammar = game.once(Studio).words, game.once(Grammar)
    match value:
        case bool():
            return words.plain("sheet.yes" if value else "sheet.no")
        case int() | float():
            return (grammar.digits if value % 0.5 else grammar.number)(value).replace("-", "−")
        case str():
            return words.label(value) if re.fullmatch(r"[a-z][\w-]*", value) else value
        case Mapping() if value:
            return "; ".join(_entry(str(key), inner, game) for key, inner in value.items())
        case [_, *_]:
            return grammar.in_words(_said(item, game) for item in value)
    return words.plain("errata.none")


def _entry(key: str, value: object, game: Game) -> str:
    label, said = game.once(Studio).words.label(key), _said(value, game)
    return f"{label} ({said})" if isinstance(value, Mapping) else f"{label}: {said}"
