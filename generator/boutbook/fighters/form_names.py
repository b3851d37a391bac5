"""What a form's fields are called. Filled forms are kept for years, so this is a stored format."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, unquote

from ..faults import Location
from ..load.versions import FORMAT, refuse_newer
from .schema import Field, Kind

YES, NO = "yes", "no"
"""The choices of a flag."""
UNTICKED = "/Off"

_NAME = re.compile(r"boutbook\.([0-9]{1,9})\.(.+)", re.DOTALL)
_IN_FORMAT_1 = re.compile(r"([^.]+)\.sheet([0-9]{1,9})\.(.+)", re.DOTALL)


@dataclass(frozen=True, slots=True)
class FieldName:
    """As in `boutbook.1.GAME.sheet2.finisher.name`. A list's items count from 1."""

    game: str
    sheet: int
    path: tuple[str, ...]
    worked: bool = False
    """Whether it is the player's own, and not read back."""

    @property
    def parts(self) -> tuple[str, ...]:
        group = f"{'worked' if self.worked else 'sheet'}{self.sheet}"
        parts = ("boutbook", str(FORMAT), self.game, group, *self.path)
        return tuple(part.replace("%", "%25").replace(".", "%2E") for part in parts)

    @classmethod
    def parse(cls, text: str, where: Location) -> FieldName | None:
        """None unless it names a fighter's field. A newer format is refused, as at `where`."""
        ours = _NAME.fullmatch(text)
        if ours:
            refuse_newer(int(ours[1]), where)
        if found := ours and _IN_FORMAT_1.fullmatch(ours[2]):
            return cls(unquote(found[1]), int(found[2]), tuple(map(unquote, found[3].split("."))))
        return None


def state_of(choice: str) -> str:
    """The PDF name that a tick for this choice has while it is ticked."""
    state = f"/{quote(choice, safe='')}"
    return "/%4Fff" if state == UNTICKED else state


def choice_of(state: str) -> str:
    return unquote(state.removeprefix("/"))


@dataclass(frozen=True, slots=True)
class Entry:
    """One thing that a form asks: a field of the schema, or one item of a list."""

    path: tuple[str, ...]
    label: str
    field: Field
    value: str
    """As it is stored. Empty if there is none."""
    optional: bool
    """Whether it, or a record that it is in, may be left out."""

    @property
    def key(self) -> str:
        """What a template calls it."""
        return ".".join(self.path)

    @property
    def choices(self) -> tuple[str, ...]:
        return (YES, NO) if self.field.kind is Kind.FLAG else self.field.choices


def entries(record: Field, values: Mapping[str, Any] | None = None) -> list[Entry]:
    """All that a form asks, with a fighter's answers if it has `values`."""
    asked = _entries(Entry((), "", record, "", optional=False), values)
    return [entry for entry in asked if entry.path != ("portrait",)]


def _entries(entry: Entry, value: Any) -> Iterator[Entry]:
    path, label, field = entry.path, entry.label, entry.field
    if field.kind is Kind.RECORD:
        for key, inner in field.fields.items():
            title = f"{label}: {inner.label}" if label else inner.label
            optional = entry.optional or inner.optional
            yield from _entries(
                Entry((*path, key), title, inner, "", optional), value[key] if value else None
            )
    elif field.kind is Kind.LIST:
        items = dict(enumerate(value or (), 1))
        for place in range(1, field.places(len(items)) + 1):
            yield Entry((*path, str(place)), f"{label} {place}", field, items.get(place, ""), True)
    else:
        text = "" if value is None else YES if value is True else NO if value is False else value
        yield Entry(path, label, field, str(text), entry.optional)
