"""The command that says what a change has done."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..faults import ContentError
from .options import Loader, echo_json, json_option, loading
from .progress import progress

if TYPE_CHECKING:
    from ..load.game import Game
    from ..verify.report import Report

_COLOURS = {
    r"\[-.*?-\]": "red",
    r"\{\+.*?\+\}": "green",
    r"(?<=: )(warning(?=: )|numbers changed$|not approved$)": "yellow",
    r"(?<=: )(story changed|broken)$": "red",
    r"(?<=^Run: ).*": "cyan",
}


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option("--coverage", is_flag=True, help="List what each example shows of the rules.")
@json_option
@loading()
@click.pass_context
def verify(
    ctx: click.Context, games: tuple[str, ...], coverage: bool, as_json: bool, load: Loader
) -> None:
    """Example: boutbook verify my-game --set moves.slam.damage=4"""
    from ..verify.telling import report_lines

    reports = []
    for report in _reports(games, load):
        reports.append(_with_coverage(report) if coverage else report)
        for line in () if as_json else report_lines(reports[-1]):
            click.echo(coloured(line))
    if as_json:
        echo_json([report.to_json() for report in reports])
    ctx.exit(0 if all(report.passed for report in reports) else 1)


def _reports(names: tuple[str, ...], load: Loader) -> Iterator[Report]:
    from ..verify.report import Report

    if not names:
        yield from map(_verified, load.games(()))
    for name in names:
        try:
            game = load.game(name)
        except ContentError as error:
            yield Report(Path(name).resolve().name, error.faults)
        else:
            yield _verified(game)


def _verified(game: Game) -> Report:
    from ..verify.report import verify_game

    with progress(game.id) as advance:
        return verify_game(game, progress=advance)


def _with_coverage(report: Report) -> Report:
    from ..verify.coverage import coverage

    if report.game is None:
        return report
    with progress(report.id) as advance:
        return replace(report, coverage=coverage(report.game, advance))


def coloured(line: str) -> str:
    for pattern, colour in _COLOURS.items():
        line = re.sub(pattern, click.style(r"\g<0>", fg=colour), line)
    return line
