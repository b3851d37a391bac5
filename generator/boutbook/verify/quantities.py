"""The quantities of a game that text can state: numbers, collection sizes and dice notation."""

import re
from collections.abc import Iterator, Mapping

from ..fighters.schema import SCHEMA_FILE
from ..load.document import KeyPath, dotted, leaves
from ..load.game import Game

type Quantity = int | float | str
"""A string is short notation that contains a digit, such as "2D6" or "4+"."""

SCHEMA_ROOT = "schema()"
"""The first key of a path into `fighter.yaml`."""

_NOTATION = re.compile(r"(?=.*\d)\S{1,16}(?: \S{1,16}){0,2}")


def format_quantity_key(path: KeyPath, *, is_length: bool) -> str:
    """Return the key that identifies a quantity in `approved/rules.json`."""
    return dotted(path) + "|length" * is_length


def list_quantities(game: Game) -> dict[str, Quantity]:
    """Return the quantities of `rules.yaml` and the limits of `fighter.yaml`, by key."""
    return list_rule_quantities(game.rules) | list_schema_limits(game)


def list_rule_quantities(rules: Mapping[str, object]) -> dict[str, Quantity]:
    return {
        format_quantity_key(path, is_length=is_length): quantity
        for path, quantity, is_length in iter_quantities(dict(rules), ("rules",))
    }


def list_schema_limits(game: Game) -> dict[str, int]:
    return {dotted((SCHEMA_ROOT, *path)): limit for path, limit in iter_schema_limits(game)}


def iter_quantities(data: object, path: KeyPath) -> Iterator[tuple[KeyPath, Quantity, bool]]:
    """Yield the path and value of each quantity in `data`, and whether it is a length."""
    if isinstance(data, dict | list):
        # A mapping has a length only as a table. Otherwise its keys are unrelated settings.
        is_collection = isinstance(data, list) or all(isinstance(v, dict) for v in data.values())
        if is_collection and len(path) > 1:
            yield path, len(data), True
        for key, item in data.items() if isinstance(data, dict) else enumerate(data):
            yield from iter_quantities(item, (*path, key))
    elif isinstance(data, str):
        if _NOTATION.fullmatch(data):
            yield path, data, False
    elif isinstance(data, int | float) and not isinstance(data, bool):
        yield path, data, False


def iter_schema_limits(game: Game) -> Iterator[tuple[KeyPath, int]]:
    """Yield the points and bounds that `fighter.yaml` gives as literals."""
    for path, data in leaves(game.document(SCHEMA_FILE).data):
        if type(data) is int:
            is_field_limit = path[0] == "fields" and path[-1] in ("min", "max", "default", "points")
            if is_field_limit or path[0] == "pools":
                yield path, data
