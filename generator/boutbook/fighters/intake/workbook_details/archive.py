"""The XML members of a zipped workbook."""

import math
import zlib
from collections.abc import Iterator
from typing import Literal
from xml.etree.ElementTree import Element, ParseError, iterparse
from zipfile import BadZipFile, ZipFile

from .model import DamagedWorkbookError

# `zipfile` raises the last three for an encrypted member, an unknown method or a bad offset.
_READ_ERRORS = (BadZipFile, EOFError, ParseError, zlib.error, RuntimeError, ValueError, OSError)


class Archive:
    def __init__(self, path: str) -> None:
        try:
            self._zip_file = ZipFile(path)
        except _READ_ERRORS as error:
            raise DamagedWorkbookError(error) from error
        self._names = {_normalize_name(name): name for name in self._zip_file.namelist()}

    def __contains__(self, name: str) -> bool:
        return _normalize_name(name) in self._names

    def iterate_events(
        self, name: str, *events: Literal["start", "end"]
    ) -> Iterator[tuple[str, Element]]:
        """Parse the member `name` incrementally."""
        if name not in self:
            raise DamagedWorkbookError(f"{name} is missing")
        try:
            with self._zip_file.open(self._names[_normalize_name(name)]) as member:
                yield from iterparse(member, events)
        except (*_READ_ERRORS, LookupError) as error:  # `LookupError` is an unknown encoding.
            raise DamagedWorkbookError(f"{name}: {error}") from error

    def read_root(self, name: str) -> Element:
        *_, (_, root) = self.iterate_events(name, "end")
        return root


def parse_index(text: str) -> int:
    """Parse an attribute that must be a non-negative integer."""
    if not (text.strip().isdecimal() and len(text) < 20):
        raise DamagedWorkbookError(f'expected an integer, not "{text[:20]}"')
    return int(text)


def parse_number(text: str) -> float | None:
    """Parse a stored value. Return None unless it is a finite number."""
    try:
        number = float(text)
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def _normalize_name(name: str) -> str:
    return name.replace("\\", "/").lstrip("/").lower()
