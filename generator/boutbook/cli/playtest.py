"""The command that has computer players study a game."""

import shutil
import textwrap
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from .force_option import force_option
from .options import (
    Loader,
    echo_json,
    font_option,
    json_option,
    loading,
    low_ink_option,
    match_option,
    out_option,
    paper_option,
    workers_option,
)
from .progress import progress
from .rosters import report_unprintable, roster_options, take_fighters
from .terminal import warn

if TYPE_CHECKING:
    from ..playtest.telling import Teller


@click.command()
@click.argument("game")
@click.argument("fighters", nargs=-1, metavar="[FIGHTER]...")
@out_option()
@click.option(
    "-n",
    "--sample",
    type=int,
    metavar="N",
    help="About how many matches each question gets. Left out, it suits the game's length.",
)
@click.option("--seed", type=int, default=0, show_default=True, help="Another gives other dice.")
@click.option(
    "--a-side",
    type=click.IntRange(min=1),
    default=1,
    show_default=True,
    metavar="N",
    help="How many copies of a fighter make a side, where it can have several.",
)
@workers_option
@match_option
@paper_option
@low_ink_option
@force_option
@font_option
@roster_options
@json_option
@loading()
@click.pass_context
def playtest(
    ctx: click.Context,
    /,
    game: str,
    fighters: tuple[str, ...],
    out: Path,
    paper: str,
    low_ink: bool,
    force: bool,
    fonts: tuple[str, ...],
    columns: Path | None,
    house_ruled: bool,
    skip_invalid: bool,
    as_json: bool,
    load: Loader,
    **settings: Any,
) -> None:
    """They play the ready-made fighters, or up to 12 that you name.

    Example: boutbook playtest my-game --paper letter
    """
    from ..playtest import run
    from ..playtest.telling import Teller
    from ..print.playtest import prepare_report

    loaded = load.game(game)
    entrants, skipped = take_fighters(
        loaded, fighters, columns=columns, house_ruled=house_ruled, skip_invalid=skip_invalid
    )
    on_skip = partial(report_unprintable, skipped) if skip_invalid else None
    entrants, files = prepare_report(loaded, entrants, out, paper, low_ink, fonts, force, on_skip)
    with progress(loaded.id) as report:
        test = run.playtest(loaded, entrants, progress=report, **settings)
    saved = files.write_json(test)
    if as_json:
        echo_json(test.to_json())
    else:
        _tell(Teller(loaded, test))
    click.echo(saved, err=as_json)
    with progress(loaded.id) as report:
        printed = files.write_pdf(test, warn, report)
    click.echo(printed, err=as_json)
    ctx.exit(1 if skipped else 0)


def _tell(teller: Teller) -> None:
    width = min(shutil.get_terminal_size().columns, 100)

    def say(text: str, first: str = "", *, bold: bool = False) -> None:
        lines = textwrap.fill(text, width, initial_indent=first, subsequent_indent=" " * len(first))
        click.secho(lines, bold=bold)

    findings = teller.findings()
    for number, told in enumerate(findings, 1):
        click.echo()
        say(told.headline, start := f"{number}. ", bold=True)
        say(told.evidence, indent := " " * len(start))
        say(f"{told.figure} {told.caption}. {told.certainty}", indent)
        if told.command:
            click.echo(f"{indent}{teller.say('see')} {told.command}")
    if not findings:
        click.echo()
        say(teller.say("clear.headline"), bold=True)
        say(teller.say("clear.evidence"))
        for check in teller.checks():
            say(teller.say(f"checks.{check}"), "- ")
    click.echo()
    say(f"{teller.say('caveat')} {teller.say('scores')}")
    click.echo()
