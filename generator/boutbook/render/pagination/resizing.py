"""Fitting styles and pictures that were made for the standard page to another format.

A game's author writes one set of sizes. Large print multiplies them all, and raises any type that
is still too small. In both formats, a picture that is too wide is scaled to the text block.
"""

import re
from base64 import b64decode
from functools import partial
from html import unescape

from markupsafe import Markup

from ...load.folders import Folders
from ...load.text import read_text
from ..assets import asset_name, svg_url
from ..paper import POINT
from .design import STANDARD, Design

_UNTOUCHED = r"""/\*.*?\*/|url\([^)]*\)|"[^"\n]*"|'[^'\n]*'"""
_DECLARATION = re.compile(
    rf"{_UNTOUCHED}|([\w-]+)(\s*:(?:{_UNTOUCHED}|[^;{{}}])*+)(?=[;}}]|\Z)", re.DOTALL
)
_LENGTH = re.compile(rf"{_UNTOUCHED}|(/\s*)?(?<![\w#.])(\d*\.?\d+)(mm|cm|in|pt|px)\b", re.DOTALL)
_POINTS = {"mm": 1 / POINT, "cm": 10 / POINT, "in": 72, "pt": 1, "px": 0.75}
_LEAST_LEADING = 1.2

_STYLED = re.compile(r'(<\w[^<>]*?\sstyle=")([^"]*)("[^<>]*>)')
_SPACE = re.compile(r"(?<=[^>\s]) (?=<[ia]\b)")
"""Left in its text, such a space can make WeasyPrint break a full line after its first word."""
_SIZE = re.compile(r"width: ([\d.]+)mm; height: ([\d.]+)mm;")
_PLATE = re.compile(r'<img(?![^<>]*\sstyle=)[^<>]*?\ssrc="([^"]*\.svg)"')
_OWN_WIDTH = re.compile(r"""<svg[^<>]*?\swidth=["'](\d*\.?\d+)(mm|cm|in|pt|px)?["']""")
_DRAWING = re.compile(r'data:image/svg\+xml;base64,([^"]*)')
_VIEW = re.compile(r'viewBox="\S+ \S+ (\S+) (\S+?)"')
_TYPE = re.compile(r'(?<=font-size=")[\d.]+(?=")')
_MOST_RAISED = 5 / 3
"""Lettering that outgrew its drawing by more would collide. It is left for preflight to report."""
_HAIR = 1.002
_PADDING = 7.0
"""In millimetres: what an example's box takes from the width."""


def resized_style(css: str, design: Design) -> str:
    """A stylesheet or a `style` attribute at the design's scale, with its lines where they were."""

    def declaration(found: re.Match[str]) -> str:
        if found[1] is None:
            return found[0]
        return found[1] + _LENGTH.sub(partial(length, found[1]), found[2])

    def length(name: str, found: re.Match[str]) -> str:
        slash, amount, unit = found.groups()
        if amount is None:
            return found[0]
        points = float(amount) * _POINTS[unit] * design.scale
        if name == "line-height" or (name == "font" and slash):
            points = max(points, design.smallest_type * _LEAST_LEADING)
        elif name in ("font", "font-size"):
            points = max(points, design.smallest_type)
        return f"{slash or ''}{points:.3f}pt"

    return css if design.scale == 1 else _DECLARATION.sub(declaration, css)


def resized_markup(markup: Markup, design: Design, folders: Folders) -> Markup:
    def element(found: re.Match[str]) -> str:
        start, style, end = found.groups()
        if start.startswith("<img") and (size := _SIZE.match(style)):
            rest = resized_style(style[size.end() :], design)
            return _picture(start, float(size[1]), float(size[2]), design) + rest + end
        return start + resized_style(style, design) + end

    def plate(found: re.Match[str]) -> str:
        """A drawing from a file keeps its share of the column, so that its lettering grows too."""
        path = folders.find(asset_name(unescape(found[1])) or "")
        if not (width := _OWN_WIDTH.search(read_text(path)) if path else None):
            return found[0]
        points = float(width[1]) * _POINTS[width[2] or "px"] * design.column / STANDARD.column
        return f'<img style="width: {points:.3f}pt"{found[0].removeprefix("<img")}'

    text = _SPACE.sub("<x-space> </x-space>", _STYLED.sub(element, markup))
    return Markup(text if design.scale == 1 else _PLATE.sub(plate, text))


def _picture(start: str, width: float, height: float, design: Design) -> str:
    """The start of a drawing's tag, and its new size: one at which it fits and can be read."""
    source = _DRAWING.search(start)
    svg = b64decode(source[1]).decode() if source else ""
    view, sizes = _VIEW.search(svg), [size for size in map(float, _TYPE.findall(svg)) if size]
    scale, most = design.scale, (design.width - _PADDING * design.scale) / (width or 1)
    if source and view and sizes and width and height:
        unit = min(width / float(view[1]), height / float(view[2]))
        least = design.smallest_type * POINT / unit * _HAIR
        wanted = max(scale, least / min(sizes)) if scale > 1 else scale
        scale = min(wanted, most)
        start = start.replace(source[0], svg_url(_with_lettering(svg, least / scale)))
    scale = min(scale, most)
    centred = " display: block; margin: 0 auto;" if scale == most else ""
    return f"{start}width: {width * scale:.3f}mm; height: {height * scale:.3f}mm;{centred}"


def _with_lettering(svg: str, least: float) -> str:
    def raised(found: re.Match[str]) -> str:
        size = float(found[0])
        return f"{least:.4f}" if size < least <= size * _MOST_RAISED else found[0]

    return _TYPE.sub(raised, svg)
