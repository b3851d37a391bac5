"""Commands that print kits, event packs and grids."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ..faults import listed
from ..load.part import Part
from .force_option import force_option
from .options import (
    Loader,
    cards_option,
    font_option,
    language_option,
    loading,
    low_ink_option,
    offset_option,
    out_option,
    output_option,
    paper_option,
    was_given,
    workers_option,
)
from .printer import mention_saved_offset
from .progress import progress
from .rosters import report_unprintable, roster_options, take_fighters
from .terminal import warn

if TYPE_CHECKING:
    from ..load.game import Game
    from ..render.setup import Setup


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@out_option()
@paper_option
@low_ink_option
@click.option(
    "--booklet", is_flag=True, help="Set the rulebook on half sheets, to fold and staple."
)
@click.option("--large-print", is_flag=True, help="Set the rulebook in one column of large type.")
@cards_option
@click.option(
    "--bleed",
    default="0",
    metavar="LENGTH",
    help="Run the colour of cards and tokens on past their cuts, such as by 3mm.",
)
@offset_option
@click.option(
    "--only",
    multiple=True,
    metavar="PART",
    help=f"Write just this part: {listed(Part, 'or')}.",
)
@click.option("--strict", is_flag=True, help="Fail on a warning too.")
@click.option("--proof", is_flag=True, help="Also write pictures of the pages, to look over.")
@force_option
@click.option(
    "--roster",
    multiple=True,
    metavar="FIGHTER",
    help="Write an event pack for these fighters, in place of the kit.",
)
@click.option("--title", help="The event's name.")
@click.option("--group", type=int, metavar="N", help="The most entrants in one round robin.")
@workers_option
@font_option
@roster_options
@loading()
@click.pass_context
def build(
    ctx: click.Context,
    /,
    games: tuple[str, ...],
    out: Path,
    paper: str,
    low_ink: bool,
    booklet: bool,
    large_print: bool,
    cards: str,
    bleed: str,
    offset: str,
    only: tuple[str, ...],
    strict: bool,
    proof: bool,
    force: bool,
    roster: tuple[str, ...],
    workers: int,
    load: Loader,
    **event: Any,
) -> None:
    """Example: boutbook build my-game --paper letter"""
    if roster:
        if len(games) != 1 or only or strict or proof:
            raise click.UsageError(
                "an event pack is for one GAME, with no --only, --strict or --proof"
            )
        for name in ("booklet", "large-print", "cards", "bleed", "offset"):
            if was_given(ctx, name):
                raise click.UsageError(f"--{name} is for a kit, and not an event pack")
        game = load.game(games[0])
        ctx.exit(_build_event(game, roster, out, paper, low_ink, workers, force=force, **event))
    if given := [each.opts[0] for each in ctx.command.params if event.get(each.name or "")]:
        raise click.UsageError(f"{given[0]} is for an event pack: add --roster")

    loaded = load.games(games)
    from ..crew import crew_of
    from ..print.build import PRESS, PlannedKit
    from ..render.setup import BookFormat, Setup

    setup = Setup.of(paper, cards, bleed, offset, BookFormat.chosen(booklet, large_print))
    with crew_of(workers, tools=PRESS) as crew:
        for kit in [PlannedKit(game.inked(low_ink), setup, only, crew) for game in loaded]:
            with progress(kit.game.id) as report:
                written = kit.write(
                    out, strict=strict, proof=proof, force=force, warn=warn, progress=report
                )
            if setup.offset and (not only or "cards" in only or "kit" in only):
                _mention_moved_backs(ctx, kit.game, setup)
            for path in written:
                click.echo(path)


def _mention_moved_backs(ctx: click.Context, game: Game, setup: Setup) -> None:
    from ..render.cards.pages import card_layout

    if card_layout(game, setup).two_sided:
        mention_saved_offset(ctx, f"the backs of {game.title}'s cards")


def _build_event(
    game: Game,
    roster: tuple[str, ...],
    out: Path,
    paper: str,
    low_ink: bool,
    workers: int,
    *,
    force: bool,
    title: str | None,
    group: int | None,
    fonts: tuple[str, ...],
    **reading: Any,
) -> int:
    """Its exit code."""
    entrants, skipped = take_fighters(game, roster, **reading)
    from ..print.event import build_event

    with progress(game.id) as report:
        (file,) = build_event(
            game,
            entrants,
            out,
            paper=paper,
            low_ink=low_ink,
            title=title,
            group=group,
            fonts=fonts,
            workers=workers,
            force=force,
            on_skip=partial(report_unprintable, skipped) if reading["skip_invalid"] else None,
            warn=warn,
            progress=report,
        )
    click.echo(file)
    return 1 if skipped else 0


@click.command("map")
@output_option(required=True)
@click.option(
    "--grid",
    type=click.Choice(["square", "hex"], case_sensitive=False),
    default="square",
    show_default=True,
    help="The shape of the cells.",
)
@click.option(
    "--size",
    default="175x200mm",
    show_default=True,
    help="Cells across and down, such as 10x8; or lengths to fill, such as 24x24in.",
)
@click.option("--cell", default="25mm", show_default=True, help="Across a cell: 25mm, 2cm or 1in.")
@click.option("--coordinates", is_flag=True, help="Name the cells.")
@paper_option
@low_ink_option
@language_option
@force_option
def plain_map(
    output: Path,
    grid: str,
    size: str,
    cell: str,
    coordinates: bool,
    paper: str,
    low_ink: bool,
    language: str,
    force: bool,
) -> None:
    """Example: boutbook map --grid hex --size 20x15 --cell 1in -o hexes.pdf"""
    from ..print.loose_pages import write_grid

    with progress("grid") as report:
        write_grid(
            output,
            grid=grid,
            size=size,
            cell=cell,
            coordinates=coordinates,
            language=language,
            paper=paper,
            low_ink=low_ink,
            force=force,
            progress=report,
        )
    click.echo(output)
