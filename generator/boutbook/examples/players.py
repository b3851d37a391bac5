"""Computer players, by the names that `--players` takes."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from boutbook_engine import Player, State, random_player
from boutbook_engine.players import always, never
from boutbook_engine.search import Search, SearchTable
from boutbook_engine.tables import RandomTable, RecordingTable

from ..faults import UsageError, listed, suggest
from ..load.engines import AnyEngine, blaming_the_engine
from ..load.game import Game

HUMAN = "human"
SENSIBLE, RANDOM = "sensible", "random"
ALWAYS, NEVER = "always:", "never:"
"""Each goes before a kind of choice, to name a player who is otherwise sensible."""
SEARCH = "search"
"""It may be followed by how many playouts it has for a choice: `search:400`."""

type Seating = Mapping[str, Player[Any]]


def seat_players(game: Game, names: Sequence[str]) -> dict[str, Player[Any]]:
    """The computer player for each seat, from a name for each side or one for all."""
    if isinstance(names, str):
        raise UsageError(f'players is a list of names: write ["{names}"]')
    engine, players = game.engine, [player_called(game, name) for name in names]
    if len(names) not in (1, len(engine.sides)):
        raise UsageError(f"name one player for all, or one for each of {listed(engine.sides)}")
    by_side = {side: players[i % len(names)] for i, side in enumerate(engine.sides)}
    return {seat: by_side[side] for seat, side in engine.seats.items()}


def player_called(game: Game, name: str) -> Player[Any]:
    sensible = game.engine.sensible
    known: dict[str, Player[Any]] = {SENSIBLE: sensible, RANDOM: random_player, SEARCH: Search()}
    if name in known:
        return known[name]
    if name.startswith(f"{SEARCH}:"):
        return _searching(name)
    kinds = kinds_of_choice(game)
    if name == HUMAN:
        raise UsageError(f'only `boutbook play` can seat a "{HUMAN}": name a computer player')
    for prefix, habit in ((ALWAYS, always), (NEVER, never)):
        if name.startswith(prefix):
            if (kind := name.removeprefix(prefix)) in kinds:
                return habit(kind, sensible)
            raise UsageError(f'{game.title} has no choice "{kind}"{suggest(kind, kinds)}')
    hint = suggest(name, [*known, f"{ALWAYS}CHOICE", f"{NEVER}CHOICE"])
    raise UsageError(f'there is no player "{name}"{hint}')


def _searching(name: str) -> Search:
    playouts = name.partition(":")[2]
    if not re.fullmatch(r"[1-9][0-9]{0,5}", playouts):
        raise UsageError(
            f'the player "{name}" needs a number of playouts from 1 to 999999, like {SEARCH}:400'
        )
    return Search(int(playouts))


def kinds_of_choice(game: Game) -> list[str]:
    """In the engine's order. A game that can't be played has none."""
    with blaming_the_engine():
        kinds = game.engine.choice_kinds(game.engine_rules) if game.playable else ()
        return list(dict.fromkeys(map(str, kinds)))


def table_for(
    engine: AnyEngine, state: State[Any], players: Seating, seed: int, *, listening: bool = False
) -> RecordingTable:
    """A table at which these players play on from this state."""
    if Search in map(type, players.values()):
        return SearchTable(engine, state, players, seed, listening=listening)
    return RandomTable(state, players, seed, listening=listening)
