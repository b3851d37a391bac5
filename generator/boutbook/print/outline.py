"""Explicit destinations for the items of a PDF's outline (its bookmarks).

WeasyPrint 71 names each item's destination `-bookmark-INDEX-PAGE`, and restarts the index at each
level. Items on one page then share a destination, and so do items of PDFs that are merged.
"""

from collections.abc import Iterator, Sequence
from itertools import batched
from typing import Any

from .weasy import POINTS, pydyf

_GENERATED_NAME_PREFIX = "-bookmark-"


def set_explicit_destinations(document: Any, pdf: Any) -> None:
    """Replace the named destination of each outline item in `pdf`, and delete those names."""
    targets = list(_iterate_targets(document.make_bookmark_tree(POINTS, transform_pages=True)))
    if not targets:
        return
    # WeasyPrint adds the items to `pdf.objects` in pre-order.
    items = (
        each
        for each in pdf.objects
        if isinstance(each, dict) and "Parent" in each and "Title" in each
    )
    for item, (page_index, x, y) in zip(items, targets, strict=True):
        item["Dest"] = pydyf.Array((pdf.page_references[page_index], "/XYZ", x, y, 0))
    name_tree = pdf.catalog["Names"]["Dests"]
    name_tree["Names"] = pydyf.Array(
        entry
        for name, destination in batched(name_tree["Names"], 2, strict=True)
        if not name.string.startswith(_GENERATED_NAME_PREFIX)
        for entry in (name, destination)
    )


def _iterate_targets(bookmarks: Sequence[Any]) -> Iterator[tuple[int, float, float]]:
    for _label, target, children, _state in bookmarks:
        yield target
        yield from _iterate_targets(children)
