"""Page references, written into pages that are already laid out.

CSS's `target-counter` makes WeasyPrint lay a book out again and again, and can't see other
sections. Here each reference is set as `00`, and its text is changed afterwards.
"""

from collections.abc import Mapping
from xml.etree.ElementTree import Element

from .box_tree import Box, attribute, walk
from .weasy import Page, boxes


def cited_in(root: Element) -> set[str]:
    """The anchors whose pages some markup gives."""
    return {anchor for element in root.iter() if (anchor := element.get("data-page-of"))}


def write_page_numbers(page: Page, numbers: Mapping[str, int]) -> None:
    """Fill in a page's references. Unknown anchors are left for WeasyPrint to log."""
    references = [
        (box, ancestors, numbers[anchor])
        for box, ancestors in walk(page)
        if isinstance(box, boxes.TextBox)
        and (anchor := attribute(box, "data-page-of") or "") in numbers
        and box.text.strip() == "00"
    ]
    for box, ancestors, number in references:
        _rewrite(box, ancestors, str(number))


def _rewrite(box: Box, ancestors: tuple[Box, ...], digits: str) -> None:
    # Our fonts' figures are all of one width.
    growth = box.width * (len(digits) / 2 - 1)
    box.text = box.pango_layout.text = digits
    box.width += growth

    inner = box
    for outer in reversed(ancestors):
        siblings = [getattr(child, "_box", child) for child in outer.children]
        after = next(index for index, child in enumerate(siblings) if child is inner) + 1
        for later in siblings[after:]:
            if later.is_in_normal_flow():
                later.translate(dx=growth)
        outer.width += growth
        if isinstance(outer, boxes.LineBox):
            share = {"right": 1, "end": 1, "center": 0.5}.get(outer.style["text_align_all"], 0)
            outer.translate(dx=-growth * share)
            return
        inner = outer
