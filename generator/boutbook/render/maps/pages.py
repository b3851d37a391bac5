"""`maps.yaml`: grids, mats and other things that lie on the table; and plain grids."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import Annotated, Any, NamedTuple

from markupsafe import Markup
from pydantic import Field

from ...faults import ContentError, Fault, Faults, Location, suggest
from ...load.document import Document
from ...load.game import Game
from ...load.sandbox import fill, located
from ...load.validation import Model, Text, validate
from ..paper import Paper, Window
from ..printable import Duplex, Printable, Section
from ..studio import Studio, page_studio, paper_view
from ..templating.environment import Environment
from .grid import Cells, Grid, column_name
from .terrain import TerrainSpec, laid_on, layout_rows, read_labels, read_terrain
from .tiling import OVERLAP, tiling
from .zones import LinkSpec, ZoneSpec, read_links, read_zones

MAPS_FILE = "maps.yaml"
PICTURE_CLASS = "map-picture"

_ONE_PAGE = (186.0, 212.0)
"""The largest map that fits either paper under its title, in millimetres."""
_WITH_KEY, _KEY_ROW, _KEY_COLUMNS = 228.0, 11.0, 3
"""The height that a map and its key share, and how the key is set out."""
_LARGEST_ZONE = 62.0
_TALLEST_FIGURE = 130.0
_GUTTER = 5.5
"""The room for coordinates round a square grid that fits one page."""
_SURROUND = 30.0
"""The paper round a map's picture, which is cropped away."""


class _Map(Model):
    name: Text
    """Its heading."""
    template: str = "map.html"
    """A file in `templates/` that draws it."""
    grid: Cells | None = None
    """The shape of its cells, if it has any."""
    size: Text = ""
    """Cells across and down, such as 10x8; or lengths to fill, such as 24x24in."""
    cell: Text = "25mm"
    """Across one cell, such as 25mm or 1in."""
    coordinates: bool = False
    """Whether its cells are named."""
    sideways: bool = False
    """Whether a page with no grid is turned on its side."""
    ruler: bool = True
    """Whether it has a ruler, to check the scale of the print."""
    layout: Text | None = None
    """A picture of the terrain, in the letters of `terrain`."""
    terrain: dict[str, TerrainSpec] = {}
    """What each letter of the `layout` is."""
    labels: dict[str, Text] = {}
    """Words to print on cells, by their names."""
    zones: dict[str, ZoneSpec | None] = {}
    """The places of a map of zones."""
    links: list[LinkSpec] = []
    """Which zones lead to which."""

    @property
    def room(self) -> tuple[float, float]:
        """What one page has for the grid, above the key."""
        key = ceil(len(self.terrain) / _KEY_COLUMNS) * _KEY_ROW
        return _ONE_PAGE[0], min(_ONE_PAGE[1], _WITH_KEY - key)


class MapsFile(Model):
    maps: Annotated[list[_Map], Field(min_length=1)]
    """Grids, mats and other pages that lie on the table."""


class MapPicture(NamedTuple):
    name: str
    grid: Grid | None
    """If there is one, it is drawn by the element of `PICTURE_CLASS`."""
    printable: Printable


def render_maps(game: Game, paper: Paper, maps: Document | None = None) -> Printable:
    """The game's maps; or those of another document, in the game's style."""
    studio, document = game.once(page_studio), maps or game.document(MAPS_FILE)
    sections: list[Section] = []
    faults = Faults()
    for index, spec in enumerate(validate(MapsFile, document).maps):
        with faults.caught():
            sections += _sections(studio.environment, paper, spec, document.at("maps", index))
    faults.raise_any()
    printable = studio.printable(studio.title_of("map"), "map", paper.size, sections)
    return replace(printable, duplex=Duplex.SIMPLEX)


def render_map_pictures(game: Game) -> list[MapPicture]:
    """Each map in one piece, however large, and with no ruler."""
    document, pictures, faults = game.document(MAPS_FILE), [], Faults()
    for index, spec in enumerate(validate(MapsFile, document).maps):
        with faults.caught():
            unruled = spec.model_copy(update={"ruler": False})
            pictures.append(_picture(game.once(page_studio), unruled, document.at("maps", index)))
    faults.raise_any()
    return pictures


def map_drawing(game: Game, name: str, width: float, *, key: bool) -> Markup:
    """One map, scaled to a width, for a chapter."""
    environment, document = game.once(page_studio).environment, game.document(MAPS_FILE)
    specs = validate(MapsFile, document).maps if game.has(MAPS_FILE) else []
    names = [spec.name for spec in specs]
    if name not in names:
        raise ValueError(f'there is no map "{name}"{suggest(name, names)}')
    spec, entry = specs[names.index(name)], document.at("maps", names.index(name))
    if not (grid := _grid(environment, spec, entry)):
        raise ValueError(f'"{name}" has no grid or zones, so it can\'t be drawn smaller')
    if width <= 0:
        raise ValueError("a map's width must be more than 0")
    page = {"kind": "figure", "window": Window(0, 0, grid.width, grid.height), "keyed": key}
    page["scale"] = min(width / grid.width, _TALLEST_FIGURE / grid.height)
    return Markup(_sections(environment, Paper.A4, spec, entry, [page])[0].markup)


