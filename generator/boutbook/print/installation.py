"""All that decides a PDF's bytes, but for the game: our code and templates, and the libraries."""

import ctypes
import os
from contextlib import suppress
from functools import cache
from pathlib import Path

import boutbook_engine

from ..cache import digest, libraries
from ..load.folders import SHARED

_SYSTEM_LIBRARIES = {
    "pango-1.0": "pango_version_string",
    "harfbuzz": "hb_version_string",
    "harfbuzz-subset": "hb_version_string",
}
_FILE_NAMES = ("lib{}.so.0", "lib{}.0.dylib", "/opt/homebrew/lib/lib{}.0.dylib", "lib{}-0.dll")
_MSYS2 = "C:/msys64/ucrt64/bin;C:/msys64/mingw64/bin"
"""The DLL directories that WeasyPrint searches by default."""


@cache
def installation() -> str:
    """A digest. It is of the files, as a checkout's code changes and its version doesn't."""
    packages = Path(__file__).parent.parent, Path(boutbook_engine.__file__).parent
    code = (path for package in packages for path in sorted(package.rglob("*.py")))
    templates = (path for path in sorted(SHARED.rglob("*")) if path.is_file())
    versions = (_version(*each) for each in _SYSTEM_LIBRARIES.items())
    return digest(libraries(), *versions, *(path.read_bytes() for path in (*code, *templates)))


def _version(library: str, function: str) -> bytes:
    """WeasyPrint knows it too, but takes longer to import than a whole build from the cache."""
    on_windows = os.environ.get("WEASYPRINT_DLL_DIRECTORIES", _MSYS2).split(";")
    for name in (*_FILE_NAMES, *(f"{folder}/{_FILE_NAMES[-1]}" for folder in on_windows)):
        with suppress(OSError, AttributeError):
            ask = ctypes.CDLL(name.replace("{}", library))[function]
            ask.restype = ctypes.c_char_p
            return bytes(ask())
    return b""
