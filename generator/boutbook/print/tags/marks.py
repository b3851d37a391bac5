"""Marking a section's content as it is drawn, and tying the marks to its structure."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from ..box_tree import Box
from ..weasy import POINTS, Page, boxes, pydyf
from .structure import Node, structure


class Mark(NamedTuple):
    """Where a box was drawn. Pages count from 0, within the section."""

    page: int
    stream: int
    """The `id` of its page's stream or, if the box is translucent, of its group's."""
    on_page: bool
    id: int


@dataclass(slots=True, eq=False)
class Link:
    """What stands for a link's box once that has gone. WeasyPrint sets the annotation."""

    page: int
    element: Element
    link_annotation: Any = None


@dataclass(frozen=True, slots=True)
class Tag:
    """A `Node` with marks in place of its boxes."""

    name: str
    kids: Sequence[Tag | Mark]
    links: Sequence[tuple[Link, str]]
    """Each with its description."""
    alt: str | None
    attributes: Mapping[str, Any]


class Marker:
    def __init__(self, pages: Sequence[Page]) -> None:
        self._pages, self._root = pages, structure(pages)
        self._content = set(self._root.leaves())
        self._marks: dict[Box, Mark] = {}
        self._counts: dict[Any, int] = {}
        """How many marks each stream has."""

    def marking(self, stream: Any, page: int, on_page: bool = True) -> Any:
        """Make a stream, and any group drawn within it, mark content our way."""
        clone = stream.clone
        stream._tags = {}  # With this, WeasyPrint marks borders and backgrounds as artifacts.
        stream.marked = partial(self._marked, stream, page, on_page)
        stream.clone = lambda **options: self.marking(clone(**options), page, False)
        return stream

    def tags(self, links: Mapping[Box, Link]) -> list[Tag]:
        """Once every page is drawn."""
        return [self._tag(node, links) for node in self._root.kids]

    @contextmanager
    def _marked(self, stream: Any, page: int, on_page: bool, box: Box, tag: str) -> Iterator[None]:
        if box in self._content:
            number = self._counts.get(stream, 0)
            self._counts[stream] = number + 1
            self._marks[box] = Mark(page, id(stream), on_page, number)
            stream.begin_marked_content(tag, pydyf.Dictionary({"MCID": number}))
        else:
            stream.begin_marked_content("Artifact")
        yield
        stream.end_marked_content()

    def _tag(self, node: Node, links: Mapping[Box, Link]) -> Tag:
        kids = (
            self._tag(kid, links) if isinstance(kid, Node) else self._marks.get(kid)
            for kid in node.kids
        )
        described = [(links[box], _description(node)) for box in node.links if box in links]
        return Tag(node.tag, list(filter(None, kids)), described, node.alt, self._attributes(node))

    def _attributes(self, node: Node) -> dict[str, Any]:
        box = node.box
        if node.tag in ("TH", "TD"):
            spans = {"ColSpan": getattr(box, "colspan", 1), "RowSpan": getattr(box, "rowspan", 1)}
            scope = {"Scope": f"/{node.scope}"} if node.scope else {}
            return {"O": "/Table", **scope, **{key: n for key, n in spans.items() if n > 1}}
        if node.tag == "L":
            return {
                "O": "/List",
                "ListNumbering": "/Decimal" if box.element_tag == "ol" else "/Disc",
            }
        if node.tag == "Figure" and (mark := self._marks.get(node.kids[0])):
            x, y = box.border_box_x(), self._pages[mark.page].height - box.border_box_y()
            corners = (x, y - box.border_height(), x + box.border_width(), y)
            return {"O": "/Layout", "BBox": pydyf.Array(each * POINTS for each in corners)}
        return {}


def _description(link: Node) -> str:
    words = "".join(leaf.text for leaf in link.leaves() if isinstance(leaf, boxes.TextBox))
    description: str = link.box.element.get("title") or words or link.box.element.get("href")
    return description
