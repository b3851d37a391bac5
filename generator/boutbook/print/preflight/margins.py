"""Ink where a home printer can't put it. Readers would shrink the page, and spoil its scale."""

from collections.abc import Iterable, Iterator

from ..box_tree import MM
from ..edges import Edges
from ..weasy import Page
from .marks import Drawing, Flaw, Lettering, Mark, Patch

MARGIN = 6.35 * MM
_SLACK = 0.12 * MM
"""A stroke is taken to reach half its width beyond its ends, which a crop mark's doesn't."""


def unprintable_ink(marks: Iterable[Mark], page: Page) -> Iterator[Flaw]:
    area = Edges(MARGIN, MARGIN, page.width - MARGIN, page.height - MARGIN)
    # The lowest mark comes first, and whatever lies on it moves with it.
    if mark := next(_outside(marks, area), None):
        gap = max(0, MARGIN - mark.edges.sticks_out_of(area)) / MM
        what = mark if isinstance(mark, Lettering) else "ink"
        problem = (
            f"{what} is {gap:.1f} mm from the paper's edge: "
            f"keep it {MARGIN / MM:g} mm away, where home printers can reach"
        )
        yield Flaw(mark, ("margin", mark.setting.box.element_tag, f"{gap:.1f}"), problem, False)


def _outside(marks: Iterable[Mark], area: Edges) -> Iterator[Mark]:
    for mark in marks:
        if mark.edges.sticks_out_of(area) > _SLACK:
            if isinstance(mark, Drawing):
                yield from _outside(mark.parts(), area)
            elif not isinstance(mark, Patch) or mark.is_inked:
                yield mark
