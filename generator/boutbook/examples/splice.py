"""Changing values in YAML text, and leaving every other character as its author typed it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any, NamedTuple

from ruamel.yaml import YAML, events

from ..faults import ContentError, Fault, Location
from ..load.text import Source
from ..load.yaml_reader import parse_documents
from ..load.yaml_writer import in_lines, one_line, plain

WIDTH = 100

_WHERE = Location("the script")
_LINE = re.compile(r"([^\r\n]*)(\r\n?|\n)")
_COMMENT = re.compile(r"(?<![^\s\ufeff])#[^\r\n]*")


def spliced(original: str, changes: Mapping[str, object], *, order: Sequence[str]) -> str:
    """The text with these top-level entries set, or removed if they are None.

    A new entry follows those that come before it in `order`. A comment stays where it is or, if
    its place is gone, gets a line of its own there.
    """
    old = _data(original)
    new = {key: value for key, value in (old | plain(changes)).items() if value is not None}
    new |= {key: None for key, value in old.items() if value is None and key not in changes}
    first_line = _LINE.search(original)
    newline = first_line[2] if first_line else "\n"
    unended = original and not original.endswith(("\r", "\n"))
    text = original + newline if unended else original
    if not old:
        return text + _block(new, 0).replace("\n", newline)

    ranked = sorted(new, key=lambda key: order.index(key) if key in order else len(order))
    text = _Splicer(text, newline).changed(old, {key: new[key] for key in ranked})
    if not _reads_as(text, new):
        problem = "can't be changed in place: write out what its anchors (&) and aliases (*) share"
        raise ContentError(Fault(_WHERE, problem))
    return text.removesuffix(newline) if unended else text


@dataclass(slots=True)
class _Node:
    """Where a value stands in the text."""

    start: int
    end: int
    opened: int
    """Just after its opening bracket, if it has one."""
    flow: bool = False
    entries: dict[str | int, _Entry] = field(default_factory=dict)
    """A mapping's by key, and a list's by place."""


class _Entry(NamedTuple):
    head: _Node
    """The key or, in a list, the value itself."""
    value: _Node


class _Splicer:
    def __init__(self, text: str, newline: str) -> None:
        self._text, self._newline = text, newline
        self._edits: list[tuple[int, int, str]] = []
        self._bare = list(text)
        """The text with its scalars blotted out, so that any # in it begins a comment."""
        self._events: Iterator[Any] = YAML(typ="safe", pure=True).parse(_spaced(text))
        starts = (each for each in self._events if isinstance(each, events.MappingStartEvent))
        self._root = self._node(next(starts))

    def changed(self, old: Any, new: Any) -> str:
        if self._root.flow:
            self._change(_Entry(self._root, self._root), old, new, 0)
        else:
            self._change_block(self._root, old, new)
        pieces, done = [], 0
        for start, end, text in sorted(self._edits, key=lambda edit: edit[:2]):
            pieces += [self._text[done:start], re.sub(r"(?<!\r)\n", self._newline, text)]
            done = end
        return "".join(pieces) + self._text[done:]

    def _node(self, event: Any) -> _Node:
        start = event.start_mark.index
        end = start + len(self._text[start : event.end_mark.index].rstrip())
        node = _Node(start, end, event.end_mark.index)
        if not isinstance(event, events.CollectionStartEvent):
            self._bare[start:end] = "x" * (end - start)
            return node
        node.flow = bool(event.flow_style)
        while not isinstance(inner := next(self._events), events.CollectionEndEvent):
            head = value = self._node(inner)
            key: str | int = len(node.entries)
            if isinstance(event, events.MappingStartEvent):
                key, value = getattr(inner, "value", key), self._node(next(self._events))
                if value.start == value.end:
                    value.start = value.end = self._text.find(":", head.end) + 1
            node.entries[key], node.end = _Entry(head, value), value.end
        if node.flow:
            node.end = inner.end_mark.index
        return node

    def _change_block(self, node: _Node, old: Any, new: Any) -> None:
        olds, news = _keyed(old), _keyed(new)
        top = self._line_start(next(iter(node.entries.values())).head.start)
        indent = len(self._text) - top - len(self._text[top:].lstrip(" "))
        for key, entry in node.entries.items():
            if key not in news:
                self._remove(entry, indent)
            elif olds[key] != news[key]:
                self._change(entry, olds[key], news[key], indent)
        for rank, (key, value) in enumerate(news.items()):
            if key not in node.entries and (key not in olds or olds[key] != value):
                earlier = list(news)[:rank]
                above = list(
                    takewhile(earlier.__contains__, filter(news.__contains__, node.entries))
                )
                place = self._line_below(node.entries[above[-1]], indent) if above else top
                added = [value] if isinstance(key, int) else {key: value}
                self._edits.append((place, place, _block(added, indent)))

    def _change(self, entry: _Entry, old: Any, new: Any, indent: int) -> None:
        head, node = entry
        alike = _alike(node, old, new)
        if alike and not node.flow and head is not node:
            self._change_block(node, old, new)
        elif alike or head is node:
            below = self._line_end(node.end)
            self._edits.append((below, below, self._change_inline(node, old, new, indent)))
        else:
            # What trails the old value goes on the first line of the new one, if that is the key's.
            end = self._line_end(node.end)
            stub = "k" * (head.end - head.start)
            first, *rest = _block({stub: new}, indent).partition(":")[2].splitlines()
            lines = [first + self._text[node.end : end].rstrip("\r\n"), *rest]
            comments = self._comments(head.end, node.end, indent)
            self._edits.append((head.end, end, ":" + "".join(f"{x}\n" for x in lines) + comments))

    def _change_inline(self, node: _Node, old: Any, new: Any, indent: int) -> str:
        """Write a value in flow style, and return the comments that lost their place."""
        if node.flow and _alike(node, old, new):
            return self._change_flow(node, old, new, indent)
        self._edits.append((node.start, node.end, one_line(new)))
        return self._comments(node.start, node.end, indent)

    def _change_flow(self, node: _Node, old: Any, new: Any, indent: int) -> str:
        """Leave the leading entries that stand, and write the rest again.

        It returns the comments that lost their place.
        """
        olds, news = _keyed(old), _keyed(new)
        start, comma, comments = node.opened, "", ""
        rest = [key for key in node.entries | news if key in news]
        for key, (_, value) in node.entries.items():
            if key not in news or (isinstance(key, int) and olds[key] != news[key]):
                break
            if olds[key] != news[key]:
                comments += self._change_inline(value, olds[key], news[key], indent)
            start, comma = value.end, ","
            rest.remove(key)
        if not rest and len(olds) == len(news):
            return comments
        typed = {
            key: self._text[head.start : value.end]
            for key, (head, value) in node.entries.items()
            if key in rest and olds[key] == news[key] and not value.entries
        }
        items = [typed.get(key) or _flow_entry(key, news[key]) for key in rest]
        text = _wrapped(items, comma, start - self._line_start(start), indent + 2)
        self._edits.append((start, node.end - 1, text))
        return comments + self._comments(start, node.end, indent)

    def _remove(self, entry: _Entry, indent: int) -> None:
        start, end = self._line_start(entry.head.start), self._line_end(entry.value.end)
        self._edits.append((start, end, self._comments(start, end, indent)))

    def _comments(self, start: int, end: int, indent: int) -> str:
        """The comments and the blank lines in a stretch of the text, as lines of their own."""
        kept = ""
        for line in _LINE.finditer("".join(self._bare[start:end])):
            whole = line.start() > 0
            if whole and line[1].lstrip()[:1] in ("", "#"):
                kept += line[0]
            elif comment := _COMMENT.search(line[1]):
                kept += " " * indent + comment[0] + line[2]
        return kept

    def _line_start(self, place: int) -> int:
        return max(self._text.rfind(mark, 0, place) for mark in "\r\n\ufeff") + 1

    def _line_end(self, place: int) -> int:
        line = _LINE.match(self._text, place)
        assert line
        return line.end()

    def _line_below(self, entry: _Entry, indent: int) -> int:
        """Where an entry ends, with any comments that are indented under it."""
        place = self._line_end(entry.value.end)
        while re.compile(f" {{{indent + 1},}}#").match(self._text, place):
            place = self._line_end(place)
        return place


