"""Where a laid-out page wants form fields."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...render.sheets.form import CHOICE, FIELD, SHEET, WORKED
from ..box_tree import Box, attribute, descend, walk
from ..edges import Edges
from ..weasy import POINTS, Page, boxes


class Rect(NamedTuple):
    """In points, from the bottom left of the page."""

    left: float
    bottom: float
    right: float
    top: float

    @property
    def size(self) -> tuple[float, float]:
        return round(self.right - self.left, 1), round(self.top - self.bottom, 1)


@dataclass(frozen=True, slots=True)
class Place:
    page: int
    sheet: int
    key: str | None
    """None for a worked-out value."""
    choice: str | None
    worked: str
    is_tick: bool
    tooltip: str | None
    whole: Rect
    clear: tuple[Rect, ...]
    """The room under its caption and beside it, if it has one. The better comes first."""


def find_places(pages: Sequence[Page]) -> Iterator[Place]:
    """In the order of the markup."""
    seen = set()
    for index, page in enumerate(pages):
        for box, ancestors in walk(page):
            key, worked = attribute(box, FIELD), attribute(box, WORKED)
            if (key or worked is not None) and box.element not in seen:
                seen.add(box.element)
                sheet = next(filter(None, (attribute(each, SHEET) for each in ancestors)))
                choice, classes = attribute(box, CHOICE), (attribute(box, "class") or "").split()
                is_tick = choice is not None if key else "tick" in classes
                whole, *clear = (_rect(each, page) for each in _rooms(box, is_tick))
                yield Place(
                    page=index,
                    sheet=int(sheet),
                    key=key or None,
                    choice=choice,
                    worked=" ".join((worked or "").split()),
                    is_tick=is_tick,
                    tooltip=attribute(box, "title"),
                    whole=whole,
                    clear=tuple(clear),
                )


def _rooms(box: Box, is_tick: bool) -> list[Edges]:
    edges = Edges.of(box)
    if is_tick:
        return [edges]
    # A field with a ground of its own must leave the border and its round corners showing.
    inset = box.border_left_width + 1
    whole = Edges(edges.left + inset, edges.top + inset, edges.right - inset, edges.bottom - inset)
    texts = [each for each, _ in descend(box) if isinstance(each, boxes.TextBox)]
    if not (caption := [each for each in texts if each.text.strip()]):
        return [whole]
    foot = max(each.position_y + each.baseline + each.style["font_size"] / 6 for each in caption)
    start = max(whole.left, min(each.position_x for each in caption) - 2)
    end = max(each.position_x + each.width for each in caption)
    under, beside = whole._replace(left=start, top=foot), whole._replace(left=end + 2)
    is_brief = end - whole.left < (whole.right - whole.left) / 5
    return [whole, beside, under] if is_brief else [whole, under, beside]


def _rect(edges: Edges, page: Page) -> Rect:
    sides = (edges.left, page.height - edges.bottom, edges.right, page.height - edges.top)
    return Rect(*(round(side * POINTS, 2) for side in sides))
