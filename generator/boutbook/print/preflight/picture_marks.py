"""Finding the marks of a picture, and within it if it is an SVG drawing."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache, partial
from types import SimpleNamespace
from typing import Any

from .. import path as paths
from ..box_tree import MM
from ..colour import CLEAR, Colour, is_ink
from ..edges import Edges
from ..listener import complaints
from ..weasy import pydyf
from .internals import (
    SVG_TAGS,
    Matrix,
    RasterImage,
    SVGImage,
    bounding_box,
    bounding_box_path,
    get_use_tree,
    is_valid_bounding_box,
    svg_values,
)
from .marks import Drawing, Lettering, Mark, Patch, Raster, Setting

type _Node = Any

_SHAPES = {"rect", "circle", "ellipse", "line", "polyline", "polygon", "path"}
_GROUPS = {"svg", "g", "a", "switch"}
_DEEPEST = 8
"""A drawing may show itself."""
_BROAD = 1.5 * MM
"""A stroke this wide could be the ground for some text."""
_NARROW_LETTER = 0.4
"""In ems. Setting a drawing's text just to measure it would cost too much."""
_ATTRIBUTE_VALUE_ERRORS = (
    ValueError,
    IndexError,
    ZeroDivisionError,
    AssertionError,
    svg_values.PointError,
)
"""What WeasyPrint's parsers raise for a malformed attribute, as in `x="1..5mm"`, `rotate()`, an arc
of radius 0, a percentage with no reference, or an odd number of coordinates."""
_OVERLONG_MATRIX = re.compile(r"matrix ?\( ?(?:[^ )]+ ){6}[^ )]")
"""WeasyPrint raises `TypeError` for it, which must otherwise propagate as a bug."""


def picture_mark(image: Any, width: float, height: float, setting: Setting, depth: int = 0) -> Mark:
    """For a picture drawn at this size, from the origin of the setting."""
    edges = setting.shown(Edges(0, 0, width, height))
    if isinstance(image, RasterImage) and not edges.is_empty:
        across, down = setting.scales
        dpi = 96 * min(image.width / (width * across), image.height / (height * down))
        return Raster(setting, edges, image, dpi, setting.placed(Edges(0, 0, width, height)))
    if not isinstance(image, SVGImage) or depth > _DEEPEST:
        return Patch(setting, edges, None)

    @cache
    def parts() -> list[Mark]:
        marks = _Reader(image, depth).read(width, height, setting._replace(window=edges))
        return [mark for mark in marks if not mark.edges.is_empty]

    tags = (str(each.tag) for each in image._svg.tree._etree_node.iter())
    return Drawing(setting, edges, parts, not any(t.endswith(("text", "image")) for t in tags))


