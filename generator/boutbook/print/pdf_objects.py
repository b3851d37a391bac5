"""Writing pypdf's objects as plain Python values."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    FloatObject,
    IndirectObject,
    NameObject,
    NumberObject,
    PdfObject,
)

_name = cache(NameObject)


def pdf(value: Any) -> Any:
    """A `str` is a name, such as "/Widget". Text must be a `TextStringObject` already."""
    match value:
        case PdfObject():
            return value
        case str():
            return _name(value)
        case int():
            return NumberObject(value)
        case float():
            return FloatObject(value)
        case Mapping():
            return DictionaryObject({_name(f"/{key}"): pdf(each) for key, each in value.items()})
    return ArrayObject(map(pdf, value))


def add(writer: PdfWriter, value: Any) -> IndirectObject:
    """Make a value an object of its own, for others to refer to."""
    return writer._add_object(pdf(value))


def add_stream(writer: PdfWriter, data: bytes, **entries: Any) -> IndirectObject:
    stream = DecodedStreamObject()
    stream.update(pdf(entries))
    stream.set_data(data)
    return add(writer, stream.flate_encode())
