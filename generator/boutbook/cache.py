"""Work that is kept on disk, under a digest of all that it was made from.

Nothing depends on it: an entry that is missing, damaged or can't be written is made again.
"""

import hashlib
import os
import sys
from contextlib import suppress
from pathlib import Path
from secrets import token_hex

from platformdirs import user_cache_path

from .stopping import tidied

ROOM = 500_000_000
"""The bytes that one shelf may hold. Beyond that, what was used longest ago is dropped."""
_SEAL = hashlib.sha256().digest_size

_held: dict[Path, int] = {}
"""The bytes on each shelf when this process last counted them, and those that it has put since."""


def cache_folder() -> Path:
    chosen = os.environ.get("BOUTBOOK_CACHE_DIR")
    return Path(chosen or user_cache_path("boutbook", appauthor=False))


def digest(*parts: str | bytes) -> str:
    whole = hashlib.sha256()
    for part in parts:
        content = part.encode(errors="surrogatepass") if isinstance(part, str) else part
        whole.update(b"%d:%b" % (len(content), content))
    return whole.hexdigest()


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def libraries() -> str:
    """A digest of this Python's version, and of those of all that it has installed."""
    names = [found.name for at in sys.path if at for found in Path(at).glob("*.dist-info")]
    return digest(sys.version, *sorted(set(names)))


class Shelf:
    """One kind of entry. Any number of processes may use it at once."""

    def __init__(self, name: str, room: int | None = None) -> None:
        self._folder, self._room = cache_folder() / name, room

    def get(self, key: str) -> bytes | None:
        path = self._folder / key
        try:
            entry = path.read_bytes()
        except OSError:
            return None
        seal, value = entry[:_SEAL], entry[_SEAL:]
        if seal != _seal(key, value):
            return None
        with suppress(OSError):
            os.utime(path)
        return value

    def put(self, key: str, value: bytes) -> None:
        draft, room = self._folder / f"{token_hex(8)}.tmp", self._room or ROOM
        with suppress(OSError):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with tidied(lambda: draft.unlink(missing_ok=True)):
                size = draft.write_bytes(_seal(key, value) + value)
                draft.replace(self._folder / key)
            held = _held.get(self._folder, room) + size
            # A full shelf is left with some room, or each entry would have it counted again.
            _held[self._folder] = held if held <= room else self._cut_down_to(0.9 * room)

    def _cut_down_to(self, room: float) -> int:
        """Keep what was used last, and say how many bytes that is."""
        entries = []
        for path in self._folder.iterdir():
            # Another process may be doing the same.
            with suppress(OSError):
                entries.append((path.stat(), path))
        seen = kept = 0
        for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime_ns):
            if (seen := seen + status.st_size) <= room:
                kept = seen
            else:
                with suppress(OSError):
                    path.unlink()
        return kept


def _seal(key: str, value: bytes) -> bytes:
    return bytes.fromhex(digest(key, value))
