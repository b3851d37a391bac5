"""The version that every stored file carries, and the refusal of a newer one."""

import re
from collections.abc import Callable
from pathlib import Path

from ..faults import ContentError, Fault, Location
from .document import Document, describe
from .yaml_reader import read_documents

FORMAT = 1
KEY = "format"
"""Where YAML and JSON keep it."""
STAMP = f"Boutbook format {FORMAT}"
"""How a table or a zip says it."""

_ANY_STAMP = re.compile(r"Boutbook format ([0-9]{1,9})", re.IGNORECASE)


def as_version(value: object) -> int | None:
    """A whole number, even in quotes, as some tools write every value. None for anything else."""
    return int(str(value)) if re.fullmatch("[0-9]{1,18}", str(value)) else None


class NewerFormat(ContentError):
    """A file that a later Boutbook wrote. Nothing else is said of it, and it is never replaced."""


def refuse_newer(version: int, where: Location) -> None:
    if version > FORMAT:
        problem = f"is in format {version}, but this Boutbook reads only up to format {FORMAT}"
        raise NewerFormat(Fault(where, f"{problem}: upgrade Boutbook"))


def readable(document: Document) -> Document:
    """The document, unless it gives a version that we don't know. With none, it is format 1."""
    if isinstance(document.data, dict) and KEY in document.data:
        given, where = document.data[KEY], document.where(KEY)
        if not (version := as_version(given)):
            problem = f"{KEY} is {describe(given)}, but must be the file's version"
            raise ContentError(Fault(where, f"{problem}: write {FORMAT}"))
        refuse_newer(version, where)
    return document


def stamped(text: str) -> int:
    """The version that a stamp gives, or 0 for any other text."""
    stamp = _ANY_STAMP.fullmatch(text)
    return int(stamp[1]) if stamp else 0


def read_versioned(path: Path) -> list[Document]:
    """The documents of a YAML or JSON file, if they are all readable."""
    return [readable(document) for document in read_documents(path)]


def require_replaceable(path: Path, read: Callable[[Path], object] = read_versioned) -> None:
    """Raise if there is a file here that `read` finds to be newer. A damaged one may go."""
    try:
        if path.is_file():
            read(path)
    except NewerFormat:
        raise
    except ContentError, OSError:
        pass
