"""The URLs by which pages name pictures and fonts."""

from base64 import b64encode
from pathlib import PurePosixPath
from urllib.parse import quote, unquote, urlsplit

from ..confinement import why_outside
from ..faults import suggest
from ..load.folders import SHARED, SHARED_PREFIX, Folders
from ..load.image_files import find_image, has_image_suffix, strip_image_suffix

ROOT = "file:///"
"""Stands for the game's folders, not for the disk: `Folders.find` resolves all that is under it."""


def asset_url(folders: Folders, *names: str) -> str:
    """The URL of the first of these files that the game has."""
    for name in names:
        if name.startswith("data:image/"):
            return name
        own = asset_name(name) or name  # It may be a URL that we made, such as a portrait's.
        if found := find_image(folders, own):
            return ROOT + quote(found)
    if problem := why_outside(names[0]):
        raise ValueError(problem)
    hint = suggest(names[0], folders.glob("art/**/*.*"))
    raise ValueError(f'there is no picture "{names[0]}" in the game\'s folder{hint}')


def icon_url(folders: Folders, name: str) -> str:
    """The URL of the picture that `:name:` stands for: the game's, or else one of ours."""
    icons = _icons(folders)
    if name.casefold() not in icons:
        hint = suggest(name, icons) or f": draw art/icons/{name}.svg"
        raise ValueError(f'there is no icon ":{name}:"{hint}')
    return asset_url(folders, icons[name.casefold()])


def picture_url(folders: Folders, name: str) -> str:
    """The URL of a picture, by its path in the game's folder or in `art/`, or by an icon's name."""
    name = name.replace("\\", "/")
    if not name.startswith("data:"):
        exact = (each for each in (name, f"art/{name}") if folders.find(each))
        name = (
            next(exact, None)
            or find_image(folders, f"art/{name}")
            or _icons(folders).get(name.strip(":").casefold(), name)
        )
    return asset_url(folders, name)


def _icons(folders: Folders) -> dict[str, str]:
    ours = [f"{SHARED_PREFIX}icons/{path.name}" for path in sorted(SHARED.glob("icons/*.svg"))]
    own = map(strip_image_suffix, filter(has_image_suffix, folders.glob("art/icons/*")))
    icons = {PurePosixPath(name).stem.casefold(): name for name in ours}
    return icons | {PurePosixPath(name).name.casefold(): name for name in own}


def asset_name(url: str) -> str | None:
    """The name within the game's folders that a URL stands for, if it stands for one."""
    return unquote(urlsplit(url).path).lstrip("/") if url.startswith(ROOT) else None


def svg_url(svg: str) -> str:
    """A drawing as a picture. WeasyPrint parses each distinct one once, and styles none of it."""
    return data_url("svg+xml", str(svg).encode())


def data_url(kind: str, content: bytes) -> str:
    return f"data:image/{kind};base64,{b64encode(content).decode()}"
