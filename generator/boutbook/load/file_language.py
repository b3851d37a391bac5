"""The language of the game that a file belongs to, found without loading the game."""

import re
from contextlib import suppress
from itertools import chain
from pathlib import Path

from ruamel.yaml import YAML, MappingNode, ScalarNode
from ruamel.yaml.error import YAMLError

from ..confinement import (
    MANIFEST,
    get_manifest_path,
    has_manifest,
    is_manifest,
    require_near,
    within,
)
from ..faults import ContentError, Location
from ..file_names import as_on_disk
from .decoding import UNDECODABLE, decode_bytes
from .offers import offers

_MANIFEST_READ_SIZE = 100_000
_DEFAULT_LANGUAGE = "en"


def find_file_language(path: Path) -> str:
    """Return `language` from the nearest manifest above `path`, or from a game that it extends."""
    directory = next(filter(has_manifest, path.resolve().parents), None)
    visited = set()
    # Loading the game reports an invalid manifest.
    with suppress(ContentError, OSError, RecursionError, YAMLError):
        while directory and directory not in visited:
            visited.add(directory)
            manifest = _read_manifest(directory)
            language, parent_name = manifest.get("language"), manifest.get("extends")
            if language:
                return language
            if not parent_name:
                break
            require_near(parent_name, directory, directory, Location.of(directory / MANIFEST))
            directory = _find_parent(parent_name, directory)
    return _DEFAULT_LANGUAGE


def _find_parent(name: str, directory: Path) -> Path | None:
    """Return the directory of a local or installed game. The built-in games are all in English."""
    path = as_on_disk(directory, name)
    candidates = chain(
        [path.parent if is_manifest(path) else path],
        (place for offer in offers() if offer.id == name for place in offer.places()),
    )
    return next((candidate.resolve() for candidate in candidates if has_manifest(candidate)), None)


def _read_manifest(directory: Path) -> dict[str, str]:
    """Return the manifest's top-level scalars. `yaml_reader` can't, because it needs the result."""
    within(directory, MANIFEST)
    with get_manifest_path(directory).open("rb") as file:
        text, encoding = decode_bytes(file.read(_MANIFEST_READ_SIZE))
    if encoding == UNDECODABLE:
        # The manifest is in the code page that it names, so only its ASCII can be read yet. In a
        # double-byte code page, the second byte of a character can be a backslash.
        text = re.sub(r"[\x80-\x9f\xa1-\xff]\\?", "_", text)
    root = YAML(typ="safe", pure=True).compose(text.replace("\xa0", " "))
    return {
        key.value: value.value
        for key, value in (root.value if isinstance(root, MappingNode) else ())
        if isinstance(key, ScalarNode) and isinstance(value, ScalarNode)
    }
