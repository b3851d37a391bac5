"""What a figure may do outside a melee: advance, move, face or hold."""

from collections.abc import Sequence

from boutbook_engine import Sum, Table, Term, remembered

from .events import Faced, Held, Moved, Stop
from .geometry import (
    FULL_TURN,
    Point,
    angle_between,
    bearing,
    direction,
    measured,
    run_to_circle,
    run_to_edge,
)
from .harm import inches_lost
from .rules import Choice, MovementBy, Rules, Stride
from .state import Figure, Skirmish


def manoeuvre(match: Skirmish, table: Table, figure: Figure) -> None:
    choice = table.choose(figure.seat, _manoeuvres(match, figure), "manoeuvre")
    match choice.split():
        case [Choice.ADVANCE, enemy, pace]:
            figure.heading = bearing(figure.place, match.figures[enemy].place)
            _go(match, table, figure, pace, enemy)
        case [Choice.MOVE, heading, pace]:
            figure.heading = float(heading)
            _go(match, table, figure, pace, None)
        case [Choice.FACE, enemy]:
            figure.heading = bearing(figure.place, match.figures[enemy].place)
            if table.listening:
                table.note(Faced(seat=figure.seat, enemy=enemy, heading=_compass(figure)))
        case _:
            if table.listening:
                table.note(Held(seat=figure.seat))


def _manoeuvres(match: Skirmish, figure: Figure) -> list[str]:
    rules, enemies = match.rules, match.enemies(figure)
    facing = figure.heading if figure.profile.helmet else None
    advances = [
        choice
        for enemy in enemies
        if can_head(rules, facing, bearing(figure.place, enemy.place))
        for choice in _at_each_pace(rules, Choice.ADVANCE, enemy.seat)
    ]
    turns = [f"{Choice.FACE} {enemy.seat}" for enemy in enemies]
    return [*advances, *_moves(rules, facing), *turns, Choice.HOLD.value]


def can_head(rules: Rules, facing: float | None, heading: float) -> bool:
    """Whether a helmet that is `facing` one way lets its figure set off another. None is bare."""
    limit = rules.helmet.arc / 2 + rules.measuring.spare_degrees
    return facing is None or angle_between(facing, heading) <= limit


@remembered
def _moves(rules: Rules, facing: float | None) -> Sequence[str]:
    compass = range(0, FULL_TURN, rules.measuring.heading_step)
    headings = [heading for heading in compass if can_head(rules, facing, heading)]
    return [choice for each in headings for choice in _at_each_pace(rules, Choice.MOVE, each)]


@remembered
def _at_each_pace(rules: Rules, kind: Choice, way: str | int) -> Sequence[str]:
    return [f"{kind} {way} {pace}" for pace in rules.paces]


def stride_of(match: Skirmish, pace: str) -> Stride:
    row = match.rules.paces[pace]
    return row.by_stat if match.movement_by is MovementBy.STAT else row.rolled


def _go(match: Skirmish, table: Table, figure: Figure, pace: str, enemy: str | None) -> None:
    stride, origin = stride_of(match, pace), figure.place
    dice = table.roll_handful(figure.seat, stride.dice, stride.faces, "move")
    share = stride.share * figure.profile.movement
    going = sum([max(match.going, -each) for each in dice])
    unhurt = sum(dice, share) + going
    lost = min(inches_lost(match.rules, figure), unhurt)
    distance, stop = _walk(match, figure, unhurt - lost)
    if table.listening:
        terms = (
            Term("movement" if stride.share == 1 else "share", share),
            *(Term.die(each, stride.faces) for each in dice),
            Term("going", going),
            Term("hurt", -lost),
        )
        table.note(
            Moved(
                rule="stat-movement" if match.movement_by is MovementBy.STAT else "pace",
                seat=figure.seat,
                pace=pace,
                enemy=enemy,
                heading=_compass(figure),
                going=match.going,
                roll=Sum.of(figure.seat, *terms),
                distance=measured(distance),
                origin=_on_the_map(origin),
                place=_on_the_map(figure.place),
                stop=stop,
                met=tuple(each.seat for each in match.within_reach(figure)),
            )
        )


def _walk(match: Skirmish, figure: Figure, rolled: float) -> tuple[float, Stop | None]:
    """Go straight ahead, and say how far, and what cut the move short if anything did."""
    rules, (low, high) = match.rules, match.bounds
    origin, way, spare = figure.place, direction(figure.heading), rules.measuring.spare_inches
    to_edge = run_to_edge(origin, way, low, high, rules.measuring.spare_degrees)
    to_melee = min(
        run_to_circle(origin, way, enemy.place, rules.melee_distance, spare)
        for enemy in match.enemies(figure)
    )
    distance = min(rolled, to_edge, to_melee)
    figure.x = min(max(figure.x + distance * way[0], low), high)
    figure.y = min(max(figure.y + distance * way[1], low), high)
    if rolled - distance <= spare:
        return distance, None
    return distance, Stop.MELEE if to_melee <= to_edge else Stop.EDGE


def _compass(figure: Figure) -> float:
    return measured(figure.heading) % FULL_TURN


def _on_the_map(point: Point) -> Point:
    return measured(point[0]), measured(point[1])
