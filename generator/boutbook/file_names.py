"""Names for files that hold on every system: those that we make, and those that we find."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path

LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")
"""What macOS and Windows leave in a folder, and don't show."""
_NEVER_SOURCE = ("__pycache__", "*.pyc", "*.pdf", "*.zip", "*~", ".*", *LITTER)
LONGEST_PATH = 1024
_MOST_BYTES = 100
"""File systems allow 255, and Windows allows little more for a whole path."""
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]")


def may_be_source(name: str) -> bool:
    """Whether a file or folder of this name could be part of a game, and isn't a by-product."""
    return not any(fnmatchcase(name.casefold(), each.casefold()) for each in _NEVER_SOURCE)


def safe_file_name(name: str) -> str:
    """A name with no suffix that Linux, macOS and Windows all take: `dez-okoro`.

    Letters and digits of every script are kept, in lower case.
    """
    text = unicodedata.normalize("NFC", re.sub("['’\ufe00-\ufe0f]", "", name).lower())
    words = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text).split()
    stem = "-".join(words).encode()[:_MOST_BYTES].decode(errors="ignore").rstrip("-")
    return f"{stem}-fighter" if _WINDOWS_DEVICE.fullmatch(stem) else stem or "fighter"


def distinct_file_names(names: Iterable[str]) -> list[str]:
    """A safe name for each, in order. Those that a file system might confuse are numbered."""
    files: dict[str, str] = {}
    tries: Counter[str] = Counter()
    for stem in map(safe_file_name, names):
        file = stem
        while _folded(file) in files:
            tries[stem] += 1
            file = f"{stem}-{tries[stem] + 1}"
        files[_folded(file)] = file
    return list(files.values())


def as_written(name: str) -> str:
    """A name from the disk, as a game's text would have it.

    macOS may store an accent apart from its letter, and a name may be UTF-8 in any locale.
    """
    with suppress(UnicodeError):
        name = os.fsencode(name).decode()
    return unicodedata.normalize("NFC", name)


def legible(name: str) -> str:
    """The same, to put on a page or in a comment: a byte that is no letter becomes `?`."""
    return as_written(name).encode(errors="replace").decode()


def as_on_disk(folder: Path, name: str | Path) -> Path:
    """The path that a name in a game's text stands for, or would: the reverse of `as_written`."""
    if str(name).isascii() or len(str(name)) >= LONGEST_PATH:
        return folder / name
    for part in Path(name).parts:
        forms = [part, *(unicodedata.normalize(form, part) for form in ("NFC", "NFD"))]
        in_utf_8 = [os.fsdecode(form.encode(errors="surrogatepass")) for form in forms]
        spellings = [*filter(is_spellable, forms), *in_utf_8]
        folder /= next((each for each in spellings if os.path.lexists(folder / each)), spellings[0])
    return folder


def is_spellable(name: str | Path) -> bool:
    """Whether the locale has all its letters."""
    try:
        os.fsencode(name)
    except UnicodeEncodeError:
        return False
    return True


def _folded(name: str) -> str:
    # Windows compares names in capitals, and macOS by their folded, decomposed letters.
    return unicodedata.normalize("NFD", name.upper().casefold())
