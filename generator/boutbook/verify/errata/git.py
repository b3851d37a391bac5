"""Reading a folder as it was at a git revision. The working tree and the index are never used."""

import io
import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ...confinement import is_manifest, is_same_file, real, within
from ...faults import BoutbookError, ContentError, Fault, Location, UsageError, suggest

_LINK = b"120000"
_ANOTHER_REPOSITORY = ("GIT_DIR", "GIT_WORK_TREE")
"""A hook has these set for its own repository, which need not be the game's."""
# A game may come with a repository, whose settings can name programs for git to run: to watch its
# files, as hooks, or to fetch what it lacks. These outrank any such settings.
_SETTINGS = ("core.fsmonitor=false", f"core.hooksPath={os.devnull}")
_OFFLINE = {"GIT_ALLOW_PROTOCOL": "none", "GIT_NO_LAZY_FETCH": "1"}


@dataclass(frozen=True, slots=True)
class Revision:
    name: str
    commit: str
    top: Path
    """The root of the working tree."""

    @classmethod
    def named(cls, name: str, folder: Path) -> Revision:
        """A tag, branch or commit of the repository that the folder lies in."""
        no_folder = f'"{name}" is not a game\'s folder'
        try:
            top = Path(os.fsdecode(_git(folder, "rev-parse", "--show-toplevel").rstrip(b"\r\n")))
        except FileNotFoundError as error:
            advice = "install git, or name a folder that holds the old edition"
            raise BoutbookError(f"{no_folder}, and a revision needs git: {advice}") from error
        except _RefusedError as error:
            problem = f"{Location.of(folder)} is not in a git repository that can be read"
            raise UsageError(f"{no_folder}, and {problem} ({error})") from error
        # Where names ignore case, git may spell the folder otherwise than the user has.
        top = next((up for up in (folder, *folder.parents) if is_same_file(up, top)), real(top))
        _require_its_own(folder, top)
        try:
            found = _git(top, "rev-parse", "--verify", "--end-of-options", f"{name}^{{commit}}")
        except _RefusedError as error:
            known = _git(top, "for-each-ref", "--format=%(refname:short)").decode(errors="replace")
            hint = suggest(name, known.split())
            raise UsageError(f"{no_folder}, or a revision of its repository{hint}") from error
        return cls(name, found.decode().strip(), top)

    def has_manifest(self, directory: Path) -> bool:
        """Return whether `directory` had any spelling of `game.yaml` at this revision."""
        if not directory.is_relative_to(self.top):
            return False
        paths = (self.top / name for _, _, name in self._entries(directory))
        return any(path.parent == directory and is_manifest(path) for path in paths)

    def copy(self, folder: Path, into: Path) -> Path:
        """Write out the folder as it was, with `into` standing for the root, and give its copy."""
        # `git archive` would leave out or rewrite whatever .gitattributes told it to.
        entries = list(self._entries(folder))
        wanted = b"".join(blob + b"\n" for _, blob, _ in entries)
        blobs = io.BytesIO(_git(self.top, "cat-file", "--batch", given=wanted))
        for mode, _, name in entries:
            size = blobs.readline().split()[-1]
            if not size.isdigit():
                raise BoutbookError(f"{self.name}:{name}: git has lost this file: fetch it again")
            content, path = blobs.read(int(size) + 1)[:-1], into / name
            if os.path.lexists(path) or not _is_within(path, into):
                continue
            path.parent.mkdir(parents=True, exist_ok=True)
            if mode != _LINK:
                path.write_bytes(content)
            elif _is_within(path.parent / os.fsdecode(content), into):
                with suppress(OSError):  # Windows lets few users make links.
                    path.symlink_to(os.fsdecode(content))
        return into / folder.relative_to(self.top)

    def _entries(self, path: Path) -> Iterator[tuple[bytes, bytes, str]]:
        """The mode, the blob and the name of each file at or under a path."""
        within = path.relative_to(self.top).as_posix()
        listing = _git(self.top, "ls-tree", "-r", "-z", self.commit, "--", within)
        for entry in listing.split(b"\0")[:-1]:
            facts, _, name = entry.partition(b"\t")
            mode, kind, blob = facts.split()
            if kind == b"blob":
                yield mode, blob, os.fsdecode(name)


def _require_its_own(folder: Path, top: Path) -> None:
    """Raise if a repository that came in a game's folder would have git read another one."""
    store, shared = (_place(folder, option) for option in ("--git-dir", "--git-common-dir"))
    if store.is_relative_to(folder):
        for path in store.rglob("*"):
            if path.is_symlink() and path.parent.name != "hooks":
                within(folder, path)
        borrows = (shared / "objects/info/alternates").exists()
        sound = top == folder and shared.is_relative_to(folder) and not borrows
    else:
        sound = not os.path.lexists(folder / ".git") or _claims(store, folder)
    if not sound:
        problem = "leads to files outside the game's folder: name a folder with the old edition"
        raise ContentError(Fault(Location.of(folder / ".git"), problem))


def _claims(store: Path, folder: Path) -> bool:
    """Whether a repository elsewhere names the folder as its worktree or its submodule."""
    if (note := store / "gitdir").is_file():
        return real(store / os.fsdecode(note.read_bytes().strip())).parent == folder
    named = _git(folder, "config", "--local", "--default=.", "core.worktree")
    return real(store / os.fsdecode(named.strip())) == folder


def _place(folder: Path, option: str) -> Path:
    return real(folder / os.fsdecode(_git(folder, "rev-parse", option).rstrip(b"\r\n")))


def _is_within(path: Path, folder: Path) -> bool:
    return real(path).is_relative_to(folder)


class _RefusedError(BoutbookError):
    """Git failed. The text is its own."""


def _program() -> str:
    """Windows would look first in the working folder, which may be the game's."""
    name = "git.exe" if os.name == "nt" else "git"
    places = (str(each / name) for each in map(Path, os.get_exec_path()) if each.is_absolute())
    if found := next(filter(shutil.which, places), None):
        return found
    raise FileNotFoundError(name)


def _git(folder: Path, *arguments: str, given: bytes = b"") -> bytes:
    settings = (word for setting in _SETTINGS for word in ("-c", setting))
    command = [_program(), *settings, "--literal-pathspecs", "-C", str(folder), *arguments]
    names = {name: value for name, value in os.environ.items() if name not in _ANOTHER_REPOSITORY}
    done = subprocess.run(command, input=given, capture_output=True, env=names | _OFFLINE)
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().partition("\n")[0]
        raise _RefusedError(f"git: {said.removeprefix('fatal: ')}")
    return done.stdout
