"""`rules.yaml`: every number and table of play, with any overrides laid on top."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from ..faults import Location, UsageError, suggest
from .document import Document, Origin, describe, dotted, leaves
from .validation import validate


def flat(rules: Document) -> dict[str, object]:
    """Every value, by dotted key."""
    return {dotted(path): value for path, value in leaves(rules.data)}


def overridden(rules: Document, overrides: Mapping[str, object]) -> Document:
    """The rules with some dotted keys changed. A key must exist, and keep its kind of value."""
    paths = {dotted(path): (path, value) for path, value in leaves(rules.data)}
    for key, value in overrides.items():
        if key not in paths:
            hint = suggest(key, paths) or ": `boutbook rules GAME` lists them"
            raise UsageError(f'there is no rule value "{key}"{hint}')
        path, old = paths[key]
        if old is not None and _kind(value) != _kind(old):
            raise UsageError(f"{key} must be {_kind(old)}, not {describe(value)}")
        nested = value
        for name in reversed(path):
            nested = {name: nested}
        rules = Document(nested, {path: Origin(override_location(key))}).over(rules)
    return rules


def override_location(key: str) -> Location:
    return Location(f"--set {key}")


def _kind(value: object) -> str:
    if isinstance(value, bool):
        return "true or false"
    if isinstance(value, int | float):
        return "a number"
    if isinstance(value, dict):
        return "a table"
    return "a list" if isinstance(value, list) else "text"


def for_engine(rules: Document, shape: type[Any]) -> object:
    """The rules in the engine's own dataclass. Top-level keys that it lacks are for the books."""
    wanted = {field.name for field in fields(shape)}
    return validate(shape, rules.with_data({k: v for k, v in rules.data.items() if k in wanted}))
