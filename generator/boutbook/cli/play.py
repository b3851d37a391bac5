"""The command that plays one match, between computers or people."""

import secrets
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ..confinement import is_same_file
from ..shell import as_typed
from ..stopping import unwinding
from .matches import echo_narration, players_option, teams_named
from .options import Loader, loading, match_option
from .rosters import columns_option, house_ruled_option
from .terminal import say

if TYPE_CHECKING:
    from ..examples.script import Script
    from ..examples.sitting import Sitting


@click.command()
@click.argument("game")
@click.argument("fighters", nargs=-1, metavar="[RED BLUE]")
@click.option("--seed", type=int, help="Play the same match as the last time with this number.")
@players_option
@click.option(
    "--from",
    "source",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Play on from where this script ends.",
)
@click.option(
    "--save",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write the match as a script, as far as it goes.",
)
@match_option
@columns_option
@house_ruled_option
@loading()
def play(
    game: str,
    fighters: tuple[str, ...],
    seed: int | None,
    players: list[str],
    source: Path | None,
    save: Path | None,
    options: dict[str, Any],
    columns: Path | None,
    house_ruled: bool,
    load: Loader,
) -> None:
    """To play a side yourself, call its player `human`. Where a side can have several fighters,
    join them with commas, or put them in one file.

    Example: boutbook play my-game rustjaw.yaml madame-moth --players human,sensible
    """
    from ..examples import play as library
    from ..examples import saving
    from ..examples.players import HUMAN, seat_players
    from ..examples.replay import blamed_on_set
    from ..examples.sitting import Sitting
    from ..faults import nearest

    if source and (fighters or options):
        raise click.BadParameter("the script has the fighters and options", param_hint="--from")
    for name in players:
        if name != HUMAN and nearest(name, [HUMAN]):
            raise click.UsageError(f'there is no player "{name}": did you mean "{HUMAN}"?')

    seed = secrets.randbelow(100_000) if seed is None else seed
    original = None
    if source:
        script = saving.script_to_resume(source)
        original = script if save and is_same_file(source, save) else None
        loaded = Loader(allow_code=load.allow_code).game(game)
        with blamed_on_set(script):
            loaded = loaded.with_values(script.says.set)
        loaded = loaded.with_values(load.overrides)
        match = saving.resume(loaded, script)
    else:
        loaded = load.game(game)
        teams = teams_named(loaded, fighters, columns, house_ruled) or library.drawn(loaded, seed)
        match = library.line_up(loaded, teams, options)

    if save:
        saving.require_savable(match, save, original)
    title = f"{match.billing}, with seed {seed}"
    if HUMAN not in players:
        library.play_on(match, seat_players(loaded, players), seed)
        if save:
            saving.write_script(match, save, original)
        click.secho(title, bold=True)
        echo_narration(match)
        return

    from .host import Host

    sitting = Sitting(match, players, seed)
    with unwinding():
        try:
            Host(sitting, saving=bool(save)).run(title)
        finally:
            if save:
                _keep(sitting, save, original, game)


def _keep(sitting: Sitting, file: Path, original: Script | None, game: str) -> None:
    """Save what people have played, which no seed could bring back."""
    from ..examples.example import EXAMPLE_FILES
    from ..examples.saving import script_of, write_script
    from ..faults import ContentError
    from ..load.folders import Folders

    if not any(step.answers for step in sitting.match.steps):
        say(f"Nothing was played, so {file} was not written.")
        return
    match = sitting.recording
    try:
        write_script(match, file, original)
    except ContentError:
        say("The script can't be saved, so here it is:")
        click.echo(script_of(match, file))
        raise
    if not (count := len(match.steps)):
        say(f"Saved the marked position in {file}. To play on from it, name it with --from.")
        return
    say(f"Saved {count} step{'s' * (count != 1)} in {file}.")
    if file.resolve() in Folders((match.game.folders.own,)).glob(EXAMPLE_FILES).values():
        say(f"To approve it: {as_typed(['boutbook', 'examples', 'accept', game, file.stem])}")
