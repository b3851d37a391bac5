"""The small game that a designer starts from."""

import re
from pathlib import Path

from ..examples.approved import approved_bytes, approved_name
from ..examples.example import RULES
from ..load.folders import MANIFEST, SHARED, Folders
from ..load.game import Game
from ..verify.values import Snapshot
from .title import quoted, title_for


def starter_files(folder: Path) -> dict[str, bytes]:
    game = Game(Folders((SHARED / "starter",)), {})
    files = {name: path.read_bytes() for name, path in game.folders.glob("**/*").items()}
    line = f"title: {quoted(title_for(folder, game))}".encode()
    files[MANIFEST] = re.sub(rb"(?m)^title:.*$", lambda _: line, files[MANIFEST])
    return files | {approved_name(RULES): approved_bytes(Snapshot.of(game))}
