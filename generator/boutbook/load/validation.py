"""Validating documents with pydantic, and saying what it finds in a designer's words."""

import json
import re
from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter, ValidationError
from pydantic.json_schema import WithJsonSchema
from pydantic_core import ErrorDetails

from ..faults import ContentError, Fault, Faults, listed, nearest, suggest
from .document import Document, KeyPath, describe, dotted
from .versions import FORMAT, as_version

Format = Annotated[int, BeforeValidator(as_version), Field(json_schema_extra={"enum": [FORMAT]})]
"""A model's field for its file's version. Pass the document through `readable` first."""

_EXPECTED = {
    "int_type": "a whole number",
    "float_type": "a number",
    "string_type": "text",
    "bool_type": "true or false",
    "list_type": "a list",
    "tuple_type": "a list",
    "dict_type": "a set of `name: value` lines",
    "model_type": "a set of `name: value` lines",
    "dataclass_type": "a set of `name: value` lines",
    "greater_than_equal": "at least {ge}",
    "greater_than": "more than {gt}",
    "less_than_equal": "at most {le}",
    "too_short": "a list of at least {min_length}",
    "too_long": "a list of at most {max_length}",
}


class Model(BaseModel):
    """The shape of one of our file formats."""

    model_config = ConfigDict(frozen=True, defer_build=True)


def _scalar_as_text(value: object) -> object:
    return str(value) if isinstance(value, bool | int | float) else value


_AS_TEXT = BeforeValidator(_scalar_as_text)
Text = Annotated[str, _AS_TEXT, WithJsonSchema({"type": ["string", "number", "boolean"]})]
"""Words or an expression, where a bare number will do as well."""


def validate[T](
    shape: type[T],
    document: Document,
    *,
    name: KeyPath = (),
    extra: Literal["forbid", "ignore"] = "forbid",
) -> T:
    """Turn a document into `shape`, or raise all of its faults. Messages call it `name`.

    A validator of `shape` raises `ValueError` with the rest of a sentence that starts with the
    value's name; or, to blame something further in, with `dotted.key: message`.
    """
    data = _restore_typed_text(shape, document)
    try:
        # JSON mode is strict about numbers and words, and still builds enums and dataclasses.
        adapter: TypeAdapter[T] = _adapter(shape)  # type: ignore[arg-type]
        return adapter.validate_json(json.dumps(data), strict=True, extra=extra)
    except ValidationError as error:
        Faults(_explain(error.errors(), shape, document, name)).raise_any()
        raise ContentError(Fault(document.where(), str(error))) from error


def _restore_typed_text(shape: object, document: Document) -> object:
    """Return the data with `1.10`, `007` or `+2` as typed, wherever `shape` expects text."""
    data = document.data
    for path, origin in document.origins.items():
        if origin.is_respelled and origin.source and _is_text(_shape_at(shape, path)):
            if data is document.data:
                data = deepcopy(data)
            data = _replace_scalar(data, path, origin.source.text)
    return data


def _is_text(shape: Any) -> bool:
    """Whether `shape` is `Text`, perhaps optional or with more validators."""
    if get_origin(shape) not in (Annotated, Union, UnionType):
        return False
    return any(each is _AS_TEXT or _is_text(each) for each in get_args(shape))


def _replace_scalar(data: Any, path: KeyPath, text: str) -> Any:
    """Replace in place, unless a later layer has removed or replaced the scalar at `path`."""
    if not path:
        return data if isinstance(data, str | list | dict) else text
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    if path[0] in keys:
        data[path[0]] = _replace_scalar(data[path[0]], path[1:], text)
    return data


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def _explain(
    errors: list[ErrorDetails], shape: object, document: Document, name: KeyPath
) -> Iterator[Fault]:
    unknown = [e for e in errors if e["type"] in ("extra_forbidden", "unexpected_keyword_argument")]
    misspelt = set()
    for error in unknown:
        *parent, key = error["loc"]
        known = _members(_shape_at(shape, tuple(parent)))
        misspelt.add((*parent, nearest(str(key), known)))
        problem = f'unknown field "{dotted((*name, *error["loc"]))}"{suggest(str(key), known)}'
        yield Fault(document.where(*error["loc"]), problem)

    for error in errors:
        if error in unknown or (error["type"] == "missing" and error["loc"] in misspelt):
            continue
        path = tuple(key for key in error["loc"] if key != "[key]")
        subject = dotted((*name, *path)) or "this"
        if error["type"] == "value_error":
            problem = str(error["ctx"]["error"])
            if blamed := re.match(r"([\w-]+(?:\.[^:]+)?): ", problem):
                yield Fault(document.where(*path, *blamed[1].split(".")), problem)
            else:
                yield Fault(document.where(*path), f"{subject} {problem}")
        else:
            yield Fault(document.where(*path), f"{subject} {_complaint(error, shape)}")


def _complaint(error: ErrorDetails, shape: object) -> str:
    if error["type"] == "missing":
        return "is missing"
    if error["type"] == "json_invalid":
        return "has a character in it that is not text, or nests too deep: type it again"
    given = describe(error["input"])
    if error["type"] in ("enum", "literal_error"):
        allowed = _members(_shape_at(shape, error["loc"]))
        return f"can't be {given}{suggest(str(error['input']), allowed)}"
    if expected := _EXPECTED.get(error["type"]):
        wanted = expected.format(**error.get("ctx", {}))
        if error["type"] in ("model_type", "dataclass_type"):
            names = _members(_shape_at(shape, error["loc"]))
            wanted += f", for {listed(names)}" if 0 < len(names) <= 8 else ""
        if error["type"] == "string_type" and isinstance(error["input"], list | dict):
            wanted += ": put quotes round text that starts with [ or {, or that has ': '"
        return f"is {given}, but must be {wanted}"
    return f"is {given}: {error['msg'][0].lower()}{error['msg'][1:]}"


def _bare(shape: Any) -> Any:
    """Strip annotations and `| None`."""
    while get_origin(shape) in (Annotated, Union, UnionType):
        shape = next(arg for arg in get_args(shape) if arg is not NoneType)
    return shape


def _members(shape: Any) -> Mapping[str, object]:
    """The names that a shape allows, whether as fields or as values."""
    shape = _bare(shape)
    if get_origin(shape) is Literal:
        return dict.fromkeys(map(str, get_args(shape)))
    if isinstance(shape, type) and issubclass(shape, Enum):
        return dict.fromkeys(member.value for member in shape)
    if isinstance(shape, type) and issubclass(shape, BaseModel):
        fields = shape.model_fields.items()
        return {info.alias or key: info.rebuild_annotation() for key, info in fields}
    return get_type_hints(shape) if is_dataclass(shape) else {}


def _shape_at(shape: Any, path: KeyPath) -> Any:
    for index, key in enumerate(path):
        if members := _members(shape):
            shape = members.get(str(key))
        elif arguments := [arg for arg in get_args(_bare(shape)) if arg is not ...]:
            if path[index + 1 :] == ("[key]",):
                return arguments[0]
            shape = arguments[-1]
    return shape
