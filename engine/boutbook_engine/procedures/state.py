"""The state of a game of procedures. Each game adds its own values, as fields."""

from dataclasses import dataclass, field
from typing import Any

from ..state import State
from .language import Names, Program


@dataclass(kw_only=True)
class Figure:
    stats: Names = field(compare=False, repr=False)


@dataclass(kw_only=True)
class Position(State[Figure]):
    rules: Names = field(compare=False, repr=False)
    turn: str
    """Who goes next."""
    round: int = field(default=0, compare=False)
    """How many have begun."""


def rival_of(program: Program, seat: str) -> str:
    """Somebody who plays alone rolls for the other side too."""
    return program.sides[program.sides.index(seat) - 1]


def names_for(program: Program, position: Position, seat: str) -> dict[str, Any]:
    """All that a formula can read, from one seat's view. A value that is None is unknown."""
    figure = position.figures[seat]
    names = _add_values(_add_values(figure.stats, figure, program.values), position, program.shared)
    if len(program.sides) > 1:
        rival = position.figures[rival_of(program, seat)]
        names["rival"] = _add_values(rival.stats, rival, program.values)
    return names | {"rules": position.rules, "round": position.round}


def names_for_bounds(program: Program, position: Position, seat: str) -> dict[str, Any]:
    """The names for `start`, `min` and `max`, where a stat hides a value of the same name."""
    names = names_for(program, position, seat) | dict(position.figures[seat].stats)
    if len(program.sides) > 1:
        names["rival"] |= position.figures[rival_of(program, seat)].stats
    return names


def _add_values(names: Names, holder: object, value_names: Names) -> dict[str, Any]:
    """Copy `names`, and add the values in `holder`. An unknown value also hides its stat."""
    merged = dict(names)
    for name in value_names:
        if (value := getattr(holder, name)) is None:
            merged.pop(name, None)
        else:
            merged[name] = value
    return merged
