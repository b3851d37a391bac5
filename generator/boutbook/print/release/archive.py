"""Zips that say nothing of when, where or by whom they were made."""

import stat
import zlib
from collections.abc import Mapping
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from ...faults import Location
from ...load.versions import STAMP, refuse_newer, stamped

_DATE = (2000, 1, 1, 0, 0, 0)
_UNIX = 3


def zipped(folder: str, files: Mapping[str, bytes]) -> bytes:
    """A zip that unpacks as one folder of these files."""
    whole = BytesIO()
    with ZipFile(whole, "w") as archive:
        archive.comment = STAMP.encode()
        for name in sorted(files):
            entry = ZipInfo(f"{folder}/{name}", _DATE)
            entry.create_system, entry.external_attr = _UNIX, (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, files[name], ZIP_DEFLATED)
    return whole.getvalue()


def refuse_if_newer(path: Path) -> None:
    with suppress(BadZipFile, OSError), ZipFile(path) as archive:
        refuse_newer(stamped(archive.comment.decode("latin-1")), Location.of(path))


def holds(path: Path, folder: str, files: Mapping[str, bytes]) -> bool:
    """Whether a zip has these files as they are, among any others."""
    try:
        with ZipFile(path) as archive:
            return all(archive.read(f"{folder}/{name}") == files[name] for name in files)
    except KeyError, BadZipFile, zlib.error:
        return False