def _picture(studio: Studio, spec: _Map, entry: Document) -> MapPicture:
    environment, paper = studio.environment, Paper.A4
    if grid := _grid(environment, spec, entry):
        whole, gutter = Window(0, 0, grid.width, grid.height), _gutter_on_one_page(spec, grid)
        page = {"kind": "picture", "window": whole, "gutter": gutter or 0}
        sections = _sections(environment, paper, spec, entry, [page])
        # A template that doesn't extend ours draws what it likes, and we can't tell its grid.
        if f'class="{PICTURE_CLASS}"' in str(sections[0].markup):
            size = (grid.width + 2 * _SURROUND, grid.height + 2 * _SURROUND)
            return MapPicture(spec.name, grid, studio.printable(spec.name, "map", size, sections))
    sections = _sections(environment, paper, spec, entry)
    return MapPicture(spec.name, None, studio.printable(spec.name, "map", paper.size, sections))


def _grid(environment: Environment, spec: _Map, entry: Document) -> Grid | None:
    if problem := _mismatch(spec):
        raise ContentError(Fault(entry.where(), problem))
    if not spec.grid and not spec.zones:
        return None
    with located(entry.where("size" if spec.size else "cell")):
        size = fill(entry.source("size"), environment.names) if spec.size else ""
        cell = fill(entry.source("cell"), environment.names) if "cell" in entry.data else spec.cell
        if spec.layout is not None:
            rows = layout_rows(entry, words=bool(spec.zones))
            across, down = len(rows[0].marks), len(rows)
            size = f"{across}x{down}"
            if spec.zones and "cell" not in entry.data:
                cell = str(int(min(_LARGEST_ZONE, spec.room[0] / across, spec.room[1] / down)))
        return Grid.of(spec.grid or Cells.SQUARE, size, cell)


def _mismatch(spec: _Map) -> str | None:
    """What is wrong with the keys that a map has together."""
    drawn = spec.layout is not None
    if spec.zones and (spec.grid or spec.labels or spec.coordinates):
        return "a map of `zones` has no `grid`, `labels` or `coordinates`"
    if not spec.zones and spec.links:
        return "`links` join `zones`, and this map has none"
    if not spec.zones and not spec.grid and (drawn or spec.labels):
        return "this map needs `grid: square`, `grid: hex` or `zones`"
    if not drawn and (spec.zones or spec.terrain):
        return "this map needs a `layout`, which shows where everything is"
    if drawn and spec.size:
        return "the `layout` gives this map its size: take out `size`"
    return None


def _features(
    environment: Environment, spec: _Map, entry: Document, grid: Grid | None
) -> dict[str, Any]:
    """What is drawn from the data: its terrain, labels, zones and links."""
    features: dict[str, Any] = {"terrain": [], "labels": [], "zones": [], "links": []}
    if grid is None:
        return features
    legend = read_terrain(environment, entry)
    rows = layout_rows(entry, words=bool(spec.zones)) if spec.layout is not None else []
    if not spec.zones:
        labels = read_labels(environment, grid, entry)
        return features | {"terrain": laid_on(grid, legend, rows), "labels": labels}
    specs = {key: zone or ZoneSpec() for key, zone in spec.zones.items()}
    zones = read_zones(environment, specs, entry, rows, grid.cell, legend)
    links = read_links(environment, spec.links, entry, zones)
    return features | {"terrain": [*legend.values()], "zones": [*zones.values()], "links": links}


def _sections(
    environment: Environment,
    paper: Paper,
    spec: _Map,
    entry: Document,
    pages: Sequence[dict[str, Any]] = (),
) -> list[Section]:
    """One for each of the `pages`, or else for each that the map takes on paper."""
    where: Location = entry.where()
    grid = _grid(environment, spec, entry)
    with located(entry.where("size")):
        pages = pages or list(_pages(spec, grid))
    names = {"paper": paper_view(paper), "map": spec.model_dump(), "grid": grid}
    names |= _features(environment, spec, entry, grid)
    with located(entry.where("template")):
        environment.require(spec.template)
    return [Section(where, environment.render(spec.template, **names, **page), 1) for page in pages]


def _gutter_on_one_page(spec: _Map, grid: Grid) -> float | None:
    """None if the map doesn't fit one."""
    gutter = _GUTTER if spec.coordinates and grid.cells is Cells.SQUARE else 0.0
    fits = grid.width + 2 * gutter <= spec.room[0] and grid.height + 2 * gutter <= spec.room[1]
    return gutter if fits else None


def _pages(spec: _Map, grid: Grid | None) -> Iterator[dict[str, Any]]:
    """What the template needs for each page. Its `kind` is mat, whole, key or tile."""
    if grid is None:
        yield {"kind": "mat"}
        return
    whole = Window(0, 0, grid.width, grid.height)
    if (gutter := _gutter_on_one_page(spec, grid)) is not None:
        columns = [column_name(column) for column in range(grid.columns)]
        yield {"kind": "whole", "window": whole, "gutter": gutter, "column_names": columns}
        return
    tiles = tiling(grid.width, grid.height)
    yield {"kind": "key", "window": whole, "tiling": tiles, "overlap": OVERLAP}
    for tile in tiles.tiles:
        yield {
            "kind": "tile",
            "window": tile.window,
            "tiling": tiles,
            "tile": tile,
            "overlap": OVERLAP,
        }
