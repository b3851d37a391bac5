"""Going through the drawing operators of a PDF's pages, and painting each thing as the pen says.

It reads only what WeasyPrint writes, which has one operator to a line.
"""

import re
from collections.abc import Collection, Iterator
from io import BytesIO
from typing import Any, NamedTuple

from pypdf import PdfWriter

from ..colour import BLACK, WHITE, Colour
from ..edges import Edges
from ..merge import as_bytes
from ..path import BUILDERS, Matrix, Path
from .pen import Line, Pen, Touch

_FILLS, _STROKES = {b"f", b"f*", b"B", b"B*"}, {b"S", b"B", b"B*"}
_UNKNOWN = Colour(0.6, 0.6, 0.6)
"""Stands for a gradient, a pattern, or a colour outside sRGB."""


def as_line_art(pdf: bytes, kept: Collection[str]) -> bytes:
    """The PDF in black lines on white. The `kept` colours, in hex, stay as they are."""
    writer = PdfWriter(clone_from=BytesIO(pdf), keep_initial_header=True)
    for page in writer.pages:
        state = _State(Edges(*map(float, page.mediabox)))
        _Tracer(Pen({colour.lower() for colour in kept}), page["/Resources"], state).redraw(
            page["/Contents"]
        )
    return as_bytes(writer.write)


class _State(NamedTuple):
    window: Edges
    clip: Path | None = None
    """The one that does most to shape the window."""
    matrix: Matrix = Matrix()
    fill: Colour = BLACK
    stroke: Colour = BLACK
    width: float = 1
    opacity: float = 1
    """That of the groups that enclose it."""
    font_size: float = 0
    clip_depth: int = 0
    """How many states were saved when that was set."""


