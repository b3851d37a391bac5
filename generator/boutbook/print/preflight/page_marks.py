"""Finding the marks of a laid-out page, its margin boxes' too."""

from collections.abc import Iterator
from itertools import count
from operator import itemgetter
from typing import Any

from ..box_tree import Box
from ..colour import Colour, is_ink
from ..edges import Edges
from ..weasy import Page, boxes
from .cuts import is_piece
from .internals import Matrix, get_color, replacedbox_layout
from .marks import Lettering, Mark, Patch, Setting
from .picture_marks import picture_mark

type _Layer = tuple[tuple[int, int], ...]
"""The z-index and the turn of each positioned box that encloses a mark."""


def marks_of(page: Page) -> list[Mark]:
    """In the order that they are painted: the flow, and then what is positioned over it."""
    top, paper = page._page_box, Edges(0, 0, page.width, page.height)
    start, turns = Setting(top, Matrix(), paper), count(1)
    grounds = [m for b in (top.background, top.canvas_background) for m in _ground(b, start)]
    found: list[tuple[_Layer, Mark]] = []

    def visit(box: Box, outer: Setting, layer: _Layer) -> None:
        box = getattr(box, "_box", box)  # An absolutely placed box lies within a placeholder.
        style, setting = box.style, Setting(box, *outer[1:])
        if not isinstance(box, boxes.TextBox | boxes.LineBox):
            setting = _entered(setting)
            if style["position"] != "static" or box.transformation_matrix:
                depth = style["z_index"]
                layer = (*layer, (0 if depth == "auto" else depth, next(turns)))
        if style["visibility"] == "visible":
            found.extend(((*layer, (0, 0)), mark) for mark in _own(box, setting))
        if isinstance(box, boxes.BlockContainerBox) and style["overflow"] != "visible":
            setting = setting.clipped(Edges.of(box))
        for child in getattr(box, "children", ()):
            visit(child, setting, layer)

    for child in top.children:
        visit(child, start, ())
    found.sort(key=itemgetter(0))
    return [*grounds, *_border(top, start), *(m for _, m in found if not m.edges.is_empty)]


def _entered(setting: Setting) -> Setting:
    box = setting.box
    if box.is_absolutely_positioned() and (clip := box.style["clip"]) and "auto" not in clip:
        (top, right, bottom, left), (x, y, _, _) = clip, Edges.of(box)
        setting = setting.clipped(Edges(x + left, y + top, x + right, y + bottom))
    if box.transformation_matrix:
        setting = setting.moved(box.transformation_matrix)
    if box.style["opacity"] < 1:
        setting = setting._replace(opacity=setting.opacity * box.style["opacity"])
    # The anonymous boxes within a piece share its element.
    if is_piece(box) and not (setting.piece and setting.piece[0].element is box.element):
        setting = setting._replace(piece=(box, setting.placed(Edges.of(box))))
    return setting


def _own(box: Box, setting: Setting) -> Iterator[Mark]:
    if isinstance(box, boxes.TextBox):
        if box.text.strip():
            size, is_bold = box.style["font_size"], box.style["font_weight"] >= 700
            extent = Lettering.extent(
                box.text, box.position_x, box.position_y + box.baseline, box.width, size
            )
            colour = Colour.of(box.style["color"], setting.opacity)
            yield Lettering(setting, setting.shown(extent), box.text, size, colour, is_bold)
    elif not isinstance(box, boxes.LineBox):
        yield from _ground(box.background, setting)
        yield from _border(box, setting)
        if isinstance(box, boxes.ReplacedBox):
            width, height, x, y = replacedbox_layout(box)
            inside = setting.clipped(Edges.of(box)).moved(Matrix(e=x, f=y))
            yield picture_mark(box.replacement, width, height, inside)


def _ground(background: Any, setting: Setting) -> Iterator[Mark]:
    if not background or not background.layers:
        return
    if background.color.alpha:
        colour = Colour.of(background.color, setting.opacity)
        edges = setting.shown(Edges.at(*background.layers[-1].painting_area))
        yield Patch(setting, edges, colour, is_ink(colour))
    for layer in reversed(background.layers):
        if layer.image is not None:
            inside = setting.clipped(Edges.at(*layer.painting_area))
            (left, top, _, _), (x, y) = layer.positioning_area, layer.position
            width, height = layer.size
            yield picture_mark(
                layer.image, width, height, inside.moved(Matrix(e=left + x, f=top + y))
            )
            if set(layer.repeat) != {"no-repeat"}:
                yield Patch(setting, inside.window, None)


def _border(box: Box, setting: Setting) -> Iterator[Mark]:
    widths = (
        box.border_left_width,
        box.border_top_width,
        box.border_right_width,
        box.border_bottom_width,
    )
    if not any(widths):
        return
    left, top, right, bottom = Edges.of(box)
    strips = {
        "left": Edges(left, top, left + widths[0], bottom),
        "top": Edges(left, top, right, top + widths[1]),
        "right": Edges(right - widths[2], top, right, bottom),
        "bottom": Edges(left, bottom - widths[3], right, bottom),
    }
    for (side, strip), width in zip(strips.items(), widths, strict=True):
        if width and is_ink(Colour.of(get_color(box.style, f"border_{side}_color"), 1)):
            yield Patch(setting, setting.shown(strip), None)
