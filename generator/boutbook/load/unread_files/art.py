"""Rules for the images that are printed because of their names: the cover, portraits and so on."""

import re

from ..folders import Folders
from ..image_files import IMAGE_SUFFIXES, find_image, strip_image_suffix
from .inventory import Entry, Inventory
from .similarity import find_intended, is_misspelling, is_side_file

_SLOTS = ("cover", "hero", "band", "folio")
_UNSUPPORTED_SUFFIXES = (".tif", ".tiff", ".bmp", ".eps", ".svgz", ".jfif", ".jxl")
_ART_SYNONYMS = ("art", "artwork", "pictures", "graphics")
_QUALIFIER = re.compile(r"^front[-_ ]?|[-_ ]?(?:art|image|front|page|final)$")
_LOW_INK = re.compile(r"(.+?)[-_. ]low[-_. ]?ink")


def check_name(inventory: Inventory, entry: Entry) -> str | None:
    """Recognize an image that would fill an empty slot under another name or in another format."""
    if entry.suffix not in (*IMAGE_SUFFIXES, *_UNSUPPORTED_SUFFIXES) or is_side_file(entry.stem):
        return None
    expected = _guess_name(inventory, entry)
    if not expected or find_image(Folders((entry.root,)), expected):
        return None
    is_renamed = expected.rpartition("/")[2] != entry.stem
    if is_renamed and inventory.is_stem_referenced(entry):
        return None
    if entry.suffix in _UNSUPPORTED_SUFFIXES:
        return f'save it as "{expected}.png"'
    return f'rename it to "{expected}{entry.suffix}"'


def _guess_name(inventory: Inventory, entry: Entry) -> str | None:
    """Return the name, without an extension, that the image appears to be meant to have."""
    stem = strip_image_suffix(entry.stem)
    parent, _, subdirectory = entry.directory.partition("/")
    if parent == "art" and (match := _LOW_INK.fullmatch(stem)):
        return f"{entry.directory}/{match[1]}.low-ink"
    if not entry.directory:
        return "art/cover" if stem == "cover" else None
    if not subdirectory and find_intended(parent, _ART_SYNONYMS):
        slot = find_intended(_QUALIFIER.sub("", stem), _SLOTS)
        return slot and f"art/{slot}"
    if is_misspelling(subdirectory if parent == "art" else entry.directory, "portraits"):
        stems = ["blank", *(each.stem for each in inventory.ready_mades)]
        intended = stem if stem in stems else find_intended(stem, stems)
        return intended and f"art/portraits/{intended}"
    return None
