"""One font, as HarfBuzz reads it."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

import uharfbuzz

from ...cache import file_digest


class FontFile:
    """Measures and outlines text with HarfBuzz, as Pango will. Lengths are in ems."""

    def __init__(self, path: Path, content: bytes | None = None) -> None:
        """Without its `content`, the file is mapped, and must not change while this lives."""
        mapped = content is None
        blob = uharfbuzz.Blob.from_file_path(str(path)) if mapped else uharfbuzz.Blob(content)
        face = uharfbuzz.Face(blob)
        self._font = uharfbuzz.Font(face)
        self.units: int = face.upem
        self.characters = frozenset(map(chr, face.unicodes))
        self.family: str = face.get_name(uharfbuzz.OTNameIdPredefined.FONT_FAMILY) or path.stem
        extents = self._font.get_font_extents("ltr")
        self.baseline: float = (extents.ascender + extents.descender) / 2 / self.units
        """How far the baseline lies below the middle of a line."""

    def width(self, text: str) -> float:
        return sum(advance for _, advance in self._shape(text)) / self.units

    def outline(self, text: str) -> str:
        """SVG path data, in font units with y upwards."""
        pen = _PathPen()
        for glyph, advance in self._shape(text):
            self._font.draw_glyph_with_pen(glyph, pen)
            pen.x += advance
        return "".join(pen.commands)

    def _shape(self, text: str) -> list[tuple[int, int]]:
        buffer = uharfbuzz.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._font, buffer, {"lnum": True})
        glyphs = zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True)
        return [(info.codepoint, position.x_advance) for info, position in glyphs]


class _PathPen:
    """The pen protocol that HarfBuzz draws to."""

    def __init__(self) -> None:
        self.x = 0
        self.commands: list[str] = []

    def _add(self, command: str, points: Iterable[tuple[float, float]]) -> None:
        self.commands.append(command + " ".join(f"{x + self.x:g},{y:g}" for x, y in points))

    def moveTo(self, *points: tuple[float, float]) -> None:
        self._add("M", points)

    def lineTo(self, *points: tuple[float, float]) -> None:
        self._add("L", points)

    def qCurveTo(self, *points: tuple[float, float]) -> None:
        self._add("Q", points)

    def curveTo(self, *points: tuple[float, float]) -> None:
        self._add("C", points)

    def closePath(self) -> None:
        self.commands.append("Z")


def open_font(path: Path) -> FontFile:
    return _opened(path, file_digest(path))


@lru_cache(maxsize=64)
def _opened(path: Path, _digest: str) -> FontFile:
    return FontFile(path, path.read_bytes())
