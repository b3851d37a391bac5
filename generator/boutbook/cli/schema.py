"""The command that teaches editors a game's files."""

from pathlib import Path

import click

from ..faults import Location
from ..output import write_files
from .options import Loader, loading
from .terminal import say


@click.command()
@click.argument("game")
@click.option("--wire", is_flag=True, help="Start each YAML file with a line naming its schema.")
@loading(overridable=False)
def schema(game: str, wire: bool, load: Loader) -> None:
    """Run it again after changing fighter.yaml, or a rule value that it reads.

    Example: boutbook schema my-game --wire
    """
    from ..load.folders import BUILT_IN
    from ..scaffold.schemas import add_schemas, newly_wired, schema_files

    loaded = load.game(game)
    folder = loaded.folders.own
    if folder.parent != BUILT_IN and Path(game).resolve().is_relative_to(folder):
        written = add_schemas(folder, loaded, wire=wire)
        if any(newly_wired(folder)):
            say("Some YAML files don't name their schemas. To have editors find them, add --wire.")
    elif wire:
        raise click.UsageError(f"--wire is for a game in a folder of your own, and {game} is not")
    else:
        files = schema_files(loaded, Path("build", loaded.id, "schemas"))
        write_files(files)
        written = list(files)
    for path in written:
        click.echo(Location.of(path))
