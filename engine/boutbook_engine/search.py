"""A player for any game, who tries each choice by playing the match out in its head.

It is never shown the real dice, or a secret pick. It has a copy of the step's opening state, and
the answers that everybody has seen since.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .chance import Stream
from .engine import Engine
from .players import Player, Question, random_player
from .playouts import Lore, Luck, Playout, Record, by_kind
from .state import DRAW, State
from .tables import RandomTable, RecordingTable

PLAYOUTS = 200
STEPS_A_PLAYOUT = 25
"""A longer playout counts as several, so that a choice takes about as long in any game."""
HORIZON = 500
"""In steps. A playout that is still going then counts as drawn."""
HASTE = 30
"""A result that is this many steps away counts half."""
SURE = 30
"""A choice that wins on the spot this many times running is taken without more thought."""
PATIENCE = 200
"""In choices. With no clock, careful players might wait for ever, so after these it is careless."""
TRUST = 20
"""How many playouts a kind's record is worth."""
MEMORY = 20
"""About how many playouts the usual score and length are averaged over."""


@dataclass(frozen=True, slots=True)
class Search:
    """Stands for the search player among a table's players. A `SearchTable` does its thinking."""

    playouts: int = PLAYOUTS

    def __call__(self, state: object, question: Question, stream: Stream) -> str:
        raise TypeError("the search player can only play at a SearchTable")


@dataclass(slots=True)
class _Seen:
    """All that is public about the step that is being played."""

    opening: State[Any]
    answers: list[int | str] = field(default_factory=list)


class SearchTable(RecordingTable):
    """Plays as a `RandomTable` does, and keeps what search players need to resume the step."""

    def __init__(
        self,
        engine: Engine[Any, Any, Any],
        state: State[Any],
        players: Mapping[str, Player[Any]],
        seed: int,
        *,
        listening: bool = False,
    ) -> None:
        super().__init__(listening=listening)
        self._state, self._seen = state, _Seen(state.copy())
        sides = engine.seats
        lore = {side: Lore(sides) for side in engine.sides}
        seated = {
            seat: _Searcher(engine, self._seen, lore[sides[seat]], sides[seat], player.playouts)
            for seat, player in players.items()
            if isinstance(player, Search)
        }
        self._real = RandomTable(state, {**players, **seated}, seed, listening=listening)
        self.answers = self._real.answers

    def step_begins(self) -> None:
        self._seen.opening, self._seen.answers = self._state.copy(), []

    def roll(self, seat: str, faces: int, purpose: str) -> int:
        value = self._real.roll(seat, faces, purpose)
        self._seen.answers.append(value)
        return value

    def choose(self, seat: str, choices: Sequence[str], purpose: str) -> str:
        choice = self._real.choose(seat, choices, purpose)
        self._seen.answers.append(choice)
        return choice

    def choose_in_secret(self, offers: Mapping[str, Sequence[str]], purpose: str) -> dict[str, str]:
        picks = self._real.choose_in_secret(offers, purpose)
        self._seen.answers += (picks[seat] for seat in offers)
        return picks


class _Outcome(NamedTuple):
    score: float
    """From 1 for a win at once to -1 for a loss at once."""
    steps: int
    tried: Sequence[Record]


@dataclass(slots=True)
class _Candidate:
    """Choices that share their playouts."""

    choices: Sequence[str]
    record: Record | None = None
    score: float = 0

    def promise(self) -> float:
        return self.score + (TRUST * self.record.worth if self.record else 0)


@dataclass(slots=True)
class _Searcher:
    """One seat's search player, for one match."""

    engine: Engine[Any, Any, Any]
    seen: _Seen
    lore: Lore
    side: str
    playouts: int
    choices_made: int = 0
    outcomes_seen: int = 0
    usual_score: float = 0
    usual_steps: float = 0

    def __call__(self, state: object, question: Question, stream: Stream) -> str:
        seat, choices, _ = question
        if len(choices) == 1:
            return choices[0]
        self.choices_made += 1
        if self.engine.clock is None and self.choices_made > PATIENCE:
            return random_player(None, question, stream)
        for choice in choices:
            if all(self._play(seat, choice, Luck(stream), 1).score > 0 for _ in range(SURE)):
                return choice
        if not self.outcomes_seen:
            self._learn(self._play(seat, stream.pick(choices), Luck(stream), HORIZON))
        playouts = int(self.playouts * min(1, STEPS_A_PLAYOUT / self.usual_steps))
        return self._weigh(question, playouts, stream)

    def _weigh(self, question: Question, playouts: int, stream: Stream) -> str:
        """Find the best kind of choice, and then the best choice of that kind."""
        seat, choices, purpose = question
        kinds, groups = by_kind(tuple(choices))
        rivals = [
            _Candidate([choices[place] for place in places], record)
            for places, record in zip(groups, self.lore.records(seat, purpose, kinds), strict=True)
        ]
        for_kinds = playouts if len(kinds) == len(choices) else playouts * 2 // 3
        kind = self._best(seat, _shuffled(rivals, stream), for_kinds, stream)

        left = playouts - for_kinds if len(kinds) > 1 else playouts
        # Halving takes at least two playouts a candidate, so a big kind is only sampled.
        sample = _shuffled(kind.choices, stream)[: max(2, left // 3)]
        return self._best(seat, [_Candidate([each]) for each in sample], left, stream).choices[0]

    def _best(
        self, seat: str, candidates: list[_Candidate], playouts: int, stream: Stream
    ) -> _Candidate:
        """Try them all with the same luck, drop the worse half, and so on. Ties go to the first."""
        while len(candidates) > 1:
            halvings = (len(candidates) - 1).bit_length()
            for _ in range(max(1, playouts // (halvings * len(candidates)))):
                luck = Luck(stream)
                for candidate in candidates:
                    outcome = self._play(seat, stream.pick(candidate.choices), luck, HORIZON)
                    candidate.score += outcome.score
                    self._learn(outcome)
                playouts -= len(candidates)
            ranked = sorted(candidates, key=_Candidate.promise, reverse=True)
            candidates = ranked[: (len(ranked) + 1) // 2]
        return candidates[0]

    def _play(self, seat: str, choice: str, luck: Luck, horizon: int) -> _Outcome:
        state, steps = self.seen.opening.copy(), 0
        table = Playout(self.seen.answers, seat, choice, luck, self.lore)
        while state.winner is None and steps < horizon:
            self.engine.advance(state, table)
            steps += 1
        sign = 0 if state.winner in (None, DRAW) else 1 if state.winner == self.side else -1
        return _Outcome(sign * HASTE / (HASTE + steps), steps, table.tried)

    def _learn(self, outcome: _Outcome) -> None:
        self.outcomes_seen += 1
        span = min(self.outcomes_seen, MEMORY)
        self.usual_score += (outcome.score - self.usual_score) / span
        self.usual_steps += (outcome.steps - self.usual_steps) / span
        gain = outcome.score - self.usual_score
        for record in outcome.tried:
            record.add(gain if record.side == self.side else -gain)


def _shuffled[T](items: Sequence[T], stream: Stream) -> list[T]:
    return sorted(items, key=lambda _: stream.fraction())
