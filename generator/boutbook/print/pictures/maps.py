"""A picture of each map, cropped to whole cells so that a virtual table's grid lines up."""

from collections.abc import Sequence
from math import ceil
from typing import Any

import pypdfium2
from PIL import Image

from ...faults import ContentError, Fault, UsageError
from ...file_names import safe_file_name
from ...load.part import Part
from ...progress import Progress
from ...render.maps.grid import Grid
from ...render.maps.pages import PICTURE_CLASS, MapPicture, render_map_pictures
from ...render.paper import INCH, Window
from ..box_tree import MM, attribute, walk
from ..edges import Edges
from ..press import Press
from ..raster import png, trimmed, whole, window_of
from ..weasy import Page

USUAL_PIXELS, LEAST_PIXELS = 140, 10
"""To a cell."""
MOST_SIDE = 8192
"""In pixels. Many graphics cards can show no larger picture."""
MAT_DPI = 300
_MAT_BORDER = MAT_DPI // 8


def map_files(
    press: Press, pixels: int | None, files: dict[str, bytes], progress: Progress
) -> list[dict[str, Any]]:
    """Add each map's picture to `files`, and give what the notes say of it."""
    if pixels is not None and pixels < LEAST_PIXELS:
        raise UsageError(f"{pixels} pixels to a cell is too few: the least is {LEAST_PIXELS}")
    maps, notes = render_map_pictures(press.game), []
    scales = [_pixels(each, each.grid, pixels) if each.grid else 0 for each in maps]
    for number, (each, scale) in enumerate(zip(maps, scales, strict=True), 1):
        progress("maps", number - 1, len(maps))
        stem = f"maps/{safe_file_name(f'{number} {each.name}')}"
        facts: dict[str, Any] = {"kind": "mat", "dpi": MAT_DPI}
        if grid := each.grid:
            pictures = {f"{stem}-{scale}px.png": _gridded(press, each, grid, scale)}
            facts = {"kind": grid.cells.value, "dpi": scale / grid.cell * INCH, "pixels": scale}
            facts |= {"columns": grid.columns, "rows": grid.rows}
        else:
            pictures = _mats(press, each, stem)
        for file, picture in pictures.items():
            files[file] = png(picture, facts["dpi"])
            notes.append(facts | {"file": file, "width": picture.width, "height": picture.height})
    progress("maps", len(maps), len(maps))
    return notes


def _whole_cells(grid: Grid) -> Grid:
    """With the rest of any cells that the map's north and east edges cut short."""
    return Grid.of(grid.cells, f"{grid.columns}x{grid.rows}", f"{grid.cell:f}")


def _pixels(each: MapPicture, grid: Grid, asked: int | None) -> int:
    full = _whole_cells(grid)
    cells = round(max(full.width, full.height) / grid.cell, 4)
    most = int(MOST_SIDE / cells)
    if most < LEAST_PIXELS:
        problem = f"this map is {ceil(cells)} cells long, too many for {MOST_SIDE} pixels: split it"
        raise ContentError(Fault(each.printable.sections[0].source, problem))
    if asked and asked > most:
        raise UsageError(
            f'at {asked} pixels to a cell, "{each.name}" would be {ceil(cells * asked)} pixels '
            f"long, and the limit is {MOST_SIDE}: ask for {most} or fewer"
        )
    return asked or min(USUAL_PIXELS, most)


def _gridded(press: Press, each: MapPicture, grid: Grid, pixels: int) -> Image.Image:
    found: list[Edges] = []

    def find(pages: Sequence[Page]) -> None:
        boxes = (box for box, _ in walk(pages[0]) if attribute(box, "class") == PICTURE_CLASS)
        found.extend(map(Edges.of, boxes))

    pdf = press.print(each.printable, Part.MAP, on_pages=find).pdf
    cells, scale = _whole_cells(grid), pixels / grid.cell
    # Hexes come to no whole number of pixels. The spare goes north and east, and nothing stretches.
    width, height = (ceil(round(side * scale, 2)) for side in (cells.width, cells.height))
    left, bottom = found[0].left / MM, found[0].bottom / MM
    window = Window(left, bottom - height / scale, width / scale, height / scale)
    with pypdfium2.PdfDocument(pdf) as document:
        return window_of(document[0], window, (width, height))


def _mats(press: Press, each: MapPicture, stem: str) -> dict[str, Image.Image]:
    with pypdfium2.PdfDocument(press.print(each.printable, Part.MAP).pdf) as document:
        pages = [trimmed(whole(page, MAT_DPI), _MAT_BORDER) for page in document]
    return {f"{stem}-{n}.png" if n > 1 else f"{stem}.png": page for n, page in enumerate(pages, 1)}
