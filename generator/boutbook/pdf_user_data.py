"""Detection of data that a user has added to a PDF, and that replacing the file would destroy.

A form records a digest of its fields as they were written. While that matches, nobody has typed.
"""

import json
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any

from pypdf import PdfReader, PdfWriter

from .pdf_reading import (
    EncryptedPdfError,
    UnreadablePdfError,
    decode_text,
    get_dictionaries,
    get_entry,
    get_field_name,
    get_inherited_entry,
    open_pdf,
)

_DIGEST_KEY = "/BoutbookFormDigest"
_FORMAT_1_PREFIX = "boutbook.1."
"""How field names begin in the only forms that may have been written without a digest."""


def add_form_digest(writer: PdfWriter) -> None:
    """Record the current field values. Call this after the last field is added."""
    writer.add_metadata({_DIGEST_KEY: _compute_digest(_read_field_values(writer))})


def describe_user_data(path: Path) -> str | None:
    """Return why the PDF at `path` may hold a user's data, or None if it holds none."""
    try:
        with path.open("rb") as file, open_pdf(file) as reader:
            return _describe_form_data(reader) or _describe_annotation(reader)
    except EncryptedPdfError:
        return "is encrypted, so it may hold typed data"
    except UnreadablePdfError:
        return "is a damaged PDF, so it may hold typed data"


def _describe_form_data(reader: PdfReader) -> str | None:
    values = _read_field_values(reader)
    if digest := get_entry(reader.metadata, _DIGEST_KEY):
        is_unchanged = digest == _compute_digest(values)
        return None if is_unchanged else "is a form that was filled in or changed"
    if any(value for _, value in values):
        return "is a form that holds values"
    is_xfa = get_entry(get_entry(reader.root_object, "/AcroForm"), "/XFA") is not None
    if is_xfa or not all(name.startswith(_FORMAT_1_PREFIX) for name, _ in values):
        return "is a form from another program or a newer Boutbook"
    return None


def _describe_annotation(reader: PdfReader) -> str | None:
    for page_number, page in enumerate(reader.pages, 1):
        for annotation in get_dictionaries(page, "/Annots"):
            subtype = decode_text(get_entry(annotation, "/Subtype")).removeprefix("/")
            # WeasyPrint writes `<a rel=attachment>` with this appearance state.
            is_generated = subtype == "FileAttachment" and get_entry(annotation, "/AS") == "/N"
            if subtype not in ("Link", "Widget") and not is_generated:
                return f"has an annotation ({subtype}) on page {page_number}"
    return None


def _read_field_values(document: PdfReader | PdfWriter) -> set[tuple[str, str]]:
    """Return each field's name with its value, and with the state of each ticked widget."""
    values = set()
    for field in _iterate_fields(document):
        name, value = get_field_name(field), decode_text(get_inherited_entry(field, "/V"))
        if get_inherited_entry(field, "/FT") != "/Btn":
            values.add((name, value))
            continue
        # Viewers differ on whether they update the value, the state or both.
        for key, state in (("V", value), ("AS", decode_text(get_entry(field, "/AS")))):
            values.add((name, "" if state in ("", "/Off") else f"{key}={state}"))
    return values


def _iterate_fields(document: PdfReader | PdfWriter) -> Iterator[dict[str, Any]]:
    """Yield the pages' widgets and the field tree's leaves, as some tools update only one."""
    for page in document.pages:
        annotations = get_dictionaries(page, "/Annots")
        yield from (each for each in annotations if get_entry(each, "/Subtype") == "/Widget")
    pending = get_dictionaries(get_entry(document.root_object, "/AcroForm"), "/Fields")
    visited_ids = set()
    while pending:
        if id(field := pending.pop()) not in visited_ids:
            visited_ids.add(id(field))
            pending += (children := get_dictionaries(field, "/Kids"))
            if not children:
                yield field


def _compute_digest(values: set[tuple[str, str]]) -> str:
    return sha256(json.dumps(sorted(values)).encode()).hexdigest()
