"""Text that scissors, or a printer's drift, could take off a card or a token."""

from collections.abc import Iterable, Iterator
from math import hypot, inf, sqrt

from ..box_tree import MM, Box, attribute
from ..edges import Edges
from .marks import Flaw, Lettering, Mark, opened

_CLEARANCES = {"card": 3.175, "fighter-card": 3.175, "face": 1.0, "half": 1.0}
"""In millimetres, by the class of the frame that is cut out. A token has no ⅛ inch to spare."""
_SLACK = 0.05


def is_piece(box: Box) -> bool:
    return attribute(box, "data-frame") is not None and _clearance(box) > 0


def near_a_cut(marks: Iterable[Mark]) -> Iterator[Flaw]:
    for mark in opened(marks):
        if isinstance(mark, Lettering) and mark.setting.piece:
            piece, cut = mark.setting.piece
            gap, least = max(0, _gap(mark.edges, cut, piece) / MM), _clearance(piece)
            if gap < least - _SLACK:
                problem = f"{mark} is {gap:.1f} mm from a cut: keep it {least:.1f} mm inside"
                element = mark.setting.box.element
                yield Flaw(mark, ("cut", least, element.tag, element.get("class")), problem)


def _gap(text: Edges, cut: Edges, piece: Box) -> float:
    x, y = cut.centre
    across, down = max(x - text.left, text.right - x), max(y - text.top, text.bottom - y)
    reach = {"round": hypot(across, down), "octagon": (across + down) / sqrt(2)}
    radius, flat = cut.right - x, sqrt(3) / 2
    # A hexagon's flats are nearer to its middle than its corners are.
    reach["hexagon"] = max(down, across * flat + down / 2) + radius * (1 - flat)
    rim = radius - reach.get(attribute(piece, "data-shape") or "", -inf)
    return min(-text.sticks_out_of(cut), rim)


def _clearance(box: Box) -> float:
    classes = (attribute(box, "class") or "").split()
    return max((_CLEARANCES.get(name, 0) for name in classes), default=0)
