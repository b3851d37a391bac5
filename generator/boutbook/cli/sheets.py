"""The command that prints fighters' sheets."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ..faults import Location
from ..output import require_unread
from .force_option import force_option
from .making import Request, making_options
from .options import (
    Loader,
    font_option,
    loading,
    low_ink_option,
    output_option,
    paper_option,
    workers_option,
)
from .progress import progress
from .rosters import report_unprintable, roster_options, take_fighters
from .terminal import warn

if TYPE_CHECKING:
    from ..fighters.fighter import Fighter


@click.command()
@click.argument("game")
@click.argument("fighters", nargs=-1, metavar="[FIGHTER]...")
@output_option()
@click.option(
    "--each",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="In place of -o: a folder, for a PDF of each fighter.",
)
@click.option("--card", is_flag=True, help="Make them the size of a playing card.")
@click.option("--fillable", is_flag=True, help="Make them forms to type into.")
@click.option("--team", metavar="NAME", help="Put them all on one team sheet, if the game has one.")
@click.option(
    "--portrait",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="An image of the one fighter: SVG, PNG, JPEG, WebP, AVIF, HEIC or GIF.",
)
@force_option
@font_option
@paper_option
@low_ink_option
@workers_option
@roster_options
@making_options
@loading()
@click.pass_context
def sheet(
    ctx: click.Context,
    /,
    game: str,
    fighters: tuple[str, ...],
    output: Path | None,
    each: Path | None,
    card: bool,
    fillable: bool,
    team: str | None,
    portrait: Path | None,
    force: bool,
    fonts: tuple[str, ...],
    paper: str,
    low_ink: bool,
    workers: int,
    request: Request,
    load: Loader,
    **reading: Any,
) -> None:
    """Example: boutbook sheet my-game rustjaw.yaml -o rustjaw.pdf"""
    if (output is None) == (each is None):
        raise click.UsageError("say where to write: either -o FILE, or --each DIR")
    if card and fillable:
        raise click.UsageError("a card is too small to be a form: drop --card or --fillable")
    if each and (team is not None or not (fighters or request)):
        raise click.UsageError("--each needs somebody to print, and no --team: use -o FILE")

    loaded = load.game(game, needs_engine=False)
    # If Pango is missing, that is better said before any question is asked.
    from ..print.sheets import files_for_each, write_sheet_each, write_sheets

    chosen, skipped = take_fighters(loaded, fighters, **reading)
    chosen += request.fighters(loaded) if request else []
    chosen = _with_portrait(chosen, portrait) if portrait else chosen
    require_unread([output] if output else files_for_each(chosen, each or Path()), skipped)

    style = "card" if card else "fillable" if fillable else "sheet"
    with progress(loaded.id) as report:
        look: dict[str, Any] = {
            "paper": paper,
            "low_ink": low_ink,
            "style": style,
            "fonts": fonts,
            "workers": workers,
            "force": force,
            "on_skip": partial(report_unprintable, skipped) if reading["skip_invalid"] else None,
            "warn": warn,
            "progress": report,
        }
        if output:
            write_sheets(loaded, chosen, output, team=team, **look)
        written = write_sheet_each(loaded, chosen, each, **look) if each else [output]
    for path in written:
        click.echo(path)
    ctx.exit(1 if skipped else 0)


def _with_portrait(fighters: list[Fighter], picture: Path) -> list[Fighter]:
    from ..fighters.portrait import checked_portrait

    if len(fighters) != 1:
        raise click.UsageError("--portrait is for one sheet: give a roster a Portrait column")
    return [replace(fighters[0], portrait=checked_portrait(picture, Location("--portrait")))]
