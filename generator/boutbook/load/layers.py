"""Laying a variant's YAML over that of the game it extends."""

from collections.abc import Mapping
from typing import Any

from ..faults import ContentError, Fault, suggest
from .document import Document, KeyPath, Origin

_NAMES = ("name", "title", "label")
"""The keys that name an entry of a list, such as a deck, a card or a token."""


def laid_over(parent: Document, child: Document) -> Document:
    """Mappings merge, `null` removes, and a mapping over a list edits its entries by name.

    Anything else replaces.
    """
    if isinstance(parent.data, dict | list) and child.data is None:
        return parent  # A heading whose lines have all been commented out.
    if isinstance(child.data, dict):
        if isinstance(parent.data, dict):
            return _merged(parent, child)
        if isinstance(parent.data, list) and (naming := _naming_key(parent.data)):
            return _edited(parent, child, naming)
    return child


def _merged(parent: Document, child: Document) -> Document:
    parts = _parts(parent)
    for key, change in _parts(child).items():
        if not _removes(change):
            parts[key] = laid_over(parts[key], change) if key in parts else change
        elif parts.pop(key, None) is None:
            raise _nothing_to_remove(key, change, list(parent.data))
    return Document({key: part.data for key, part in parts.items()}, _origins(child, parts))


def _edited(parent: Document, child: Document, naming: str) -> Document:
    entries = dict(enumerate(parent.entries()))
    known = index_entries(parent.data)
    # A title such as `007` is also known as it was typed.
    for index, entry in entries.items():
        for key in entry.data.keys() & _NAMES:
            known.setdefault(entry.source(key).text, index)
    added = []
    for name, change in _parts(child).items():
        if name not in known and _removes(change):
            raise _nothing_to_remove(name, change, [k for k in known if not k.isdecimal()])
        if name not in known:
            added.append(laid_over(Document.of({naming: name}, change.where()), change))
        elif known[name] not in entries:
            raise ContentError(Fault(change.where(), f'"{name}" is removed above'))
        elif _removes(change):
            del entries[known[name]]
        else:
            entries[known[name]] = laid_over(entries[known[name]], change)
    kept = [*entries.values(), *added]
    return Document([entry.data for entry in kept], _origins(child, dict(enumerate(kept))))


def index_entries(entries: list[Any]) -> dict[str, int]:
    """Map each entry's names, and its number from 1, to its index. Unnamed lists have none."""
    if not _naming_key(entries):
        return {}
    indexes = {str(index + 1): index for index in range(len(entries))}
    for index, entry in reversed(list(enumerate(entries))):
        indexes |= {str(entry[key]): index for key in (*_NAMES, "each") if key in entry}
    return indexes


def _naming_key(entries: list[object]) -> str | None:
    mappings = [entry for entry in entries if isinstance(entry, dict)]
    if len(mappings) < len(entries):
        return None
    return next((key for key in _NAMES if any(key in entry for entry in mappings)), None)


def _removes(change: Document) -> bool:
    """Only a `null` that was typed: a key with nothing after it is too easily left behind."""
    return change.data is None and change.source().text != ""


def _nothing_to_remove(name: str, change: Document, known: list[str]) -> ContentError:
    problem = f'the game that this extends has no "{name}" here to remove{suggest(name, known)}'
    return ContentError(Fault(change.where(), problem))


def _parts(mapping: Document) -> dict[str, Document]:
    """Each value as a document, in one pass however many there are."""
    origins = {key: dict[KeyPath, Origin]({(): Origin(mapping.where())}) for key in mapping.data}
    for path, origin in mapping.origins.items():
        if path and path[0] in origins:
            origins[path[0]][path[1:]] = origin
    return {key: Document(value, origins[key]) for key, value in mapping.data.items()}


def _origins(
    whole: Document, parts: Mapping[str, Document] | Mapping[int, Document]
) -> dict[KeyPath, Origin]:
    return {(): Origin(whole.where())} | {
        (key, *path): origin for key, part in parts.items() for path, origin in part.origins.items()
    }
