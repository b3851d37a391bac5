"""The exact chances of one match, from every way that it can go."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import cycle
from math import fsum
from typing import Any

from boutbook_engine import State
from boutbook_engine.enumerator import MOST_WAYS, EndlessWays, TooManyWays, Uncountable
from boutbook_engine.procedures.engine import ProcedureEngine
from boutbook_engine.procedures.language import ProcedureError
from boutbook_engine.solver.budget import MOST_POSITIONS, OverBudget, TooManyPositions
from boutbook_engine.solver.match import Solution, solve
from boutbook_engine.solver.positions import Ending

from ..examples.play import Team, line_up, roster_to_pair
from ..examples.players import HUMAN, SEARCH, SENSIBLE, Seating, seat_players
from ..examples.purity import CallSample
from ..faults import BoutbookError, UsageError
from ..fighters.fighter import Fighter
from ..load.engines import blaming_the_engine
from ..load.game import Game
from ..progress import Progress, quietly

MOST = 2_000_000
"""Ways through a step, over the whole match."""
_COST_OF_PROCEDURES = 10
"""One way through a turn of them takes about as long as so many in Python."""
_WORKING = "trying every way"


class TooLargeError(BoutbookError):
    """The ways that a match can go are too many to go through. It can still be simulated."""


@dataclass(frozen=True, slots=True)
class Odds:
    """A chance is 0 only if the thing can't happen."""

    fighters: Mapping[str, Sequence[str]]
    """Their names, by side."""
    players: Mapping[str, str]
    wins: Mapping[str, float]
    """For each side and `draw`; and for `nobody`, if there is one side or that can happen."""
    endings: Mapping[str, float]
    """Those that can happen, likeliest first."""
    counter: str
    length: float | None
    """The counter's mean at the end, unless the match can go on for ever."""
    positions: int
    ways: int
    """How many ways through a step it took."""

    def to_json(self) -> dict[str, object]:
        return {
            "fighters": {side: list(names) for side, names in self.fighters.items()},
            "players": dict(self.players),
            "wins": dict(self.wins),
            "endings": dict(self.endings),
            "length": {"unit": self.counter, "mean": self.length},
        }


def odds(
    game: Game,
    fighters: Sequence[Team] = (),
    *,
    players: Sequence[str] = (SENSIBLE,),
    options: Mapping[str, int | str] | None = None,
    progress: Progress = quietly,
) -> Odds:
    """Solve one pairing or, with no fighters, the roster's first; or raise `TooLargeError`."""
    teams = fighters or first_pairing(game)
    return odds_within(MOST, game, teams, players, options or {}, progress)


def odds_within(
    most: int,
    game: Game,
    teams: Sequence[Team],
    players: Sequence[str],
    options: Mapping[str, int | str],
    progress: Progress = quietly,
) -> Odds:
    """Give up if it would take over `most` ways through a step, which mostly shows early."""
    engine, opening = game.engine, line_up(game, teams, options).position
    _check_players(players)
    seating = seat_players(game, players)
    if isinstance(engine, ProcedureEngine):
        most //= _COST_OF_PROCEDURES
    progress(_WORKING, 0, most)
    with blaming_the_engine(), _explaining(game, most):
        solution = _solve_checked(game, opening, seating, most, partial(progress, _WORKING))

    sides = [str(side) for side in engine.sides]
    wins = _totals(solution.endings, lambda ending: ending.winner)
    endings = _totals(solution.endings, lambda ending: ending.by)
    return Odds(
        fighters={side: _names(team) for side, team in zip(sides, teams, strict=True)},
        players=dict(zip(sides, cycle(players))),
        wins=dict.fromkeys(engine.winners, 0.0) | wins,
        endings=dict(sorted(endings.items(), key=lambda each: -each[1])),
        counter=engine.counter,
        length=solution.length,
        positions=solution.positions,
        ways=solution.ways,
    )


def _solve_checked(
    game: Game,
    opening: State[Any],
    seating: Seating,
    way_limit: int,
    report: Callable[[int, int], object],
) -> Solution:
    """Solve the match, and check the solver's assumptions if the engine is the user's."""
    solve_match = partial(solve, game.engine, opening, seating, way_limit, report)
    if not game.runs_its_own_code:
        return solve_match()
    sample = CallSample(game, opening, seating, "exact odds")
    sample.require_pure()
    solution = solve_match()
    # The solver has now run every branch, including any rare one that sets hidden state.
    sample.require_pure()
    ordered_purposes = set[str]()
    while found := sample.find_ordered_purposes(solution.ignored_fields) - ordered_purposes:
        ordered_purposes |= found
        solution = solve_match(ordered_purposes)
    return solution


def first_pairing(game: Game) -> list[Fighter]:
    return roster_to_pair(game)[: len(game.engine.sides)]


def _check_players(names: Sequence[str]) -> None:
    kinds = {name.partition(":")[0] for name in names}
    if HUMAN in kinds:
        raise UsageError(
            "odds need the chance of every choice, and a person's can't be known: "
            "name a computer player, such as sensible, or use `boutbook play`"
        )
    if SEARCH in kinds:
        raise TooLargeError(
            "The search player has no exact odds: each of its choices rests on thousands of dice "
            "that it imagines. Those of sensible, random, always:KIND and never:KIND can be found."
        )


@contextmanager
def _explaining(game: Game, most: int) -> Iterator[None]:
    too_large = f"{game.title} is too large for exact odds"
    try:
        yield
    except OverBudget:
        raise TooLargeError(
            f"{too_large}: it looks set to have over {most:,} ways to try."
        ) from None
    except TooManyPositions:
        raise TooLargeError(
            f"{too_large}: it looks set to have over {MOST_POSITIONS:,} positions."
        ) from None
    except EndlessWays:
        raise TooLargeError(
            f"{too_large}: within one step, something can be rolled or drawn again without end."
        ) from None
    except ProcedureError as error:
        raise TooLargeError(
            f"{too_large}: with some dice, the call at {error.origin} is made again without end."
        ) from None
    except TooManyWays:
        raise TooLargeError(f"{too_large}: one step can go over {MOST_WAYS:,} ways.") from None
    except Uncountable:
        raise TooLargeError(
            f"The sensible player of {game.title} has no exact odds: it draws on stream.fraction, "
            "which has too many values to try. Have it use happens, roll, pick, pick_best or "
            "pick_weighted: `stream.fraction() < 0.3` is `stream.happens(0.3)`."
        ) from None


def _totals(endings: Mapping[Ending, float], key: Callable[[Ending], str]) -> dict[str, float]:
    parts = defaultdict[str, list[float]](list)
    for ending, chance in endings.items():
        parts[key(ending)].append(chance)
    whole = fsum(endings.values())
    return {name: fsum(chances) / whole for name, chances in parts.items()}


def _names(team: Team) -> list[str]:
    return [each.name for each in ([team] if isinstance(team, Fighter) else team)]
