"""Telling a roster's format by its content, and reading it."""

import re
from itertools import islice
from pathlib import PurePath

from ...faults import ContentError, Fault, Faults, Location
from ...load.document import Document
from ...load.game import Game
from ...load.text import Source, decode_text
from ...load.versions import KEY, readable
from ...load.yaml_reader import parse_documents, unpasted
from ..schema import noun_of, read_schema
from .column_map import ColumnMap
from .entry import Entry
from .files import MAX_ROWS, SEPARATORS, TABLE_SUFFIXES, WORKBOOKS, YAML_SUFFIXES, RosterFile

_LINE = re.compile(r"^ *+[^#\n].{0,200}", re.MULTILINE)
_YAML_LINE = re.compile(r'\s*(?:[\[\]{}]|-\s|---|"[^"]*"\s*[:,]?\s*$|"[^"]*"\s*:|[^,;\t"]+:(\s|$))')
_MARKUP = re.compile(r"\s*<(?:[?!]|html|table)", re.IGNORECASE)


def read_entries(game: Game, file: RosterFile, columns: ColumnMap, faults: Faults) -> list[Entry]:
    """One entry for each fighter of a file. Notices, and faults of single rows, go to `faults`."""
    known = len(faults)
    entries = _read(game, file, columns, faults)
    if not entries and not Faults(faults[known:]).errors:
        raise ContentError(Fault(file.where, f"holds no {noun_of(game)}"))
    if len(entries) > MAX_ROWS:
        raise ContentError(Fault(file.where, f"is over the limit of {MAX_ROWS:,} entries"))
    return entries


def _read(game: Game, file: RosterFile, columns: ColumnMap, faults: Faults) -> list[Entry]:
    raw, where = file.raw, file.where
    if raw.startswith(b"%PDF"):
        return _entries(_read_pdf(game, raw, where.file))
    if raw.startswith(WORKBOOKS):
        return _read_table(game, raw, where, columns, faults)
    text = decode_text(raw, where, game.manifest.language)
    if _MARKUP.match(text):
        problem = "is a web page or XML: open it in a spreadsheet, and save it as XLSX or CSV"
        raise ContentError(Fault(where, problem))
    if _is_yaml(text, PurePath(where.file).suffix.lower()):
        documents = parse_documents(Source(unpasted(text), Location(where.file, 1)))
        fighters = [each for whole in documents for each in _fighters(game, readable(whole))]
        return _entries([readable(each) for each in fighters])
    return _read_table(game, text, where, columns, faults)


def _read_table(
    game: Game, content: bytes | str, where: Location, columns: ColumnMap, faults: Faults
) -> list[Entry]:
    """A workbook's bytes, or separated text."""
    # Checking one fighter's YAML shouldn't wait for these.
    from .header import find_header
    from .separated import read_separated
    from .table import table_entries
    from .workbook import read_workbook

    if isinstance(content, bytes):
        sheets = read_workbook(content, where, game.manifest.language)
        return table_entries(game, sheets, columns, faults)
    sheet = read_separated(content, where, lambda top: len(find_header(game, top, columns).places))
    return table_entries(game, [sheet], columns, faults)


def _read_pdf(game: Game, raw: bytes, name: str) -> list[Document]:
    from .filled_forms import read_form  # Reading PDFs is slow to import.

    return read_form(game, raw, name)


def _is_yaml(text: str, suffix: str) -> bool:
    """Judge by the first lines, and let the suffix say how much proof is needed."""
    lines = [line[0] for line in islice(_LINE.finditer(text), 50)]
    share = sum(bool(_YAML_LINE.match(line)) for line in lines) / (len(lines) or 1)
    if suffix in YAML_SUFFIXES:
        return share > 0 or not any(mark in line for line in lines for mark in SEPARATORS)
    return share > (0.9 if suffix in TABLE_SUFFIXES else 0.5)


def _fighters(game: Game, document: Document) -> list[Document]:
    """A document holds one fighter, or a list of them, perhaps under a key such as `fighters`."""
    if isinstance(document.data, dict) and len(keys := document.data.keys() - {KEY}) == 1:
        (key,), fields = keys, game.once(read_schema).record.fields
        if isinstance(document.data[key], list) and key not in fields:
            document = document.at(key)
    return document.entries() if isinstance(document.data, list) else [document]


def _entries(documents: list[Document]) -> list[Entry]:
    return [Entry(document, alone=len(documents) == 1) for document in documents]
