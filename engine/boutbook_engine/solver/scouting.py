"""Judging a match's size from a few samples of it."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from itertools import count
from typing import Any, NamedTuple

from ..engine import Engine
from ..players import Player
from ..state import State
from ..tables import RandomTable

_STEPS = 1000
_LONGEST = 100
"""In steps, so that the sample has several matches."""
_RARITY = 3
"""Chao's estimate of the unseen is a lower bound. In matches that were solved, it was a third."""


class Size(NamedTuple):
    positions: int
    moments: int
    """A position counts once for each value that the counter can have in it."""


def scout(
    engine: Engine[Any, Any, Any],
    opening: State[Any],
    players: Mapping[str, Player[Any]],
    encode_position: Callable[[State[Any]], Hashable],
) -> Size:
    """The seeds are fixed, so every computer comes to the same estimate."""
    positions, moments, seeds, left = Counter[Hashable](), Counter[Hashable](), count(), _STEPS
    while left:
        state, seen = opening.copy(), list[tuple[Hashable, int]]()
        table = RandomTable(state, players, next(seeds))
        while state.winner is None and len(seen) < min(left, _LONGEST):
            seen.append((encode_position(state), getattr(state, engine.counter)))
            engine.advance(state, table)
        positions.update({position for position, _ in seen})
        moments.update(set(seen))
        left -= len(seen)
    return Size(_with_the_unseen(positions), _with_the_unseen(moments))


def _with_the_unseen(matches_with: Counter[Hashable]) -> int:
    """The more that were seen in only one match, the more there are that were seen in none."""
    seen_in = Counter(matches_with.values())
    once, twice = seen_in[1], seen_in[2]
    return len(matches_with) + _RARITY * once * (once - 1) // (2 * (twice + 1))
