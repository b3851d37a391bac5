"""What a game declares about itself, and the driver that plays it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from .events import Event
from .players import Player
from .scene import Area, Scene
from .state import DRAW, NOBODY, Side, State
from .table import Table
from .values import Value

TIME = "time"
"""How a match ends when the clock runs out."""
UNFINISHED = "unfinished"
"""How a match ends that would go on for ever. It counts as drawn."""
LONGEST_MATCH = 20_000
"""In steps. In a game with no clock, players who won't fight would go on for ever."""


@dataclass(frozen=True, slots=True)
class Option:
    """Something that the players agree on before a match."""

    default: int | str
    allowed: Sequence[int | str]


@dataclass(frozen=True, slots=True)
class Clock[S: State[Any]]:
    """A limit on the engine's counter. The driver calls the draw, so no step needs to."""

    limit: Callable[[S], int]
    at_rest: Callable[[S], bool] = lambda state: True
    """Whether the round that is being counted is over."""


@dataclass(frozen=True, kw_only=True)
class Engine[R, F, S: State[Any]]:
    """One game, as the rest of the program sees it."""

    rules: type[R]
    """A dataclass with the shape of the rule values that the steps read."""
    fighter: type[F]
    """A dataclass of the fields, pools and derived values that the steps need of a fighter."""
    sides: Mapping[str, Sequence[str]] = field(
        default_factory=lambda: {side: (side,) for side in Side}
    )
    """Each side's seats. The first must be filled, and the others may be."""
    options: Callable[[R], Mapping[str, Option]] = lambda rules: {}
    state_keys: Sequence[str]
    """The fields of the state that scripts may set and expect, besides `winner` and `by`."""
    figure_keys: Sequence[str]
    """The same for each figure. Scripts write them after the seat: `red.crowd`."""
    events: Sequence[type[Event]]
    choice_kinds: Callable[[R], Sequence[str]]
    endings: Sequence[str] = ()
    """Each `by` that a step can finish with, so that a misspelt one in a book is refused."""
    counter: str = "round"
    """The state key that says how long a match has run."""
    clock: Clock[S] | None = None

    opening: Callable[[R, Mapping[str, F], Mapping[str, int | str]], S]
    """The state before the first step, from the rules, each seat's fighter, and the options."""
    step: Callable[[S, Table], None]
    """Play one step, changing nothing but the state."""
    flaws: Callable[[S], Iterable[str]]
    """Why a state could not occur in play. It guards scripts' `start`, and tests the steps."""
    sensible: Player[S]
    scene: Callable[[S], Scene]
    overlays: Mapping[str, Callable[[S, str], Iterable[Area]]] = field(default_factory=dict)
    """Areas that a diagram can add to the scene to explain a rule, from one seat's view."""

    @property
    def seats(self) -> dict[str, str]:
        """Every seat, and its side."""
        return {seat: side for side, seats in self.sides.items() for seat in seats}

    @property
    def winners(self) -> list[str]:
        """All that `winner` can be: a side, `draw` or, if one side plays alone, `nobody`."""
        sides = [str(side) for side in self.sides]
        return [*sides, DRAW] if len(sides) > 1 else [*sides, DRAW, NOBODY]

    def advance(self, state: S, table: Table) -> None:
        """Play one step, and call time if the clock has run out."""
        table.step_begins()
        self.step(state, table)
        if not state.winner and self.out_of_time(state):
            state.finish(table, DRAW, TIME)

    def out_of_time(self, state: S) -> bool:
        clock = self.clock
        if not clock:
            return False
        return getattr(state, self.counter) >= clock.limit(state) and clock.at_rest(state)

    def play_out(self, state: S, table: Table) -> None:
        """Play to the end, or leave the match with no winner after `LONGEST_MATCH` steps."""
        for _ in range(LONGEST_MATCH):
            if state.winner is not None:
                return
            self.advance(state, table)

    def slots(self, state: S) -> dict[str, tuple[object, str]]:
        """Every state key, with the object and the attribute that hold it."""
        found: dict[str, tuple[object, str]] = {
            key: (state, key) for key in ("winner", "by", *self.state_keys)
        }
        for seat, figure in state.figures.items():
            found |= {f"{seat}.{key}": (figure, key) for key in self.figure_keys}
        return found

    def read(self, state: S) -> dict[str, Value]:
        """Every state key, with its value."""
        return {key: getattr(*slot) for key, slot in self.slots(state).items()}
