"""File name equivalence and ordering.

Two names are spellings of one file if they differ only in case, in Unicode normalization form or
in an alias of the extension. A game therefore reads the same files on every file system.
"""

import os
import posixpath
import re
import time
import unicodedata
from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from functools import lru_cache
from pathlib import Path, PurePosixPath

from .file_names import as_written

SUFFIX_ALIASES = {
    ".yml": ".yaml",
    ".markdown": ".md",
    ".mdown": ".md",
    ".mkd": ".md",
    ".htm": ".html",
}
_INDEX_NAMES = ("index.md", "_index.md", "readme.md")
_MTIME_RESOLUTION_NS = 3 * 10**9
"""An upper bound: FAT stores modification times in units of two seconds."""

type _DirectoryIndex = Mapping[str, Sequence[str]]
type _SortKey = tuple[list[tuple[bool, list[str | int]]], str]


def normalize_name(name: str) -> str:
    """Return the form that all spellings of a relative POSIX path have in common."""
    stem, suffix = posixpath.splitext(as_written(name).lower())
    return stem + SUFFIX_ALIASES.get(suffix, suffix)


def get_sort_key(name: str) -> _SortKey:
    """Return the natural sort key of a POSIX path.

    Digits compare as numbers, case is ignored, and word separators are equivalent. A directory
    sorts among the files beside it, and its `index.md` or `README.md` precedes its other entries.
    """
    *directories, file_name = normalize_name(name).split("/")
    components = [(True, _split_numbers(directory)) for directory in directories]
    stem = posixpath.splitext(file_name)[0]
    return [*components, (file_name not in _INDEX_NAMES, _split_numbers(stem))], name


def _split_numbers(text: str) -> list[str | int]:
    """Split `text` into alternating strings and integers, starting with a string."""
    spaced = re.sub(r"(?:[-_\s]|\.(?!\d))+", " ", unicodedata.normalize("NFKD", text))
    chunks = re.split(r"(\d+)", spaced)
    return [int(chunk) if index % 2 else chunk.rstrip() for index, chunk in enumerate(chunks)]


def expand_pattern(pattern: str) -> list[str]:
    """Return case-sensitive glob patterns that together match every spelling of `pattern`."""
    stem, suffix = posixpath.splitext(pattern)
    aliases = [
        stem + alias
        for alias, canonical in SUFFIX_ALIASES.items()
        if suffix != ".*" and fnmatchcase(canonical, suffix.lower())
    ]
    return [
        re.sub(r"\[.[^]]*\]|([A-Za-z])", _match_either_case, each) for each in (pattern, *aliases)
    ]


def _match_either_case(match: re.Match[str]) -> str:
    return f"[{match[1].lower()}{match[1].upper()}]" if match[1] else match[0]


def list_spellings(root: Path, name: str) -> list[Path]:
    """Return the existing paths under `root` that are spellings of the relative path `name`."""
    paths = [root]
    for component in PurePosixPath(name).parts:
        key = normalize_name(component)
        paths = [path / entry for path in paths for entry in _get_index(path).get(key, ())]
    return paths


def _get_index(directory: Path) -> _DirectoryIndex:
    """Return a directory's entries by normalized name, or none if it cannot be listed."""
    try:
        status = directory.stat()
        changed_ns = max(status.st_mtime_ns, status.st_ctime_ns)
        # A recently changed directory can change again without getting a new timestamp.
        if time.time_ns() - changed_ns < _MTIME_RESOLUTION_NS:
            return _build_index(tuple(os.listdir(directory)))  # noqa: PTH208
        return _read_index(directory, (status.st_dev, status.st_ino, changed_ns))
    except OSError:
        return {}


@lru_cache(maxsize=256)
def _read_index(directory: Path, version: tuple[int, ...]) -> _DirectoryIndex:
    """`version` is only part of the cache key."""
    return _build_index(tuple(os.listdir(directory)))  # noqa: PTH208


@lru_cache(maxsize=32)
def _build_index(entries: tuple[str, ...]) -> _DirectoryIndex:
    index: dict[str, list[str]] = {}
    for entry in sorted(entries):
        index.setdefault(normalize_name(entry), []).append(entry)
    return index
