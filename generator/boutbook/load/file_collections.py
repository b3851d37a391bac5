"""The files that are read without being named: top-level YAML, and members of collections."""

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath

from ..confinement import MANIFEST
from ..faults import ContentError
from ..spellings import normalize_name
from .text import read_text

YAML_FILES = frozenset(
    {MANIFEST, "rules.yaml", "fighter.yaml", "procedures.yaml", "narration.yaml", "words.yaml"}
    | {"experiments.yaml", "situations.yaml", "glossary.yaml", "rulings.yaml"}
    | {"cards.yaml", "tokens.yaml", "maps.yaml", "board.yaml"}
)
"""The YAML files that are read from the top level of a game's directory."""

COLLECTIONS = {"book": ".md", "roster": ".yaml", "examples": ".yaml"}
"""The extension of each collection's members, by its directory."""

EXCLUDED_DIRECTORIES = frozenset(
    {"archive", "backup", "backups", "draft", "drafts", "notes", "old", "private", "scripts"}
    | {"trash", "unused", "wip", "assets", "attachments", "images", "img", "media"}
)
"""Conventional names of subdirectories that hold nothing to publish."""

_DIRECT_MEMBER = re.compile(r"book/[^/]+\.md|(roster|examples)/[^/]+\.y[^/]*ml")
_JINJA_STATEMENT = re.compile(r"\{%(?:[^%]|%(?!\}))*")
_BOOK_PATH_LITERAL = re.compile(r"""["'](?:\./)?(book/[^"'%{]+)""", re.IGNORECASE)
_YAML_PATH_VALUE = re.compile(r""":\s+["']?([^"'\n:,{}#]+\.ya?ml)\b""", re.IGNORECASE)


def get_collection(pattern: str) -> str | None:
    """Return the collection's directory if `pattern` has the form `book/*.md`."""
    directory, _, file_pattern = pattern.partition("/")
    return directory if directory in COLLECTIONS and file_pattern.startswith("*.") else None


def is_excluded(name: str) -> bool:
    """Return whether the name of a file, or of a directory above it, keeps it out of the game."""
    if _DIRECT_MEMBER.fullmatch(name):
        return False
    *directories, file_name = normalize_name(name).split("/")
    return any(each.startswith("_") or each in EXCLUDED_DIRECTORIES for each in directories) or (
        file_name.startswith(("_", "~$")) and file_name != "_index.md"
    )


def select_members(
    collection: str, names: Sequence[str], find_all: Callable[[str], list[Path]]
) -> list[str]:
    """Return `names` without the files that another file includes, names or links to.

    `find_all` gives a name's file in each game of the chain, even if it is hidden or removed, so
    that a fragment does not become a chapter when a variant removes the file that includes it.
    """
    candidates = {name for name in names if not _DIRECT_MEMBER.fullmatch(name)}
    if not candidates:
        return list(names)
    if collection == "book":
        texts = _read_texts([*names, *sorted(YAML_FILES)], find_all)
        prefixes = tuple(prefix for _, text in texts for prefix in _list_included_prefixes(text))
        dependencies = {name for name in candidates if normalize_name(name).startswith(prefixes)}
    else:
        referenced = {
            normalize_name(posixpath.normpath(PurePosixPath(name).parent / value))
            for name, text in _read_texts(names, find_all)
            for value in _YAML_PATH_VALUE.findall(text)
        }
        dependencies = {name for name in candidates if normalize_name(name) in referenced}
    direct_paths = {path for name in names if name not in candidates for path in find_all(name)}
    dependencies |= {name for name in candidates if direct_paths.intersection(find_all(name))}
    return [name for name in names if name not in dependencies]


def _read_texts(
    names: Iterable[str], find_all: Callable[[str], list[Path]]
) -> Iterator[tuple[str, str]]:
    for name in names:
        for path in find_all(name):
            with suppress(ContentError):  # The file's own reader reports it.
                yield name, read_text(path)


def _list_included_prefixes(text: str) -> Iterator[str]:
    """Yield each path under `book/` in a Jinja statement, up to any computed part of it."""
    for statement in _JINJA_STATEMENT.findall(text):
        yield from map(normalize_name, _BOOK_PATH_LITERAL.findall(statement))