class _Tracer:
    def __init__(self, pen: Pen, resources: Any, state: _State, marks: int = 0) -> None:
        self._pen, self._resources, self._state = pen, resources, state
        self._marks = marks
        """How deep it is in marked content."""
        self._saved: list[_State] = []
        self._path: list[bytes] = []
        self._text = Matrix()
        self._frames: dict[int, tuple[Path, Touch]] = {}
        """By depth, the outline of a clip, to be drawn over all that it cuts."""

    def redraw(self, stream: Any) -> None:
        lines = [new for line in stream.get_data().splitlines() for new in self._redrawn(line)]
        stream.set_data(b"\n".join(lines))

    def _change(self, **changes: Any) -> None:
        self._state = self._state._replace(**changes)

    def _redrawn(self, line: bytes) -> Iterator[bytes]:
        *operands, operator = line.split() or [b""]
        if operator in BUILDERS:
            self._path.append(line)
        elif operator in _FILLS or operator in _STROKES:
            yield from self._paint(operator)
        elif operator in (b"W", b"W*"):
            yield from (*self._path, line, b"n")
            self._clip(Path(self._path, self._state.matrix))
        elif operator == b"n":
            self._path = []
        elif operator == b"sh":
            if self._state.clip:
                yield from self._framed(self._state.clip, _UNKNOWN)
        elif operator == b"TJ":
            yield from self._lettering(line)
        elif not self._sets_paint(operator, operands):
            yield from self._follow(operator, operands)
            yield line

    def _sets_paint(self, operator: bytes, operands: list[bytes]) -> bool:
        """Note a colour, an opacity or a width. The pen sets its own."""
        state = self._state
        if operator in (b"rg", b"RG", b"scn", b"SCN", b"cs", b"CS"):
            name = "fill" if operator.islower() else "stroke"
            colour = Colour(*map(float, operands)) if operator.lower() == b"rg" else _UNKNOWN
            self._change(**{name: colour._replace(alpha=getattr(state, name).alpha)})
        elif operator == b"w":
            self._change(width=float(operands[0]))
        elif operator == b"gs":
            entries = self._resources["/ExtGState"][operands[0].decode()]
            self._change(
                fill=state.fill._replace(alpha=float(entries.get("/ca", state.fill.alpha))),
                stroke=state.stroke._replace(alpha=float(entries.get("/CA", state.stroke.alpha))),
            )
        else:
            return operator == b"Tr"
        return True

    def _follow(self, operator: bytes, operands: list[bytes]) -> Iterator[bytes]:
        """Keep up with an operator that stays as it is."""
        state = self._state
        if operator == b"q":
            self._saved.append(state)
        elif operator == b"Q":
            if frame := self._frames.pop(len(self._saved), None):
                # In a tagged book, whatever isn't within some marked content must be marked.
                drawn = self._along(*frame)
                yield from drawn if self._marks else (b"/Artifact BMC", *drawn, b"EMC")
            self._state = self._saved.pop()
        elif operator in (b"BMC", b"BDC", b"EMC"):
            self._marks += -1 if operator == b"EMC" else 1
        elif operator == b"cm":
            self._change(matrix=Matrix(*map(float, operands)).then(state.matrix))
        elif operator == b"Tm":
            self._text = Matrix(*map(float, operands))
        elif operator == b"Tf":
            self._change(font_size=float(operands[1]))
        elif operator == b"Do":
            group = self._resources["/XObject"][operands[0].decode()]
            if group["/Subtype"] == "/Form":
                opacity = state.opacity * state.fill.alpha
                inner = state._replace(opacity=opacity, fill=BLACK, stroke=BLACK, clip=None)
                _Tracer(self._pen, group["/Resources"], inner, self._marks).redraw(group)

    def _clip(self, path: Path) -> None:
        if not path.covers(window := self._state.window):
            self._change(window=window.within(path.edges), clip=path, clip_depth=len(self._saved))

    def _paint(self, operator: bytes) -> Iterator[bytes]:
        state, path, self._path = self._state, Path(self._path, self._state.matrix), []
        fill, stroke = (
            colour._replace(alpha=colour.alpha * state.opacity)
            for colour in (state.fill, state.stroke)
        )
        is_stroked = operator in _STROKES and stroke.alpha > 0
        edge = Line(stroke, state.width * state.matrix.scale) if is_stroked else None
        if path.is_empty or not state.matrix.scale:
            return
        if operator not in _FILLS or not fill.alpha or not path.area:
            yield from _drawn(path, self._pen.stroke(path, edge) if edge else Touch(), operator)
        elif state.clip and not edge and path.covers(state.window):
            yield from self._framed(state.clip, fill)
        else:
            yield from _drawn(path, self._pen.shape(path, state.window, fill, edge), operator)

    def _framed(self, clip: Path, fill: Colour) -> Iterator[bytes]:
        """Paint a ground that takes its shape from its clip, which hides half of any outline."""
        touch = self._pen.shape(clip, self._state.window, fill, None)
        if touch.fill:
            yield from self._along(clip, Touch(touch.fill))
        if lines := tuple(line._replace(width=2 * line.width) for line in touch.lines):
            self._frames[self._state.clip_depth] = clip, Touch(lines=lines)

    def _along(self, clip: Path, touch: Touch) -> Iterator[bytes]:
        back = clip.matrix.then(self._state.matrix.inverse)
        yield b"q [] 0 d %.7f %.7f %.7f %.7f %.7f %.7f cm" % back
        yield from (*_drawn(clip, touch, b"f*"), b"Q")

    def _lettering(self, line: bytes) -> Iterator[bytes]:
        state = self._state
        placed, size = self._text.then(state.matrix), state.font_size
        middle = placed.move(size * 0.25, size * 0.35)
        letters = sum(len(glyphs) // 4 for glyphs in re.findall(rb"<(\w+)>", line))
        touch = self._pen.lettering(middle, size * placed.scale, letters, state.fill)
        mode = 3 if not state.fill.alpha else 2 if touch.lines else 0
        yield _colour(touch.fill or WHITE, b"rg")
        for outline in touch.lines:
            yield b"1 j %s" % _line(outline, state.matrix)
        yield from (b"%d Tr" % mode, line)


def _drawn(path: Path, touch: Touch, operator: bytes) -> Iterator[bytes]:
    if touch.fill:
        yield _colour(touch.fill, b"rg")
        yield from (*path.lines, b"f*" if operator.endswith(b"*") else b"f")
    for line in touch.lines:
        yield from (_line(line, path.matrix), *path.lines, b"S")


def _line(line: Line, matrix: Matrix) -> bytes:
    return b"%s %.4f w" % (_colour(line.colour, b"RG"), line.width / matrix.scale)


def _colour(colour: Colour, operator: bytes) -> bytes:
    return b"%.3g %.3g %.3g %s" % (*colour[:3], operator)
