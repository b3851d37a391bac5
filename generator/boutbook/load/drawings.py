"""Checking that an SVG drawing keeps to itself, and comes to an end."""

import re
from collections.abc import Callable, Iterator
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from ..faults import shortened
from .text import at_most_last

MAX_SHAPES = 200_000
MAX_DEPTH = 60

type Follow = Callable[[str], int]
"""Counts the shapes of a picture within a drawing, or raises `ValueError` to say why it can't."""

_OUTER_ENTITY = re.compile(rb"<!ENTITY\s+(?:%\s+)?\S+\s+(?:SYSTEM|PUBLIC)")
_REFERENCE = re.compile(r"""url\(\s*["']?#([^"')\s]+)""")


class DrawingError(ValueError):
    def __init__(self, problem: str, line: int | None = None, clue: str = "") -> None:
        super().__init__(problem)
        self.line, self.clue = line, clue


def _unfollowed(target: str) -> int:
    return 0


def parse_drawing(svg: bytes, shapes_in: Follow = _unfollowed) -> tuple[Element, int]:
    """Its root, and how many shapes it draws. Raises `DrawingError`, with a line if it can."""
    if entity := _OUTER_ENTITY.search(svg):
        problem = "has an entity that stands for another file: write its text in the drawing"
        raise DrawingError(problem, _line(svg, entity.start()))
    try:
        root = ElementTree.fromstring(svg)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        line, _ = getattr(error, "position", (1, 0))
        raise DrawingError(
            f"is not valid SVG: {_flaw(error)}", at_most_last(line, svg.decode("latin-1"))
        ) from error
    try:
        return root, count_shapes(root, shapes_in)
    except DrawingError as error:
        raise DrawingError(str(error), find_error_line(error, svg)) from error


def find_error_line(error: DrawingError, svg: bytes) -> int | None:
    """Return the first line of `svg` that contains the clue of `error`."""
    offset = svg.find(error.clue.encode()) if error.clue else -1
    return _line(svg, offset) if offset >= 0 else None


def _flaw(error: Exception) -> str:
    if isinstance(error, ElementTree.ParseError):
        return str(error).rpartition(": line")[0].replace("no element found", "it is cut short")
    return "its `encoding` can't be read: save it as UTF-8"


def count_shapes(root: Element, shapes_in: Follow = _unfollowed) -> int:
    """Refuses what WeasyPrint would silently leave out, or would never finish."""
    by_id: dict[str, list[Element]] = {}
    for element in root.iter():
        by_id.setdefault(element.get("id", ""), []).append(element)
    counts: dict[Element, int] = {}

    def shapes(element: Element, depth: int) -> int:
        if element not in counts:
            if depth > MAX_DEPTH:
                problem = f"nests over {MAX_DEPTH} deep, which is the limit"
                raise DrawingError(f"{problem}: does a shape use itself?")
            used = (each for name in _references(element) for each in by_id.get(name, ()))
            inner = sum(shapes(each, depth + 1) for each in (*element, *used))
            counts[element] = 1 + inner + _shapes_elsewhere(element, shapes_in)
            if counts[element] > MAX_SHAPES:
                problem = f"draws over {MAX_SHAPES:,} shapes, which is the limit"
                raise DrawingError(f"{problem}: save it as a PNG")
        return counts[element]

    return shapes(root, 0)


def _shapes_elsewhere(element: Element, shapes_in: Follow) -> int:
    tag, target = _tag(element), _target(element)
    if tag == "style" and "@import" in (element.text or ""):
        raise DrawingError("imports a stylesheet: write its rules in the drawing", clue="@import")
    if not target or target.startswith("#"):
        return 0
    if tag == "use":
        problem = f'uses "{shortened(target)}", which is in another file'
        raise DrawingError(f"{problem}: copy the shape into this one", clue=target)
    try:
        return shapes_in(target) if tag in ("image", "feImage") else 0
    except ValueError as error:
        raise DrawingError(f'shows "{shortened(target)}", but {error}', clue=target) from error


def _references(element: Element) -> Iterator[str]:
    if _tag(element) != "a" and (target := _target(element)).startswith("#") and target[1:]:
        yield from {target[1:], unquote(target[1:])}
    for value in element.attrib.values():
        if "url(" in value:
            yield from _REFERENCE.findall(value)


def _tag(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _target(element: Element) -> str:
    link = element.get("{http://www.w3.org/1999/xlink}href") or element.get("href", "")
    return re.sub(r"""^url\(["']?|["']?\)$""", "", link.strip()) if link else ""


def _line(svg: bytes, at: int) -> int:
    return svg.count(b"\n", 0, at) + 1