class _Reader:
    """Goes through a drawing as WeasyPrint will. The styles that it cascades are kept for that."""

    def __init__(self, image: Any, depth: int) -> None:
        self._image, self._svg, self._depth = image, image._svg, depth

    def read(self, width: float, height: float, setting: Setting) -> Iterator[Mark]:
        root = self._svg.tree
        try:
            root.set_svg_size(self._svg, width, height)
            fitted = self._fitted(root, width, height, setting)
        except _ATTRIBUTE_VALUE_ERRORS:
            yield _create_unknown_mark(setting)
        else:
            yield from self._marks(root, fitted, 16)

    def _marks(self, node: _Node, setting: Setting, em: float) -> Iterator[Mark]:
        """Yield the marks of `node`. An unparsable element doesn't hide its siblings."""
        try:
            yield from self._read_element(node, setting, em)
        except _ATTRIBUTE_VALUE_ERRORS:
            yield _create_unknown_mark(setting)

    def _read_element(self, node: _Node, setting: Setting, em: float) -> Iterator[Mark]:
        if not node.display:
            return
        tag, svg = node.tag, self._svg
        em = svg_values.size(node.get("font-size", "1em"), em, em)
        setting = self._entered(node, setting, em)
        if tag in _SHAPES:
            if node.visible and (edges := self._bounds(node, em)):
                yield self._shape(node, edges, setting, em)
        elif tag == "text":
            yield from self._text(node, setting, em, 0, 0)
        elif tag == "image":
            yield from self._picture(node, setting, em)
        elif tag == "use" and (used := get_use_tree(svg, node, em)):
            node.cascade(used)
            setting = self._at(node, setting, em)
            if used.tag in ("svg", "symbol"):
                yield from self._viewport(used, node if node.get("width") else used, setting, em)
            else:
                yield from self._marks(used, setting, em)
        elif tag == "svg" and node is not svg.tree:
            yield from self._viewport(node, node, self._at(node, setting, em), em)
        elif tag in _GROUPS:
            for child in node:
                yield from self._marks(child, setting, em)

    def _entered(self, node: _Node, setting: Setting, em: float) -> Setting:
        if transform := node.get("transform"):
            if _OVERLONG_MATRIX.search(svg_values.normalize(transform)):
                raise ValueError(f"transform {transform!r}: matrix() takes 6 values")
            origin, diagonal = node.get("transform-origin", "0 0"), self._svg.inner_diagonal
            setting = setting.moved(svg_values.transform(transform, origin, em, diagonal))
        if opacity := node.get("opacity"):
            setting = setting._replace(opacity=setting.opacity * svg_values.alpha_value(opacity))
        if url := node.get("clip-path"):
            clip = self._svg.paths.get(svg_values.parse_url(url).fragment)
            shapes = list(clip or ())
            if len(shapes) == 1 and (edges := self._bounds(shapes[0], em)):
                window = self._entered(shapes[0], setting, em)
                setting = setting._replace(window=window.shown(edges))
            if [shape.tag for shape in shapes] != ["rect"]:
                setting = setting._replace(is_masked=True)
        return setting._replace(is_masked=True) if node.get("mask") else setting

    def _at(self, node: _Node, setting: Setting, em: float) -> Setting:
        x, y = self._svg.point(node.get("x"), node.get("y"), em)
        return setting.moved(Matrix(e=x, f=y))

    def _fitted(
        self, node: _Node, width: float, height: float, setting: Setting, view: Edges | None = None
    ) -> Setting:
        a, d, e, f = svg_values.preserve_ratio(self._svg, node, 16, width, height, view)
        return setting.moved(Matrix(a=a, d=d, e=e, f=f))

    def _viewport(self, node: _Node, sized: _Node, setting: Setting, em: float) -> Iterator[Mark]:
        width, height = self._svg.point(sized.get("width"), sized.get("height"), em)
        if width and height:
            if node.get("overflow", "hidden") == "hidden":
                setting = setting.clipped(Edges(0, 0, width, height))
            setting = self._fitted(node, width, height, setting)
        for child in node:
            yield from self._marks(child, setting, em)

    def _bounds(self, node: _Node, em: float) -> Edges | None:
        if node.tag == "path":
            bounds = _path_bounds(node.get("d", ""))
        else:
            bounds = bounding_box(self._svg, node, em)
        if not is_valid_bounding_box(bounds):
            return None
        x, y, width, height = bounds
        pen = self._pen(node, em)
        return Edges.at(x - pen / 2, y - pen / 2, width + pen, height + pen)

    def _pen(self, node: _Node, em: float) -> float:
        is_stroked = node.get("stroke", "none") != "none"
        return self._svg.length(node.get("stroke-width", "1"), em) if is_stroked else 0

    def _shape(self, node: _Node, edges: Edges, setting: Setting, em: float) -> Patch:
        fill, pen = _paint(node, "fill", setting), self._pen(node, em)
        is_inked = is_ink(fill) or (pen > 0 and is_ink(_paint(node, "stroke", setting)))
        is_known = (not setting.is_masked or fill == CLEAR) and pen * max(setting.scales) < _BROAD
        # A broad stroke may be the ground anywhere near its path.
        path = cache(partial(self._path, node, setting, em)) if is_known else None
        return Patch(setting, setting.shown(edges), fill if is_known else None, is_inked, path)

    def _path(self, node: _Node, setting: Setting, em: float) -> paths.Path:
        svg = SimpleNamespace(point=self._svg.point, length=self._svg.length, stream=pydyf.Stream())
        svg.inner_width, svg.inner_height = self._svg.inner_width, self._svg.inner_height
        with suppress(*_ATTRIBUTE_VALUE_ERRORS):
            SVG_TAGS[node.tag](svg, SimpleNamespace(get=node.get, vertices=[]), em)
        return paths.Path(svg.stream.stream, paths.Matrix(*setting.matrix.values))

    def _text(self, node: _Node, setting: Setting, em: float, x: float, y: float) -> Iterator[Mark]:
        def first(name: str, otherwise: float) -> float:
            values = node.get(name, "").replace(",", " ").split()
            whole = self._svg.inner_width if "x" in name else self._svg.inner_height
            return svg_values.size(values[0], em, whole) if values else otherwise

        x, y = first("x", x) + first("dx", 0), first("y", y) + first("dy", 0)
        if node.visible and (text := (node.text or "").strip()):
            width = len(text) * em * _NARROW_LETTER
            left = x - width * {"middle": 0.5, "end": 1}.get(node.get("text-anchor"), 0)
            drop = 0.3 * em if node.get("dominant-baseline") in ("central", "middle") else 0
            edges = setting.shown(Lettering.extent(text, left, y + drop, width, em))
            # An outline is a ground of its own, for this text or for a copy of it on top.
            is_outlined = self._pen(node, em) > 0
            colour = None if is_outlined else _paint(node, "fill", setting)
            is_bold = node.get("font-weight") in ("bold", "700", "800", "900")
            yield Lettering(setting, edges, text, em, colour, is_bold)
            if is_outlined:
                yield Patch(setting, edges, None)
            x = left + width
        for child in node:
            if child.tag == "tspan" and child.display:
                size = svg_values.size(child.get("font-size", "1em"), em, em)
                yield from self._text(child, setting, size, x, y)

    def _picture(self, node: _Node, setting: Setting, em: float) -> Iterator[Mark]:
        image = self._load(node.get_href(self._svg.url))
        if image is None or not node.visible:
            return
        width, height = self._svg.point(node.get("width"), node.get("height"), em)
        own_width, own_height, ratio = image.get_intrinsic_size(1, em)
        if not (own_width and own_height):
            own_width = width or height * (ratio or 2) or 300
            own_height = own_width / (ratio or 2)
        width = width or height * own_width / own_height or own_width
        height = height or width * own_height / own_width
        setting = self._at(node, setting, em).clipped(Edges(0, 0, width, height))
        setting = self._fitted(node, width, height, setting, Edges(0, 0, own_width, own_height))
        yield picture_mark(image, own_width, own_height, setting, self._depth + 1)

    def _load(self, url: str) -> Any:
        load = self._image._context.get_image_from_uri
        with complaints():
            image = load(url=url, forced_mime_type="image/*")
        if image is None:
            # Forgotten, it fails again when it is drawn, and the press hears of that.
            load.keywords["cache"].pop(url, None)
        return image


def _create_unknown_mark(setting: Setting) -> Patch:
    """Stand in for an unparsable element. WeasyPrint logs an error if it can't draw it either."""
    return Patch(setting, setting.window, None, is_inked=False)


def _paint(node: _Node, name: str, setting: Setting) -> Colour | None:
    """A node's fill or stroke. A gradient or a pattern has no one colour."""
    value = node.get(name, "black").strip()
    if value == "none":
        return CLEAR
    opacity = setting.opacity * svg_values.alpha_value(node.get(f"{name}-opacity", 1))
    # The cascade resolves `currentColor` only in that spelling.
    is_unresolved = value.startswith("url") or value.lower() == "currentcolor"
    return None if is_unresolved else Colour.of(_parsed(value), opacity)


@lru_cache(4096)
def _path_bounds(data: str) -> Any:
    """Cards and banners repeat their paths, whose figures have no units to resolve."""
    unitless = SimpleNamespace(point=lambda x, y, em: (float(x), float(y)))
    return bounding_box_path(unitless, {"d": data}, None)


_parsed = lru_cache(256)(svg_values.color)
