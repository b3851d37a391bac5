"""Bytes to text, by byte-order mark or by an ordered list of encodings."""

from collections.abc import Callable
from typing import NamedTuple

lazy from bs4.dammit import UnicodeDammit

UNDECODABLE = "iso-8859-1"
"""It accepts any bytes, so it stops `UnicodeDammit` before statistical detection or replacement."""


class DecodedText(NamedTuple):
    text: str
    encoding: str
    """`UNDECODABLE` if the bytes are in none of the encodings that were tried."""


def decode_bytes(raw: bytes, get_code_pages: Callable[[], list[str]] = list) -> DecodedText:
    """Decode UTF-8, Unicode with a byte-order mark, or the first valid one of the code pages."""
    try:
        # Importing Beautiful Soup is slow, and a game in UTF-8 doesn't need it.
        return DecodedText(raw.decode("utf-8-sig"), "utf-8")
    except UnicodeDecodeError:
        result = UnicodeDammit(raw, user_encodings=[*get_code_pages(), UNDECODABLE])
    # A byte-order mark rules out the code pages.
    encoding = result.original_encoding or UNDECODABLE
    is_consistent = result.detector.sniffed_encoding in (None, encoding)
    return DecodedText(result.unicode_markup or "", encoding if is_consistent else UNDECODABLE)
