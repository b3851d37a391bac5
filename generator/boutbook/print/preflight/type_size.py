"""Text that comes out too small to read."""

from collections.abc import Iterable, Iterator

from .marks import Flaw, Lettering, Mark, opened


def small_text(marks: Iterable[Mark], smallest: float) -> Iterator[Flaw]:
    for mark in opened(marks):
        if isinstance(mark, Lettering) and (points := round(mark.points, 2)) < smallest:
            problem = f"{mark} comes out at {points:g} pt: make it at least {smallest:g} pt"
            yield Flaw(mark, ("size", points), problem)
