"""Sharing a box's spare height between its children, so that columns end level.

A template asks for it with `data-spread`, whose value is the most millimetres to add to one gap.
A flex box could do it too, but lays everything out three times, and runs off the page unreported.
"""

from collections.abc import Mapping

from .box_tree import MM, attribute, walk
from .listener import PrintingError
from .weasy import Page, boxes, layout_box_backgrounds


def spread(page: Page, pictures: Mapping[str, object]) -> None:
    """`pictures` holds the page's background images, by URL."""
    marked = {
        box.element: (box, _millimetres(value))
        for box, _ in reversed(list(walk(page)))
        if isinstance(box, boxes.BlockBox) and (value := attribute(box, "data-spread"))
    }
    for box, most in marked.values():
        children = [child for child in box.children if child.is_in_normal_flow()]
        if len(children) > 1:
            last = children[-1]
            spare = box.content_box_y() + box.height - last.border_box_y() - last.border_height()
            gap = min(spare / (len(children) - 1), most * MM)
            for index, child in enumerate(children if gap > 0 else ()):
                child.translate(dy=index * gap)
                # Backgrounds were placed with the layout, and don't follow their boxes.
                layout_box_backgrounds(page._page_box, child, lambda url, **_: pictures.get(url))


def _millimetres(value: str) -> float:
    try:
        return float(value)
    except ValueError:
        raise PrintingError(f'data-spread is "{value}", but must be a bare number') from None
