"""The words of a page's markup, as a paragraph or a row of a table at a time."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from html.parser import HTMLParser
from itertools import count, groupby
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from ...faults import Location
from ...render.book.outline import Place

UNREAD = "\ufffc"
"""Stands in the text for something that couldn't be rendered."""

_EMPTY = {"br", "col", "hr", "img"}
_INLINE = {*_EMPTY, "a", "b", "code", "em", "i", "small", "span", "strong", "sub", "sup", "x-space"}
_WITHIN_WORDS = {"term", "nowrap"}
"""Any other span may be styled as a block, so that no space is typed beside it."""


class Cell(NamedTuple):
    heading: str
    words: str


@dataclass(frozen=True, slots=True)
class Line:
    """A row of a table; or a paragraph, which is one cell."""

    cells: tuple[Cell, ...]
    under: tuple[str, ...] = field(default=(), compare=False)
    """The headings above it, from the largest."""
    rule: str | None = field(default=None, compare=False)
    where: Location | None = field(default=None, compare=False)

    @classmethod
    def of(cls, words: str) -> Line:
        return cls((Cell("", words),))

    def __str__(self) -> str:
        (_, name), *rest = self.cells
        told = "; ".join(f"{heading}: {words}" if heading else words for heading, words in rest)
        return f"{name} — {told}" if told else name


def lines_of(markup: str, places: Mapping[str, Place]) -> list[Line]:
    """Its words, dice and icons. A reference becomes its place's number, or its title."""
    return list(_Reader(places).lines(_Tree(markup).root, None, None))


class _Tree(HTMLParser):
    def __init__(self, markup: str) -> None:
        super().__init__()
        self.root = Element("div")
        self._open = [self.root]
        self.feed(markup)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        element = SubElement(self._open[-1], tag, {name: value or "" for name, value in attrs})
        if tag not in _EMPTY:
            self._open.append(element)
        if marker := element.get("data-marker"):
            self.handle_data(f"{marker} ")

    def handle_endtag(self, tag: str) -> None:
        while any(each.tag == tag for each in self._open[1:]) and self._open.pop().tag != tag:
            pass

    def handle_data(self, data: str) -> None:
        SubElement(self._open[-1], "").text = data


class _Reader:
    def __init__(self, places: Mapping[str, Place]) -> None:
        self._places = places
        self._under: tuple[str, ...] = ()

    def lines(self, block: Element, rule: str | None, where: Location | None) -> Iterator[Line]:
        if block.tag in ("svg", "style"):
            return
        rule = block.get("id") if "rule" in block.get("class", "").split() else rule
        where = Location.parse(source) if (source := block.get("data-source")) else where
        if block.tag == "h2":
            self._under = (self._words(block),)
        if block.tag == "table" and not _is_for_layout(block):
            yield from (Line(cells, self._under, rule, where) for cells in self._rows(block))
            return
        for inline, run in groupby(block, lambda child: child.tag in ("", *_INLINE)):
            if not inline:
                yield from (line for child in run for line in self.lines(child, rule, where))
            elif words := self._words(*run):
                yield Line((Cell("", words),), self._under, rule, where)

    def _rows(self, table: Element) -> Iterator[tuple[Cell, ...]]:
        """A first cell that runs down several rows goes before the name of each."""
        heads = table.findall("thead/tr")
        headings: dict[int, str] = {}
        groups: dict[int, str] = {}
        for index, (row, cells) in enumerate(_by_column(table)):
            if row in heads:
                headings |= {at: self._words(cell) for columns, cell in cells for at in columns}
                continue
            if cells and (depth := _span(cells[0][1], "rowspan")) > 1:
                groups |= dict.fromkeys(range(index, index + depth), self._words(cells.pop(0)[1]))
            told = (Cell(headings.get(at[0], ""), self._words(cell)) for at, cell in cells)
            if found := [cell for cell in told if cell.words]:
                name = " · ".join(filter(None, (groups.get(index), found[0].words)))
                yield found[0]._replace(words=name), *found[1:]

    def _words(self, *elements: Element) -> str:
        words = " ".join("".join(map(self._text, elements)).split())
        return re.sub(r" (?=[.,;:)](?:\s|$))|(?<=\() ", "", words)

    def _text(self, element: Element) -> str:
        classes = set(element.get("class", "").split())
        if element.tag == "svg" or "dice-strip" in classes:
            return " "
        if classes & {"die", "inline-icon"}:
            return f" [{element.get('alt')}] "
        text = (element.text or "") + "".join(map(self._text, element))
        if (target := element.get("data-ref")) and not text:
            place = self._places.get(target)
            return (place.number or f"“{place.title}”") if place else target
        apart = element.tag in ("br", "div", "img", "p", "small", "span")
        return f" {text} " if apart and not classes & _WITHIN_WORDS else text


def _is_for_layout(table: Element) -> bool:
    return any(table.find(f".//{tag}") is not None for tag in ("table", "p", "h3"))


def _by_column(table: Element) -> Iterator[tuple[Element, list[tuple[range, Element]]]]:
    """Each row, with its cells and the columns that each of them spans."""
    taken: set[tuple[int, int]] = set()
    for top, row in enumerate(table.iter("tr")):
        cells = []
        for cell in (each for each in row if each.tag in ("td", "th")):
            left = next(column for column in count() if (top, column) not in taken)
            columns = range(left, left + _span(cell, "colspan"))
            taken |= {(top + down, at) for down in range(_span(cell, "rowspan")) for at in columns}
            cells.append((columns, cell))
        yield row, cells


def _span(cell: Element, name: str) -> int:
    return max(int(span), 1) if (span := cell.get(name, "")).isdecimal() else 1
