"""Type-checked access to a user's PDF, which may be damaged or encrypted."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, BinaryIO

from pypdf import PdfReader
from pypdf.errors import DependencyError, FileNotDecryptedError
from pypdf.generic import StreamObject, create_string_object

from .error_origin import is_raised_by_library

_ANCESTOR_LIMIT = 64
"""In a damaged file, a field's `/Parent` entries can form a cycle."""


class UnreadablePdfError(Exception):
    """pypdf can't parse the file."""


class EncryptedPdfError(UnreadablePdfError):
    """pypdf can't decrypt the file."""


@contextmanager
def open_pdf(stream: BinaryIO) -> Iterator[PdfReader]:
    """Open `stream`. pypdf parses lazily, so the whole block may raise `UnreadablePdfError`."""
    # pypdf would log each defect that it recovers from to the user's terminal.
    logger = logging.getLogger("pypdf")
    level = logger.level
    logger.setLevel(logging.CRITICAL)
    try:
        yield PdfReader(stream)
    except (FileNotDecryptedError, DependencyError) as error:
        raise EncryptedPdfError from error
    except Exception as error:
        # A damaged file can make pypdf raise almost any type.
        if not is_raised_by_library(error, "pypdf"):
            raise
        raise UnreadablePdfError from error
    finally:
        logger.setLevel(level)


def get_entry(dictionary: object, key: str) -> Any:
    """Return the resolved value of `key`, or None if it is absent or there is no dictionary."""
    return dictionary[key] if isinstance(dictionary, dict) and key in dictionary else None


def get_dictionaries(dictionary: object, key: str) -> list[dict[str, Any]]:
    """Return the dictionaries in the array at `key`, such as a page's `/Annots`."""
    array = get_entry(dictionary, key)
    items = (item.get_object() for item in array) if isinstance(array, list) else ()
    return [item for item in items if isinstance(item, dict)]


def get_field_name(field: dict[str, Any]) -> str:
    """Return the fully qualified name of a form field or widget."""
    chain = reversed(_get_ancestor_chain(field))
    return ".".join(str(each["/T"]) for each in chain if "/T" in each)


def get_inherited_entry(field: dict[str, Any], key: str) -> Any:
    """Return the value of `key` in `field` or in its nearest ancestor that has it."""
    return next((each[key] for each in _get_ancestor_chain(field) if key in each), None)


def decode_text(value: object) -> str:
    """Return a field value as text, with whitespace collapsed. An array's items are joined."""
    items = [item.get_object() for item in value] if isinstance(value, list) else [value]
    return " ".join(word for item in items for word in _decode_scalar(item).split())


def _decode_scalar(value: object) -> str:
    if isinstance(value, StreamObject):
        value = create_string_object(value.get_data())
    if isinstance(value, bytes):
        return value.decode("utf-8-sig", "replace")
    return str(value) if isinstance(value, str | int | float) else ""


def _get_ancestor_chain(field: dict[str, Any]) -> list[dict[str, Any]]:
    chain = [field]
    while len(chain) < _ANCESTOR_LIMIT and isinstance(
        parent := get_entry(chain[-1], "/Parent"), dict
    ):
        chain.append(parent)
    return chain
