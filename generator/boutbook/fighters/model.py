"""A schema as a pydantic model."""

import unicodedata
from functools import partial
from typing import Annotated, Any

import pydantic
from pydantic import AfterValidator, BaseModel, BeforeValidator, create_model

from ..faults import Faults, nearest, shortened, suggest
from ..load.document import Document
from ..load.game import Game
from ..load.text import NOT_TEXT
from ..load.validation import Text, validate
from .meaning import as_flag, as_whole
from .schema import ITEM, SCHEMA_FILE, Field, Kind, read_schema


def fighter_model(game: Game) -> type[BaseModel]:
    record = game.once(read_schema).record
    _bad_defaults(record, game.document(SCHEMA_FILE)).raise_any()
    return _model(record)


def _bad_defaults(record: Field, document: Document) -> Faults:
    """A default that its own field refuses is a fault of the schema, not of each fighter."""
    faults, written = Faults(), document.data.get("fields", {})
    for name, field in record.fields.items():
        if written.get(name, {}).get("default") is not None:
            with faults.caught():
                default = document.at("fields", name, "default")
                validate(_type(field), default, name=(name, "default"))
        if field.fields:
            faults += _bad_defaults(field, document.at("fields", name))
    return faults


def _model(record: Field) -> type[BaseModel]:
    # Aliases leave a designer free to use names that pydantic keeps for itself.
    members: dict[str, Any] = {
        f"field_{index}": (
            (_type(field) | None, pydantic.Field(field.default, alias=name, validate_default=True))
            if field.optional
            else (_type(field), pydantic.Field(alias=name))
        )
        for index, (name, field) in enumerate(record.fields.items())
    }
    return create_model(record.label, **members)


def _type(field: Field) -> Any:
    choice = Annotated[str, AfterValidator(partial(_one_of, field))]
    match field.kind:
        case Kind.TEXT:
            return Annotated[str, AfterValidator(partial(one_line, field))]
        case Kind.NUMBER:
            return Annotated[
                int, BeforeValidator(as_whole), AfterValidator(partial(_within, field))
            ]
        case Kind.FLAG:
            return Annotated[bool, BeforeValidator(as_flag)]
        case Kind.CHOICE:
            return choice
        case Kind.LIST if field.is_free_list:
            item = Annotated[Text, AfterValidator(partial(one_line, ITEM))]
            return Annotated[list[item], AfterValidator(partial(_long_enough, field))]
        case Kind.LIST:
            return Annotated[list[choice], AfterValidator(partial(_long_enough, field))]
        case Kind.RECORD:
            return _model(field)


def one_line(field: Field, text: str) -> str:
    """The text, tidied. If the field refuses it, a `ValueError` follows the field's name."""
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if not text and not field.optional:
        raise ValueError("is empty")
    if field.max is not None and len(text) > field.max:
        raise ValueError(f"has {len(text)} characters, but there is room for {field.max}")
    if stray := NOT_TEXT.search(text):
        raise ValueError(f"has U+{ord(stray[0]):04X} in it, which is not text: type it again")
    return text


def _one_of(field: Field, text: str) -> str:
    spelt = "-".join(text.lower().split())
    for choice in field.choices:
        if choice == text or choice.lower() == spelt:
            return choice
    verb = "is" if nearest(text, field.choices) else "can't be"
    raise ValueError(f'{verb} "{shortened(text)}"{suggest(text, field.choices)}')


def _within(field: Field, number: int) -> int:
    if not field.allows(number):
        verb = "runs from" if field.min is not None and field.max is not None else "must be"
        raise ValueError(f"is {number}, but {field.noun} {verb} {_bounds(field)}")
    return number


def _long_enough(field: Field, items: list[str]) -> list[str]:
    if not field.allows(len(items)):
        raise ValueError(f"lists {len(items)}, but must list {_bounds(field)}")
    return items


def _bounds(field: Field) -> str:
    if field.min is None:
        return f"at most {field.max}"
    if field.max is None:
        return f"at least {field.min}"
    return f"exactly {field.min}" if field.min == field.max else f"{field.min} to {field.max}"
