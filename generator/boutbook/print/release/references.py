"""Files that a game's sources refer to, but that printing its kit may not read.

Examples are the default portraits of players' own fighters, a fighter file that an example names,
and an engine's data.
"""

import ast
import posixpath
import re
from collections.abc import Collection, Iterator, Mapping
from fnmatch import fnmatch
from pathlib import PurePosixPath

from ...file_names import may_be_source
from ...load.document import iterate_scalars
from ...load.folders import Folders
from ...load.image_files import has_image_suffix, strip_image_suffix
from ...load.text import read_text
from ...load.yaml_reader import read_document
from ...spellings import normalize_name

_FILE_KEYS = frozenset({"art", "picture", "portrait", "fighters"})
"""YAML keys under which a value can be a file name without a directory."""
_TEXT_SUFFIXES = (".yaml", ".md", ".html", ".css")
_ART_PATH = re.compile(r"(art/[\w./-]*)(\{\{|[\"']\s*[~+])?")
"""The second group matches if an expression computes the rest of the path."""
_ICON = re.compile(r":([\w-]+):")
_ENGINE_SUFFIXES = (".py", ".pyi", ".csv", ".tsv", ".json", ".toml", ".yaml")


def find_referenced_files(folders: Folders, source_names: Collection[str]) -> set[str]:
    """Return the images and fighter files that the files in `source_names` refer to."""
    names_by_key: dict[str, list[str]] = {}
    for name in folders.names("**/*"):
        names_by_key.setdefault(_get_key(name), []).append(name)
    found, pending = set(source_names), list(source_names)
    while pending:
        name = pending.pop()
        paths = folders.find_all(name) if normalize_name(name).endswith(_TEXT_SUFFIXES) else ()
        for path in paths:
            text = read_text(path)
            references = [f"art/icons/{icon}" for icon in _ICON.findall(text)]
            for prefix, is_computed in _ART_PATH.findall(text):
                if is_computed:
                    references += _list_images(names_by_key, prefix)
                references.append(prefix)
            if normalize_name(name).endswith(".yaml"):
                bases = (posixpath.dirname(name), "", "art", "art/icons")
                values = _list_file_values(read_document(path).data)
                references += (posixpath.join(base, value) for value in values for base in bases)
            matches = {match for key in references for match in names_by_key.get(_get_key(key), ())}
            pending += matches - found
            found |= matches
    return found.difference(source_names)


def find_engine_files(folders: Folders, package: str) -> set[str]:
    """Return a package's code, data files and licence, and any file that its code names."""
    names = {
        name
        for name in folders.names(f"{package}/**/*")
        if all(map(may_be_source, PurePosixPath(name).parts))
    }
    modules = (folders.find(name) for name in names if name.endswith(".py"))
    patterns = {
        f"*{part}" if part.startswith(".") else part
        for path in filter(None, modules)
        for literal in _list_string_literals(path.read_bytes())
        for part in literal.split("/")
        if any(map(str.isalnum, part))
    }
    patterns |= {"LICEN[CS]E*", "COPYING*"}
    return {
        name
        for name in names
        if normalize_name(name).endswith(_ENGINE_SUFFIXES)
        or any(
            fnmatch(part, pattern)
            for part in PurePosixPath(name).relative_to(package).parts
            for pattern in patterns
        )
    }


def _get_key(name: str) -> str:
    """Return the form shared by all spellings of a name, and by all formats of an image."""
    return strip_image_suffix(normalize_name(posixpath.normpath(name))).removesuffix(".low-ink")


def _list_images(names_by_key: Mapping[str, list[str]], prefix: str) -> Iterator[str]:
    for key, names in names_by_key.items():
        if key.startswith(prefix.lower()):
            yield from filter(has_image_suffix, names)


def _list_file_values(data: object) -> Iterator[str]:
    for path, value in iterate_scalars(data):
        if isinstance(value, str) and not _FILE_KEYS.isdisjoint(path):
            yield value


def _list_string_literals(code: bytes) -> list[str]:
    try:
        nodes = ast.walk(ast.parse(code))
    except SyntaxError:
        return []  # The engine has loaded, so it does not import this module.
    return [n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)]
