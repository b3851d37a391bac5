"""Rules for files that are meant to override a shared or an inherited template."""

import re
from functools import cache
from pathlib import PurePosixPath

from ..folders import SHARED, Folders
from .inventory import Entry, Inventory
from .similarity import find_intended, is_misspelling, is_side_file

_TEMPLATE_SUFFIXES = (".html", ".css")
_OTHER_SUFFIXES = ("", ".txt", ".j2", ".jinja", ".jinja2", ".hmtl", ".htlm", ".xhtml")
_EXTENDS_SHARED = re.compile(r"""\{%-?\s*extends\s+["']boutbook/([^"']+)""")
_SELECTED_IN_YAML = ("cards.html", "map.html")
"""A template that extends one of these can have any name, which a deck or a map then gives."""
MACRO_LIBRARIES = frozenset(
    {"drawings.html", "charts.html", "stock-art.html", "board.html", "matter.html", "fighters.html"}
)
"""Shared templates whose macros are overridden one by one, in `templates/macros.html`."""


def check_override(inventory: Inventory, entry: Entry) -> str | None:
    """Recognize a file in `templates/` whose name resembles that of a template it could replace."""
    if entry.directory != "templates" or is_side_file(entry.stem):
        return None
    if entry.suffix not in (*_TEMPLATE_SUFFIXES, *_OTHER_SUFFIXES):
        return None
    if entry.stem + entry.suffix in MACRO_LIBRARIES:
        has_macros = re.search(r"\{%-?\s*macro\b", entry.read_text())
        return 'move its macros into "templates/macros.html"' if has_macros else None
    chain = inventory.folders.chain
    inherited = Folders(chain[chain.index(entry.root) + 1 :]).names("templates/*")
    known = [*_list_shared_templates(), *sorted(PurePosixPath(n).name.lower() for n in inherited)]
    if entry.stem + entry.suffix in known:
        return None
    stem = re.sub(r"\.(html?|css)$", "", entry.stem)
    suffix = ".css" if ".css" in entry.name.lower() else ".html"
    stems = [name.removesuffix(suffix) for name in known if name.endswith(suffix)]
    if intended := stem if stem in stems else find_intended(stem, stems):
        expected = intended + suffix
    elif (match := _EXTENDS_SHARED.search(entry.read_text())) and match[1] not in _SELECTED_IN_YAML:
        expected = match[1]
    else:
        return None
    if Folders((entry.root,)).find(f"templates/{expected}") and stem != intended:
        return None if not intended else f'move its contents into "templates/{expected}"'
    return f'rename it to "templates/{expected}"'


def check_location(inventory: Inventory, entry: Entry) -> str | None:
    """Recognize a template beside `game.yaml`, or in a misnamed directory."""
    name = entry.stem + entry.suffix
    if entry.directory == "templates" or entry.suffix != ".html":
        return None
    if entry.directory and not is_misspelling(entry.directory, "templates"):
        return None
    if name not in _list_shared_templates() or Folders((entry.root,)).find(f"templates/{name}"):
        return None
    return f'move it to "templates/{name}"' if "{%" in entry.read_text() else None


@cache
def _list_shared_templates() -> list[str]:
    names = {path.name for path in SHARED.iterdir() if path.suffix in _TEMPLATE_SUFFIXES}
    return sorted(names - MACRO_LIBRARIES)
