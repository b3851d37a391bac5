"""Drawings and words that a PDF already has, copied to where they come again.

The first time puts their fonts, pictures and groups into the PDF, and the copies only name those.
So nothing here can outlast one PDF.
"""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, NamedTuple

from .lines import typography

_PEN = (
    *("_current_color", "_current_color_stroke", "_current_alpha", "_current_alpha_stroke"),
    *("_current_font", "_old_font"),
)
"""What a stream remembers having set, and so doesn't set again."""
_pen_of = attrgetter(*_PEN)


class _Drawn(NamedTuple):
    operators: list[Any]
    pen: tuple[Any, ...]
    """As they leave it."""


class Strokes:
    def __init__(self, *, shares_groups: bool) -> None:
        self._unshared = ("Pattern",) if shares_groups else ("Pattern", "XObject")
        """A pattern is fixed to its place on the page."""
        self._drawings: dict[object, _Drawn] = {}
        self._words: dict[object, tuple[list[Any], object]] = {}

    def drawing(
        self,
        draw: Callable[..., None],
        image: Any,
        stream: Any,
        width: float,
        height: float,
        style: Any,
    ) -> None:
        """Do as `SVGImage.draw` would."""
        resources = stream._resources
        key = _markup(image), image._base_url, width, height, id(resources), _pen_of(stream)[:-1]
        if drawn := self._drawings.get(key):
            stream.stream += drawn.operators
            vars(stream).update(zip(_PEN, drawn.pen, strict=True))
            return
        start, before = len(stream.stream), self._ties(stream)
        draw(image, stream, width, height, style)
        if self._ties(stream) == before:
            self._drawings[key] = _Drawn(stream.stream[start:], _pen_of(stream))

    def text(
        self, draw: Callable[..., None], stream: Any, box: Any, offset: float, *ellipses: Any
    ) -> None:
        """Do as `draw_text` would."""
        style, line = box.style, box.pango_layout
        is_plain = ellipses == ("clip", "none") and style["text_decoration_line"] == "none"
        if not (is_plain and style["visibility"] == "visible" and box.text.strip()):
            draw(stream, box, offset, *ellipses)
            return
        stream.set_color(style["color"])
        # Text that follows text joins it, and goes on in its font.
        follows = stream.stream[-1:] == [b"ET"]
        font = stream._old_font if follows else stream._current_font
        key = line.text, line.justification_spacing, typography(style), font
        if key in self._words:
            stream.begin_text()
            stream.set_text_matrix(1, 0, 0, -1, box.position_x, box.position_y + box.baseline)
            operators, stream._current_font = self._words[key]
            stream.stream += operators
            stream.end_text()
            return
        start = len(stream.stream) + (-1 if follows else 1)
        draw(stream, box, offset, *ellipses)
        # An emoji is a picture, placed after the text by where it is on the page.
        if len(written := stream.stream[start:]) > 2 and written[-1] == b"ET":
            self._words[key] = written[1:-1], stream._old_font

    def _ties(self, stream: Any) -> list[int]:
        """What a drawing must leave as it was, to be copied. One that fails leaves states open."""
        return [len(stream._ctm_stack), *(len(stream._resources[kind]) for kind in self._unshared)]


def _markup(image: Any) -> object:
    root = image._svg.tree._etree_node
    return tuple(
        (each.tag, len(each), each.text, each is root or each.tail, *each.items())
        for each in root.iter()
    )
