"""Randomness that a seed fixes on every Python version, and the odds of dice."""

from collections.abc import Mapping, Sequence
from functools import cache
from math import floor
from random import Random


class Stream:
    """One named stream of a seed. Drawing from it never disturbs the seed's other streams."""

    __slots__ = ("fraction",)

    def __init__(self, seed: int, name: str) -> None:
        # Python promises the same sequence across versions only for `random()`.
        self.fraction = Random(f"{seed}/{name}").random

    def roll(self, faces: int) -> int:
        return floor(self.fraction() * faces) + 1

    def happens(self, chance: float) -> bool:
        return self.fraction() < chance

    def pick[T](self, items: Sequence[T]) -> T:
        return items[floor(self.fraction() * len(items))]

    def pick_best[T](self, worths: Mapping[T, float], within: float = 0) -> T:
        """Pick evenly among the items that are worth most, or `within` that of it."""
        enough = max(worths.values()) - within
        return self.pick([item for item, worth in worths.items() if worth >= enough])

    def pick_weighted[T](self, items: Sequence[T], weights: Sequence[float]) -> T:
        mark = self.fraction() * sum(weights)
        for item, weight in zip(items, weights, strict=True):
            mark -= weight
            if mark < 0:
                return item
        return items[-1]


@cache
def chance_to_beat(lead: int, faces: int, rival_faces: int) -> float:
    """The chance that a die plus `lead` is higher than a rival's die."""
    wins = sum(max(0, min(rival_faces, roll + lead - 1)) for roll in range(1, faces + 1))
    return wins / (faces * rival_faces)


def chance_to_reach(needs: int, faces: int) -> float:
    """The chance that a die shows `needs` or more."""
    return min(max(faces + 1 - needs, 0), faces) / faces
