"""The command that lets a folder's engine run without `--allow-code`."""

from pathlib import Path

import click

from ..faults import UsageError
lazy from ..confinement import has_manifest


@click.command()
@click.argument("folders", metavar="[DIR]...", nargs=-1, type=click.Path(path_type=Path))
@click.option("--forget", is_flag=True, help="Stop trusting these folders.")
def trust(folders: tuple[Path, ...], forget: bool) -> None:
    """A trusted game's code runs with your permissions. With no DIR, list trusted directories.

    Example: boutbook trust my-game
    """
    from ..load.trust import add_trusted, read_trusted, trust_file, write_trusted
    from ..locks import sole_use_of

    trusted = read_trusted()
    if not folders:
        if forget:
            raise UsageError("name the folder to forget: `boutbook trust` lists them")
        for folder in trusted:
            click.echo(f"{folder}{'' if has_manifest(folder) else ' (no longer a game)'}")
        kept = f"Trust is kept in {trust_file()}" if trusted else "No folder is trusted."
        click.echo(kept, err=True)
    elif forget:
        forgotten = [_among(trusted, folder) for folder in folders]
        with sole_use_of(trust_file().parent):
            write_trusted(folder for folder in read_trusted() if folder not in forgotten)
        for folder in forgotten:
            click.echo(f"No longer trusted: {folder}")
    else:
        games = [_game_in(folder) for folder in folders]
        add_trusted(games)
        for folder in games:
            click.echo(f"Trusted: {folder}")


def _among(trusted: list[Path], folder: Path) -> Path:
    for spelling in (folder.absolute(), folder.resolve()):
        if spelling in trusted:
            return spelling
    raise UsageError(f"{folder} is not trusted: `boutbook trust` lists the folders that are")


def _game_in(folder: Path) -> Path:
    from ..load.folders import MANIFEST, games_by_id

    if has_manifest(folder):
        return folder.resolve()
    if str(folder) in games_by_id():
        raise UsageError(f"{folder} is installed, so it needs no trust")
    if folder.is_dir():
        raise UsageError(f"the folder {folder} is not a game, because it has no {MANIFEST}")
    raise UsageError(f"there is no folder {folder}")
