"""Hearing of saves in a game's folder, and in those that it extends."""

import os
import re
import time
from collections.abc import Generator
from contextlib import suppress
from itertools import filterfalse
from pathlib import Path

import watchfiles

from ..faults import BoutbookError
from ..load.engine_inputs import StatSignature, get_read_signatures, get_stat_signature
from ..load.lineage import chain_of

_SCRATCH = re.compile(
    r"[.#].*|~\$.*|.*~|4913|__pycache__|.*(\.(sw[a-px]|tmp|bak|kate-swp)|___jb_\w+)", re.IGNORECASE
)
"""Hidden files, and what editors leave beside the one that they save."""
_PAUSE = 0.1
"""In seconds. A save may be several writes and renames, and is over after this much quiet."""
_LONGEST_SAVE = 2.0


def is_scratch(name: str) -> bool:
    """Whether a file or folder of this name is nothing that a page is made from."""
    return bool(_SCRATCH.fullmatch(name))


class Watcher:
    """It listens from when it is made, so no save is missed while its owner is busy."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._events: Generator[object] | None = None
        self._chain: list[Path] = []
        self._signatures: dict[Path, StatSignature] = {}
        """Of the files that an engine had read when the last wait ended."""
        self._news, self._asked = False, 0.0
        self._listen()

    def has_news(self) -> bool:
        """Whether anything has been saved since the last wait. It is cheap to ask often."""
        if not self._news and time.monotonic() - self._asked > 3 * _PAUSE:
            self._news = self._heard()
        return self._news

    def wait(self) -> None:
        """Return once something has been saved, and the save is over."""
        while not (self._news or self._heard()):
            time.sleep(_PAUSE)
        limit = time.monotonic() + _LONGEST_SAVE
        while time.monotonic() < limit:
            time.sleep(_PAUSE)
            if not self._is_stirring():
                break
        # Folders may have come or gone, and the chain may be another.
        self._listen()

    def close(self) -> None:
        if self._events:
            self._events.close()
        self._events = None

    def _listen(self) -> None:
        self.close()
        self._chain, self._asked = chain_of(self._folder), time.monotonic()
        self._signatures = {path: get_stat_signature(path) for path in get_read_signatures()}
        folders = _folders_in(self._chain)
        # Where the system has no more watches to give, looking again and again still works.
        for polling in (None, True) if folders else ():
            with suppress(OSError, RuntimeError):
                events = watchfiles.watch(
                    *map(_for_watchfiles, folders),
                    watch_filter=lambda _, path: not is_scratch(Path(path).name),
                    recursive=False,
                    step=10,
                    rust_timeout=1,
                    yield_on_timeout=True,
                    force_polling=polling,
                    ignore_permission_denied=True,
                )
                next(events)  # A generator does nothing until it is first asked.
                self._events = events
                break
        self._news = folders != _folders_in(self._chain)

    def _heard(self) -> bool:
        self._asked = time.monotonic()
        return (
            self._is_stirring()
            or chain_of(self._folder) != self._chain
            or self._has_engine_input_changed()
        )

    def _has_engine_input_changed(self) -> bool:
        """Poll the files that an engine has read, which may be outside every watched directory."""
        return any(
            get_stat_signature(path) != self._signatures.get(path, signature)
            for path, signature in get_read_signatures().items()
        )

    def _is_stirring(self) -> bool:
        try:
            return bool(self._events and next(self._events))
        except OSError, RuntimeError:
            # Something vanished as it was looked at, which is news too.
            self._events = None
            return True


def _for_watchfiles(folder: str) -> str:
    """It spells paths in UTF-8, whatever the locale."""
    try:
        return os.fsencode(folder).decode()
    except UnicodeDecodeError:
        raise BoutbookError(f"{folder} can't be watched: rename it, as it is not UTF-8") from None


def _folders_in(chain: list[Path]) -> set[str]:
    """A recursive watch would take in all of `.git`, and follow links out of the game."""
    found = set()
    for top in chain:
        for folder, within, _ in os.walk(top):
            within[:] = filterfalse(is_scratch, within)
            found.add(folder)
    return found
