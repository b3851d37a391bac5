"""Keeping the names in a game's files from leading out of its folder."""

import os
import posixpath
from pathlib import Path

from .faults import ContentError, Fault, Location
from .file_names import LONGEST_PATH, as_on_disk, is_spellable
from .lookups import note
from .spellings import list_spellings, normalize_name

MANIFEST = "game.yaml"

_ADVICE = "copy the file into the folder"


class LinkError(ContentError):
    """A symbolic link leads out of a game's folder. The fault is at the link."""

    def __init__(self, link: Path) -> None:
        problem = (
            f"is a link to {link.readlink()}, which is outside the game's folder: "
            "put a copy in the link's place"
        )
        super().__init__(Fault(Location.of(link), problem))
        self.sentence = f"{Location.of(link)} {problem}"
        """For a fault at the line that named the link."""

    def __reduce__(self) -> tuple[type[ContentError], tuple[Fault, ...]]:
        return ContentError, self.faults


def real(path: Path) -> Path:
    """Where a path leads. Unlike `Path.resolve`, it bears a loop of links."""
    return Path(os.path.realpath(path))


def spelt(path: Path) -> Path:
    """Where a path would lead if there were no links. It doesn't touch the disk, or a network's."""
    return Path(os.path.normpath(path))


def is_same_file(one: Path, other: Path) -> bool:
    """Even by names that differ in case or in how their accents are stored, as macOS allows."""
    try:
        return one.samefile(other)
    except OSError, ValueError:
        return real(one) == real(other)


def game_around(path: Path) -> Path | None:
    """The folder of the game that a real path lies in."""
    return next((up for up in path.parents if list_spellings(up, MANIFEST)), None)


def is_manifest(path: Path) -> bool:
    return normalize_name(path.name) == MANIFEST


def has_manifest(directory: Path) -> bool:
    return is_a_name(directory) and any(map(os.path.isfile, list_spellings(directory, MANIFEST)))


def get_manifest_path(directory: Path) -> Path:
    """Return the path of a game's `game.yaml`, as it is spelled on disk."""
    return resolve_spelling(directory, MANIFEST)


def resolve_spelling(root: Path, name: str | Path) -> Path:
    """Return the path under `root` of the file that has any spelling of `name`.

    Without such a file, it is the path that `name` would be created at. An absolute `name` is
    returned as it is. Raises `ContentError` if different files have spellings of `name`.
    """
    path = root / name
    if not spelt(path).is_relative_to(spelt(root)):
        return path
    if not str(name).isascii():
        path = as_on_disk(root, name)
    if Path(name).anchor or not is_a_name(path):
        return path
    spellings = list_spellings(root, posixpath.normpath(Path(name).as_posix()))
    if len(spellings) > 1:
        files = {real(each): each for each in spellings if not each.is_dir()}
        if len(files) > 1 and all(each.is_relative_to(real(root)) for each in files):
            first, second, *_ = files.values()
            problem = (
                f"has the same name as {os.path.relpath(first, second.parent)}, ignoring case and "
                "the spelling of the extension: delete or rename one of them"
            )
            raise ContentError(Fault(Location.of(second), problem))
        spellings = list(files.values()) or spellings
    return spellings[0] if spellings and path not in spellings else path


def within(root: Path, name: str | Path) -> Path | None:
    """Where a name leads from a real folder, unless it is spelt so as to leave that.

    A relative name matches any spelling of the file: see `resolve_spelling`.
    Raises `LinkError` if a link takes it out, whether or not anything is there.
    """
    path = resolve_spelling(root, name)
    if not is_a_name(path) or not spelt(path).is_relative_to(root):
        return None
    note(root, name)
    if (target := real(path)).is_relative_to(root):
        return target
    steps = (*reversed(path.parents), path)
    links = [step for step in steps if step.is_relative_to(root) and step.is_symlink()]
    if not links:
        return None
    raise LinkError(next((each for each in links if not real(each).is_relative_to(root)), links[0]))


def is_a_name(path: Path) -> bool:
    """Whether a file could be called this. Asking the disk about any other is an error."""
    if not is_spellable(path) or len(raw := os.fsencode(path)) >= LONGEST_PATH:
        return False
    return b"\0" not in raw and max(map(len, raw.split(os.sep.encode()))) < 256


def why_outside(name: str) -> str | None:
    """What is wrong with a name that could be no file of any game."""
    if "://" in name and not name.startswith("file:///"):
        return f'"{name}" is on the network, which a game never uses: {_ADVICE}'
    path = spelt(Path(name))
    if path.anchor or path.parts[:1] == ("..",):
        return f'"{name}" is outside the game\'s folder: {_ADVICE}'
    return None


def require_near(name: str, start: Path, game: Path, where: Location) -> None:
    """Raise unless a path from `start` leads into the folder `game`, or to one beside it."""

    def is_near(path: Path) -> bool:
        folder = path.parent if is_manifest(path) else path
        return folder.is_relative_to(game) or folder.parent == game.parent != folder

    path = start / name
    # Asking about another computer's folder would have Windows log in to it.
    if path.drive == start.drive:
        path = as_on_disk(start, name)
    if not is_a_name(path):
        problem = "this is not the name of a folder"
    elif not is_near(spelt(path)):
        problem = f'"{name}" is too far away'
    elif not is_near(real(path)):
        problem = f'"{name}" leads through a link to {real(path)}'
    else:
        return
    advice = (
        "a game can name only a built-in or installed game, or a folder inside or beside its own"
    )
    raise ContentError(Fault(where, f"{problem}: {advice}"))
