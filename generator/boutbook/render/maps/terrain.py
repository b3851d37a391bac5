"""What a map has on it: terrain from a little picture in text, and labels."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import cycle

from markupsafe import Markup

from ...faults import ContentError, Fault, Faults, Location, suggest
from ...load.document import Document
from ...load.validation import Model, Text
from ..colours import paint, texture
from ..templating.environment import Environment
from ..templating.repeats import art_of, colour_of
from .grid import Grid, column_name

OPEN = "."
"""In a layout, a cell with nothing in it, unless the legend says otherwise."""
MOST_TERRAINS = 12

_COLOURS = ("third 45%", "second 55%", "blue 30%", "shade 30%", "accent 30%")
_TEXTURES = 6


class TerrainSpec(Model):
    name: Text
    """What the key calls it."""
    note: Text | None = None
    """A line under its name in the key."""
    colour: str | None = None
    """One of the theme's colours, `white`, `shade` or a hex code, perhaps with a strength."""
    art: str | None = None
    """A picture's path in the game's folder, or an icon's name."""


@dataclass(frozen=True, slots=True)
class Terrain:
    name: str
    note: Markup
    colour: str
    art: str | None
    texture: int | None = None
    """Its pattern for `hatched`. One with a picture of its own needs none."""
    coarse: bool = False
    """Whether its pattern is spaced more widely, since another terrain has it too."""
    outline: str = ""
    """SVG path data for all of its cells."""
    centres: Sequence[tuple[float, float]] = ()


@dataclass(frozen=True, slots=True)
class LayoutRow:
    marks: Sequence[str]
    where: Location


def layout_rows(entry: Document, *, words: bool = False) -> list[LayoutRow]:
    """A map's `layout`, from north to south: a letter or a word for each cell."""
    source, rows, faults = entry.source("layout"), [], Faults()
    for offset, line in enumerate(source.text.split("\n")):
        if marks := line.split() if words else list("".join(line.split())):
            where = Location(source.where.file, (source.where.line or 1) + offset)
            rows.append(LayoutRow(marks, where))
            if len(marks) != len(rows[0].marks):
                problem = f"this row has {len(marks)} cells, but the first has {len(rows[0].marks)}"
                faults.add(where, f"{problem}: write {OPEN} for an empty one")
    if not rows:
        faults.add(entry.where("layout"), "the layout is empty: draw it, a row to a line")
    faults.raise_any()
    return rows


def read_terrain(environment: Environment, entry: Document) -> dict[str, Terrain]:
    """A map's legend, in which no two terrains look alike without their colours."""
    keys, prose = entry.data.get("terrain") or {}, environment.prose
    if len(keys) > MOST_TERRAINS:
        problem = f"there are {len(keys)} terrains, and a key has room for {MOST_TERRAINS}"
        raise ContentError(Fault(entry.where("terrain"), problem))
    legend: dict[str, Terrain] = {}
    usual, taken = cycle(_COLOURS), set[tuple[int, bool]]()
    for key in keys:
        own = entry.at("terrain", key)
        colour = colour_of(environment, own, {}) or paint(
            environment.game.manifest.theme, "paper" if key == OPEN else next(usual)
        )
        terrain = Terrain(
            name=prose.plain(own.source("name")),
            note=prose.inline(own.source("note")) if own.data.get("note") else Markup(),
            colour=colour,
            art=art_of(environment, own, {}),
        )
        is_own_art = terrain.art and all(terrain.art != other.art for other in legend.values())
        if key != OPEN and not is_own_art:
            pattern = next(each for each in _patterns(colour) if each not in taken)
            taken.add(pattern)
            terrain = replace(terrain, texture=pattern[0], coarse=pattern[1])
        legend[key] = terrain
    return legend


def _patterns(colour: str) -> Iterator[tuple[int, bool]]:
    """All that there are, starting with the one that stands for this colour in line art."""
    first = texture(colour) or 0
    for coarse in (False, True):
        yield from (((first + step) % _TEXTURES, coarse) for step in range(_TEXTURES))


def laid_on(grid: Grid, legend: Mapping[str, Terrain], rows: Sequence[LayoutRow]) -> list[Terrain]:
    """Each terrain, with the cells that the layout gives it."""
    cells: dict[str, list[tuple[int, int]]] = {key: [] for key in legend}
    faults = Faults()
    for row, line in enumerate(reversed(rows)):
        for column, mark in enumerate(line.marks):
            if mark in cells:
                cells[mark].append((column, row))
            elif mark != OPEN:
                hint = suggest(mark, legend) or ": add it under `terrain`"
                faults.add(line.where, f'there is no terrain "{mark}"{hint}')
    faults.raise_any()
    return [
        replace(
            legend[key],
            outline="".join(grid.outline(*cell) for cell in own),
            centres=[grid.centre(*cell) for cell in own],
        )
        for key, own in cells.items()
    ]


def read_labels(
    environment: Environment, grid: Grid, entry: Document
) -> list[tuple[float, float, str]]:
    """The middle of each labelled cell, and its words."""
    columns = {column_name(column): column for column in range(grid.columns)}
    labels, faults = [], Faults()
    for name in entry.data.get("labels") or {}:
        cell = re.fullmatch(r"([a-z]+)([0-9]{1,6})", name.lower())
        if cell and cell[1] in columns and 1 <= int(cell[2]) <= grid.rows:
            text = environment.prose.plain(entry.source("labels", name))
            labels.append((*grid.centre(columns[cell[1]], int(cell[2]) - 1), text))
        else:
            last = f"{column_name(grid.columns - 1)}{grid.rows}"
            problem = f"they run from a1, at the bottom left, to {last}"
            faults.add(entry.where("labels", name), f'there is no cell "{name}": {problem}')
    faults.raise_any()
    return labels
