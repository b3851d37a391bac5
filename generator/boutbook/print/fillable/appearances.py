"""Drawing the values of a form's fields, so that no viewer or printer has to."""

from functools import cache
from io import BytesIO
from typing import NamedTuple

from pypdf import PdfReader, PdfWriter
from pypdf.generic import IndirectObject

from ...load.game import Game
from ...load.part import Part
from ...render.colours import palette
from ...render.paper import POINT, UNPRINTABLE, Paper
from ...render.sheets.form import render_value
from ...render.studio import Studio
from ..pdf_objects import add, add_stream
from ..press import Press
from .font import FormFont

type Size = tuple[float, float]

_FAMILY = "Label"
_ALIAS = "Wingdings2"
"""The key under which fields find our font. pdfium types Greek, Cyrillic and "ō" in an embedded
font only if its key is a symbol font's. Otherwise it tries the system's, and may show nothing."""
_LARGEST = 22.0
_MARGIN = 1.5
"""Beside the text, in points."""


class Setting(NamedTuple):
    points: float
    lines: list[str]


class Appearances:
    """The appearance streams of one PDF. Fields that look alike share one."""

    def __init__(self, game: Game, paper: Paper, press: Press, writer: PdfWriter) -> None:
        self._game, self._paper, self._press = game, paper, press
        self._writer, self._typefaces = writer, game.once(Studio).typefaces
        file = next(face.file for face in self._typefaces.faces if face.family == _FAMILY)
        path = game.folders.find(file)
        assert path
        self._font = FormFont(path)
        self.resources = add(writer, {"Font": {_ALIAS: self._font.embed(writer)}})
        ink = bytes.fromhex(palette(game.manifest.theme)["ink"][1:])
        self._ink = " ".join(f"{part / 255:.3f}" for part in ink)
        self.for_typing = f"/{_ALIAS} 0 Tf {self._ink} rg"
        """A size of 0 has a viewer shrink what is typed to fit."""
        self.setting, self._stream = cache(self._setting), cache(self._new_stream)

    def _setting(self, text: str, size: Size) -> Setting:
        """Text broken and shrunk to fit. It goes under the smallest size sooner than be cut."""
        width, height = size[0] - 2 * _MARGIN, size[1]
        if not text or min(width, height) <= 0:
            return Setting(0, [])
        largest = min(_LARGEST, height * 0.85, 5 + height * 0.45)
        fitted = self._typefaces.fit(text, width * POINT, largest, _FAMILY, height * POINT)
        lines = [line.text for line in fitted.lines]
        widest = max(map(self._font.width, lines)) or 1
        if not self._font.has(text):
            widest = max(line.width for line in fitted.lines) / POINT / fitted.size or 1
        return Setting(min(fitted.size, width / widest, height / len(lines)), lines)

    def text(self, text: str, size: Size, *, centred: bool, opaque: bool) -> IndirectObject:
        (width, height), (points, lines) = size, self.setting(text, size)
        drawing = [f"1 g 0 0 {width} {height} re f"] if opaque and lines else []
        if not self._font.has(text):
            return self._typeset(Setting(points, lines), size, ground="".join(drawing))
        top = height / 2 + points * (len(lines) - 1 - self._font.capitals) / 2
        for index, line in enumerate(lines):
            x = (width - self._font.width(line) * points) / 2 if centred else _MARGIN
            drawing.append(
                f"BT /{_ALIAS} {points:.2f} Tf {self._ink} rg "
                f"{x:.2f} {top - index * points:.2f} Td {self._font.encoded(line)} Tj ET"
            )
        return self._stream(f"/Tx BMC q {' '.join(drawing)} Q EMC", size)

    def _typeset(self, setting: Setting, size: Size, ground: str) -> IndirectObject:
        """Other scripts need shaping and borrowed fonts, so the press sets them."""
        # It stands clear of the paper's edge, as preflight demands of any page.
        inset = 2 * UNPRINTABLE / POINT
        left, top = inset + _MARGIN, inset + (size[1] - setting.points * len(setting.lines)) / 2
        value = render_value(self._game, self._paper, left=left, top=top, **setting._asdict())
        (page,) = PdfReader(BytesIO(self._press.print(value, Part.SHEET).pdf)).pages
        drop = size[1] - page.mediabox.height + inset
        lowered = f"/Tx BMC q {ground} 1 0 0 1 {-inset:.3f} {drop:.3f} cm "
        contents = page.get_contents()
        assert contents is not None
        drawing = lowered.encode() + contents.get_data() + b" Q EMC"
        return self._form(drawing, size, page["/Resources"].clone(self._writer))

    def tick(self, size: Size, *, ticked: bool) -> IndirectObject:
        pen = f"{size[0]} 0 0 {size[1]} 0 0 cm {self._ink} RG 0.15 w 1 J 1 j"
        stroke = "0.25 0.5 m 0.43 0.28 l 0.76 0.74 l S" if ticked else ""
        return self._stream(f"q {pen} {stroke} Q", size)

    def _new_stream(self, drawing: str, size: Size) -> IndirectObject:
        return self._form(drawing.encode(), size, self.resources)

    def _form(self, drawing: bytes, size: Size, resources: object) -> IndirectObject:
        form = {"Type": "/XObject", "Subtype": "/Form", "BBox": [0, 0, *size]}
        return add_stream(self._writer, drawing, **form, Resources=resources)
