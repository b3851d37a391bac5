"""Commands that make what a shop, a card printer or a virtual table takes."""

from pathlib import Path

import click

from .options import Loader, loading, low_ink_option, out_option, was_given, workers_option
from .progress import progress
from .terminal import warn

_MOST_WORKERS = 4
"""Unless more are asked for. Each holds a whole book's layout in memory."""


@click.command()
@click.argument("game")
@out_option()
@click.option(
    "--pixels",
    type=int,
    metavar="N",
    show_default="140, or as many as fit",
    help="Pixels to a map's cell.",
)
@low_ink_option
@loading()
def pictures(game: str, out: Path, pixels: int | None, low_ink: bool, load: Loader) -> None:
    """Example: boutbook pictures my-game --pixels 70"""
    loaded = load.game(game)
    from ..print.pictures import write_pictures

    with progress(loaded.id) as report:
        written = write_pictures(
            loaded, out, pixels=pixels, low_ink=low_ink, warn=warn, progress=report
        )
    for path in written:
        click.echo(path)


@click.command()
@click.argument("game")
@out_option("releases")
@click.option(
    "--since",
    metavar="OLD",
    help="Add errata since an earlier release's -source.zip, a game's folder or a git revision.",
)
@workers_option
@loading(overridable=False)
@click.pass_context
def release(
    ctx: click.Context, /, game: str, out: Path, since: str | None, workers: int, load: Loader
) -> None:
    """Example: boutbook release my-game --since releases/my-game-first-edition-source.zip"""
    loaded = load.game(game)
    from ..print.release import release

    if not was_given(ctx, "workers"):
        workers = min(workers, _MOST_WORKERS)
    with progress(loaded.id) as report:
        written = release(loaded, out, since=since, workers=workers, warn=warn, progress=report)
    for path in written:
        click.echo(path)
