"""A font file in a format that a PDF can embed (ISO 32000-1, 9.7.4 and 9.9)."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO

from fontTools.ttLib import TTFont
lazy from fontTools.varLib.instancer import instantiateVariableFont

_TRUETYPE_SIGNATURES = (b"\0\1\0\0", b"true")


@dataclass(frozen=True, slots=True)
class FontProgram:
    content: bytes
    cff_subtype: str | None = None
    """The `/Subtype` of its `/FontFile3` stream. None for TrueType, which goes in `/FontFile2`."""
    cids: Sequence[int] = ()
    """For CFF outlines, the CID of each glyph index. No `/CIDToGIDMap` can change these."""


def create_font_program(file_content: bytes) -> FontProgram:
    """Convert a TrueType or OpenType file. Of a collection, the first font is used."""
    if file_content.startswith(_TRUETYPE_SIGNATURES):
        return FontProgram(file_content)
    font = TTFont(BytesIO(file_content), fontNumber=0, recalcTimestamp=False)
    if "CFF2" in font:
        # PDF has no CFF2, so embed the default instance as CFF.
        defaults = {axis.axisTag: None for axis in font["fvar"].axes}
        font = instantiateVariableFont(font, defaults, downgradeCFF2=True)
    font.save(output := BytesIO())
    if "CFF " not in font:
        return FontProgram(output.getvalue())
    font = TTFont(output)
    top_dictionary = font["CFF "].cff.topDictIndex[0]
    if not hasattr(top_dictionary, "ROS"):
        return FontProgram(output.getvalue(), "/OpenType", range(font["maxp"].numGlyphs))
    # Within an OpenType wrapper, FreeType would take each CID for a glyph index.
    cids = [0, *(int(name.removeprefix("cid")) for name in top_dictionary.charset[1:])]
    return FontProgram(font.reader["CFF "], "/CIDFontType0C", cids)
