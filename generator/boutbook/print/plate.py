"""A section's pages, drawn. A plate holds no boxes, so it takes a small part of their room."""

import zlib
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from .svg_text_anchor import install_text_anchor_fix
from .tags.marks import Link, Marker, Tag
from .weasy import POINTS, Page, Stream, pydyf

install_text_anchor_fix()

COLOUR_SPACES = object()
"""Among resources, it stands for those of the PDF that the plate goes into."""


@dataclass(frozen=True, slots=True, eq=False)
class Drawing:
    """A compressed PDF stream, which is never changed. Its entries may hold other drawings."""

    content: bytes
    entries: dict[str, Any]


@dataclass(frozen=True, slots=True, eq=False)
class Plate:
    blank: Any
    """WeasyPrint's document, with no pages."""
    pages: Sequence[Page]
    """Each with its size, anchors, bookmarks and links, but no boxes."""
    drawings: Sequence[Drawing]
    """One for each page."""
    resources: dict[str, Any]
    fonts: dict[object, Any]
    """Each knows the glyphs that these pages use."""
    images: dict[str, Any]
    tags: Sequence[Tag] | None
    groups: dict[int, Drawing]
    """What the marks of its tags refer to."""


def make_plate(document: Any, *, tagged: bool) -> Plate:
    """Drawing changes the document, so it can be done only once."""
    # A page finds its links and anchors when it is made, and some of them have since moved.
    pages = [Page(page._page_box) for page in document.pages]
    marker = Marker(pages) if tagged else None
    kinds = ("ExtGState", "XObject", "Pattern", "Shading")
    resources = {kind: {} for kind in kinds} | {"ColorSpace": COLOUR_SPACES, "Font": None}
    fonts: dict[object, Any] = {}
    images: dict[str, Any] = {}

    streams = []
    for number, page in enumerate(pages):
        stream = Stream(fonts, _whole(page), resources, images, None, {}, None)
        stream.transform(d=-1, f=page.height * POINTS)
        page.paint(marker.marking(stream, number) if marker else stream, POINTS)
        streams.append(stream)
    for font in fonts.values():
        font.file_content = _shared(font.file_content)

    made: dict[int, Drawing] = {}
    links = {box: Link(n, box.element) for n, page in enumerate(pages) for *_, box in page.links}
    return Plate(
        blank=document.copy([]),
        pages=[_without_boxes(page, links) for page in pages],
        drawings=[_fixed(stream, made) for stream in streams],
        resources=_fixed(resources, made),
        fonts=fonts,
        images=images,
        tags=marker.tags(links) if marker else None,
        groups=made,
    )


@lru_cache(maxsize=32)
def _shared(file: bytes) -> bytes:
    """Each plate would otherwise hold its own copy of each font."""
    return file


def _whole(page: Page) -> tuple[float, float, float, float]:
    left, right, top, bottom = (page.bleed[side] for side in ("left", "right", "top", "bottom"))
    return -left, -top, left + page.width + right, top + page.height + bottom


def _without_boxes(page: Page, links: dict[Any, Link]) -> Page:
    bare = copy(page)
    del bare._page_box
    # A link's rectangles are keyed by box, which would keep the whole layout in memory.
    bare.links = [
        (kind, target, dict(enumerate(rectangles.values())), links[box])
        for kind, target, rectangles, box in page.links
    ]
    return bare


def _fixed(value: Any, made: dict[int, Drawing]) -> Any:
    """A copy, with a `Drawing` for each stream. `made` has them by the stream's `id`."""
    if isinstance(value, dict):
        return {key: _fixed(each, made) for key, each in value.items()}
    if not isinstance(value, Stream):
        return value
    if id(value) not in made:
        content = b"\n".join(map(pydyf._to_bytes, value.stream))
        made[id(value)] = Drawing(zlib.compress(content), _fixed(value.extra, made))
    return made[id(value)]
