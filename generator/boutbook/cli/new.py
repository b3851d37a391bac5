"""The command that starts a game."""

from pathlib import Path

import click

from .options import Loader, loading


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--extends", metavar="GAME", help="Start a variant, which holds only what differs.")
@click.option("--copy", metavar="GAME", help="Copy a game, with its engine.")
@loading(overridable=False)
def new(folder: Path, extends: str | None, copy: str | None, load: Loader) -> None:
    """With no option, it is a small, whole game for you to change.

    Example: boutbook new my-game
    """
    from ..load.command_line import command_line
    from ..scaffold.folder import new_game

    parent = load.game(extends) if extends else None
    original = load.game(copy) if copy else None
    new_game(folder, extends=parent, copy=original)
    click.echo(folder)
    game = load.game(folder, needs_engine=False)
    edit = "rules.yaml and words.yaml" if parent else "rules.yaml and the chapters in book/"
    steps = {
        "print it:": command_line("build", game),
        "make it yours:": f"edit {edit}",
        "check it:": command_line("verify", game),
    }
    if game.awaits_trust:
        steps = {"let it run:": command_line("trust", game)} | steps
    click.echo(f"{game.title} is ready. Next:", err=True)
    for purpose, step in steps.items():
        click.echo(f"  {purpose:15} {step}", err=True)
