"""The licences of a game and of the games that it extends."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ..confinement import get_manifest_path
from ..faults import Location
from .folders import Folders
from .game import Game
from .text import Source, read_text
from .yaml_reader import read_document

LICENCE_FILE_NAME = re.compile(r"(?:licen[cs]e|copying)(?:\.txt|\.md)?", re.IGNORECASE)
"""Of a file beside `game.yaml`."""


@dataclass(frozen=True, slots=True)
class Licence:
    title: str
    """Of the game that grants it."""
    is_inherited: bool
    """Whether that game is an ancestor. Its licence does not cover the variant's own work."""
    statement: Source | None
    """The `licence` of that game's own `game.yaml`."""
    files: list[Source]


def list_licences(game: Game) -> Iterator[Licence]:
    """Yield the licence of each game in the chain that has one, child first."""
    chain = game.folders.chain
    for depth, root in enumerate(chain):
        manifest = read_document(get_manifest_path(root))
        has_statement = str(manifest.data.get("licence") or "").strip()
        statement = manifest.source("licence") if has_statement else None
        layer = Folders((root,))
        names = sorted(
            filter(LICENCE_FILE_NAME.fullmatch, layer.names("licen*") | layer.names("copying*"))
        )
        # Looking it up in `game.folders` applies `remove`, and adds it to a release's snapshot.
        paths = [
            path
            for name in names
            if (path := layer.find(name)) and path in game.folders.find_all(name)
        ]
        files = [Source(read_text(path), Location.of(path, 1)) for path in paths]
        if statement or files:
            owner = Game(Folders(chain[depth:]), {}, needs_engine=False) if depth else game
            yield Licence(owner.title, depth > 0, statement, files)
