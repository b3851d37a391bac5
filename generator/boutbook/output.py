"""Writing files so that a failure or an interruption leaves the earlier ones whole."""

import filecmp
import os
import stat
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from .confinement import game_around, is_same_file, real, within
from .faults import ContentError, Fault, Faults, Location, UsageError
from .file_names import is_spellable
from .locks import at_work_in, is_deserted
from .stopping import tidied, unbroken
lazy from .pdf_user_data import describe_user_data

type Content = bytes | Callable[[BinaryIO], object]
"""A file's bytes or, if they are too many to hold twice, what writes them."""

DRAFTS = ".boutbook-*.tmp"
"""What a file is called until it is whole."""
_LONGEST_WRITE = 24 * 3600
"""In seconds. Where there are no locks, only its age shows that a draft has been abandoned."""
_PAUSES = (0.05, 0.2, 0.75)
"""On Windows, a virus scanner or an indexer holds each new file for a moment."""
_PDF_HEADER_RANGE = 1024
"""Viewers accept a PDF whose header is within this many bytes of its start."""


def write_files(
    files: Mapping[Path, Content] | Iterable[tuple[Path, Content]], *, force: bool = False
) -> None:
    """Write every file in full beside its place, and only then move them all in.

    A file keeps its permissions. A link in a file's place is replaced, and a link out of a game's
    folder is never written through. The drafts of a process that was killed are cleared away.
    Without `force`, nothing is written if any target is a PDF that holds a user's data.
    """
    drafts: dict[Path, Path] = {}
    folders: set[Path] = set()
    with ExitStack() as stack, tidied(lambda: _remove(drafts)):
        for path, content in files.items() if isinstance(files, Mapping) else files:
            with _blaming(path):
                _require_clear_way(path)
                if path.parent not in folders:
                    folders.add(path.parent)
                    path.parent.mkdir(parents=True, exist_ok=True)
                    _clear_abandoned_drafts(path.parent)
                    stack.enter_context(at_work_in(path.parent))
                drafts[draft := _draft_in(path.parent)] = path
                _write(draft, content, like=path)
        if not force:
            require_no_user_data(path for draft, path in drafts.items() if _differs(draft, path))
        # Files may belong together, as a script and its approval do.
        with unbroken():
            for draft, path in list(drafts.items()):
                with _blaming(path):
                    _move_in(draft, path)
                del drafts[draft]


def require_no_user_data(paths: Iterable[Path]) -> None:
    """Raise `ContentError` for each of `paths` that is a PDF with typed data or annotations."""
    faults = Faults()
    for path in paths:
        with _blaming(path):
            if _is_pdf(path) and (reason := describe_user_data(path)):
                advice = "move it or write elsewhere to keep it, or add --force to replace it"
                faults.add(Location.of(path), f"{reason}: {advice}")
    faults.raise_any()


def _is_pdf(path: Path) -> bool:
    # Replacing a symlink leaves its target intact.
    if not path.is_file(follow_symlinks=False):
        return False
    with path.open("rb") as file:
        start = file.read(_PDF_HEADER_RANGE)
    # A text file may merely mention the header.
    return start.startswith(b"%PDF-") or (path.suffix.lower() == ".pdf" and b"%PDF-" in start)


def _differs(draft: Path, path: Path) -> bool:
    """Compare bytes first, which spares a cached build from importing and running pypdf."""
    with suppress(OSError):
        return not filecmp.cmp(draft, path, shallow=False)
    return True


def require_unread(files: Iterable[Path], read: Iterable[Path]) -> None:
    """A filled form is a PDF too, and may be all that there is of its fighter."""
    sources = set(read)
    for file in files:
        if file.exists() and any(is_same_file(file, each) for each in sources):
            raise UsageError(
                f"that would overwrite a file that was read, {file}: write somewhere else"
            )


def require_room(path: Path) -> None:
    """Raise now what would keep a file from being written later. It leaves nothing behind."""
    with _blaming(path):
        _require_clear_way(path)
        draft = _draft_in(next(up for up in path.absolute().parents if up.exists()))
        with tidied(lambda: _remove([draft])):
            _write(draft, b"?", like=path)


def _draft_in(folder: Path) -> Path:
    return folder / DRAFTS.replace("*", os.urandom(6).hex())


def _write(draft: Path, content: Content, *, like: Path) -> None:
    with draft.open("xb") as file:
        # There may be no such file, or no permissions on this kind of disk, or no right to them.
        with suppress(OSError):
            if stat.S_ISREG((old := like.lstat()).st_mode) and sys.platform != "win32":
                os.fchmod(file.fileno(), old.st_mode & 0o777)
                os.fchown(file.fileno(), -1, old.st_gid)
                os.fchown(file.fileno(), old.st_uid, -1)
        if isinstance(content, bytes):
            file.write(content)
        else:
            content(file)
        file.flush()
        os.fsync(file.fileno())


def _move_in(draft: Path, path: Path) -> None:
    for pause in (*_PAUSES, None):
        try:
            draft.replace(path)
            return
        except PermissionError as error:
            if sys.platform != "win32":
                raise
            if pause is None:
                problem = "can't be replaced: close it in any program that has it open"
                raise ContentError(Fault(Location.of(path), problem)) from error
            time.sleep(pause)


def _clear_abandoned_drafts(folder: Path) -> None:
    # Listed first: whoever began one of these is still at work, or else is gone for good.
    if drafts := list(folder.glob(DRAFTS)):
        _remove(drafts if is_deserted(folder) else filter(_is_old, drafts))


def _is_old(draft: Path) -> bool:
    with suppress(OSError):
        return time.time() - draft.lstat().st_mtime > _LONGEST_WRITE
    return False


def _remove(drafts: Iterable[Path]) -> None:
    for draft in drafts:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        problem = f"can't be written: {error.strerror or error}"
        raise ContentError(Fault(Location.of(path), problem)) from error


def _require_clear_way(path: Path) -> None:
    if problem := _what_is_in_the_way(path):
        raise ContentError(Fault(Location.of(path), problem))
    if blocker := next((up for up in path.parents if up.is_file()), None):
        problem = f"is a file, but must be a folder to hold {path.name}"
        raise ContentError(Fault(Location.of(blocker), problem))


def _what_is_in_the_way(path: Path) -> str | None:
    if not is_spellable(path):
        return "has a letter that this locale lacks: use a UTF-8 locale, or set PYTHONUTF8=1"
    _require_no_way_out(path)
    if path.is_dir():
        return "is a folder: name a file to write"
    if path.exists() and not path.is_file():
        return "is a device or a pipe: name a file to write"
    if path.is_file() and not path.lstat().st_mode & stat.S_IWUSR:
        return "is read-only: allow it to be written, or delete it"
    return None


def _require_no_way_out(path: Path) -> None:
    """A game may come with a link where `build/` or `approved/` would be."""
    for folder in path.absolute().parents:
        if folder.is_symlink() and (game := game_around(link := real(folder.parent) / folder.name)):
            within(game, link)
