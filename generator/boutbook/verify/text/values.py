"""The numbers that text can print, each with the words that a rulebook would use for it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from ...faults import Location
from ...fighters.schema import SCHEMA_FILE
from ...load.document import Document, KeyPath
from ...load.game import Game
from ...load.text import read_text
from ..quantities import (
    SCHEMA_ROOT,
    Quantity,
    format_quantity_key,
    iter_quantities,
    iter_schema_limits,
)
from .givens import Givens
from .stemmer import Stemmer, Stems


@dataclass(frozen=True, slots=True, eq=False)
class Value:
    path: KeyPath
    """How text reaches it: `("rules", "pin", "cost")`."""
    quantity: Quantity
    kind: Stems
    """The words of its own key, such as "cost"."""
    owners: tuple[Stems, ...]
    """The words of the keys above it, and of their labels, nearest first."""
    remark: Stems = frozenset()
    """The words of the comment on its line."""
    is_length: bool = False
    """It is how many things a list or a table holds."""
    is_unique: bool = False
    """No other value's key has its words, so that the key alone points to it."""

    @property
    def key(self) -> str:
        return format_quantity_key(self.path, is_length=self.is_length)

    @property
    def is_list_item(self) -> bool:
        return isinstance(self.path[-1], int)

    @property
    def expression(self) -> str:
        root, *keys = self.path
        return f"{root}{''.join(map(_format_subscript, keys))}{'|length' * self.is_length}"


def values(game: Game) -> list[Value]:
    """Those of `rules.yaml`, and those that `fighter.yaml` gives itself."""
    givens, stem_text = game.once(Givens), game.once(Stemmer).stem_text
    read_comment = _create_comment_reader()

    def create_value(
        path: KeyPath, quantity: Quantity, is_length: bool, document: Document
    ) -> Value:
        structural = ("fields", "pools") if path[0] == SCHEMA_ROOT else ()
        names = [key for key in path[1:] if isinstance(key, str) and key not in structural]
        kind, *owners = (stem_text(name, givens.label(name)) for name in reversed(names or [""]))
        comment = "" if is_length else read_comment(document.where(*path[1:]))
        return Value(path, quantity, kind, tuple(owners), stem_text(comment), is_length)

    rules_document = game.document("rules.yaml")  # An overridden value keeps its comment.
    found = [
        create_value(*quantity, rules_document)
        for quantity in iter_quantities(game.rules, ("rules",))
    ]
    if givens.schema:
        document = game.document(SCHEMA_FILE)
        for name, pool in givens.schema.record.pools.items():
            path = (SCHEMA_ROOT, "pools", name, "fields")
            found.append(create_value(path, len(pool.fields), True, document))
        for keys, limit in iter_schema_limits(game):
            found.append(create_value((SCHEMA_ROOT, *keys), limit, False, document))
    kinds = Counter(word for each in found if not each.is_length for word in each.kind)
    return [replace(v, is_unique=any(kinds[word] == 1 for word in v.kind)) for v in found]


def _format_subscript(key: str | int) -> str:
    if isinstance(key, int):
        return f"[{key}]"
    return f".{key}" if key.isidentifier() else f'["{key}"]'


def _create_comment_reader() -> Callable[[Location], str]:
    read_lines = cache(lambda file: read_text(Path(file)).split("\n"))

    def read_comment(where: Location) -> str:
        return read_lines(where.file)[where.line - 1].partition(" #")[2] if where.line else ""

    return read_comment
