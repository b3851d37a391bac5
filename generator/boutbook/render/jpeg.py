"""Removing the metadata of a JPEG without decoding it."""

import re

_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")
"""Matches neither a stuffed byte nor a restart marker, which are part of the scan data."""
_END_OF_IMAGE, _COMMENT = 0xD9, 0xFE
_APPLICATION_MARKERS = range(0xE0, 0xF0)
_COLOUR_SEGMENTS = (b"JFIF\0", b"ICC_PROFILE\0", b"Adobe")
_UNSUPPORTED_FRAMES = {0xC3, 0xC5, 0xC6, 0xC7, 0xC9, 0xCA, 0xCB, 0xCD, 0xCE, 0xCF}
"""Lossless, hierarchical and arithmetic coding, which PDF's DCTDecode filter lacks."""


def strip_jpeg_metadata(content: bytes) -> bytes | None:
    """Remove Exif, XMP, IPTC, comments and appended files. The compressed data is unchanged.

    Return None if a PDF can't embed this kind of JPEG.
    """
    parts, position = [content[:2]], 2
    while found := _MARKER.search(content, position):
        start, marker = found.start(), found[0][1]
        if marker in _UNSUPPORTED_FRAMES:
            return None
        parts.append(content[position:start])
        if marker == _END_OF_IMAGE:
            return b"".join([*parts, found[0]])
        position = found.end() + int.from_bytes(content[found.end() : found.end() + 2])
        is_metadata = marker == _COMMENT or marker in _APPLICATION_MARKERS
        if not is_metadata or content.startswith(_COLOUR_SEGMENTS, start + 4):
            parts.append(content[start:position])
    return b"".join([*parts, content[position:]])
