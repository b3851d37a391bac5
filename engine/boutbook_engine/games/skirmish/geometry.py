"""Straight lines on a table. A heading is in degrees, clockwise from north."""

from math import atan2, cos, degrees, inf, radians, sin, sqrt

type Point = tuple[float, float]

FULL_TURN = 360
HALF_TURN = 180


def bearing(origin: Point, target: Point) -> float:
    # Adding a turn first keeps a hair west of north from coming out as 360.
    return (degrees(atan2(target[0] - origin[0], target[1] - origin[1])) + FULL_TURN) % FULL_TURN


def angle_between(first: float, second: float) -> float:
    return abs((first - second + HALF_TURN) % FULL_TURN - HALF_TURN)


def direction(heading: float) -> Point:
    """One inch along the heading."""
    return sin(radians(heading)), cos(radians(heading))


def run_to_circle(origin: Point, way: Point, centre: Point, radius: float, graze: float) -> float:
    """How far a path goes before it meets a circle that it would cut deeper than `graze`."""
    east, north = centre[0] - origin[0], centre[1] - origin[1]
    ahead, aside = east * way[0] + north * way[1], abs(east * way[1] - north * way[0])
    if ahead <= 0 or aside >= radius - graze:
        return inf
    return ahead - sqrt(radius**2 - aside**2)


def run_to_edge(origin: Point, way: Point, low: float, high: float, slant: float) -> float:
    """How far a path stays in a square. Within `slant` degrees of an edge, it runs along it."""
    runs = [
        ((high if step > 0 else low) - start) / step
        for start, step in zip(origin, way, strict=True)
        if abs(step) > sin(radians(slant))
    ]
    return min(runs, default=inf)


def measured(value: float) -> float:
    """A length as events give it, free of the last digits in which maths libraries differ."""
    return round(value, 2)
