"""The command that checks fighters."""

from pathlib import Path

import click

from ..collector import seldom_collecting
from .options import Loader, echo_json, json_option, loading
from .rosters import columns_option, house_ruled_option, tell


@click.command()
@click.argument("game")
@click.argument("fighters", nargs=-1, metavar="[FIGHTER]...")
@columns_option
@house_ruled_option
@json_option
@loading()
@click.pass_context
@seldom_collecting()
def check(
    ctx: click.Context,
    game: str,
    fighters: tuple[str, ...],
    columns: Path | None,
    house_ruled: bool,
    as_json: bool,
    load: Loader,
) -> None:
    """A FIGHTER may be a YAML, JSON, CSV, TSV, XLSX, XLS or ODS file, a folder of those, or - for
    standard input.

    Example: boutbook check my-game rustjaw.yaml
    """
    from ..fighters.roster import check_fighters, roster_files

    loaded = load.game(game, needs_engine=not fighters)
    names = fighters or loaded.once(roster_files).values()
    legal, faults = check_fighters(loaded, names, columns=columns, house_ruled=house_ruled)
    if not fighters:
        from ..verify.content import content_faults

        faults += content_faults(loaded)

    tell(faults, legal)
    if as_json:
        echo_json([fighter.to_json() for fighter in legal])
    elif fighters:
        for fighter in legal:
            how = ", ".join(map(str, fighter.house_rules))
            click.echo(f"{fighter.name} is {f'house-ruled: {how}' if how else 'legal'}.")
    elif not faults.errors:
        click.echo(f"{loaded.title} has no faults in its files.")
    ctx.exit(1 if faults.errors else 0)
