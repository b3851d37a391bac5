"""Filling rows and pages in order."""

from collections.abc import Sequence


def packed[T](items: Sequence[T], sizes: Sequence[float], room: float) -> list[list[T]]:
    """The items in order, with as many in each group as there is room for."""
    groups: list[list[T]] = []
    used = room
    for item, size in zip(items, sizes, strict=True):
        if used + size > room:
            groups.append([])
            used = 0
        groups[-1].append(item)
        used += size
    return groups
