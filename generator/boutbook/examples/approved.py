"""The files of a game's `approved/`: records of examples, rule values and experiments' counts."""

import json
from pathlib import Path

from ..faults import ContentError, Fault, Location
from ..load.document import Document
from ..load.game import Game
from ..load.text import at_most_last, read_text
from ..load.validation import Model, validate
from ..load.versions import NewerFormat, readable
from ..load.yaml_reader import read_document


def approved_name(name: str) -> str:
    return f"approved/{name}.json"


def approved_bytes(approved: Model) -> bytes:
    """JSON with one value, roll or event to a line, so that a change makes a short diff."""

    def spread(value: object) -> str:
        if value and isinstance(value, dict):
            entries = (f"    {json.dumps(k)}: {json.dumps(v)}" for k, v in value.items())
            return "{{\n{}\n  }}".format(",\n".join(entries))
        if value and isinstance(value, list):
            return "[\n{}\n  ]".format(",\n".join(f"    {json.dumps(item)}" for item in value))
        return json.dumps(value)

    parts = (f'  "{key}": {spread(value)}' for key, value in approved.model_dump().items())
    return "{{\n{}\n}}\n".format(",\n".join(parts)).encode()


def read_approved[M: Model](game: Game, name: str, shape: type[M]) -> M | None:
    """One file of `approved/`, if it is there."""
    path = game.folders.find(approved_name(name))
    if path is None:
        return None
    damaged = "is damaged: restore it, or approve afresh"
    try:
        data = json.loads(read_text(path))
        return validate(shape, readable(Document.of(data, Location.of(path))))
    except NewerFormat:
        readable(read_document(path))  # Raises the same error, with the line of `format`.
        raise
    except json.JSONDecodeError as error:
        where = Location.of(path, at_most_last(error.lineno, error.doc))
        raise ContentError(Fault(where, damaged)) from error
    except (ContentError, RecursionError, ValueError) as error:
        where, problem = _damage(path, shape)
        raise ContentError(Fault(where, f"{damaged} ({problem})")) from error


def _damage(path: Path, shape: type[Model]) -> tuple[Location, str]:
    """Where it is, and what. The reader that knows lines is too slow for sound files."""
    try:
        validate(shape, read_document(path))
    except ContentError as error:
        return error.faults[0].where, error.faults[0].message
    return Location.of(path, 1), "a number is too long"
