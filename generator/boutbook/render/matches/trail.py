"""The arrow from where a piece was to where it is."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass

from .projection import Point, Projection, Squares


@dataclass(frozen=True, slots=True)
class Trail:
    x: float
    y: float
    colour: str
    path: str
    """Empty, if the piece moved too little to leave room for an arrow."""
    tip: Point
    tip_angle: float


def trail(
    origin: Point, place: Point, pieces: Sequence[Point], projection: Projection, colour: str
) -> Trail:
    """Between squares a piece leaps, and the arrow curves. Anywhere else it goes straight."""
    # Complex numbers make the turning and shortening of vectors plain arithmetic.
    start, end, cell = complex(*origin), complex(*place), projection.cell
    others = [complex(*piece) for piece in pieces if piece != place]
    middle = complex(projection.width, projection.height) / 2

    def clearance(bend: complex) -> tuple[float, float]:
        """Better to bend away from other pieces; and, if both ways are clear, inwards."""
        way = [(1 - t) ** 2 * start + 2 * t * (1 - t) * bend + t**2 * end for t in (0.25, 0.5, 0.8)]
        gaps = [abs(point - other) for point in way for other in others]
        return round(min([cell * 0.6, *gaps]), 1), -abs(way[1] - middle)

    curve = 0.3 if abs(end - start) > 1.5 * cell else 0.12
    bulge = (end - start) * 1j * curve * isinstance(projection, Squares)
    bend = max(((start + end) / 2 + side * bulge for side in (1, -1)), key=clearance)
    tip = end + cmath.rect(0.52 * cell, cmath.phase(bend - end))
    if not bulge:
        bend = (start + tip) / 2
    parts = (part for point in (start, bend, tip) for part in (point.real, point.imag))
    path = "M{:.2f},{:.2f}Q{:.2f},{:.2f} {:.2f},{:.2f}".format(*parts)
    angle = math.degrees(cmath.phase(end - bend))
    has_room = abs(end - start) > 0.52 * cell + 1
    return Trail(*origin, colour, path if has_room else "", (tip.real, tip.imag), angle)
