"""Finding and checking the picture that a fighter's file names."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from ..confinement import LinkError, within
from ..faults import ContentError, Fault, Location
from ..load.bitmaps import BitmapError, open_bitmap, verify_bitmap
from ..load.drawings import DrawingError, parse_drawing
from ..load.text import clean_xml, read_bytes

if TYPE_CHECKING:
    from PIL import Image

MAX_BYTES = 64 * 2**20
MAX_DRAWING_BYTES = 4 * 2**20


def find_portrait(name: str, folder: Path, where: Location) -> Path:
    """A roster is typed by many people, so it can name only pictures in or under its own folder."""
    try:
        path = within(folder.resolve(), name.replace("\\", "/"))
    except LinkError as error:
        problem = f'portrait "{name}" is a link that leads outside this file\'s folder: copy it in'
        raise ContentError(Fault(where, problem)) from error
    if "://" in name:
        problem = "portrait is a link: save the picture beside this file, and give its name"
    elif path is None:
        problem = f'portrait "{name}" lies outside this file\'s folder: copy it in'
    elif not path.is_file():
        problem = f'portrait "{name}" is not in the same folder as this file'
    else:
        return checked_portrait(path, where)
    raise ContentError(Fault(where, problem))


def checked_portrait(path: Path, where: Location) -> Path:
    limit = MAX_DRAWING_BYTES if is_drawing(path) else MAX_BYTES
    if path.stat().st_size > limit:
        raise _refusal(path, where, f"is over the limit of {limit >> 20} MB")
    if is_drawing(path):
        _check_drawing(path, where)
    else:
        with opened(path, where) as picture:
            verify_bitmap(picture)
    return path


def is_drawing(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


@contextmanager
def opened(path: Path, where: Location) -> Iterator[Image.Image]:
    """Open a bitmap. Any decoding error is a fault at `where`."""
    try:
        with open_bitmap(path.read_bytes()) as picture:
            yield picture
    except BitmapError as error:
        raise _refusal(path, where, str(error)) from error


def _check_drawing(path: Path, where: Location) -> None:
    try:
        root, _ = parse_drawing(clean_xml(read_bytes(path)))
    except DrawingError as error:
        raise _refusal(path, where, str(error)) from error
    elements = list(root.iter())
    tags = [element.tag.rpartition("}")[2] for element in elements]
    links = (
        value
        for element, tag in zip(elements, tags, strict=True)
        for key, value in element.items()
        if key.endswith("href") and tag != "a"
    )
    if tags[0] != "svg":
        raise _refusal(path, where, "is not an SVG drawing")
    has_html_text = any(
        tag == "foreignObject" and "".join(element.itertext()).strip()
        for element, tag in zip(elements, tags, strict=True)
    )
    if has_html_text:
        problem = "has text in a <foreignObject>, which can't be printed: save it as a PNG"
        raise _refusal(path, where, problem)
    if "text" in tags:
        raise _refusal(
            path, where, "has text, whose font we lack: turn it into paths, or save a PNG"
        )
    if not all(link.startswith(("#", "data:")) for link in links):
        raise _refusal(path, where, "links to another file: embed that, or save a PNG")


def _refusal(path: Path, where: Location, problem: str) -> ContentError:
    return ContentError(Fault(where, f'portrait "{path.name}" {problem}'))
