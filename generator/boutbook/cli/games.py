"""Commands that say what there is."""

import json

import click

from .options import Loader, echo_json, json_option, loading


@click.command()
@click.argument("names", nargs=-1, metavar="[GAME]...")
@loading(overridable=False)
def games(names: tuple[str, ...], load: Loader) -> None:
    """Example: boutbook games"""
    from ..faults import BoutbookError
    from ..fighters.roster import roster_files
    from ..load.folders import games_by_id, installed_games

    found = [load.game(name, needs_engine=False) for name in names]
    problems = {} if names else installed_games().problems
    for name, folder in ({} if names else games_by_id()).items():
        try:
            found.append(load.game(folder))
        except BoutbookError as error:
            problems[name] = str(error)
    for game in found:
        about = ". ".join(filter(None, (game.title, game.manifest.tagline)))
        parent = f" (a variant of {game.folders.chain[1].name})" if game.manifest.extends else ""
        click.echo(f"{click.style(game.id, bold=True)}: {about}{parent}")
        click.echo(f"  {', '.join(game.once(roster_files)) or 'no ready-mades in roster/'}")
    for name, problem in problems.items():
        click.echo(f'warning: the installed game "{name}" is left out: {problem}', err=True)


@click.command()
@click.argument("game")
@json_option
@loading()
def rules(game: str, as_json: bool, load: Loader) -> None:
    """Example: boutbook rules my-game"""
    from ..load.rules import flat

    values = flat(load.game(game, needs_engine=False).rules_document)
    if as_json:
        echo_json(values)
        return
    if not values:
        click.echo(f"{game} has no rule values: write them in rules.yaml.", err=True)
    width = max(map(len, values), default=0)
    for key, value in values.items():
        click.echo(f"{key:{width}}  {value if isinstance(value, str) else json.dumps(value)}")
