"""The exact chances that a page prints: of a situation that the engine plays, or of a procedure."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from ...faults import suggest
from ...load.game import Game
from ...load.procedures import PROCEDURES_FILE
from . import procedures, situations
from .format import SITUATIONS_FILE, read_situations


def chances(game: Game, name: str, outcome: str, given: Mapping[str, Any]) -> dict[Any, Fraction]:
    """The chance of each value of the expression `outcome`, after a situation or a procedure.

    A slip in asking raises `ValueError`, which is `NotAllowed` if only the rules are in the way.
    """
    known, key = game.once(_known), repr((name, outcome, sorted(given.items())))
    if key not in known:
        ask = situations.chances if _is_situation(game, name) else procedures.chances
        known[key] = ask(game, name, outcome, given)
    return known[key]


def usual_order(game: Game, name: str) -> list[str]:
    """Those outcomes that have an order of their own."""
    return [] if _is_situation(game, name) else procedures.band_order(game, name)


def _known(game: Game) -> dict[str, dict[Any, Fraction]]:
    return {}


def _is_situation(game: Game, name: str) -> bool:
    named = game.once(read_situations)
    followed = game.procedures.program.procedures if game.procedures else {}
    if name in named or name in followed:
        return name in named
    if not (named or followed):
        files = f"{SITUATIONS_FILE} or {PROCEDURES_FILE}"
        raise ValueError(f"odds are worked out from {files}, but this game has neither")
    kinds = " or ".join(["situation"] * bool(named) + ["procedure"] * bool(followed))
    raise ValueError(f'there is no {kinds} "{name}"{suggest(name, [*named, *followed])}')
