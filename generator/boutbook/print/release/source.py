"""The source of a release: which of a folder's files it is, and a snapshot of them.

A folder also holds builds, earlier releases and its owner's private files, under any names. So
the source is what was read, and what that refers to.
"""

import posixpath
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from ...examples.example import EXAMPLE_FILES
from ...faults import ContentError, Fault, Faults, Location
from ...fighters.roster import ROSTER_FILES
from ...file_names import as_on_disk, safe_file_name
from ...load.engines import get_engine_inputs
from ...load.folders import SHARED_PREFIX, Folders
from ...load.game import Game, load_game
from ...load.image_files import has_image_suffix
from ...output import write_files
from ...scaffold.copied import nested
from ...verify.errata.edition import Aliases
from ...verify.report import verify_game
from .references import find_engine_files, find_referenced_files

_REPLACED_DIRECTORIES = ("book/", "roster/", "templates/", "art/", "fonts/")
"""A variant's file in one of these hides its parent's. Other files merge with the parent's."""


@dataclass(frozen=True, slots=True)
class _NotingFolders(Folders):
    read: set[str] = field(default_factory=set)

    def find_all(self, name: str) -> list[Path]:
        if paths := Folders.find_all(self, name):
            self.read.add(posixpath.normpath(name))
        return paths

    def glob(self, pattern: str) -> dict[str, Path]:
        """Record the matches, except images: listing an image does not print it."""
        paths = Folders(self.chain, self.lent, self.removed).glob(pattern)
        self.read.update(name for name in paths if not has_image_suffix(name))
        return paths


@dataclass(frozen=True, slots=True)
class Original:
    """A game as it lies on disk. Unlike a `Game`, it can be sent to another process."""

    chain: tuple[Path, ...]
    allow_code: bool
    read: set[str] = field(default_factory=set)
    """The names of the files that any game loaded from it has looked at."""

    @classmethod
    def of(cls, game: Game) -> Original:
        return cls(game.folders.chain, game.allow_code)

    def load(self) -> Game:
        """Its id comes from its title, so that renaming its folder changes nothing."""
        game = Game(_NotingFolders(self.chain, read=self.read), {}, allow_code=self.allow_code)
        title = game.manifest.short_title or game.title
        game.id = safe_file_name(title if any(map(str.isalnum, title)) else "game")
        return game

    def snapshot(self) -> dict[str, bytes]:
        """The files of a game that needs no other: even a built-in parent is copied into it."""
        game = self.load()
        folders = Folders(self.chain, removed=game.folders.removed)
        names = {name for name in self.read if not name.startswith((SHARED_PREFIX, "../", "/"))}
        names.update(folders.glob(ROSTER_FILES), folders.glob(EXAMPLE_FILES))
        names |= find_referenced_files(folders, names)
        layers: dict[Path, dict[str, bytes]] = {root: {} for root in self.chain}
        for name in names:
            is_replaced = name.lower().startswith(_REPLACED_DIRECTORIES)
            for path in folders.find_all(name)[: 1 if is_replaced else None]:
                layers[folders.get_root(path)][name] = path.read_bytes()
        if game.runs_its_own_code:
            root, files = _read_engine_files(game)
            layers[root] |= files
        # The files that a variant removes are omitted, so its `remove` would match nothing.
        return nested(layers, dropped_keys=["remove"])

    def require_whole_snapshot(self) -> None:
        """Raise unless the snapshot verifies by itself, as the game already has."""
        with TemporaryDirectory(prefix="boutbook-", ignore_cleanup_errors=True) as temporary:
            folder = Path(temporary).resolve() / "game"
            write_files((as_on_disk(folder, name), file) for name, file in self.snapshot().items())
            # It has only the code that the original has just been allowed to run.
            allowed = self.load().runs_its_own_code
            try:
                report = verify_game(load_game(folder, allow_code=allowed))
                faults = [*report.faults, *(f for s in report.stale for f in s.verdict.faults)]
            except ContentError as error:
                faults = list(error.faults)
        if errors := Faults(faults).errors:
            problem = (
                "the source snapshot would lack a file, as the errors below show: "
                "refer to that file by its own relative path"
            )
            lacking = map(Aliases({folder: ""}).fault, errors)
            raise ContentError(Fault(Location.of(self.chain[0]), problem), *lacking)


def _read_engine_files(game: Game) -> tuple[Path, dict[str, bytes]]:
    """Return the game directory that holds the engine, and the engine's files by relative name."""
    package = posixpath.normpath(game.manifest.engine or "")
    layers = (Folders((root,)) for root in game.folders.chain)
    layer = next(layer for layer in layers if layer.find(f"{package}/__init__.py"))
    names = find_engine_files(layer, package)
    if inputs := get_engine_inputs(game.engine):
        local_paths = (path for path in inputs.files if path.is_relative_to(layer.own))
        names.update(path.relative_to(layer.own).as_posix() for path in local_paths)
    return layer.own, {name: path.read_bytes() for name in names if (path := layer.find(name))}
