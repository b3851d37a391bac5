"""Where each of a game's words comes from: its `words.yaml`, or ours for its language."""

import re
from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from ..confinement import get_manifest_path
from ..faults import Faults, Location, suggest
from .document import Document, dotted, leaves
from .folders import SHARED, SHARED_PREFIX, Folders
from .game import Game
from .language import Language
from .sandbox import fill
from .text import Source, read_text
from .validation import validate
from .yaml_reader import parse_document, parse_documents, read_document, read_yaml_source

WORDS_FILE = "words.yaml"

_SECTION = re.compile(r"^(\w+):.*(?:\n(?!\w).*)*\n?", re.MULTILINE)


class Vocabulary:
    """Get a game's with `game.once(Vocabulary)`. Words go by dotted keys.

    Any word in the game's language wins over any in another, even that of a game that it extends.
    """

    def __init__(self, game: Game) -> None:
        self.language = language = Language(game.manifest.language)
        layers = list(_layers(game.folders))
        if len(layers) > 1:
            game.merge_layers(WORDS_FILE)  # Raises for a variant's misspelt key.
        translation = game.folders.find(f"{SHARED_PREFIX}words/{language.code}.yaml")

        self.english = _ours(SHARED / WORDS_FILE)
        """Ours, which has every key that the shared templates need."""
        self.authored = _read(path for path, _ in layers)
        """The game's, and those of the games that it extends."""
        self.native = _first_of(
            _read(path for path, code in layers if code == language.code),
            self.english if language.is_english else {},
            _ours(translation) if translation else {},
        )
        """All that are meant to be in the game's language."""
        self.sources = _first_of(self.native, self.authored, self.english)

    def source(self, key: str) -> Source:
        if key not in self.sources:
            raise ValueError(f'{WORDS_FILE} has no "{key}"{suggest(key, self.sources)}')
        return self.sources[key]

    def text(self, key: str, /, **names: object) -> str:
        """Words that are not Markdown, and that know only these names."""
        return fill(self.source(key), names)

    def label(self, key: str) -> str | None:
        """What the game calls a key or, if it is one of ours, what we do."""
        source = self.sources.get(f"labels.{key}") or self.sources.get(f"keys.{key}")
        return source.text if source else None


class _Sections(Mapping[str, Source]):
    """One of our own files, which are long. Each top-level key is parsed when it is first used."""

    def __init__(self, file: Source) -> None:
        self._unread = {
            found[1]: Source(
                found[0], Location(file.where.file, file.text.count("\n", 0, found.start()) + 1)
            )
            for found in _SECTION.finditer(file.text)
        }
        self._read: dict[str, dict[str, Source]] = {}

    def _section(self, name: str) -> dict[str, Source]:
        if name not in self._read:
            self._read[name] = _by_key(*parse_documents(self._unread[name]))
        return self._read[name]

    def __getitem__(self, key: str) -> Source:
        return self._section(key.partition(".")[0])[key]

    def __iter__(self) -> Iterator[str]:
        return (key for name in self._unread for key in self._section(name))

    def __len__(self) -> int:
        return sum(1 for _ in self)


_sections_of = lru_cache(maxsize=16)(_Sections)


def _ours(path: Path) -> Mapping[str, Source]:
    return _sections_of(Source(read_text(path), Location.of(path)))


def _first_of(*layers: Mapping[str, Source]) -> Mapping[str, Source]:
    return ChainMap(*layers)  # type: ignore[arg-type]


def _layers(folders: Folders) -> Iterator[tuple[Path, str]]:
    """Each `words.yaml` of the chain, parents first, with the code of the language it is in."""
    language = Language()
    for root in reversed(folders.chain):
        tag = read_document(get_manifest_path(root)).data.get("language", language.tag)
        language = Language() if tag is None else Language(str(tag))
        if path := Folders((root,)).find(WORDS_FILE):
            yield path, language.code


def _read(paths: Iterable[Path]) -> dict[str, Source]:
    sources: dict[str, Source] = {}
    for path in paths:
        words, removed_prefixes = _words_in(read_yaml_source(path))
        merged = (sources | words).items()
        sources = {key: text for key, text in merged if not f"{key}.".startswith(removed_prefixes)}
    return sources


# The same game is loaded under many rule values, and its words are most of that work.
@lru_cache(maxsize=16)
def _words_in(file: Source) -> tuple[dict[str, Source], tuple[str, ...]]:
    """Return the file's words by key, and a prefix for each key that `null` removes."""
    document = parse_document(file)
    validate(dict[str, Any], document)
    faults, removed_prefixes = Faults(), []
    for keys, value in leaves(document.data):
        if isinstance(value, list):
            fix = "put quotes round text that starts with ["
            faults.add(document.where(*keys), f"{dotted(keys)} is a list, but must be text: {fix}")
        elif value is None and document.source(*keys).text == "null":
            removed_prefixes.append(f"{dotted(keys)}.")
    faults.raise_any()
    return _by_key(document), tuple(removed_prefixes)


def _by_key(document: Document) -> dict[str, Source]:
    return {dotted(keys): document.source(*keys) for keys, _ in leaves(document.data)}
