"""Resolving an image name to a file in any supported format."""

from dataclasses import replace
from pathlib import PurePosixPath

from .folders import Folders

IMAGE_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".avif", ".heic", ".heif", ".gif")
"""In order of precedence, for files that have the same stem and directory."""


def has_image_suffix(name: str) -> bool:
    return PurePosixPath(name).suffix.lower() in IMAGE_SUFFIXES


def strip_image_suffix(name: str) -> str:
    return name.rpartition(".")[0] if has_image_suffix(name) else name


def find_image(folders: Folders, name: str) -> str | None:
    """Return the name of the file that `name` refers to, or None.

    The extension of `name` is optional. A variant's
    file hides its parent's in any format. Within one directory an exact match comes first, and
    then the order of `IMAGE_SUFFIXES`.
    """
    stem = strip_image_suffix(name)
    candidates = [name, *(stem + suffix for suffix in IMAGE_SUFFIXES)]
    for root in folders.chain:
        for candidate in candidates:
            # The first lookup is limited to one layer, and the second applies `remove`.
            if replace(folders, chain=(root,)).find(candidate) and folders.find(candidate):
                return candidate
    return None
