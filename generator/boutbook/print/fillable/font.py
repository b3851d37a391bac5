"""The font of a form's fields. It is embedded with all the letters that anyone might type."""

from collections.abc import Mapping
from itertools import groupby
from pathlib import Path

import uharfbuzz
from pypdf import PdfWriter
from pypdf.generic import IndirectObject, TextStringObject

from ..pdf_objects import add, add_stream
from .font_program import create_font_program

_TO_UNICODE = """\
/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class FormFont:
    """A composite font. With TrueType outlines its codes are code points, and with CFF, CIDs."""

    def __init__(self, path: Path) -> None:
        self._name, content = f"/{path.stem}", path.read_bytes()
        self._program, face = create_font_program(content), uharfbuzz.Face(content)
        font = uharfbuzz.Font(face)
        font.scale = (1000, 1000)
        codes = sorted(code for code in face.unicodes if 0x20 <= code <= 0xFFFF)
        self._glyphs: dict[int, int] = {code: font.get_nominal_glyph(code) for code in codes}
        self._widths: dict[int, int] = {
            code: font.get_glyph_h_advance(glyph) for code, glyph in self._glyphs.items()
        }
        cids = self._program.cids
        self._codes = {code: cids[glyph] if cids else code for code, glyph in self._glyphs.items()}
        """The character code of each code point."""
        self._extents = font.get_font_extents("ltr")
        self.capitals: float = font.get_glyph_extents(self._glyphs[ord("H")]).y_bearing / 1000
        """Their height, in ems."""

    def has(self, text: str) -> bool:
        return all(ord(each) in self._glyphs for each in text)

    def width(self, text: str) -> float:
        """In ems. A field's text has no kerning."""
        return sum(self._widths.get(ord(each), 0) for each in text) / 1000

    def encoded(self, text: str) -> str:
        return "<" + "".join(f"{self._codes[ord(each)]:04x}" for each in text) + ">"

    def embed(self, writer: PdfWriter) -> IndirectObject:
        # Where characters share a glyph's code, the lowest code point stands for it.
        code_points = dict(sorted({code: at for at, code in reversed(self._codes.items())}.items()))
        runs = _find_runs(code_points)
        system = {"Registry": TextStringObject("Adobe"), "Ordering": TextStringObject("Identity")}
        descendant = {
            "Type": "/Font",
            "Subtype": "/CIDFontType0" if self._program.cff_subtype else "/CIDFontType2",
            "BaseFont": self._name,
            "CIDSystemInfo": {**system, "Supplement": 0},
            "FontDescriptor": self._embed_descriptor(writer),
            "W": [
                part
                for run in runs
                for part in (run[0], [self._widths[code_points[code]] for code in run])
            ],
        }
        if not self._program.cff_subtype:
            glyphs = (self._glyphs.get(code, 0).to_bytes(2) for code in range(runs[-1][-1] + 1))
            descendant["CIDToGIDMap"] = add_stream(writer, b"".join(glyphs))
        ranges = (
            f"1 beginbfrange <{run[0]:04X}> <{run[-1]:04X}> <{code_points[run[0]]:04X}> endbfrange"
            for run in runs
        )
        font = {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": self._name,
            "Encoding": "/Identity-H",
            "DescendantFonts": [add(writer, descendant)],
            "ToUnicode": add_stream(writer, _TO_UNICODE.format("\n".join(ranges)).encode()),
        }
        return add(writer, font)

    def _embed_descriptor(self, writer: PdfWriter) -> IndirectObject:
        ascent, descent = self._extents.ascender, self._extents.descender
        content, subtype = self._program.content, self._program.cff_subtype
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": self._name,
            "Flags": 32,
            "FontBBox": [-500, descent, 1500, ascent],
            "ItalicAngle": 0,
            "Ascent": ascent,
            "Descent": descent,
            "CapHeight": round(self.capitals * 1000),
            "StemV": 140,
        }
        if subtype:
            descriptor["FontFile3"] = add_stream(writer, content, Subtype=subtype)
        else:
            descriptor["FontFile2"] = add_stream(writer, content, Length1=len(content))
        return add(writer, descriptor)


def _find_runs(code_points: Mapping[int, int]) -> list[list[int]]:
    """Group consecutive codes that map to consecutive code points, within one high byte of each."""

    def get_run_key(item: tuple[int, int]) -> tuple[int, ...]:
        index, code = item
        return code - index, code_points[code] - index, code >> 8, code_points[code] >> 8

    return [[code for _, code in run] for _, run in groupby(enumerate(code_points), get_run_key)]
