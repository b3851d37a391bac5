"""Where rosters come from: files, folders and standard input."""

import sys
from dataclasses import dataclass
from pathlib import Path

from ...faults import Faults, Location, UsageError, listed
from ...file_names import LITTER
from ...load.image_files import IMAGE_SUFFIXES
from ...load.text import read_bytes, read_stream
from ...spellings import get_sort_key

MAX_ROWS = 10_000
SEPARATORS = ",;\t|"
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
"""How their files start."""
YAML_SUFFIXES = (".yaml", ".yml", ".json", ".jsonl")
TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
_ROSTERS = (*YAML_SUFFIXES, *TABLE_SUFFIXES, ".pdf")
_PICTURES = (*IMAGE_SUFFIXES, ".bmp", ".tif", ".tiff")
_HIDDEN = (".", "~$", "__MACOSX", *LITTER)


@dataclass(frozen=True, slots=True)
class RosterFile:
    raw: bytes
    where: Location
    folder: Path
    """Where its portraits lie."""

    @classmethod
    def at(cls, path: Path) -> RosterFile:
        return cls(read_bytes(path), Location.of(path), path.parent)

    @classmethod
    def piped(cls) -> RosterFile:
        if sys.stdin is None or sys.stdin.isatty():
            raise UsageError("- stands for standard input, but nothing is piped in")
        where = Location("stdin")
        return cls(read_stream(sys.stdin.buffer, where), where, Path())


def files_within(folder: Path, faults: Faults, *, but: Path | None = None) -> list[Path]:
    """The rosters in and under a folder, with 2 before 10."""
    paths = [
        path
        for path in sorted(folder.rglob("*"), key=lambda path: get_sort_key(path.as_posix()))
        if not any(part.startswith(_HIDDEN) for part in path.relative_to(folder).parts)
        and path.suffix.lower() not in _PICTURES
        and path.is_file()
        and not (but and path.samefile(but))
    ]
    paths = [path for path in paths if not _is_our_printout(path)]
    rosters = [path for path in paths if path.suffix.lower() in _ROSTERS]
    where = Location.of(folder)
    if not rosters:
        faults.add(where, f"holds no roster: no file in it ends in {listed(_ROSTERS, 'or')}")
    elif others := [p.relative_to(folder) for p in paths if p.suffix.lower() not in _ROSTERS]:
        faults.add(where, f"skipped what is not named as a roster: {listed(others)}", warning=True)
    return rosters


def _is_our_printout(path: Path) -> bool:
    if path.suffix.lower() != ".pdf":
        return False
    from .form_answers import is_printout  # Reading PDFs is slow to import.

    return is_printout(path)
