"""The command that makes fighters, and writes their file."""

import os
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..faults import ContentError, Fault, Faults, Location, listed
from ..file_names import as_on_disk, as_written, safe_file_name
from ..output import write_files
from . import terminal
from .making import Request, making_options
from .options import Loader, loading

if TYPE_CHECKING:
    from ..fighters.fighter import Fighter
    from ..load.game import Game

type _Writer = Callable[["Game", Sequence["Fighter"], Path], bytes]
_STDOUT = Path("-")


def _yaml(game: Game, fighters: Sequence[Fighter], file: Path) -> bytes:
    from ..fighters.making import yaml_text

    return yaml_text(game, fighters, "FILE" if file == _STDOUT else str(file)).encode()


def _table(game: Game, fighters: Sequence[Fighter], file: Path) -> bytes:
    from ..fighters.intake.writers import roster_bytes

    return roster_bytes(game, fighters, file.suffix)


_WRITERS: dict[str, _Writer] = {".yaml": _yaml, ".yml": _yaml, ".csv": _table, ".xlsx": _table}
"""The format for each suffix of the output."""


@click.command()
@click.argument("game")
@making_options
@click.option(
    "-o",
    "--output",
    "out",
    type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
    help="The file to write, or - for stdout. By default it is named after the fighter.",
)
@click.option(
    "--template",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write an empty CSV or XLSX roster, for people to fill in.",
)
@click.option("--force", is_flag=True, help="Replace the file if it exists.")
@loading()
def fighter(
    game: str, request: Request, out: Path | None, template: Path | None, force: bool, load: Loader
) -> None:
    """Example: boutbook fighter my-game --name Rustjaw --with speed=3 --random"""
    from ..load.command_line import command_line

    loaded = load.game(game, needs_engine=False)
    if template:
        if request or out:
            raise click.UsageError("--template writes an empty roster: for a filled one, use -o")
        content = _table(loaded, (), template)
        file = template if force else _unless_taken(template, "--template")
        _write(loaded, file, content)
        click.echo(file)
        return
    if out == _STDOUT:
        click.echo(_yaml(loaded, request.fighters(loaded), _STDOUT), nl=False)
        return
    write = _WRITERS.get(out.suffix.lower() if out else ".yaml")
    if write is None:
        raise click.BadParameter(f"it must end in {listed(_WRITERS, 'or')}", param_hint="-o")

    made = request.fighters(loaded, out.parent if out else Path())
    name = made[0].name if len(made) == 1 else f"{as_written(loaded.id)} roster"
    file = out or as_on_disk(Path(), f"{safe_file_name(name)}.yaml")
    while True:
        file = file if force else _unless_taken(file, "-o")
        try:
            _write(loaded, file, write(loaded, made, file))
            break
        except ContentError as error:
            if not terminal.is_attended():
                raise
            terminal.say(str(error), fg="yellow")
            file, force = _another(Path(file.name)), False
    click.echo(file)
    pdf = f"{safe_file_name(as_written(file.stem))}.pdf"
    terminal.say(f"To print: {command_line('sheet', loaded, str(file))} -o {pdf}")


def _write(game: Game, file: Path, content: bytes) -> None:
    from ..fighters.intake.files import RosterFile
    from ..fighters.intake.formats import read_entries
    from ..load.versions import require_replaceable

    require_replaceable(file, lambda old: read_entries(game, RosterFile.at(old), {}, Faults()))
    write_files({file: content})


def _unless_taken(file: Path, flag: str) -> Path:
    """This file, if it is free or the user gives it up; or else another of the user's choosing."""
    while os.path.lexists(file):
        if not terminal.is_attended():
            problem = f"already exists: name another file with {flag}, or add --force to replace it"
            raise ContentError(Fault(Location.of(file), problem))
        if terminal.ask(f"{file} already exists. Replace it? [no]: ").lower() in ("y", "yes"):
            break
        file = _another(file)
    return file


def _another(file: Path) -> Path:
    """Ask for another name, of the same format and in the same folder."""
    names = (file.with_stem(f"{file.stem}-{n}") if n > 1 else file for n in count(1))
    free = next(name for name in names if not os.path.lexists(name))
    reply = terminal.ask(f"Save it as [{free.name}]: ") or free.name
    has_suffix = reply.lower().endswith(file.suffix.lower())
    return file.parent / (reply if has_suffix else reply + file.suffix)
