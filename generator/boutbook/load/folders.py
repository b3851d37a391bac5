"""Where a game's files are."""

import posixpath
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ..confinement import MANIFEST as MANIFEST
from ..confinement import has_manifest, is_manifest, within
from ..faults import ContentError, Fault, Location, listed, suggest
from ..file_names import as_on_disk, as_written
from ..lookups import matching
from ..spellings import expand_pattern, get_sort_key, normalize_name
from .file_collections import get_collection, is_excluded, select_members
from .offers import Offer, offers

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data beside the code; a checkout keeps it at its root.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent.parent

BUILT_IN = _DATA / "content"
SHARED = _DATA / "templates"
COPIED_PARENT = "extended-game"
"""Where a copy or a snapshot holds the game that it extends."""
SHARED_PREFIX = "boutbook/"
"""Names that start with this are found among the shared templates, not in a game."""


def built_in_games() -> list[str]:
    """The ids of the games that come with Boutbook."""
    return sorted(manifest.parent.name for manifest in BUILT_IN.glob(f"*/{MANIFEST}"))


class Installed(NamedTuple):
    """The games of installed packages, by id."""

    folders: dict[str, Path]
    problems: dict[str, str]
    """Why each of the others can't be used."""


def installed_games() -> Installed:
    by_id: dict[str, list[Offer]] = {}
    for offer in sorted(offers()):
        by_id.setdefault(offer.id, []).append(offer)
    found = Installed({}, {})
    for name, (offer, *rivals) in by_id.items():
        makers = listed(each.by for each in (offer, *rivals))
        if name in built_in_games():
            found.problems[name] = f"{makers} offers it, but a built-in game has that id"
        elif rivals:
            found.problems[name] = f"{makers} each offer a game of that id: uninstall all but one"
        elif folder := next(filter(has_manifest, offer.places()), None):
            found.folders[name] = folder
        else:
            lack = f'there is no {name}/{MANIFEST} in a package "{offer.package}"'
            found.problems[name] = (
                f"{makers} offers it, but {lack}: reinstall it, or tell its maker"
            )
    return found


def games_by_id() -> dict[str, Path]:
    """The built-in games, and then the installed ones."""
    return {name: BUILT_IN / name for name in built_in_games()} | installed_games().folders


def game_hint(name: str) -> str:
    """The end of a message about a game that isn't found."""
    problem = installed_games().problems.get(name)
    return f": {problem}" if problem else suggest(name, games_by_id())


def find_game(name: str | Path, *, beside: Path | None = None) -> Path | None:
    """The folder of a game: the folder of that name if it is a game, or else one with that id."""
    folder = as_on_disk(beside or Path(), name)
    if is_manifest(folder):
        folder = folder.parent
    if has_manifest(folder):
        return folder.resolve()
    if str(name) in built_in_games():
        return BUILT_IN / name
    return installed_games().folders.get(str(name))


@dataclass(frozen=True, slots=True)
class Folders:
    """A game's folder and those that it extends, child first. Only the first is ever written."""

    chain: tuple[Path, ...]
    lent: Mapping[str, Path] = field(default_factory=dict)
    """Fonts that the user named or has installed, by the names that we give them."""
    removed: Mapping[Path, frozenset[str]] = field(default_factory=dict)
    """For a folder, the names of the files that it doesn't inherit."""

    @property
    def own(self) -> Path:
        return self.chain[0]

    def find_all(self, name: str) -> list[Path]:
        """Every file of that name, child first.

        A name such as `../x` is not found, and a link that leads out of its folder is a fault.
        """
        if name in self.lent:
            return [self.lent[name]]
        roots = (SHARED,) if name.startswith(SHARED_PREFIX) else self._holders(name)
        name = name.removeprefix(SHARED_PREFIX)
        return [path for root in roots if (path := within(root, name)) and path.is_file()]

    def find(self, name: str) -> Path | None:
        return next(iter(self.find_all(name)), None)

    def glob(self, pattern: str) -> dict[str, Path]:
        """Return the matching files by name, in natural order. A child's hides its parent's.

        `pattern` matches every spelling of a name. `book/*.md`, `roster/*.yaml` and
        `examples/*.yaml` match the members of those collections, in subdirectories too.
        """
        collection = get_collection(pattern)
        if collection:
            pattern = pattern.replace("/", "/**/", 1)
        spellings: dict[str, str] = {}
        # The parent's spelling is kept, because its text refers to ready-mades and examples by it.
        for root in reversed(self.chain):
            for name in sorted(_list_names(root, pattern)):
                if not (collection and is_excluded(name)):
                    spellings.setdefault(normalize_name(name), name)
        names = sorted(spellings.values(), key=get_sort_key)
        if collection:
            names = select_members(collection, names, Folders(self.chain).find_all)
        return {name: path for name in names if (path := self.find(name))}

    def by_stem(self, pattern: str) -> dict[str, Path]:
        """Return the matching files by stem. A child's hides its parent's in any subdirectory."""
        return {stem: paths[0] for stem, paths in self.group_by_stem(pattern).items()}

    def group_by_stem(self, pattern: str) -> dict[str, list[Path]]:
        """Return the matching files of each stem, child first, and at most one per game."""
        layers: dict[str, dict[int, Path]] = {}
        stems: dict[str, str] = {}
        for name in self.glob(pattern):
            key = (stem := PurePosixPath(name).stem).lower()
            stems.setdefault(key, stem)
            for depth, root in enumerate(self._holders(name)):
                if not (path := Folders((root,)).find(name)):
                    continue
                if (other := layers.setdefault(key, {}).setdefault(depth, path)) != path:
                    problem = (
                        f"has the same name as {other.relative_to(root).as_posix()}, and text "
                        "refers to it by that name alone: rename one of them"
                    )
                    raise ContentError(Fault(Location.of(path), problem))
        return {
            stems[key]: [paths[depth] for depth in sorted(paths)] for key, paths in layers.items()
        }

    def names(self, pattern: str) -> set[str]:
        """Of all that matches and is neither hidden nor a folder, even if it has been removed."""
        return {name for root in self.chain for name in _list_names(root, pattern)}

    def is_removed(self, root: Path, name: str) -> bool:
        """Return whether a descendant of the game in `root` lists `name` under `remove`."""
        return root not in self._holders(name)

    def get_root(self, path: Path) -> Path:
        """Return the directory in the chain that a found file belongs to. They can be nested."""
        return max(filter(path.is_relative_to, self.chain), key=lambda root: len(root.parts))

    def _holders(self, name: str) -> tuple[Path, ...]:
        """The chain, as far as the folder that removes a file."""
        for depth, root in enumerate(self.chain, 1):
            removed = self.removed.get(root)
            if removed and normalize_name(posixpath.normpath(name)) in _normalize_names(removed):
                return self.chain[:depth]
        return self.chain


@lru_cache(maxsize=16)
def _normalize_names(names: frozenset[str]) -> frozenset[str]:
    return frozenset(map(normalize_name, names))


def _list_names(root: Path, pattern: str) -> set[str]:
    """Return the names of the files under `root` that match `pattern` and are not hidden."""
    found = (
        path.relative_to(root)
        for each in expand_pattern(pattern)
        for path in matching(root, each)
        if path.is_symlink() or not path.is_dir()
    )
    visible = (path for path in found if not any(part[0] == "." for part in path.parts))
    return {as_written(path.as_posix()) for path in visible}
