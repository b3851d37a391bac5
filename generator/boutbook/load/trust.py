"""The game directories that may run their own engine and extend a game outside themselves."""

import json
import os
from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote_to_bytes

from platformdirs import user_config_path

from ..confinement import get_manifest_path
from ..faults import ContentError, Location
from ..locks import sole_use_of
from ..output import write_files
from ..shell import as_typed
from .folders import BUILT_IN, Folders, installed_games
from .validation import Format, Model, validate
from .versions import FORMAT, readable
from .yaml_reader import read_document


class Untrusted(ContentError):
    """An engine was not run, because nobody has said that it may be."""


class _File(Model):
    format: Format
    folders: list[str] = []


def config_folder() -> Path:
    """Where this user's settings are kept."""
    chosen = os.environ.get("BOUTBOOK_CONFIG_DIR")
    return Path(chosen or user_config_path("boutbook", appauthor=False))


def trust_file() -> Path:
    return config_folder() / "trusted.json"


def read_trusted() -> list[Path]:
    """They are not resolved again, so a link left in a trusted folder's place inherits nothing."""
    if not trust_file().exists():
        return []
    return list(map(_folder_of, validate(_File, readable(read_document(trust_file()))).folders))


def write_trusted(folders: Iterable[Path]) -> None:
    saved = {"format": FORMAT, "folders": sorted(set(map(_entry_for, folders)))}
    write_files({trust_file(): f"{json.dumps(saved, indent=2)}\n".encode()})


def add_trusted(directories: Iterable[Path]) -> None:
    """Add resolved game directories to the saved list, under a lock."""
    with sole_use_of(trust_file().parent):
        write_trusted([*read_trusted(), *directories])


def format_trust_command(directories: Iterable[Path]) -> str:
    return as_typed(["boutbook", "trust", *(Location.of(path).file for path in directories)])


def _entry_for(folder: Path) -> str:
    """It names the same folder in any locale. A name that is not UTF-8 is kept as a URL."""
    try:
        return os.fsencode(folder).decode()
    except UnicodeDecodeError:
        return folder.as_uri()


def _folder_of(entry: str) -> Path:
    url = entry.removeprefix("file://")
    return Path(os.fsdecode(entry.encode() if url == entry else unquote_to_bytes(url)))


def lacking_trust(folders: Folders, entry: str) -> list[Path]:
    """Which of the folders that answer for an engine are neither trusted nor installed.

    One holds its `entry` file, and one names it. If only the first counted, a stranger's game
    could pick any Python that lies somewhere under a trusted folder.
    """
    holders = (root for root in folders.chain if Folders((root,)).find(entry))
    namers = (
        root for root in folders.chain if "engine" in read_document(get_manifest_path(root)).data
    )
    answering = dict.fromkeys((next(namers), next(holders)))
    installed = installed_games().folders.values()
    return [root for root in answering if root not in installed and root not in read_trusted()]


def find_untrusted_variants(chain: Sequence[Path]) -> list[Path]:
    """Return the directories in `chain` that need trust for their `extends`, and lack it.

    `chain` is a game's directory followed by its ancestors. A parent needs no trust if it is
    built in, installed, or inside one of its descendants. Trust in the parent does not count,
    because it would let any downloaded game print the text of the user's own games.
    """
    return [
        child
        for depth, (child, parent) in enumerate(pairwise(chain), 1)
        if not any(map(parent.is_relative_to, chain[:depth]))
        and not parent.is_relative_to(BUILT_IN)
        and {child, parent}.isdisjoint(installed_games().folders.values())
        and child not in read_trusted()
    ]
