"""Rules for the YAML files, stylesheets and card spreadsheets beside `game.yaml`."""

import posixpath
import re

from ...confinement import MANIFEST
from ...spellings import normalize_name
from ..file_collections import YAML_FILES
from ..folders import Folders
from .inventory import Entry, Inventory
from .similarity import find_intended, is_side_file

STYLESHEETS = ("style.css", "booklet.css", "large-print.css", "low-ink.css")
SPREADSHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
APPENDED_SUFFIXES = (".txt", ".rtf", ".doc", ".docx", ".odt", ".md", ".yaml", ".css", ".html")
"""What an editor's Save As appends to a name that already has an extension."""
MISSPELLED_YAML_SUFFIXES = (".yam", ".ymal", ".yalm", ".yanl", ".yamll", ".yal", ".ylm", ".yl")

_INPUTS = sorted({*YAML_FILES, *STYLESHEETS} - {MANIFEST})
_SIGNATURE_KEYS = {
    "cards.yaml": "decks",
    "maps.yaml": "maps",
    "tokens.yaml": "sets",
    "fighter.yaml": "fields",
}
"""A top-level key that identifies the format of a file, whatever its name."""
_SYNONYMS = {
    "style.css": ("stylesheet", "main", "custom", "theme"),
    "cards.yaml": ("decks",),
    "fighter.yaml": ("schema",),
}
_OTHER_FORMATS = {
    ".yaml": (".json", ".toml", *MISSPELLED_YAML_SUFFIXES),
    ".css": (".scss", ".ccs", ".cs", ".csss"),
}
_CARD_SPREADSHEET_STEM = re.compile(r"(?<![a-z])(?:cards?|decks?)(?![a-z])")


def check_name(inventory: Inventory, entry: Entry) -> str | None:
    """Recognize a misspelled stem or extension, and an input format under another name."""
    if entry.directory or is_side_file(entry.stem) or not (expected := _guess_input(entry)):
        return None
    is_other_format = entry.suffix in (".json", ".toml", ".scss")
    if is_other_format:
        # With the input present, this is its source or an export of it.
        return None if inventory.folders.find(expected) else f'convert it to "{expected}"'
    if Folders((entry.root,)).find(expected):
        return f'move its contents into "{expected}"'
    return f'rename it to "{expected}"'


def check_location(inventory: Inventory, entry: Entry) -> str | None:
    """Recognize a missing top-level input in a subdirectory, such as `book/glossary.yaml`."""
    name = entry.stem + entry.suffix
    if not entry.directory or name not in _INPUTS or Folders((entry.root,)).find(name):
        return None
    if entry.top_directory in ("book", "templates", "data", "config", "css", "styles", entry.stem):
        return f"move it beside {MANIFEST}"
    return None


def check_card_spreadsheet(inventory: Inventory, entry: Entry) -> str | None:
    """Recognize a spreadsheet of cards that no deck names."""
    if entry.suffix not in SPREADSHEET_SUFFIXES or is_side_file(entry.stem):
        return None
    if entry.directory not in ("cards", "decks") and not (
        entry.directory in ("", "data") and _CARD_SPREADSHEET_STEM.search(entry.stem)
    ):
        return None
    # A workbook is often kept beside the CSV that is exported from it.
    exports = (Entry.parse(entry.root, entry.replace_suffix(each)) for each in SPREADSHEET_SUFFIXES)
    if any(map(inventory.is_referenced, exports)):
        return None
    return f'no deck names it, so add "spreadsheet: {entry.name}" to a deck in cards.yaml'


def _guess_input(entry: Entry) -> str | None:
    if normalize_name(entry.name) in (*_INPUTS, MANIFEST):
        return None
    for expected in _INPUTS:
        stem, suffix = posixpath.splitext(expected)
        stems = (stem, *_SYNONYMS.get(expected, ()))
        if entry.suffix in APPENDED_SUFFIXES and normalize_name(entry.stem) == expected:
            return expected
        if entry.stem == stem and entry.suffix in _OTHER_FORMATS[suffix]:
            if entry.suffix != ".json" or not _is_player_data(entry, expected):
                return expected
        elif entry.suffix == suffix and find_intended(entry.stem, stems):
            return None if _is_player_data(entry, expected) else expected
    for expected, key in _SIGNATURE_KEYS.items():
        is_plain_text = entry.suffix in ("", ".txt") and f"{entry.stem}.yaml" == expected
        if (entry.suffix == ".yaml" or is_plain_text) and entry.has_key(key):
            return expected
    return None


def _is_player_data(entry: Entry, expected: str) -> bool:
    """Return whether a name that resembles `expected` is a roster, a fighter or a column map."""
    if expected == "fighter.yaml":
        return not entry.has_key(_SIGNATURE_KEYS[expected])
    if expected == "maps.yaml":
        return not re.search(r"^(?:maps\s*:|[-{ \t]+[^#\s].*:)", entry.read_text(), re.MULTILINE)
    return expected not in _SIGNATURE_KEYS and entry.has_key("name")
