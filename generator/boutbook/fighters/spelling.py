"""The names by which people know a game's fields and choices."""

import re
import unicodedata
from collections.abc import Iterable

from ..load.game import Game
from ..load.vocabulary import Vocabulary
from .schema import Field


def words(text: str) -> list[str]:
    """The words of a name, without case, accents, punctuation or a possessive."""
    bare = re.sub("[\u0300-\u036f]|['’]s\\b", "", unicodedata.normalize("NFKD", text).casefold())
    return re.findall(r"(?:^-(?=\d))?[^\W_]+", bare)


def folded(text: str) -> str:
    """What is left of a name when the ways of typing it are taken away."""
    return "".join(words(text[:1000]))


def by_spelling[T](*ranks: Iterable[tuple[str, T]]) -> dict[str, T]:
    """What each folded name means. An earlier rank wins, and a tie within one means nothing."""
    meanings: dict[str, set[T]] = {}
    for rank in ranks:
        taken = {"", *meanings}
        for name, meaning in rank:
            if (spelling := folded(name)) not in taken:
                meanings.setdefault(spelling, set()).add(meaning)
    return {spelling: each.pop() for spelling, each in meanings.items() if len(each) == 1}


class Spelling:
    """A game's keys, labels and abbreviations. Get it with `game.once(Spelling)`."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._keys: dict[int, dict[str, str]] = {}
        self._choices: dict[tuple[str, ...], dict[str, str]] = {}

    def label(self, key: str, field: Field | None = None) -> str:
        """What the book calls a field or, given no field, a choice."""
        usual = field.label if field else re.sub(r"(?<=\w)[-_]", " ", key).title()
        source = self._game.once(Vocabulary).sources.get(f"labels.{key}")
        return (source and source.text) or usual

    def names(self, key: str, field: Field) -> list[str]:
        """All that a field answers to."""
        label, short = self.label(key, field), field.abbreviation
        return [key, label, field.label, *([short, f"{label} {short}"] if short else [])]

    def key(self, record: Field, typed: str) -> str | None:
        """The key of the record's field that was meant."""
        if typed in record.fields:
            return typed
        if id(record) not in self._keys:
            self._keys[id(record)] = by_spelling(
                ((key, key) for key in record.fields),
                ((name, key) for key, f in record.fields.items() for name in self.names(key, f)),
            )
        return self._keys[id(record)].get(folded(typed))

    def choice(self, field: Field, typed: str) -> str | None:
        """The key of the field's choice that was meant."""
        if typed in field.choices:
            return typed
        if field.choices not in self._choices:
            self._choices[field.choices] = by_spelling(
                ((key, key) for key in field.choices),
                ((self.label(key), key) for key in field.choices),
            )
        return self._choices[field.choices].get(folded(typed))
