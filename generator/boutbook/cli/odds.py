"""The command that works out a match's exact chances."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from .. import shell
from .matches import players_option, teams_named
from .options import Loader, echo_json, json_option, loading, match_option
from .progress import progress
from .rosters import columns_option, house_ruled_option

if TYPE_CHECKING:
    from ..lab.odds import Odds


@click.command()
@click.argument("game")
@click.argument("fighters", nargs=-1, metavar="[RED BLUE]")
@players_option
@json_option
@match_option
@columns_option
@house_ruled_option
@loading()
def odds(
    game: str,
    fighters: tuple[str, ...],
    players: list[str],
    as_json: bool,
    options: dict[str, Any],
    columns: Path | None,
    house_ruled: bool,
    load: Loader,
) -> None:
    """With no fighters, it takes the first of the roster for each side. If the game is too large,
    it says so, and `simulate` can estimate the same.

    Example: boutbook odds my-game rustjaw.yaml madame-moth --players sensible,random
    """
    from ..lab import odds as library

    loaded = load.game(game)
    teams = teams_named(loaded, fighters, columns, house_ruled)
    try:
        with progress(loaded.id) as report:
            found = library.odds(loaded, teams, players=players, options=options, progress=report)
    except library.TooLargeError as refusal:
        named = fighters or [str(each.id) for each in library.first_pairing(loaded)]
        flags = ["--columns", str(columns)] if columns else []
        flags += ["--house-ruled"] * house_ruled
        command = _simulation(game, [*named, *flags], players, options, load) + " --json" * as_json
        raise library.TooLargeError(f"{refusal}\nFor an estimate, run:\n  {command}") from refusal
    if as_json:
        echo_json(found.to_json())
    else:
        _report(found, named=bool(fighters))


def _simulation(
    game: str, named: Sequence[str], players: list[str], options: dict[str, Any], load: Loader
) -> str:
    words = ["boutbook", "simulate", game, *named]
    if players != ["sensible"]:
        words += ["--players", ",".join(players)]
    for flag, pairs in (("--option", options), ("--set", load.overrides)):
        for key, value in pairs.items():
            words += [flag, f"{key}={_as_typed(value)}"]
    return shell.as_typed([*words, *["--allow-code"] * load.allow_code])


def _as_typed(value: object) -> str:
    """JSON is YAML too, but a plain word reads better without its quotes."""
    plain = isinstance(value, str) and value.isalpha()
    if plain and str(value).lower() not in ("true", "false", "null"):
        return str(value)
    return json.dumps(value, ensure_ascii=False, default=str)


def _report(found: Odds, *, named: bool) -> None:
    def section(title: str, chances: Mapping[str, float]) -> None:
        click.secho(f"\n{title}", bold=True)
        only = sum(map(bool, chances.values())) == 1
        for name, chance in chances.items():
            click.echo(f"  {name:20} {_percent(chance, only=only):>12}")

    sides = [
        f"{', '.join(names)} ({side}, played by {found.players[side]})"
        for side, names in found.fighters.items()
    ]
    click.echo(f"Exact odds for {' against '.join(sides)}.")
    if not named:
        click.echo("The roster's first stood in, since nobody was named.")
    names = {"draw": "drawn", "nobody": "lost"} if len(sides) == 1 else {}
    section("Wins", {names.get(side, side): chance for side, chance in found.wins.items()})
    section("Endings", found.endings)
    click.secho(f"\nLength, by the {found.counter}", bold=True)
    endless = "No mean: an unfinished match goes on for ever."
    click.echo(f"  {endless if found.length is None else f'Mean {found.length:.2f}.'}")


def _percent(chance: float, *, only: bool) -> str:
    """Rounding never makes a chance look impossible or certain."""
    if not chance or only:
        return "always" if chance else "never"
    text = f"{chance:.2%}"
    return {"0.00%": "under 0.01%", "100.00%": "over 99.99%"}.get(text, text)
