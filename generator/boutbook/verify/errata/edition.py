"""An earlier edition of a game: another folder, a release's snapshot, or a git revision."""

import os
import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import BadZipFile, ZipFile

from ...confinement import is_manifest, why_outside
from ...faults import ContentError, Fault, Location, UsageError
from ...load.folders import BUILT_IN, MANIFEST, Folders, find_game
from ...load.game import Game, load_game
from ...load.lineage import check_parent_trust, parent_named
from ...load.trust import Untrusted
from ...load.versions import refuse_newer, stamped
from .git import Revision

SNAPSHOT_ENDING = "-source.zip"

_GAME_IN_A_ZIP = r"(?i)[^./\\:][^/\\:]*/game\.ya?ml"
_MOST_UNPACKED = 1024 * 2**20
_MOST_FILES = 20_000


@dataclass(frozen=True, slots=True)
class Aliases:
    """What to call the files of temporary folders: `v1.0:rules.yaml`."""

    prefixes: dict[Path, str] = field(default_factory=dict)

    def place(self, where: Location) -> Location:
        return replace(where, file=self._renamed(where.file))

    def fault(self, fault: Fault) -> Fault:
        return replace(fault, where=self.place(fault.where), message=self._renamed(fault.message))

    def _renamed(self, text: str) -> str:
        for folder in sorted(self.prefixes, reverse=True):
            for spelling in (str(folder), Location.of(folder).file):
                text = self.prefixes[folder].join(re.split(rf"{re.escape(spelling)}[/\\]", text))
        return text


@dataclass(frozen=True, slots=True)
class Edition:
    game: Game
    name: str
    """Its revision, or the name of its folder or snapshot."""
    aliases: Aliases = field(default_factory=Aliases)
    undated: Sequence[Path] = ()
    """Games that it extends which the revision doesn't hold, and are read as they are today."""


@contextmanager
def old_edition(game: Game, since: str | Path) -> Iterator[Edition]:
    """The game or the release's snapshot that `since` names, or else this game at that revision.

    Its files last until the context ends. A folder's trust doesn't reach its earlier editions.
    """
    if since and (folder := find_game(since)):
        yield Edition(load_game(folder, allow_code=game.allow_code), folder.name)
        return
    is_snapshot = Path(since).suffix.lower() == ".zip"
    read, aliases = _from_snapshot if is_snapshot else _from_revision, Aliases()
    with TemporaryDirectory(prefix="boutbook-", ignore_cleanup_errors=True) as temporary:
        try:
            yield read(game, str(since), Path(temporary).resolve(), aliases)
        except Untrusted as refusal:
            problem = (
                "this edition's engine is a Python program, and saved trust covers only a folder "
                "as it is today: if you trust this one too, add --allow-code"
            )
            raise ContentError(Fault(aliases.place(refusal.faults[0].where), problem)) from refusal
        except ContentError as error:
            raise ContentError(*map(aliases.fault, error.faults)) from error


def _from_snapshot(game: Game, since: str, into: Path, aliases: Aliases) -> Edition:
    file = Path(since)
    if not file.is_file():
        raise UsageError(f"there is no file {file}")
    folder = into / _unpack(file, into)
    aliases.prefixes[folder] = f"{file.name}:"
    return Edition(load_game(folder, allow_code=game.allow_code), file.stem, aliases)


def _unpack(file: Path, into: Path) -> str:
    """Unpack a zip that holds one game's folder, and give that folder's name."""
    try:
        with ZipFile(file) as archive:
            refuse_newer(stamped(archive.comment.decode("latin-1")), Location.of(file))
            games = [name for name in archive.namelist() if re.fullmatch(_GAME_IN_A_ZIP, name)]
            if len(games) != 1:
                problem = f'is not a snapshot: name the file that ends in "{SNAPSHOT_ENDING}"'
            elif sum(entry.file_size for entry in archive.infolist()) > _MOST_UNPACKED:
                problem = f"holds over {_MOST_UNPACKED >> 20} MB: unpack it, and name its folder"
            elif len(archive.infolist()) > _MOST_FILES:
                problem = f"holds over {_MOST_FILES:,} files: unpack it, and name its folder"
            elif stray := next(filter(why_outside, archive.namelist()), None):
                problem = f'holds "{stray}", which would be unpacked outside its folder'
            else:
                archive.extractall(into)
                return games[0].partition("/")[0]
    except (BadZipFile, zlib.error, EOFError, RuntimeError, OSError) as error:
        problem = f"can't be read as a release's snapshot: {error}"
    raise ContentError(Fault(Location.of(file), problem))


def _from_revision(game: Game, since: str, into: Path, aliases: Aliases) -> Edition:
    own = game.folders.own
    revision = Revision.named(since, own)
    if not revision.has_manifest(own):
        missing = (own / MANIFEST).relative_to(revision.top).as_posix()
        advice = "name a later revision or, if the game has moved, a folder with the old edition"
        raise UsageError(f"{game.title} didn't exist at {since}, which has no {missing}: {advice}")
    chain = _chain(revision, own, into / revision.top.name, aliases)
    if not game.allow_code and (errors := list(check_parent_trust(chain))):
        raise ContentError(*errors)
    old = Game(Folders(tuple(chain.values())), {}, allow_code=game.allow_code)
    undated = [at for at, read in chain.items() if at == read and at.parent != BUILT_IN]
    return Edition(old, revision.name, aliases, undated)


def _chain(revision: Revision, own: Path, into: Path, aliases: Aliases) -> Mapping[Path, Path]:
    """The game's folder and those that it extended then, each with the place to read it from."""
    chain, folder = {}, own
    while True:
        chain[folder] = folder
        if revision.has_manifest(folder):
            chain[folder] = copy = revision.copy(folder, into)
            way = "" if folder == own else f"{Path(os.path.relpath(folder, own)).as_posix()}/"
            aliases.prefixes[copy] = f"{revision.name}:{way}"
        if not (named := parent_named(folder, copy=chain[folder])):
            return chain
        name, where = named
        beside = (folder / (Path(name).parent if is_manifest(Path(name)) else name)).resolve()
        parent = beside if revision.has_manifest(beside) else find_game(name, beside=folder)
        if parent is None or parent in chain:
            problem = "leads back to a game that extends it" if parent else "is not a game"
            raise ContentError(Fault(where, f'"{name}" {problem}'))
        folder = parent
