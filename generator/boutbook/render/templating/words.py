"""`words.yaml`: every word that we put on a page, and a game's labels for its keys."""

from collections.abc import Iterator

from markupsafe import Markup

from ...fighters.schema import read_schema
from ...load.vocabulary import Vocabulary
from .environment import Environment


class Words:
    def __init__(self, environment: Environment) -> None:
        self._environment = environment
        self._vocabulary = environment.game.once(Vocabulary)
        self._sources = self._vocabulary.sources

    def __iter__(self) -> Iterator[str]:
        return iter(self._sources)

    def has(self, key: str) -> bool:
        return key in self._sources

    def markup(self, key: str, /, **names: object) -> Markup:
        """The words at a dotted key, as Markdown with these names known to it."""
        return self._environment.prose.inline(self._vocabulary.source(key), names)

    def plain(self, key: str, /, **names: object) -> str:
        return self._environment.prose.plain(self._vocabulary.source(key), names)

    def label(self, key: str) -> str:
        """The name of a move, a stat or any other key. With no label, the key is tidied up."""
        if source := self._sources.get(f"labels.{key}"):
            return source.text
        if field := self._environment.game.once(read_schema).record.fields.get(key):
            return field.label
        return self._vocabulary.label(key) or self._vocabulary.language.tidied(key)
