"""Starting matches, and having computer players finish them."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from boutbook_engine import Stream
from boutbook_engine.engine import LONGEST_MATCH

from ..faults import BoutbookError, UsageError, listed
from ..fighters.fighter import Fighter
from ..fighters.roster import roster
from ..fighters.schema import noun_of
from ..load.game import Game
from .match import Match, check_option
from .players import SENSIBLE, Seating, seat_players, table_for
from .purity import require_searchable

type Team = Fighter | Sequence[Fighter]
"""All who fight for one side."""


def play(
    game: Game,
    fighters: Sequence[Team] = (),
    *,
    seed: int,
    players: Sequence[str] = (SENSIBLE,),
    options: Mapping[str, int | str] | None = None,
) -> Match:
    """Play one whole match. The same arguments always give the same match.

    `fighters` has a fighter or a list of them for each side, or is empty to draw one each from the
    roster. `players` names one for each side, or one for all.
    """
    match = line_up(game, fighters or drawn(game, seed), options or {})
    play_on(match, seat_players(game, players), seed)
    return match


def line_up(game: Game, teams: Sequence[Team], options: Mapping[str, int | str]) -> Match:
    """Seat each side's fighters, ready to begin."""
    sides, seated = game.engine.sides, dict[str, Fighter]()
    if len(teams) != len(sides):
        raise UsageError(
            f"name one {noun_of(game)} for each of {listed(sides)}, or none to use the roster"
        )
    for (side, seats), team in zip(sides.items(), teams, strict=True):
        if isinstance(team, str | Path):
            raise UsageError(f'"{team}" is only a name: load it first, with load_fighters')
        members = [team] if isinstance(team, Fighter) else team
        if not 1 <= len(members) <= len(seats):
            room = f"one {noun_of(game)}" if len(seats) == 1 else f"1 to {len(seats)}"
            raise UsageError(f"{side} takes {room}, not {len(members)}")
        seated |= zip(seats, members, strict=False)
    for name, value in options.items():
        check_option(game, name, value)
    return Match.set_up(game, seated, options)


def play_on(match: Match, players: Seating, seed: int) -> None:
    """Play a match to its end, or raise if it seems to have none."""
    require_searchable(match.game, match.position, players)
    table = table_for(match.game.engine, match.position, players, seed, listening=True)
    last = len(match.steps) + LONGEST_MATCH
    while match.position.winner is None:
        if len(match.steps) == last:
            raise BoutbookError(
                f"the match is not over after {LONGEST_MATCH:,} steps, and may never be: "
                "name other players, or give the game a shorter time limit"
            )
        match.advance(table)


def drawn(game: Game, seed: int) -> list[Fighter]:
    """A ready-made fighter for each side."""
    hat, stream = roster_to_pair(game), Stream(seed, "lots")
    return [hat.pop(stream.roll(len(hat)) - 1) for _ in game.engine.sides]


def roster_to_pair(game: Game) -> list[Fighter]:
    """The roster, if it has a fighter for each side."""
    if len(ready := roster(game)) < len(game.engine.sides):
        raise UsageError(f"{game.title} has too few in its roster to pair: name some")
    return ready
