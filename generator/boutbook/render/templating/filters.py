"""Small functions for templates, and the filters that are the same in every language."""

import math
from collections.abc import Callable

from boutbook_engine import chance

from ...load.limits import spend
from ..assets import svg_url
from ..colours import legible, mix, texture, tint
from .numerals import percent


def star(points: int, outer: float, inner: float | None = None, turn: float = 0) -> str:
    """The `points` attribute of an SVG star about the origin; of a polygon, with no `inner`."""
    spend(2 * points)
    radii = [outer] * points if inner is None else [outer, inner] * points
    angles = (math.radians(turn + 360 * index / len(radii)) for index in range(len(radii)))
    return " ".join(
        f"{radius * math.sin(angle):.2f},{-radius * math.cos(angle):.2f}"
        for radius, angle in zip(radii, angles, strict=True)
    )


def chance_to_beat(lead: int, faces: int, rival_faces: int) -> float:
    spend(faces)
    return chance.chance_to_beat(lead, faces, rival_faces)


FILTERS: dict[str, Callable[..., object]] = {
    "percent": percent,
    "legible": legible,
    "mix": mix,
    "tint": tint,
    "texture": texture,
    "svg_url": svg_url,
}
