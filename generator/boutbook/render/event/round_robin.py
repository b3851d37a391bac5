"""Who meets whom, in which round and at which table."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from ...faults import UsageError

GROUP_SIZES = range(3, 25)
"""What the largest group may be. The cells of a larger one would be too small to write in."""
UNDIVIDED, _USUAL = 16, 8
"""Unless told otherwise: the largest field that isn't split, and the groups of one that is."""


@dataclass(frozen=True, slots=True)
class Bout:
    table: int
    red: int
    blue: int


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    bouts: tuple[Bout, ...]
    bye: int | None


def groups_of(entrants: int, most: int | None = None) -> list[range]:
    """The entrants' numbers, from 1, in as few even groups of at most `most` as can be."""
    if entrants < 2:
        raise UsageError(f"an event needs two entrants or more, and this has {entrants}")
    if most is None:
        most = UNDIVIDED if entrants <= UNDIVIDED else _USUAL
    if most not in GROUP_SIZES:
        raise UsageError(
            f"a group holds from {GROUP_SIZES[0]} to {GROUP_SIZES[-1]} entrants, not {most}"
        )
    count = -(-entrants // most)
    size, larger = divmod(entrants, count)
    starts = (1 + index * size + min(index, larger) for index in range(count + 1))
    return [range(*ends) for ends in pairwise(starts)]


def round_robin(members: Sequence[int], first_table: int = 1) -> list[Round]:
    """Everybody meets everybody once, and is red as often as blue, to within one bout.

    This is the circle method. An odd number sit round a circle, and in each round one of them
    steps out while the rest pair off across it. That one meets the member left over, or has a bye.
    """
    seats = len(members) - 1 + len(members) % 2
    rounds = []
    for turn in range(seats):
        out, bye = members[turn], seats == len(members)
        pairs = [] if bye else [(members[-1], out) if turn % 2 else (out, members[-1])]
        for step in range(1, seats // 2 + 1):
            ahead, behind = members[(turn + step) % seats], members[(turn - step) % seats]
            pairs.append((ahead, behind) if step % 2 else (behind, ahead))
        bouts = tuple(Bout(table, *pair) for table, pair in enumerate(pairs, first_table))
        rounds.append(Round(turn + 1, bouts, out if bye else None))
    return rounds
