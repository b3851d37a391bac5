"""Commands that keep worked examples current."""

from typing import TYPE_CHECKING

import click

from ..faults import listed
from .options import Loader, loading, workers_option
from .progress import progress

if TYPE_CHECKING:
    from ..load.game import Game
    from ..verify.mend import Mended

_names_argument = click.argument("names", nargs=-1, metavar="[NAME]...")


@click.group()
def examples() -> None:
    """Example: boutbook examples list my-game"""


@examples.command("list")
@click.argument("game")
@_names_argument
@loading()
def list_examples(game: str, names: tuple[str, ...], load: Loader) -> None:
    """List the examples and experiments, and whether each is current.

    Example: boutbook examples list my-game
    """
    from ..verify.experiments import reviews, sorted_out
    from ..verify.verdict import verdicts

    loaded = load.game(game)
    scripts, experiments = sorted_out(loaded, names)
    judged = [(v.name, str(v.status)) for v in (verdicts(loaded, scripts) if scripts else ())]
    with progress(loaded.id) as report:
        judged += [
            (r.name, f"{r.status} (experiment)") for r in reviews(loaded, experiments, report)
        ]
    if not judged:
        click.echo(f"{game} has no examples: each is a file in examples/.", err=True)
    width = max((len(name) for name, _ in judged), default=0)
    for name, status in judged:
        click.echo(f"{name:{width}}  {status}")


@examples.command()
@click.argument("game")
@_names_argument
@click.option("--measure", is_flag=True, help="Also measure in full each rough experiment.")
@workers_option
@loading(overridable=False)
def accept(game: str, names: tuple[str, ...], measure: bool, workers: int, load: Loader) -> None:
    """Approve stale examples as they now play and, if none is named, the rule values.

    Example: boutbook examples accept my-game first-round
    """
    from ..verify import mend

    loaded = load.game(game)
    with progress(loaded.id) as report:
        mended = mend.accept(loaded, names, measure=measure, workers=workers, progress=report)
    _tell(loaded, mended)


@examples.command()
@click.argument("game")
@_names_argument
@click.option("--afresh", is_flag=True, help="Search again even if current, and keep no opening.")
@workers_option
@loading(overridable=False)
def regenerate(game: str, names: tuple[str, ...], afresh: bool, workers: int, load: Loader) -> None:
    """Auto-play new scripts for the examples that need them, and accept the rest.

    Example: boutbook examples regenerate my-game first-round --afresh
    """
    from ..verify import mend

    loaded = load.game(game)
    with progress("searching") as report:
        mended = mend.regenerate(loaded, names, afresh=afresh, workers=workers, progress=report)
    _tell(loaded, mended)
    if names and not (mended.found or mended.measured):
        click.echo("To search again all the same, add --afresh.")


def _tell(game: Game, mended: Mended) -> None:
    from ..verify.experiments import rough_notice

    approved = [*mended.approved, *["the rule values"] * mended.rules]
    if mended.found:
        click.echo(f"Found and approved {listed(mended.found)}.")
    if approved:
        click.echo(f"Approved {listed(approved)}.")
    if mended.measured:
        click.echo(f"Measured and approved {listed(mended.measured)}.")
    elif rough := rough_notice(game):
        click.echo(f"{rough.where}: {rough.message}")
    elif not (mended.found or approved):
        click.echo("Nothing is stale.")
