"""A game's fighters as a JSON Schema, with its own ranges and choices."""

from ..faults import listed
from ..fighters.schema import Field, Kind, read_schema
from ..fighters.spelling import Spelling
from ..load.game import Game
from ..load.versions import FORMAT, KEY
from .json_schema import Node, or_null

_MOST_SPELT_OUT = 100
_VERSION = {KEY: {"enum": [FORMAT], "description": "The version of Boutbook's file formats."}}


def one_fighter(game: Game) -> Node:
    node = _record(game.once(read_schema).record, game.once(Spelling))
    node["properties"]["derived"] = {"description": "Ignored: it is worked out afresh."}
    node["properties"] |= _VERSION
    return node


def any_fighters(game: Game) -> Node:
    """One fighter, or a list of them, which may stand under a key of its own."""
    one = one_fighter(game)
    several = {"type": "array", "items": one}
    under_a_key = {
        "if": {"required": [KEY]},
        "then": {"minProperties": 2, "maxProperties": 2},
        "else": {"minProperties": 1, "maxProperties": 1},
        "propertyNames": {"not": {"enum": [key for key in one["properties"] if key != KEY]}},
        "properties": _VERSION,
        "additionalProperties": {"type": "array"},
    }
    return {
        "if": {"type": "array"},
        "then": several,
        "else": {
            "type": "object",
            "if": under_a_key,
            "then": {"properties": _VERSION, "additionalProperties": several},
            "else": one,
        },
    }


def _record(record: Field, spelling: Spelling) -> Node:
    properties = {}
    for key, field in record.fields.items():
        node = _value(field, spelling)
        notes = [spelling.label(key, field) + _limits(field)] + [
            f"{listed(pool.fields)} must total {pool.points}"
            for pool in record.pools.values()
            if key in pool.fields
        ]
        properties[key] = (or_null(node) if field.optional else node) | _stated(
            description=f"{'; '.join(notes)}.", default=field.default
        )
    # A file may go by a field's label, as those of a reskin do.
    labels = {
        key: label
        for key, field in record.fields.items()
        if (label := "_".join(spelling.label(key, field).lower().split())) not in properties
    }
    needed = [key for key, field in record.fields.items() if not field.optional]
    either = [
        {"anyOf": [{"required": [key]}, {"required": [labels[key]]}]}
        for key in needed
        if key in labels
    ]
    return {
        "type": "object",
        "properties": properties | {label: properties[key] for key, label in labels.items()},
        "required": [key for key in needed if key not in labels],
        **({"allOf": either} if either else {}),
        "additionalProperties": False,
    }


def _value(field: Field, spelling: Spelling) -> Node:
    match field.kind:
        case Kind.TEXT:
            return _stated(type=["string", "number", "boolean"], maxLength=field.max)
        case Kind.NUMBER:
            bounds = _stated(minimum=field.min, maximum=field.max)
            return {"type": ["integer", "string"], **bounds, **_as_text(field)}
        case Kind.FLAG:
            words = "^([Yy]es|[Nn]o|[Tt]rue|[Ff]alse)$"
            return {"type": ["boolean", "string"], **_pattern(words, "true or false")}
        case Kind.CHOICE:
            return _choice(field)
        case Kind.LIST:
            item = _record(field, spelling) if field.fields else _choice(field)
            # As text, it is a list with commas between.
            bounds = _stated(minItems=field.min, maxItems=field.max)
            return {"type": ["array", "string"], "items": item, **bounds}
        case Kind.RECORD:
            return _record(field, spelling)


def _choice(field: Field) -> Node:
    numbers = [int(each) for each in field.choices if each.removeprefix("-").isdecimal()]
    return _stated(type=["string", "number"], enum=[*field.choices, *numbers] or None)


def _as_text(field: Field) -> Node:
    """A number may be in quotes, where `minimum` and `maximum` don't see it."""
    digits = "[-+]?[0-9]+"
    if field.min is not None and field.max is not None and field.max - field.min < _MOST_SPELT_OUT:
        digits = rf"\+?({'|'.join(map(str, range(field.min, field.max + 1)))})"
    return _pattern(rf"^ *{digits}([.,]0)? *$", f"a whole number{_limits(field)}")


def _pattern(pattern: str, wanted: str) -> Node:
    return {"pattern": pattern, "patternErrorMessage": f"This must be {wanted}."}


def _limits(field: Field) -> str:
    unit = {Kind.TEXT: " characters", Kind.LIST: " of them"}.get(field.kind, "")
    if field.min is None:
        return "" if field.max is None else f": up to {field.max}{unit}"
    if field.max is None:
        return f": at least {field.min}{unit}"
    return f": {field.min}{f' to {field.max}' * (field.max != field.min)}{unit}"


def _stated(**keywords: object) -> Node:
    return {keyword: value for keyword, value in keywords.items() if value is not None}
