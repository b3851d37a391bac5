"""The files that the rules inspect, and the facts about a game that they share."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path, PurePosixPath

from ...confinement import has_manifest, real
from ...faults import ContentError
from ...file_names import as_on_disk, may_be_source
from ...spellings import get_sort_key, normalize_name
from ..file_collections import COLLECTIONS, YAML_FILES, is_excluded
from ..folders import Folders
from ..game import Game
from ..text import read_text

INPUT_DIRECTORIES = (*COLLECTIONS, "templates", "art")

# Other directories can be large (build output, a virtual environment), so they are not walked.
_PATTERNS = (
    "[!._]*",
    "[!._]*/*",
    "[!._]*/*/*.md",
    *(f"{directory}/**/*" for directory in INPUT_DIRECTORIES),
)
_SOURCE_SUFFIXES = (".yaml", ".md", ".html", ".css", ".csv", ".svg", ".py", ".sh")
_COMMENT_LINE = re.compile(r"^[ \t]*#.*", re.MULTILINE)
_QUOTED_DIRECTORY = re.compile(r"""["'](?:\./)?([^"'\n{%]+/[^"'\n{%/.]*)(?:["']\s*[~+]|[{%])""")
_WORD = re.compile(r"[\w.-]*\w")


@dataclass(frozen=True, slots=True)
class Entry:
    root: Path
    """The directory of the game that holds the file."""
    name: str
    """Relative to `root`, as it is spelled on disk."""
    directory: str
    """This and the following are normalized. The top level is the empty string."""
    stem: str
    suffix: str

    @classmethod
    def parse(cls, root: Path, name: str) -> Entry:
        directory, _, file_name = normalize_name(name.rstrip()).rpartition("/")
        stem, suffix = re.split(r"(\.[a-z]\w*|)$", file_name, maxsplit=1)[:2]
        return cls(root, name, directory, stem, suffix)

    @property
    def path(self) -> Path:
        return as_on_disk(self.root, self.name)

    @property
    def top_directory(self) -> str:
        return self.directory.partition("/")[0]

    def read_text(self) -> str:
        """Return the file's text: none if it is binary, unreadable or a link out of the game."""
        with suppress(ContentError):
            if path := Folders((self.root,)).find(self.name):
                return read_text(path)
        return ""

    def has_key(self, key: str) -> bool:
        """Return whether the text has this top-level YAML key, even if it is not valid YAML."""
        return bool(re.search(rf"^{key}[ \t]*:", self.read_text(), re.MULTILINE))

    def replace_suffix(self, suffix: str) -> str:
        """Return `name` with `suffix` in place of its own, and of one that is hidden behind it."""
        stem = self.name.rstrip()[: -len(self.suffix) or None]
        if normalize_name(stem).endswith(suffix):
            stem = stem.rpartition(".")[0]
        return stem + suffix


class Inventory:
    def __init__(self, game: Game) -> None:
        self.manifest = game.manifest
        # A release's snapshot records the lookups of `game.folders`, and must not record these.
        self.folders = Folders(game.folders.chain, removed=game.folders.removed)
        self._all_entries = [entry for root in self.folders.chain for entry in _list_entries(root)]
        self.entries = [
            entry
            for entry in self._all_entries
            if not is_excluded(entry.name) and not self.folders.is_removed(entry.root, entry.name)
        ]
        self._read_references = cache(_read_references)
        self._directories = {(entry.root, entry.top_directory) for entry in self._all_entries}

    def has_directory(self, root: Path, directory: str) -> bool:
        """Return whether the game in `root` has files under this top-level directory."""
        return (root, directory) in self._directories

    @cached_property
    def chapters(self) -> list[Entry]:
        return self._list_members("book")

    @cached_property
    def ready_mades(self) -> list[Entry]:
        return self._list_members("roster")

    def is_referenced(self, entry: Entry) -> bool:
        """Return whether another file names this one, computes its name, or is a link to it."""
        if not entry.path.is_symlink() and real(entry.path) in self._link_targets:
            return True
        if not entry.suffix:  # Its name is an ordinary word.
            return False
        name = normalize_name(entry.name)
        words = {normalize_name(word) for word in _WORD.findall(PurePosixPath(name).name)}
        for source in self._sources:
            source_words, prefixes = self._read_references(source)
            if source != entry and (words <= source_words or name.startswith(prefixes)):
                return True
        return False

    def is_stem_referenced(self, entry: Entry) -> bool:
        """Return whether a data file has the stem as a word, as when a card names its image."""
        return any(
            entry.stem in self._read_references(source)[0]
            for source in self._sources
            if source.suffix in (".yaml", ".csv") and not source.directory
        )

    def _list_members(self, collection: str) -> list[Entry]:
        files = self.folders.glob(f"{collection}/*{COLLECTIONS[collection]}")
        return [Entry.parse(self.folders.get_root(path), name) for name, path in files.items()]

    @cached_property
    def _link_targets(self) -> set[Path]:
        paths = (each.path for each in self._all_entries if _is_input_location(each))
        return {real(path) for path in paths if path.is_symlink() or path.parent.is_symlink()}

    @cached_property
    def _sources(self) -> list[Entry]:
        """The files that can refer to others, with the many images last."""
        return sorted(filter(_can_refer, self._all_entries), key=lambda each: each.suffix == ".svg")


def _read_references(source: Entry) -> tuple[set[str], tuple[str, ...]]:
    """Return the words of a source file, and the constant prefixes of the paths it computes."""
    text = source.read_text()
    if source.suffix != ".md":
        text = _COMMENT_LINE.sub("", text)
    prefixes = (prefix.lower() for prefix in _QUOTED_DIRECTORY.findall(text))
    return (
        set(map(normalize_name, set(_WORD.findall(text)))),
        tuple(prefix for prefix in prefixes if not prefix.startswith("art/")),
    )


def _list_entries(root: Path) -> Iterator[Entry]:
    names = {name for pattern in _PATTERNS for name in Folders((root,)).names(pattern)}
    directories = {name.partition("/")[0] for name in names if "/" in name}
    nested_games = {each for each in directories if has_manifest(as_on_disk(root, each))}
    for name in sorted(names, key=get_sort_key):
        if name.partition("/")[0] not in nested_games and may_be_source(name.rpartition("/")[2]):
            yield Entry.parse(root, name)


def _is_input_location(entry: Entry) -> bool:
    return not entry.directory or entry.top_directory in INPUT_DIRECTORIES


def _can_refer(entry: Entry) -> bool:
    """Return whether naming a file here uses it. Naming it in a README or a note does not."""
    if entry.suffix == ".md":
        return entry.top_directory == "book"
    if entry.suffix == ".yaml" and not entry.directory:
        return entry.stem + entry.suffix in YAML_FILES
    return entry.suffix in _SOURCE_SUFFIXES or entry.stem == "makefile"
