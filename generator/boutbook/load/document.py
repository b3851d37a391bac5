"""Plain data that remembers the line that each value came from."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..faults import Location
from .text import Source

type KeyPath = tuple[str | int, ...]


class Origin(NamedTuple):
    where: Location
    """The line of the value's key, or of the value itself in a list."""
    source: Source | None = None
    """A scalar as it was typed: `007`, where the data has 7."""
    is_respelled: bool = False
    """Whether the value is not text, and prints differently from `source`."""
    is_quoted: bool = False
    is_marked_new: bool = False
    """Whether the line has the comment `# new`, which declares a variant's key as intended."""


@dataclass(frozen=True, slots=True)
class Document:
    data: Any
    origins: Mapping[KeyPath, Origin] = field(repr=False)

    @classmethod
    def of(cls, data: object, where: Location) -> Document:
        """Data that comes from one place, such as an option on the command line."""
        return cls(data, {(): Origin(where)})

    def where(self, *path: str | int) -> Location:
        """The line of a value or, if it is missing, of the nearest thing that should hold it."""
        while path not in self.origins:
            path = path[:-1]
        return self.origins[path].where

    def source(self, *path: str | int) -> Source:
        """A scalar as it was typed, to be read as an expression or a template."""
        origin = self.origins.get(path)
        if origin and origin.source:
            return origin.source
        return Source(str(self.at(*path).data), self.where(*path))

    def at(self, *path: str | int) -> Document:
        """A part of this document, as a document."""
        data, depth = self.data, len(path)
        for key in path:
            data = data[key]
        inner = {key[depth:]: origin for key, origin in self.origins.items() if key[:depth] == path}
        return Document(data, {(): Origin(self.where(*path))} | inner)

    def entries(self) -> list[Document]:
        """Each item of a list as a document, in one pass however long the list is."""
        origins: list[dict[KeyPath, Origin]] = [{(): Origin(self.where())} for _ in self.data]
        for path, origin in self.origins.items():
            if path:
                origins[int(path[0])][path[1:]] = origin
        return list(map(Document, self.data, origins, strict=True))

    def with_data(self, data: object) -> Document:
        return Document(data, self.origins)

    def over(self, parent: Document) -> Document:
        """Lay this document over another. Mappings merge, and anything else replaces."""
        return Document(_merged(parent.data, self.data), {**parent.origins, **self.origins})


def _merged(under: object, over: object) -> object:
    if isinstance(under, dict) and isinstance(over, dict):
        return under | {key: _merged(under.get(key), value) for key, value in over.items()}
    return over


def leaves(data: object, path: KeyPath = ()) -> Iterator[tuple[KeyPath, object]]:
    """Every value in nested mappings that is not itself a mapping."""
    if isinstance(data, Mapping):
        for key, value in data.items():
            yield from leaves(value, (*path, key))
    else:
        yield path, data


def contains_name(data: object, name: str) -> bool:
    """Whether `name` is a key or a text value in `data`, at any depth."""
    if isinstance(data, dict):
        return name in data or contains_name(list(data.values()), name)
    if isinstance(data, list):
        return any(contains_name(item, name) for item in data)
    return data == name


def iterate_scalars(data: object, path: KeyPath = ()) -> Iterator[tuple[KeyPath, object]]:
    """Yield each scalar in nested mappings and lists, with its keys and list indices."""
    if isinstance(data, Mapping | list | tuple):
        for key, item in data.items() if isinstance(data, Mapping) else enumerate(data):
            yield from iterate_scalars(item, (*path, key))
    else:
        yield path, data


def dotted(path: KeyPath) -> str:
    """A path as messages write it. Items of a list count from 1."""
    return "".join(f"[{key + 1}]" if isinstance(key, int) else f".{key}" for key in path).lstrip(
        "."
    )


def describe(value: object) -> str:
    """A value as a message mentions it."""
    if value is None or value == "":
        return "empty"
    if isinstance(value, list):
        return f"a list of {len(value)}"
    if isinstance(value, dict):
        return "a set of `name: value` lines"
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 60 else f'{text[:56]}…"'
