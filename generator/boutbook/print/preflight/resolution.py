"""Raster pictures that are printed too large for their pixels."""

from collections.abc import Iterable, Iterator
from math import ceil

from .marks import Flaw, Mark, Raster, opened

COARSEST = 150
"""In dots to an inch."""


def coarse_pictures(marks: Iterable[Mark]) -> Iterator[Flaw]:
    for mark in opened(marks):
        if isinstance(mark, Raster) and round(mark.dpi) < COARSEST:
            sides = (mark.image.width, mark.image.height)
            width, height = (ceil(round(side * COARSEST / mark.dpi, 3)) for side in sides)
            problem = (
                f"a picture of {sides[0]} × {sides[1]} pixels comes out at {mark.dpi:.0f} dpi: "
                f"for {COARSEST} dpi, use one of {width} × {height}, or print it smaller"
            )
            yield Flaw(mark, ("resolution", mark.image.id), problem)
