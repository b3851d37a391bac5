"""The command that plays many matches, and how its counts are shown."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from .matches import players_option, teams_named
from .options import (
    Loader,
    echo_json,
    json_option,
    loading,
    match_option,
    pairs_option,
    workers_option,
)
from .progress import progress
from .rosters import columns_option, house_ruled_option

if TYPE_CHECKING:
    from ..lab.comparison import Comparison, Shift
    from ..lab.simulate import Tally


@click.command()
@click.argument("game")
@click.argument("fighters", nargs=-1, metavar="[RED BLUE]")
@click.option(
    "-n",
    "--matches",
    type=click.IntRange(min=1),
    default=1000,
    show_default=True,
    help="How many matches to play.",
)
@click.option("--seed", type=int, default=0, show_default=True, help="Another gives other dice.")
@players_option
@pairs_option("--against", help="Play them again with this rule value changed, and compare.")
@workers_option
@json_option
@match_option
@columns_option
@house_ruled_option
@loading()
def simulate(
    game: str,
    fighters: tuple[str, ...],
    against: dict[str, Any],
    as_json: bool,
    columns: Path | None,
    house_ruled: bool,
    load: Loader,
    **settings: Any,
) -> None:
    """With no fighters, every ready-made one meets every other in turn, on both sides.

    Example: boutbook simulate my-game -n 5000 --against moves.slam.damage=4
    """
    from ..lab import simulate as library
    from ..lab.comparison import Comparison, compare

    loaded = load.game(game)
    teams = teams_named(loaded, fighters, columns, house_ruled)
    with progress(loaded.id) as report:
        found: Comparison | Tally
        if against:
            found = compare(loaded, against, teams, progress=report, **settings)
        else:
            found = library.simulate(loaded, teams, progress=report, **settings)
    if as_json:
        echo_json(found.to_json())
        return
    titles = _titles(loaded.engine.counter, alone=len(loaded.engine.sides) == 1)
    if isinstance(found, Comparison):
        _show_comparison(found, titles)
    else:
        _show_tally(found, titles)


def _titles(unit: str, *, alone: bool) -> dict[str, str]:
    titles = {"wins": "Wins", "endings": "Endings", "length": f"Length, by the {unit}"}
    if alone:
        return titles | {"fighters": "Wins of each ready-made", "draw": "drawn", "nobody": "lost"}
    return titles | {"fighters": "Wins against the roster", "draw": "draw", "nobody": "nobody"}


def _winner(name: str, titles: Mapping[str, str]) -> str:
    return titles[name] if name in ("draw", "nobody") else name


def _show_tally(tally: Tally, titles: Mapping[str, str]) -> None:
    from ..lab.evidence import Rate

    def row(name: str, count: int, trials: int, remark: str = "") -> None:
        share, low, high = Rate.of(count, trials)
        click.secho(f"  {name:20} {count:6}  {share:6.1%}  ({low:.1%} to {high:.1%}){remark}")

    total = tally.matches
    click.secho(f"{total} played by computer. In brackets are 95% intervals.")
    _heading(titles["wins"])
    for side, count in tally.wins.items():
        row(_winner(side, titles), count, total)
    _heading(titles["endings"])
    for by, count in tally.endings.most_common():
        row(by, count, total)
    if tally.fighters:
        _heading(titles["fighters"])
    for name, r in sorted(tally.fighters.items(), key=lambda it: -it[1]["won"] / it[1].total()):
        row(name, r["won"], r.total(), f", and {r['drawn']} drawn" * bool(r["drawn"]))
    _heading(titles["length"])
    lengths = "Mean {mean:.1f}, median {median}, shortest {shortest}, longest {longest}."
    click.secho(f"  {lengths.format(**tally.length)}")


def _show_comparison(found: Comparison, titles: Mapping[str, str]) -> None:
    changes = ", ".join(f"{key}={json.dumps(value)}" for key, value in found.changes.items())
    click.secho(
        f"{found.present.matches} played by computer under the present rules, and with {changes}."
    )
    click.secho("In brackets are intervals that all hold together 95 times in 100.")
    for topic, shifts in found.shifts.items():
        if shifts:
            _heading(f"{titles[topic]:24} present  changed   difference")
        for name, shift in shifts.items():
            shown = _winner(name, titles) if topic == "wins" else name
            click.secho(
                f"  {shown:22} {_figures(shift, topic != 'length')}", bold=shift.significant
            )
    if found.significant:
        _heading("Each difference with a * is more than noise.")
    else:
        _heading("Every difference could be noise. A larger -n can find a smaller one.")


def _figures(shift: Shift, shares: bool) -> str:
    form, by = ".1%" if shares else ".2f", shift.difference
    figures = f"{shift.present:7{form}}  {shift.changed:7{form}}  {by.value:+7{form}}"
    return f"{figures} {'*' if shift.significant else ' '} ({by.low:+{form}} to {by.high:+{form}})"


def _heading(text: str) -> None:
    click.echo()
    click.secho(text, bold=True)
