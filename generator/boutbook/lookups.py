"""Hearing of each file that is looked for, whether or not it is there."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import Context, ContextVar
from pathlib import Path
from typing import NamedTuple

from .cache import digest, file_digest

MISSING = "missing"
"""The digest of a path that is neither a readable file nor a directory."""


class Lookup(NamedTuple):
    folder: str
    name: str
    is_pattern: bool = False
    is_unconfined: bool = False
    """Whether a trusted engine read it, so that it may be anywhere and links are followed."""


type Listener = Callable[[Lookup], object]

_LISTENER: ContextVar[Listener | None] = ContextVar("listener", default=None)


@contextmanager
def listening(listener: Listener | None) -> Iterator[None]:
    token = _LISTENER.set(listener)
    try:
        yield
    finally:
        _LISTENER.reset(token)


def run_in_new_context[T](function: Callable[[], T]) -> T:
    """Call `function` with every context variable reset, except for the lookup listener."""
    context = Context()
    context.run(_LISTENER.set, _LISTENER.get())
    return context.run(function)


def note_unconfined(path: Path) -> None:
    if listener := _LISTENER.get():
        listener(Lookup(str(path.parent), path.name, is_unconfined=True))


def digest_path(path: Path) -> str:
    """Digest a file's content or a directory's listing, following any link."""
    try:
        if path.is_dir():
            names = sorted(each.name for each in path.iterdir() if each.name != "__pycache__")
            return digest("directory", *names)
        return file_digest(path) if path.is_file() else MISSING
    except OSError:
        return MISSING


def note(folder: Path, name: str | Path, *, is_pattern: bool = False) -> None:
    """Call it before the file is read."""
    if listener := _LISTENER.get():
        listener(Lookup(str(folder), str(name), is_pattern))


def matching(folder: Path, pattern: str) -> list[Path]:
    """Only their names are noted."""
    note(folder, pattern, is_pattern=True)
    return sorted(folder.glob(pattern))