def _spaced(text: str) -> str:
    return text.replace("\xa0", " ").replace("\t", " ")


def _data(text: str) -> dict[str, Any]:
    documents = parse_documents(Source(_spaced(text), _WHERE))
    return documents[0].data if documents else {}


def _reads_as(text: str, data: Mapping[str, object]) -> bool:
    try:
        return _data(text) == _data(_block(data, 0))
    except ContentError:
        return False


def _alike(node: _Node, old: object, new: object) -> bool:
    """Whether one collection can be made into the other, entry by entry."""
    return bool(node.entries and new) and type(old) is type(new)


def _keyed(collection: Any) -> dict[str | int, Any]:
    return collection if isinstance(collection, dict) else dict(enumerate(collection))


def _wrapped(items: Sequence[str], text: str, column: int, indent: int) -> str:
    """`text`, which begins at `column`, and then the items with commas between."""
    column += len(text)
    for item in items:
        if text and column + len(item) + 2 > WIDTH:
            text, column = f"{text}\n{' ' * indent}", indent
        elif text:
            text, column = f"{text} ", column + 1
        text, column = f"{text}{item},", column + len(item) + 1
    return text.removesuffix(",")


def _block(entries: Mapping[Any, object] | list[object], indent: int) -> str:
    """Entries of a mapping or a list, one below another."""
    if isinstance(entries, list):
        lines = [f"- {one_line(item)}" for item in entries]
    else:
        lines = in_lines(entries, WIDTH - indent).splitlines() if entries else []
    return "".join(f"{' ' * indent}{line}".rstrip() + "\n" for line in lines)


def _flow_entry(key: str | int, value: object) -> str:
    return one_line(value) if isinstance(key, int) else f"{one_line(key)}: {one_line(value)}"
