"""Printing what is no part of a kit: a calibration page, a plain grid, or errata."""

from pathlib import Path

from ..faults import ContentError, Location, UsageError, Warn, suggest, unheeded
from ..load.document import Document
from ..load.folders import SHARED, Folders
from ..load.game import Game
from ..load.part import Part
from ..load.vocabulary import Vocabulary
from ..output import write_files
from ..progress import Progress, quietly
from ..render.calibration import render_calibration
from ..render.maps.grid import Cells, Grid
from ..render.maps.pages import render_maps
from ..render.paper import Paper
from ..render.setup import Offset
from ..verify.errata.page import errata_page
from ..verify.errata.report import Errata
from .part import print_reporting
from .press import Press


def write_calibration(
    file: str | Path,
    *,
    paper: str = "a4",
    low_ink: bool = False,
    offset: str | tuple[float, float] = (0, 0),
    language: str = "en",
    force: bool = False,
) -> None:
    """Write the two-sided page that measures a printer's offset, and tries out this one."""
    game = _plain_game(language).inked(low_ink)
    pages = render_calibration(game, Paper.named(paper), Offset.of(offset))
    write_files({Path(file): Press(game).print(pages, "calibration").pdf}, force=force)


def write_grid(
    file: str | Path,
    *,
    grid: str = "square",
    size: str,
    cell: str,
    coordinates: bool = False,
    paper: str = "a4",
    low_ink: bool = False,
    language: str = "en",
    force: bool = False,
    progress: Progress = quietly,
) -> None:
    """Write a plain square or hex grid, tiled over several pages if it outgrows one."""
    game = _plain_game(language).inked(low_ink)
    name = game.once(Vocabulary).text(
        "map.plain", size=size.replace("x", " × "), grid=grid, cell=cell
    )
    entry = {"name": name, "grid": grid, "size": size, "cell": cell, "coordinates": coordinates}
    try:
        Grid.of(Cells(grid), size, cell)  # In a game's file these are templates; here they are not.
        pages = render_maps(
            game, Paper.named(paper), Document.of({"maps": [entry]}, Location("map"))
        )
    except ValueError as error:
        raise UsageError(str(error)) from error
    except ContentError as error:
        raise UsageError(error.faults[0].message) from error
    write_files(
        {Path(file): print_reporting(Press(game), pages, Part.MAP, progress).pdf}, force=force
    )


def write_errata(
    errata: Errata,
    file: str | Path,
    *,
    paper: str = "a4",
    force: bool = False,
    warn: Warn = unheeded,
    progress: Progress = quietly,
) -> None:
    """Write what has changed between two editions, in the look of the newer one."""
    pages = errata_page(errata, Paper.named(paper))
    pdf = print_reporting(press := Press(errata.game), pages, "errata", progress).pdf
    press.warnings.tell(warn)
    write_files({Path(file): pdf}, force=force)


def _plain_game(language: str) -> Game:
    shipped = ["en", *sorted(path.stem for path in (SHARED / "words").glob("*.yaml"))]
    if language not in shipped:
        raise UsageError(f'Boutbook has no words in "{language}"{suggest(language, shipped)}')
    game = Game(Folders((SHARED / "plain",)), {})
    game.manifest = game.manifest.model_copy(update={"language": language})
    return game
