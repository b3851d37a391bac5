"""The command that compares two editions."""

from pathlib import Path

import click

from ..output import require_unread
from .force_option import force_option
from .options import (
    Loader,
    echo_json,
    json_option,
    loading,
    low_ink_option,
    output_option,
    paper_option,
)
from .progress import progress
from .rosters import columns_option, house_ruled_option
from .terminal import warn
from .verify import coloured


@click.command()
@click.argument("game")
@click.argument("fighters", nargs=-1, metavar="[FIGHTER]...")
@click.option(
    "--since",
    required=True,
    metavar="OLD",
    help="The old edition: a release's -source.zip, a game's folder or a git revision.",
)
@output_option(help="Print the changes as an errata page, in this PDF.")
@force_option
@paper_option
@low_ink_option
@columns_option
@house_ruled_option
@json_option
@loading()
def diff(
    game: str,
    fighters: tuple[str, ...],
    since: str,
    output: Path | None,
    force: bool,
    paper: str,
    low_ink: bool,
    columns: Path | None,
    house_ruled: bool,
    as_json: bool,
    load: Loader,
) -> None:
    """Example: boutbook diff my-game --since v1.0 -o errata.pdf"""
    from ..verify.errata.fighters import FighterFiles
    from ..verify.errata.report import errata_since
    from ..verify.errata.telling import errata_lines

    require_unread([output] if output else [], map(Path, fighters))
    files = FighterFiles(fighters, columns, house_ruled)
    errata = errata_since(load.game(game).inked(low_ink), since, files)
    if as_json:
        echo_json(errata.to_json())
    for line in () if as_json else errata_lines(errata):
        click.echo(coloured(line))
    if output:
        from ..print.loose_pages import write_errata

        with progress(errata.game.id) as report:
            write_errata(errata, output, paper=paper, force=force, warn=warn, progress=report)
        click.echo(output, err=as_json)
