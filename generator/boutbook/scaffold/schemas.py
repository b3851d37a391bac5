"""Writing a game's JSON Schemas, and the line in each YAML file by which editors find its own."""

import codecs
import json
import re
from collections.abc import Iterator
from pathlib import Path

from ..faults import ContentError, Fault, Location
from ..load.folders import Folders
from ..load.game import Game, load_game
from ..load.text import read_bytes
from ..output import write_files
from .formats import FORMATS

SCHEMAS = ".schemas"

_OPENING = "# yaml-language-server: $schema="
_WIRE = re.compile(r"(?<![^\r\n])# *yaml-language-server *: *\$schema=[^\r\n]*")
_MARKS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


def add_schemas(folder: Path, game: Game | None = None, *, wire: bool = True) -> list[Path]:
    """Write the schemas into a game's folder, and wire its YAML files to them.

    `game` is the folder's game or, for a fresh copy, the original, so that the copy's engine
    needn't be run. Left out, it is loaded. It returns the schemas' files.
    """
    if not (folder / SCHEMAS).resolve().is_relative_to(folder.resolve()):
        problem = "is a link that leads out of the game's folder: remove it"
        raise ContentError(Fault(Location.of(folder / SCHEMAS), problem))
    schemas = schema_files(game or load_game(folder.resolve()), folder / SCHEMAS)
    write_files(schemas | (dict(newly_wired(folder)) if wire else {}))
    return list(schemas)


def schema_files(game: Game, into: Path) -> dict[Path, bytes]:
    return {
        into / f"{name}.json": f"{json.dumps(each.schema(game), indent=2)}\n".encode()
        for name, each in FORMATS.items()
    }


def newly_wired(folder: Path) -> Iterator[tuple[Path, bytes]]:
    """Each of the folder's own files that doesn't name its schema yet, as it would be if it did."""
    own = Folders((folder.resolve(),))
    for schema, each in FORMATS.items():
        for name, path in own.glob(each.files).items() if each.files else ():
            way, old = "../" * name.count("/") or "./", read_bytes(path)
            if (new := _wired(old, f"{_OPENING}{way}{SCHEMAS}/{schema}.json")) != old:
                yield path, new


def is_schema(path: Path, folder: Path) -> bool:
    return path in (folder / SCHEMAS / f"{name}.json" for name in FORMATS)


def alike_but_for_wiring(one: bytes, other: bytes) -> bool:
    return _wired(one, _OPENING) == _wired(other, _OPENING)


def _wired(raw: bytes, line: str) -> bytes:
    """Every other byte stays, whatever the encoding and the line ends."""
    mark = next((mark for mark in (codecs.BOM_UTF8, *_MARKS) if raw.startswith(mark)), b"")
    encoding, body = _MARKS.get(mark, "latin-1"), raw.removeprefix(mark)
    text = body.decode(encoding, "replace")
    if old := _WIRE.search(text):
        start, end = (len(text[:place].encode(encoding)) for place in old.span())
        return mark + body[:start] + line.encode(encoding) + body[end:]
    ending = re.search(r"\r\n?|\n", text)
    return mark + (line + (ending[0] if ending else "\n")).encode(encoding) + body
