"""Values and limits in words, for prompts, messages and a file's comments."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from ...faults import listed
from ..schema import Field, Kind
from .form import Form


def shown(form: Form, field: Field | None, value: object) -> str:
    """A field's value, or with no field a derived one, as a player reads it."""
    if value is None or value == []:
        return "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(shown(form, field, item) for item in value)
    if isinstance(value, Mapping):
        return ", ".join(f"{form.label(str(k))} {shown(form, None, v)}" for k, v in value.items())
    is_key = isinstance(value, str) and (value in field.choices if field else value.islower())
    return form.label(str(value)) if is_key else str(value)


def takes(field: Field) -> str:
    """What a field takes, whatever the others hold."""
    match field.kind:
        case Kind.TEXT:
            return "text" if field.max is None else f"up to {field.max} characters"
        case Kind.NUMBER:
            return between(field.min, field.max) or "a whole number"
        case Kind.FLAG | Kind.RECORD:
            return "yes or no"
        case Kind.CHOICE:
            return listed(field.choices, "or")
        case Kind.LIST if field.is_free_list:
            return f"{how_many(field)} items of text"
        case Kind.LIST:
            return f"{how_many(field)} of {listed(field.choices)}"


def how_many(field: Field) -> str:
    return between(field.min, field.max) or "any"


def between(least: int | None, most: int | None) -> str:
    if least is None:
        return "" if most is None else f"at most {most}"
    if most is None:
        return f"at least {least}"
    return str(least) if least == most else f"{least} to {most}"


def runs(numbers: Iterable[int]) -> str:
    """Rising numbers, briefly: "1 to 3 or 5"."""
    groups = groupby(enumerate(numbers), key=lambda each: each[1] - each[0])
    spans = ([number for _, number in group] for _, group in groups)
    return listed((between(span[0], span[-1]) for span in spans), "or")


def points(count: int) -> str:
    return f"{count} point{'s' * (count != 1)}"
