"""Walking the boxes of a laid-out page. They are WeasyPrint's own, so its version is pinned."""

from collections.abc import Iterator, Sequence
from typing import Any

from .weasy import Page, boxes

type Box = Any

MM = 96 / 25.4
"""CSS pixels in a millimetre."""


def walk(page: Page) -> Iterator[tuple[Box, tuple[Box, ...]]]:
    """Every box of a page but those in its margins, each with its ancestors, outermost first."""
    return descend(page._page_box)


def descend(top: Box) -> Iterator[tuple[Box, tuple[Box, ...]]]:
    """A box and all within it, each with its ancestors up to that box."""
    stack: list[tuple[Box, tuple[Box, ...]]] = [(top, ())]
    while stack:
        box, ancestors = stack.pop()
        box = getattr(box, "_box", box)  # An absolutely placed box lies within a placeholder.
        if not isinstance(box, boxes.MarginBox):
            yield box, ancestors
            lineage = (*ancestors, box)
            stack += [(child, lineage) for child in reversed(getattr(box, "children", ()))]


def lettering(box: Box) -> Iterator[tuple[str, Sequence[str]]]:
    """The text that a box prints, with its font families. In a drawing they may be unknown."""
    if isinstance(box, boxes.TextBox):
        yield box.text, box.style["font_family"]
    elif isinstance(box, boxes.ReplacedBox) and (svg := getattr(box.replacement, "_svg", None)):
        for text in svg.tree._etree_node.iterfind(".//{*}text"):
            names = (name.strip("'\" ") for name in text.get("font-family", "").split(","))
            yield "".join(text.itertext()), [name for name in names if name]


def attribute(box: Box, name: str) -> str | None:
    """An attribute of the element that made this box."""
    if box.element is None or "::" in (box.element_tag or ""):
        return None
    value: str | None = box.element.get(name)
    return value
