"""Reading text files as editors really save them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from ..faults import ContentError, Fault, Location
from .decoding import UNDECODABLE, DecodedText, decode_bytes
lazy from .code_pages import get_code_page
lazy from .file_language import find_file_language

MAX_BYTES = 16 * 2**20

NOT_TEXT = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]")
"""Control characters, and the noncharacters that the renderer keeps for its own marks."""

_BYTE_ORDER_MARK = "\ufeff"
_DECLARED = re.compile(r"""\A(<\?xml[^>]*encoding=["'])[\w-]+""")


@dataclass(frozen=True, slots=True)
class Source:
    """Text that an author wrote, and where it begins."""

    text: str
    where: Location


def read_text(path: Path) -> str:
    """Read a file in Unicode, or in the code page of the language of the game that contains it."""
    decoded = _decode(read_bytes(path), Location.of(path), lambda: find_file_language(path))
    return _normalize(decoded.text, Location.of(path))


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return read_stream(file, Location.of(path))
    except OSError as error:
        raise ContentError(Fault(Location.of(path), f"can't be read: {error.strerror}")) from error


def read_stream(stream: BinaryIO, where: Location) -> bytes:
    raw = stream.read(MAX_BYTES + 1)
    if len(raw) > MAX_BYTES:
        raise ContentError(Fault(where, f"is over the limit of {MAX_BYTES >> 20} MB"))
    return raw


def decode_text(raw: bytes, location: Location, language: str) -> str:
    """Decode Unicode or the code page of `language`, and normalize line ends."""
    return _normalize(_decode(raw, location, lambda: language).text, location)


def at_most_last(line: int, text: str) -> int:
    """Parsers put the end of a text on a line after its last, which no editor shows."""
    return min(line, text.rstrip("\n").count("\n") + 1)


def clean_xml(raw: bytes) -> bytes:
    """XML with no byte-order mark or CRLF. A mark outranks the `encoding` that it declares."""
    text, encoding = decode_bytes(raw)
    if _has_byte_order_mark(raw, encoding):
        raw = _DECLARED.sub(r"\1UTF-8", text).encode()
    return raw.replace(b"\r\n", b"\n")


def encode_like_file(text: str, path: Path) -> bytes:
    """Encode `text` with the encoding, byte-order mark and line ends of the file at `path`.

    The result is UTF-8 if the file's code page lacks a character of `text`.
    """
    raw = read_bytes(path)
    original = _decode(raw, Location.of(path), lambda: find_file_language(path))
    if "\r\n" in original.text:
        text = text.replace("\n", "\r\n")
    if _has_byte_order_mark(raw, original.encoding):
        text = _BYTE_ORDER_MARK + text
    try:
        return text.encode(original.encoding)
    except UnicodeEncodeError:
        return text.encode()


def _has_byte_order_mark(raw: bytes, encoding: str) -> bool:
    return encoding.startswith("utf") and raw.startswith(_BYTE_ORDER_MARK.encode(encoding))


def _decode(raw: bytes, location: Location, get_language: Callable[[], str]) -> DecodedText:
    decoded = decode_bytes(raw, lambda: [get_code_page(get_language())])
    # `_normalize` reports binary data by its first control character.
    if decoded.encoding != UNDECODABLE or b"\0" in raw:
        return decoded
    language = get_language()
    code_page = get_code_page(language)
    line = raw.decode(code_page, "replace").partition("\ufffd")[0].count("\n") + 1
    expected = f'UTF-8, or {code_page} for the game\'s language "{language}"'
    problem = f"can't decode the text: expected {expected}: save the file as UTF-8"
    raise ContentError(Fault(Location(location.file, line), problem))


def _normalize(text: str, location: Location) -> str:
    """Convert line ends to LF, and refuse control characters."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if stray := NOT_TEXT.search(text):
        line = text.count("\n", 0, stray.start()) + 1
        problem = f"U+{ord(stray[0]):04X} is not text: save the file as plain text, in UTF-8"
        raise ContentError(Fault(Location(location.file, line), problem))
    return text
