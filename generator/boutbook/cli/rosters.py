"""What the commands that take rosters share."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..faults import Fault, shortened

if TYPE_CHECKING:
    from ..fighters.fighter import Fighter
    from ..load.game import Game

columns_option = click.option(
    "--columns",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="MAP",
    help="A YAML file that says which column of a table holds which field.",
)
house_ruled_option = click.option(
    "--house-ruled", is_flag=True, help="Allow a fighter who is over or under budget."
)
_skip_invalid_option = click.option(
    "--skip-invalid", is_flag=True, help="Use the legal fighters, list the rest, and exit 1."
)


def roster_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the options that `take_fighters` takes."""
    return columns_option(house_ruled_option(_skip_invalid_option(command)))


def take_fighters(
    game: Game,
    names: Iterable[str | Path],
    *,
    columns: Path | None,
    house_ruled: bool,
    skip_invalid: bool,
) -> tuple[list[Fighter], set[Path]]:
    """The fighters to print, and the files of any that were skipped. Faults go to stderr."""
    from ..fighters.roster import check_fighters

    legal, faults = check_fighters(game, names, columns=columns, house_ruled=house_ruled)
    if not (skip_invalid and legal):
        faults.raise_any()
    tell(faults, legal)
    return legal, {Path(fault.where.file) for fault in faults.errors}


def report_unprintable(skipped_files: set[Path], fighter: Fighter, faults: Iterable[Fault]) -> None:
    """List a fighter that `--skip-invalid` leaves out, and add its file to `skipped_files`."""
    where = fighter.document.where()
    skipped_files.add(Path(where.file))
    tell(
        [*faults, Fault(where, f'skipped "{shortened(fighter.name)}", which can\'t be printed')], ()
    )


def tell(faults: Iterable[Fault], legal: Iterable[Fighter]) -> None:
    """Print the faults, and then the warnings of the legal fighters."""
    for fault in dict.fromkeys([*faults, *(w for fighter in legal for w in fighter.warnings)]):
        click.echo(fault, err=True)
