"""Rules for chapters, ready-mades and examples."""

import re

from ...confinement import real
from ...spellings import normalize_name
from ..file_collections import COLLECTIONS, is_excluded
from ..folders import Folders
from .inventory import Entry, Inventory
from .similarity import find_intended, is_side_file
from .top_level import APPENDED_SUFFIXES, MISSPELLED_YAML_SUFFIXES, SPREADSHEET_SUFFIXES

_MARKDOWN_LIKE_SUFFIXES = (".mdx", ".rmd", ".qmd", ".mdwn", ".mkdn", ".dm", ".mb", ".nd", ".mdd")
_PLAIN_TEXT_SUFFIXES = ("", ".txt", ".text", *_MARKDOWN_LIKE_SUFFIXES)
_DOCUMENT_SUFFIXES = (".doc", ".docx", ".odt", ".rtf", ".pages", ".rst", ".adoc", ".org", ".tex")
_CHAPTER_NUMBER = re.compile(r"(?:ch(?:apter)?[-_ ]?)?\d{1,3}(?!\d)")
_MEMBER_KEYS = {"roster": "name", "examples": "fighters"}
"""A top-level key that every member has."""
_BOOK_SYNONYMS = ("book", "rulebook", "chapters")


def check_chapter(inventory: Inventory, entry: Entry) -> str | None:
    """Recognize a chapter in `book/` that has the wrong extension or format."""
    if entry.top_directory != "book":
        return None
    expected = entry.replace_suffix(".md")
    is_plain_text = entry.suffix in _PLAIN_TEXT_SUFFIXES or entry.suffix == ".md"
    fix = f'rename it to "{expected}"' if is_plain_text else f'save it as Markdown, in "{expected}"'
    if entry.suffix == ".md":
        return None if normalize_name(entry.name).endswith(".md") else fix
    if entry.suffix in APPENDED_SUFFIXES and normalize_name(entry.stem).endswith(".md"):
        return fix
    if not is_plain_text and entry.suffix not in (*_DOCUMENT_SUFFIXES, ".html"):
        return None
    # A document with a chapter's name is that chapter's source or export.
    if is_side_file(entry.stem) or inventory.folders.find(expected):
        return None
    is_chapter = (
        _CHAPTER_NUMBER.match(entry.stem)
        or entry.suffix in _MARKDOWN_LIKE_SUFFIXES
        or not inventory.chapters
        or (is_plain_text and entry.read_text().startswith(("# ", "---\n")))
    )
    return fix if is_chapter else None


def check_yaml_member(inventory: Inventory, entry: Entry) -> str | None:
    """Recognize a ready-made or an example that has the wrong extension or format."""
    if entry.top_directory not in _MEMBER_KEYS or entry.suffix == ".yaml":
        return None
    expected = entry.replace_suffix(".yaml")
    if entry.suffix in APPENDED_SUFFIXES and normalize_name(entry.stem).endswith(".yaml"):
        return f'rename it to "{expected}"'
    if is_side_file(entry.stem) or inventory.folders.find(expected):
        return None
    if entry.suffix in MISSPELLED_YAML_SUFFIXES or (
        entry.suffix in ("", ".txt", ".json")
        and entry.has_key(rf'\W*{_MEMBER_KEYS[entry.top_directory]}"?')
    ):
        return f'rename it to "{expected}"'
    if entry.top_directory == "roster" and entry.suffix in SPREADSHEET_SUFFIXES:
        return (
            "each ready-made is a YAML file of its own. Write those, or move this spreadsheet out "
            "of roster/ and pass it to `boutbook sheet`"
        )
    return None


def check_linked_directory(inventory: Inventory, entry: Entry) -> str | None:
    """Recognize a symbolic link to a directory of members, which a search does not follow."""
    suffix = COLLECTIONS.get(entry.top_directory)
    if not suffix or is_excluded(f"{entry.name}/") or not entry.path.is_dir():
        return None
    target = real(entry.path)
    if target.is_relative_to(entry.root) and not Folders((target,)).names(f"*{suffix}"):
        return None
    return "it is a symbolic link to a directory, so replace it with the directory itself"


def check_chapter_location(inventory: Inventory, entry: Entry) -> str | None:
    """Recognize the chapters of a game that has none in `book/`, beside `game.yaml`."""
    if entry.directory or entry.suffix != ".md" or is_side_file(entry.stem):
        return None
    parts = inventory.manifest.parts
    if inventory.chapters or (parts is not None and "rulebook" not in parts):
        return None
    if _CHAPTER_NUMBER.match(entry.stem) or entry.stem in ("rules", *_BOOK_SYNONYMS):
        return f'move it to "book/{entry.name}"'
    return None


def check_directory_name(inventory: Inventory, entry: Entry) -> str | None:
    """Recognize a member of a misnamed collection, such as `chapters/1.md`."""
    directory = entry.top_directory
    if not directory or directory in COLLECTIONS or is_side_file(directory):
        return None
    collection = "book" if find_intended(directory, _BOOK_SYNONYMS) else None
    collection = collection or find_intended(directory, COLLECTIONS)
    if not collection or entry.suffix != COLLECTIONS[collection] or is_side_file(entry.stem):
        return None
    # Beside `roster/`, a `rosters/` holds players' fighters.
    if inventory.has_directory(entry.root, collection) and not directory.startswith("chapter"):
        return None
    return f'move it to "{collection}/{entry.name.partition("/")[2]}"'
