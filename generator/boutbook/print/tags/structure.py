"""What laid-out pages mean to a screen reader: headings, paragraphs, lists, tables and figures.

WeasyPrint's own tree follows the boxes, so it splits a paragraph at each page, reads decoration,
and takes every table for data. This one follows the HTML's elements and their ARIA attributes.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from ..box_tree import Box, attribute, descend
from ..weasy import Page, boxes

_TAGS = {
    "a": "Link",
    "aside": "Sect",
    "blockquote": "BlockQuote",
    "caption": "Caption",
    "figcaption": "Caption",
    "figure": "Div",
    "li": "LI",
    "ol": "L",
    "p": "P",
    "section": "Sect",
    "ul": "L",
}
_ROLES = {"doc-index": "Index", "img": "Figure", "paragraph": "P", "presentation": None}
_TABLE_PARTS = {"thead": "THead", "tbody": "TBody", "tfoot": "TFoot", "tr": "TR"}
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_GROUPS = ("Document", "Sect", "Div", "BlockQuote", "Index")
"""These hold blocks, so any loose words in them are given a paragraph."""
_JOINERS = ("-", "\N{HYPHEN}", "–", "/")
"""A line may end at one of these in the middle of a word."""


@dataclass(eq=False, slots=True)
class Node:
    """A structure element. Its kids are nodes, and boxes of text or pictures, in reading order."""

    tag: str
    box: Box = None
    kids: list[Node | Box] = field(default_factory=list)
    alt: str | None = None
    scope: str | None = None
    """Whether a header cell heads its `Row` or its `Column`."""
    links: list[Box] = field(default_factory=list)
    """A link has a box for each line that it is on."""

    def leaves(self) -> Iterator[Box]:
        for kid in self.kids:
            yield from kid.leaves() if isinstance(kid, Node) else [kid]


def structure(pages: Sequence[Page]) -> Node:
    """The tree of a section. Whatever it leaves out is decoration."""
    reader, document = _Reader(), Node("Document")
    for page in pages:
        reader.read(page._page_box, document, None)
    _prune(document)
    return document


class _Reader:
    def __init__(self) -> None:
        self._nodes: dict[Element, Node | None] = {}
        self._last_text: Box = None

    def read(self, box: Box, parent: Node, block: Box) -> None:
        """Add a box to the tree. `block` is the nearest box round it that starts a paragraph."""
        box = getattr(box, "_box", box)
        if isinstance(box, boxes.MarginBox) or self._is_repeated_head(box):
            return
        if isinstance(box, boxes.TextBox):
            self._read_text(box, parent, block)
            return
        if box.element is not None and (block is None or box.element is not block.element):
            parent = self._holder(box, parent, block)
            block = box if _is_block(box) else block
        elif _is_label(box):
            parent = self._holder(box, parent, block)
        if attribute(box, "aria-hidden") == "true":
            return
        if isinstance(box, boxes.BlockBox):
            self._end_word(unless=_JOINERS)
        if parent.tag == "Link" and box.link:
            parent.links.append(box)
        if isinstance(box, boxes.ReplacedBox):
            self._last_text = None
            parent.kids += [box] if parent.tag == "Figure" else []
        for child in _in_reading_order(box):
            self.read(child, parent, block)
        if isinstance(box, boxes.LineBox):
            self._end_word(unless=_JOINERS)

    def _is_repeated_head(self, box: Box) -> bool:
        return getattr(box, "is_header", False) and box.element in self._nodes

    def _read_text(self, box: Box, parent: Node, block: Box) -> None:
        if box.text.strip() and box.style["visibility"] == "visible":
            _for_words(parent, block).kids.append(box)
            self._last_text = box
        else:
            self._end_word()

    def _end_word(self, unless: tuple[str, ...] = ()) -> None:
        """WeasyPrint writes no space between lines or elements, so words would run together."""
        if self._last_text and not self._last_text.pango_layout.text.endswith((" ", *unless)):
            self._last_text.pango_layout.text += " "

    def _holder(self, box: Box, parent: Node, block: Box) -> Node:
        """The node for what is in a box. All the boxes of one element share it."""
        if box.element not in self._nodes:
            self._nodes[box.element] = node = self._node(box, parent)
            if node:
                inline = node.tag == "Link" or (node.tag == "Figure" and not _is_block(box))
                (_for_words(parent, block) if inline else parent).kids.append(node)
        node = self._nodes[box.element] or parent
        if node.tag == "LI":
            label, body = node.kids
            return label if _is_label(box) else body
        return node

    def _node(self, box: Box, parent: Node) -> Node | None:
        element, role = box.element, box.element.get("role")
        if parent.tag == "Figure":
            return None
        if isinstance(box, boxes.ReplacedBox) or role == "img":
            alt = element.get("aria-label") or element.get("alt") or element.findtext("{*}title")
            return Node("Figure", box, alt=" ".join(alt.split())) if alt else None
        if parent.tag == "TR":
            return _cell(box, parent)
        tag = _ROLES[role] if role in _ROLES else self._tag(element, parent)
        if tag == "Link" and not box.link:
            return None
        kids = [Node("Lbl"), Node("LBody")] if tag == "LI" else []
        return Node(tag, box, kids) if tag else None

    def _tag(self, element: Element, parent: Node) -> str | None:
        if element.tag in _HEADINGS:
            return f"H{int(element.get('aria-level', element.tag[1]))}"
        if element.tag == "table":
            # Markdown's tables all have a head, even one that is only a row of decorations.
            headers = filter(_is_header, element.iterfind("*/tr/*"))
            return "Table" if any(map(_says_something, headers)) else None
        if parent.tag in ("Table", "THead", "TBody", "TFoot") and element.tag in _TABLE_PARTS:
            return _TABLE_PARTS[element.tag]
        return _TAGS.get(element.tag)


def _is_block(box: Box) -> bool:
    """A span belongs to its sentence, however it is set."""
    return box.element_tag != "span" and "inline" not in box.style["display"]


def _is_label(box: Box) -> bool:
    return box.element_tag in ("li::marker", "li::before")


def _is_header(cell: Element) -> bool:
    return cell.tag == "th" or cell.get("role") in ("rowheader", "columnheader")


def _says_something(cell: Element) -> bool:
    return bool("".join(cell.itertext()).strip()) or any(each.get("alt") for each in cell.iter())


def _cell(box: Box, row: Node) -> Node:
    if not _is_header(box.element):
        return Node("TD", box)
    stated = box.element.get("scope") or box.element.get("role")
    heads_column = stated.startswith("col") if stated else all(map(_is_header, row.box.element))
    return Node("TH", box, scope="Column" if heads_column else "Row")


def _for_words(parent: Node, block: Box) -> Node:
    """Where the words of a block go: in the parent, or else in a paragraph made for them."""
    if parent.tag not in _GROUPS:
        return parent
    last = parent.kids[-1] if parent.kids else None
    if last is None or last.tag != "P" or last.box.element is not block.element:
        parent.kids.append(last := Node("P", block))
    return last


def _in_reading_order(box: Box) -> Sequence[Box]:
    """A box's children; or, if it has `data-reorder`, what it holds by their `data-order`."""
    if attribute(box, "data-reorder") is None:
        return getattr(box, "children", ())
    parts: dict[int, list[Box]] = {}
    for inner, ancestors in descend(box):
        if (order := attribute(inner, "data-order")) and not any(
            attribute(outer, "data-order") for outer in ancestors[1:]
        ):
            parts.setdefault(int(order), []).append(inner)
    return [part for order in sorted(parts) for part in parts[order]]


def _prune(node: Node) -> bool:
    """Drop whatever is empty, and say if the node is left. A cell stays, to keep its column."""
    node.kids = [kid for kid in node.kids if not isinstance(kid, Node) or _prune(kid)]
    if node.tag == "TH" and not node.kids:
        node.tag, node.scope = "TD", None
    return bool(node.kids) or node.tag in ("TD", "Link")
