"""What the commands that play matches share."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from ..examples.match import Match
    from ..fighters.fighter import Fighter
    from ..load.game import Game

players_option = click.option(
    "--players",
    default="sensible",
    show_default=True,
    metavar="A,B",
    callback=lambda _context, _parameter, text: [name.strip() for name in text.split(",")],
    help="Who plays each side: sensible, random, search, always:CHOICE or never:CHOICE.",
)


def teams_named(
    game: Game, arguments: tuple[str, ...], columns: Path | None, house_ruled: bool
) -> list[list[Fighter]]:
    from ..fighters.roster import load_fighters

    teams = ([each] if Path(each).is_file() else each.split(",") for each in arguments)
    return [load_fighters(game, team, columns=columns, house_ruled=house_ruled) for team in teams]


def echo_narration(match: Match) -> None:
    from ..render.terminal.commentary import narrate

    for heading, sentences in narrate(match):
        if heading:
            click.secho(f"\n{heading}", fg="yellow")
        for sentence in sentences:
            click.echo(f"  {sentence}")
