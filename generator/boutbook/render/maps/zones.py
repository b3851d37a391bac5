"""Maps of named zones, and the links between them. Lengths are in millimetres."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import atan2, degrees
from typing import Annotated

from pydantic import Field

from ...faults import ContentError, Fault, Faults, suggest
from ...load.document import Document
from ...load.validation import Model, Text
from ..paper import Window
from ..templating.environment import Environment
from ..templating.grammar import Grammar
from ..templating.repeats import art_of
from .terrain import OPEN, LayoutRow, Terrain

_INSET = 0.14
"""The share of a cell that is left clear on each side of a zone, for its links."""
_STEPS = 200


class ZoneSpec(Model):
    name: Text | None = None
    """The words at its head. Without any, its key is tidied up."""
    note: Text | None = None
    """A line at its foot."""
    terrain: Text | None = None
    """One of the map's `terrain`, for its ground."""
    art: str | None = None
    """A picture's path in the game's folder, or an icon's name."""


class LinkSpec(Model):
    between: Annotated[list[Text], Field(min_length=2, max_length=2)]
    """The two zones that it joins."""
    label: Text | None = None
    """The words on it."""
    one_way: bool = False
    """Whether it is an arrow, from the first zone to the second."""


@dataclass(frozen=True, slots=True)
class Zone:
    name: str
    note: str
    box: Window
    terrain: Terrain | None
    art: str | None


@dataclass(frozen=True, slots=True)
class Link:
    start: tuple[float, float]
    end: tuple[float, float]
    """Each is on the edge of its zone."""
    label: str
    one_way: bool

    @property
    def bearing(self) -> float:
        return degrees(atan2(self.end[1] - self.start[1], self.end[0] - self.start[0]))


def read_zones(
    environment: Environment,
    specs: Mapping[str, ZoneSpec],
    entry: Document,
    rows: Sequence[LayoutRow],
    cell: float,
    legend: Mapping[str, Terrain],
) -> dict[str, Zone]:
    zones, faults, plain = {}, Faults(), environment.prose.plain
    for row in rows:
        for mark in (mark for mark in row.marks if mark != OPEN and mark not in specs):
            faults.add(row.where, f'there is no zone "{mark}"{suggest(mark, specs)}')
    for key, spec in specs.items():
        own = entry.at("zones", key)
        if spec.terrain and spec.terrain not in legend:
            problem = f'there is no terrain "{spec.terrain}"{suggest(spec.terrain, legend)}'
            faults.add(own.where("terrain"), problem)
        with faults.caught():
            terrain = legend.get(spec.terrain or OPEN)
            zones[key] = Zone(
                name=plain(own.source("name"))
                if spec.name
                else environment.game.once(Grammar).language.tidied(key),
                note=plain(own.source("note")) if spec.note else "",
                box=_box(key, own, rows, cell),
                terrain=terrain,
                art=art_of(environment, own, {}) if spec.art else terrain.art if terrain else None,
            )
    faults.raise_any()
    return zones


def _box(key: str, own: Document, rows: Sequence[LayoutRow], cell: float) -> Window:
    cells = [
        (x, y) for y, row in enumerate(rows) for x, mark in enumerate(row.marks) if mark == key
    ]
    if not cells:
        raise ContentError(Fault(own.where(), f'"{key}" is not in the layout: give it a place'))
    (left, top), (right, bottom) = (
        map(min, zip(*cells, strict=True)),
        map(max, zip(*cells, strict=True)),
    )
    wide, deep = right - left + 1, bottom - top + 1
    if wide * deep != len(cells):
        raise ContentError(Fault(rows[bottom].where, f'the cells of "{key}" must make a rectangle'))
    shares = (left + _INSET, top + _INSET, wide - 2 * _INSET, deep - 2 * _INSET)
    return Window(*(share * cell for share in shares))


def read_links(
    environment: Environment, specs: Sequence[LinkSpec], entry: Document, zones: Mapping[str, Zone]
) -> list[Link]:
    """Each is a straight line, which must not run under a zone that it doesn't join."""
    links, faults = [], Faults()
    for index, spec in enumerate(specs):
        own = entry.at("links", index)
        if (unknown := next((key for key in spec.between if key not in zones), None)) is not None:
            faults.add(own.where(), f'there is no zone "{unknown}"{suggest(unknown, zones)}')
        elif not (way := _way(*(zones[key].box for key in spec.between))):
            faults.add(own.where(), "this links a zone to itself")
        elif crossed := [
            key for key, zone in zones.items() if any(_holds(zone.box, *at) for at in way)
        ]:
            faults.add(
                own.where(), f'this link would run under "{crossed[0]}": move one of the zones'
            )
        else:
            label = environment.prose.plain(own.source("label")) if spec.label else ""
            links.append(Link(way[0], way[-1], label, spec.one_way))
    faults.raise_any()
    return links


def _way(start: Window, end: Window) -> list[tuple[float, float]]:
    """Points along the line between two zones, outside both. It is square on, if it can be."""
    xs = _facing(start.x, start.width, end.x, end.width)
    ys = _facing(start.y, start.height, end.y, end.height)
    shares = (step / _STEPS for step in range(_STEPS + 1))
    line = ((xs[0] + (xs[1] - xs[0]) * t, ys[0] + (ys[1] - ys[0]) * t) for t in shares)
    return [at for at in line if not _holds(start, *at) and not _holds(end, *at)]


def _facing(first: float, length: float, second: float, other: float) -> tuple[float, float]:
    """Along one axis, the middle of what two zones share; or else their nearest edges."""
    low, high = max(first, second), min(first + length, second + other)
    if low < high:
        return (low + high) / 2, (low + high) / 2
    return (high, low) if first < second else (low, high)


def _holds(box: Window, x: float, y: float) -> bool:
    """Whether a point is inside, and not just on the edge."""
    return 0.01 < x - box.x < box.width - 0.01 and 0.01 < y - box.y < box.height - 0.01
