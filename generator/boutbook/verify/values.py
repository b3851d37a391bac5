"""The rule values and stats that were last approved, and how today's differ."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any

from pydantic import Field as ModelField

from ..examples.approved import read_approved
from ..examples.example import RULES
from ..faults import Location
from ..fighters.schema import EVERY_FIGHTER, SCHEMA_FILE, Field, read_schema
from ..load.document import Document, KeyPath, dotted
from ..load.game import Game
from ..load.validation import Format, Model
from ..load.versions import FORMAT
from ..load.yaml_writer import one_line
from .quantities import Quantity, list_quantities, list_rule_quantities, list_schema_limits

_OMIT_IF_EMPTY = ModelField(exclude_if=lambda value: not value)


class Snapshot(Model):
    """The format of `approved/rules.json`."""

    format: Format = FORMAT
    rules: dict[str, Any]
    stats: list[str]
    """The names of the fields and derived values that the game gives a fighter."""
    limits: Annotated[dict[str, int], _OMIT_IF_EMPTY] = {}
    """The literal points and bounds of `fighter.yaml`."""
    former: Annotated[dict[str, list[Quantity]], _OMIT_IF_EMPTY] = {}
    """The earlier approved values of each quantity, most recent first."""

    @classmethod
    def of(cls, game: Game) -> Snapshot:
        schema = game.once(read_schema)
        own = (name for name in _field_names(schema.record) if name not in EVERY_FIGHTER)
        stats = [*own, *schema.derived]
        return cls(rules=dict(game.rules), stats=stats, limits=list_schema_limits(game))

    @classmethod
    def create_successor(cls, previous: Snapshot | None, game: Game) -> Snapshot:
        """Return a snapshot of `game` that records the values of `previous` as former values."""
        current = list_quantities(game)
        former: dict[str, list[Quantity]] = {}
        for key, value in dict.fromkeys(previous.iter_history() if previous else ()):
            if current.get(key, value) != value:
                former.setdefault(key, []).append(value)
        return cls.of(game).model_copy(update={"former": dict(sorted(former.items()))})

    def iter_history(self) -> Iterator[tuple[str, Quantity]]:
        """Yield the key of each quantity with its approved value, and then with its former ones."""
        yield from list_rule_quantities(self.rules).items()
        yield from self.limits.items()
        for key, values in self.former.items():
            yield from ((key, value) for value in values)


class How(StrEnum):
    CHANGED = "changed"
    ADDED = "added"
    REMOVED = "removed"
    REORDERED = "reordered"


@dataclass(frozen=True, slots=True)
class Change:
    """To one value, one whole row or table, or one stat."""

    key: str
    how: How
    where: Location
    old: object = None
    new: object = None
    stat: bool = False

    def covers(self, key: str) -> bool:
        """Whether the rule value of that dotted key is this one, or lies within it."""
        return not self.stat and f"{key}.".startswith(f"{self.key}.")

    def to_json(self) -> dict[str, object]:
        what = {"stat" if self.stat else "key": self.key, "how": self.how.value}
        return what | {"old": self.old, "new": self.new, "where": str(self.where)}

    def __str__(self) -> str:
        if self.stat:
            return f"the stat {self.key}: {self.how}"
        if self.how is How.CHANGED:
            return f"{self.key}: {one_line(self.old)} -> {one_line(self.new)}"
        if self.how is How.REMOVED:
            return f"{self.key}: removed, was {one_line(self.old)}"
        return f"{self.key}: {self.how}, now {one_line(self.new)}"


def approved_snapshot(game: Game) -> Snapshot | None:
    return read_approved(game, RULES, Snapshot)


def changes_since(old: Snapshot, game: Game) -> list[Change]:
    """How the game's values and stats differ from those of a snapshot."""
    stats, schema = Snapshot.of(game).stats, game.document(SCHEMA_FILE)
    return [
        *_changes(old.rules, game.rules, game.rules_document, ()),
        *(_stat(name, How.REMOVED, schema) for name in old.stats if name not in stats),
        *(_stat(name, How.ADDED, schema) for name in stats if name not in old.stats),
    ]


def retired_names(old: Snapshot, game: Game) -> list[str]:
    """The stats and table rows that the snapshot has, and that are now nowhere in the game."""
    now = _names(Snapshot.of(game))
    return [name for name in _names(old) if name not in now]


def _changes(old: object, new: object, document: Document, path: KeyPath) -> Iterator[Change]:
    key, where = dotted(path), document.where(*path)
    if not (isinstance(old, Mapping) and isinstance(new, Mapping)):
        # To Python, true is 1.
        if json.dumps(old) != json.dumps(new):
            yield Change(key, How.CHANGED, where, old, new)
        return
    for name in {**old, **new}:
        inner = (*path, name)
        if name not in new:
            yield Change(dotted(inner), How.REMOVED, where, old=old[name])
        elif name not in old:
            yield Change(dotted(inner), How.ADDED, document.where(*inner), new=new[name])
        else:
            yield from _changes(old[name], new[name], document, inner)
    if path and _is_table(new) and [n for n in old if n in new] != [n for n in new if n in old]:
        yield Change(key, How.REORDERED, where, list(old), list(new))


def _is_table(value: object) -> bool:
    return isinstance(value, Mapping) and all(isinstance(row, Mapping) for row in value.values())


def _stat(name: str, how: How, schema: Document) -> Change:
    path = [part for field in name.split(".") for part in ("fields", field)]
    if name in schema.data.get("derived", ()):
        path = ["derived", name]
    return Change(name, how, schema.where(*path), stat=True)


def _field_names(record: Field) -> Iterator[str]:
    for name, field in record.fields.items():
        yield name
        yield from (f"{name}.{inner}" for inner in _field_names(field))


def _names(snapshot: Snapshot) -> dict[str, None]:
    stats = (name.rpartition(".")[2] for name in snapshot.stats)
    rows = (name for section in snapshot.rules.values() for name in _row_names(section))
    return dict.fromkeys((*stats, *rows))


def _row_names(value: object) -> Iterator[str]:
    """The names of a table's rows, however deep it lies, and the words of a list."""
    if isinstance(value, list):
        yield from (item for item in value if isinstance(item, str))
    elif isinstance(value, Mapping):
        for name, inner in value.items():
            if isinstance(inner, Mapping):
                yield name
            yield from _row_names(inner)
