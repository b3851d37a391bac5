"""Playing matches with an engine that may be at fault, and saying where."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from boutbook_engine import State
from boutbook_engine.tables import Pick, RandomTable

from ...examples.match import Match, Step
from ...examples.players import seat_players
from ...faults import BoutbookError, ContentError, listed, shortened
from ...load.game import Game

MOST_STEPS = 5000


class Foul(BoutbookError):
    """The engine did something that leaves a match unable to go on."""


class Umpire(RandomTable[State[Any]]):
    """Holds the engine's players to the choices that were offered."""

    def choose(self, seat: str, choices: Sequence[str], purpose: str) -> str:
        if not choices:
            raise Foul(f'{seat} must choose ("{purpose}") from nothing: always offer a way on')
        choice = super().choose(seat, choices, purpose)
        if choice not in choices:
            raise Foul(
                f'`sensible` answered "{choice}" for {seat} ("{purpose}"), but must pick one of '
                f"the question's choices: {shortened(listed(choices, 'or'), 200)}"
            )
        return choice


@dataclass(frozen=True, slots=True)
class Bout:
    """All that decides a match."""

    opening: Match
    players: Sequence[str]
    seed: int

    def _table(self, state: State[Any], *, listening: bool) -> Umpire:
        players = seat_players(self.opening.game, self.players)
        return Umpire(state, players, self.seed, listening=listening)

    def heard(self, *, until_flawed: bool = False) -> Match:
        """The match, with its events."""
        match, flaws = self.opening.fork(), self.opening.game.engine.flaws
        table = self._table(match.position, listening=True)
        for _ in range(MOST_STEPS):
            try:
                match.advance(table)
            except ContentError as error:
                raise Foul("\n".join((str(error), *told(match.game, match.steps[-1])))) from error
            if match.position.winner or (until_flawed and any(flaws(match.position))):
                return match
        raise self._endless()

    def unheard(self) -> tuple[State[Any], Umpire]:
        """Its last state, or else its first flawed one."""
        engine, state = self.opening.game.engine, self.opening.position.copy()
        table = self._table(state, listening=False)
        for _ in range(MOST_STEPS):
            try:
                engine.advance(state, table)
            except Exception:
                # Heard, the same match can tell which step it failed in.
                self.heard()
                raise
            if state.winner or any(engine.flaws(state)):
                return state, table
        raise self._endless()

    def _endless(self) -> Foul:
        return Foul(
            f"a match between {listed(self.players)} players is not over after {MOST_STEPS:,} "
            "steps: give the engine a `clock`, and see that its counter goes up"
        )


def told(game: Game, step: Step) -> Iterator[str]:
    """What was done in a step, and from where, in the form of a script's `start`."""
    for answer in step.answers:
        if isinstance(answer, Pick):
            yield f'    {answer.seat} chose "{answer.choice}"'
        else:
            yield f"    {answer.seat} rolled {answer.value} ({answer.purpose})"
    yield f"    start: {json.dumps(game.engine.read(step.before), default=str)}"


def differences(game: Game, one: State[Any], other: State[Any]) -> str:
    first, second = game.engine.read(one), game.engine.read(other)
    keys = [key for key in first if first[key] != second.get(key)]
    return listed(keys) or "a field that is not among the state keys"
