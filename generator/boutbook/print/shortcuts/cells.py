"""Table cells that have been laid out before, with the same content and in the same place.

Nothing outside a cell bears on its inside, and most of a sheet is cells. What is kept is only what
layout changed in each box. The rest, such as its element, comes from the document in hand.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from ..box_tree import Box
from ..weasy import boxes
from .internals import AbsolutePlaceholder
from .lines import own_line

_MOST = 2500
"""How many cells are kept."""
_PLAIN = frozenset({str, int, float, bool, type(None)})
_PICTURES = (boxes.InlineReplacedBox, boxes.BlockReplacedBox)
_FLOWING = (boxes.BlockBox, boxes.InlineBlockBox, boxes.LineBox, boxes.InlineBox, boxes.TextBox)
_SELF_CONTAINED = frozenset({*_PICTURES, *_FLOWING, boxes.TableCellBox})
_POSITIONS = ("static", "relative", "absolute")


class _Laid(NamedTuple):
    source: int
    """Which of the cell's boxes this was made from."""
    changes: dict[str, Any]
    children: list[_Laid]
    is_absolute: bool


class _Unrepeatable(Exception):
    pass


class Cells:
    def __init__(self) -> None:
        self._kept: dict[object, tuple[Any, list[Any]]] = {}
        """Each outcome, with the styles whose ids are in its key. The last used comes last."""

    def widths(self, measure: Callable[..., Any], context: Any, cell: Box, *how: Any) -> Any:
        """What `table_cell_min_max_content_width` would return."""
        inside = _inside(cell)
        if (content := _content(inside)) is None:
            return measure(context, cell, *how)
        if (widths := self._recall(key := (content, how))) is None:
            self._keep(key, widths := measure(context, cell, *how), inside)
        return widths

    def laid_out(
        self, lay_out: Callable[..., Any], context: Any, cell: Box, *room: Any, **how: Any
    ) -> Any:
        """What `block_container_layout` would return."""
        if type(cell) is not boxes.TableCellBox:
            return lay_out(context, cell, *room, **how)
        (bottom_space, skipped), inside = room, _inside(cell)
        if skipped or (content := _content(inside)) is None:
            return lay_out(context, cell, *room, **how)
        page = context.page_bottom, context.in_column, context.forced_break, how["page_is_empty"]
        key = content, bottom_space, page
        if outcome := self._recall(key):
            laid, rest = outcome
            return _made(laid, inside), *rest

        # Layout writes into what it is given, and a cell that is recalled is left as it was.
        copy = cell.deepcopy()
        for index, box in enumerate(_inside(copy)):
            box.source_index = index
        outside = how["absolute_boxes"], how["fixed_boxes"], context.broken_out_of_flow
        before = list(map(len, outside))
        new, *rest = lay_out(context, copy, *room, **how)
        is_whole = new is not None and rest[0] is None
        if is_whole and list(map(len, outside)) == before:
            with suppress(_Unrepeatable):
                self._keep(key, (_noted(new, inside), rest), inside)
        return new, *rest

    def _recall(self, key: object) -> Any:
        if kept := self._kept.pop(key, None):
            self._kept[key] = kept
        return kept and kept[0]

    def _keep(self, key: object, outcome: object, inside: list[Box]) -> None:
        if len(self._kept) > _MOST:
            del self._kept[next(iter(self._kept))]
        self._kept[key] = outcome, [box.style for box in inside]


def _inside(cell: Box) -> list[Box]:
    found = [cell]
    for box in found:
        found += box.children
    return found


def _content(inside: list[Box]) -> object:
    """All that layout reads in a cell's boxes; or None, if it would reach beyond them."""
    content = []
    for box in inside:
        kind, style = type(box), box.style
        is_generated = "::" in box.element_tag or box.first_line_style or box.first_letter_style
        if kind not in _SELF_CONTAINED or is_generated or style["position"] not in _POSITIONS:
            return None
        facts = [each for each in vars(box).items() if type(each[1]) in _PLAIN]
        if kind in _PICTURES:
            size = box.replacement.get_intrinsic_size(style["image_resolution"], style["font_size"])
            facts.append(("size", size))
        # A cell of fixed height comes with a fresh copy of its style.
        origin = getattr(style, "cascaded", style) if kind is boxes.TableCellBox else style
        content.append((kind, id(origin), len(box.children), *facts))
    return tuple(content)


def _noted(box: Box, inside: list[Box]) -> _Laid:
    is_absolute = isinstance(box, AbsolutePlaceholder)
    own = dict(vars(box._box if is_absolute else box))
    if (index := own.pop("source_index", None)) is None:
        raise _Unrepeatable
    children, old = own.pop("children"), vars(inside[index])
    changes = {name: new for name, new in own.items() if name not in old or old[name] is not new}
    for name, new in changes.items():
        if name == "pango_layout":
            changes[name] = own_line(new)
        elif type(new) not in _PLAIN:
            raise _Unrepeatable
    return _Laid(index, changes, [_noted(child, inside) for child in children], is_absolute)


def _made(laid: _Laid, inside: list[Box]) -> Box:
    box = inside[laid.source].copy()
    vars(box).update(laid.changes)
    box.children = [_made(child, inside) for child in laid.children]
    if "pango_layout" in laid.changes:
        box.pango_layout = own_line(box.pango_layout)
    if not laid.is_absolute:
        return box
    placeholder = AbsolutePlaceholder(box)
    placeholder.set_laid_out_box(box)
    return placeholder
