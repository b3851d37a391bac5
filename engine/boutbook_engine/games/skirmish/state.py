"""The position: where every figure stands, and what it has suffered."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from math import hypot

from boutbook_engine import Count, Side, State

from .geometry import FULL_TURN, HALF_TURN, Point
from .rules import SEATS, InitiativeBy, MovementBy, Profile, Rules


@dataclass(slots=True)
class Figure:
    seat: str
    side: Side
    profile: Profile = field(compare=False)
    x: float
    y: float
    heading: float
    hits: Count = 0
    out: bool = False

    @property
    def place(self) -> Point:
        return self.x, self.y

    @property
    def wounded(self) -> bool:
        return self.hits >= self.profile.toughness


@dataclass(slots=True, kw_only=True)
class Skirmish(State[Figure]):
    rules: Rules = field(compare=False)
    initiative_by: InitiativeBy = field(compare=False)
    movement_by: MovementBy = field(compare=False)
    going: int = field(compare=False)
    round: Count = field(default=0, compare=False)
    order: tuple[str, ...] = ()
    """The seats that have yet to act in this round."""

    @property
    def bounds(self) -> tuple[float, float]:
        """The least and the most that a base's centre can be, in x or y."""
        table = self.rules.table
        return table.base / 2, table.size - table.base / 2

    def in_action(self, side: Side) -> list[Figure]:
        return [each for each in self.figures.values() if each.side is side and not each.out]

    def enemies(self, figure: Figure) -> list[Figure]:
        side = figure.side
        return [each for each in self.figures.values() if each.side is not side and not each.out]

    def within_reach(self, figure: Figure) -> list[Figure]:
        """The enemies that the figure is in melee with."""
        limit = self.rules.melee_distance + self.rules.measuring.spare_inches
        x, y = figure.x, figure.y
        return [each for each in self.enemies(figure) if hypot(each.x - x, each.y - y) <= limit]


def opening(
    rules: Rules, profiles: Mapping[str, Profile], options: Mapping[str, int | str]
) -> Skirmish:
    table = rules.table
    lines = {Side.RED: (table.start_line, 0), Side.BLUE: (table.size - table.start_line, HALF_TURN)}
    figures = {
        seat: Figure(seat, side, profiles[seat], x, *lines[side])
        for side in Side
        for seat, x in zip(SEATS[side], table.places, strict=True)
        if seat in profiles
    }
    return Skirmish(
        figures=figures,
        rules=rules,
        initiative_by=InitiativeBy(str(options["initiative"])),
        movement_by=MovementBy(str(options["movement"])),
        going=int(options["going"]),
    )


def flaws(match: Skirmish) -> Iterator[str]:
    for figure in match.figures.values():
        yield from _flaws_of_figure(match, figure)
    for seat in dict.fromkeys(match.order):
        if seat not in match.figures:
            yield f'order names "{seat}", but no figure has that seat'
        elif match.figures[seat].out:
            yield f"order names {seat}, but it is out of action"
        elif match.order.count(seat) > 1:
            yield f"order names {seat} more than once, but a figure has one phase a round"
    for side in Side:
        if match.winner is None and not match.in_action(side):
            yield f"{side} has nobody in action, so the match would be over"


def _flaws_of_figure(match: Skirmish, figure: Figure) -> Iterator[str]:
    seat, (low, high) = figure.seat, match.bounds
    for key, value in (("x", figure.x), ("y", figure.y)):
        if not low <= value <= high:
            yield f"{seat}.{key} is {value:g}, but a base's centre stays from {low:g} to {high:g}"
    if not 0 <= figure.heading < FULL_TURN:
        yield f"{seat}.heading is {figure.heading:g}, but headings run from 0 to under {FULL_TURN}"
    if figure.out and not figure.wounded:
        yield f"{seat} is out of action, but has fewer hits than its toughness"
