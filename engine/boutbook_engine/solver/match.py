"""Following a match's chances from its opening to its endings."""

from collections.abc import Callable, Collection, Mapping
from functools import cache, partial
from math import fsum, ulp
from threading import RLock
from typing import Any, NamedTuple

from ..engine import TIME, UNFINISHED, Engine
from ..players import Player
from ..state import DRAW, State
from .budget import Budget
from .counter import CounterRead, is_compared
from .flow import Fork, drain
from .masking import FieldId, FieldMask, MaskedFieldRead
from .positions import Ending, Moves, Positions
from .scouting import scout

ENDLESS = Ending(DRAW, UNFINISHED)
"""What becomes of a match that can never end."""

_MASK_LOCK = RLock()
"""A `FieldMask` modifies the engine's classes, so only one thread may have one."""

type _Node = tuple[int, int] | Ending
"""A position and the counter, while the match goes on."""


class Solution(NamedTuple):
    endings: dict[Ending, float]
    """All that can happen, and nothing that can't."""
    length: float | None
    """The counter's mean at the end, unless the match can be endless."""
    positions: int
    ways: int
    """How much of the budget it took."""
    ignored_fields: Collection[FieldId]
    """The `compare=False` fields that are not part of a position."""


def solve(
    engine: Engine[Any, Any, Any],
    opening: State[Any],
    players: Mapping[str, Player[Any]],
    most: int,
    report: Callable[[int, int], object] = lambda spent, expected: None,
    ordered_purposes: Collection[str] = (),
) -> Solution:
    """Solve the match from `opening`. The step and the `players` must be stateless.

    Handfuls whose purpose is in `ordered_purposes` are enumerated in every order. Raises
    `TooManyWays` if it needs over `most` ways, and `Uncountable` if a player calls `fraction`.
    """
    unmasked_fields: set[FieldId] = set()
    while True:
        with _MASK_LOCK, FieldMask(opening, engine.counter, unmasked_fields) as mask:
            budget = Budget(
                most, partial(scout, engine, opening, players, mask.encode_position), report
            )
            positions = Positions(engine, players, budget, mask, ordered_purposes)
            try:
                endings, length = _compute_endings(engine, opening, positions, budget)
            except MaskedFieldRead:
                pass
            except TypeError:
                # A built-in such as `str.join` rejects a placeholder without calling any of its
                # methods. An error with another cause recurs once no placeholder is accessed.
                if not mask.accessed_fields:
                    raise
                mask.read_fields |= mask.accessed_fields
            if not mask.read_fields:
                return Solution(endings, length, len(positions), budget.spent, mask.excluded_fields)
            unmasked_fields |= mask.read_fields


def _compute_endings(
    engine: Engine[Any, Any, Any], opening: State[Any], positions: Positions, budget: Budget
) -> tuple[dict[Ending, float], float | None]:
    """Compute each ending's probability, and the mean length unless the match can be endless."""
    start = positions.number(opening), getattr(opening, engine.counter)
    flow = None
    if not engine.clock and not is_compared(opening, engine.counter):
        flow = _all_at_once(positions, start, budget)
    flow = flow or _round_by_round(positions, start, budget)
    total = fsum(flow.onward.values())
    # Something possible stays above 0, even if it is too unlikely for a float.
    endings = {
        end: max(chance / total, ulp(0))
        for end, chance in flow.onward.items()
        if isinstance(end, Ending)
    }
    return endings, None if ENDLESS in endings else flow.length


def _all_at_once(
    positions: Positions, start: tuple[int, int], budget: Budget
) -> Fork[_Node] | None:
    """With no clock, every round is like the first; or else, if the counter is read, None."""
    first = start[1]

    def fork_at(node: _Node) -> Fork[_Node] | None:
        if isinstance(node, Ending):
            return None
        if (moves := positions.timeless_moves(node[0])) is None:
            raise CounterRead
        return _fork(moves, lambda position, gain: (position, first))

    flow = Fork[_Node]({start: 1.0}, first)
    try:
        drain(flow, fork_at, ENDLESS, budget)
    except CounterRead:
        return None
    return flow


def _round_by_round(positions: Positions, start: tuple[int, int], budget: Budget) -> Fork[_Node]:
    @cache
    def arrival(position: int, gain: int) -> _Node:
        late = positions.out_of_time(position, now + gain)
        return Ending(DRAW, TIME) if late else (position, now + gain)

    def fork_at(node: _Node) -> Fork[_Node] | None:
        if isinstance(node, Ending) or node[1] != now:
            return None
        return _fork(positions.moves(*node), arrival)

    flow = Fork[_Node]({start: 1.0}, start[1])
    while counters := [node[1] for node in flow.onward if not isinstance(node, Ending)]:
        now = min(counters)
        arrival.cache_clear()
        drain(flow, fork_at, ENDLESS, budget)
    return flow


def _fork(moves: Moves, arrival: Callable[[int, int], _Node]) -> Fork[_Node]:
    onward: dict[_Node, float] = {}
    length = 0.0
    for (to, gain), chance in moves.items():
        node = to if isinstance(to, Ending) else arrival(to, gain)
        onward[node] = onward.get(node, 0.0) + chance
        length += chance * gain
    return Fork(onward, length)
