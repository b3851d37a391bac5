"""A match in which people make some of the choices, and may take them back."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from boutbook_engine import Question, Stream
from boutbook_engine.tables import BadChoice, ScriptTable

from .match import Match, answers_of
from .players import HUMAN, SENSIBLE, seat_players, table_for
from .purity import require_searchable

_SEEDS = 2**53


@dataclass(frozen=True, slots=True)
class Turn:
    """A choice that waits for a person."""

    match: Match
    """Its last step is played only as far as this choice."""
    question: Question
    hidden: bool
    """Whether a person on another side chooses at the same time, and mustn't learn the answer."""
    follows: int
    """How many dice and choices of the step came before. Secret choices are made together."""


class Made(NamedTuple):
    turn: Turn
    choice: str
    at: Match
    """As it was when the step began."""


class Sitting:
    """Plays on from a match, a step at a time, and stops wherever a person has a real choice.

    A step that stops is played again from its start once the choice is made. Each step has a seed
    of its own, so it brings the same dice every time, and no earlier one need be played again.
    """

    def __init__(self, match: Match, players: Sequence[str], seed: int) -> None:
        engine = match.game.engine
        stand_ins = [SENSIBLE if name == HUMAN else name for name in players]
        self._computers, self._seed = seat_players(match.game, stand_ins), seed
        require_searchable(match.game, match.position, self._computers)
        sides = [s for i, s in enumerate(engine.sides) if players[i % len(players)] == HUMAN]
        self.people = [seat for seat in match.fighters if engine.seats[seat] in sides]
        self.match = match
        """It holds only whole steps."""
        self._made: list[Made] = []
        self._waiting: Turn | None = None
        self._first = 0

    def advance(self) -> Turn | None:
        """Play one step, or say which choice it waits for."""
        self._waiting = self._attempt(standing_in=False)
        return self._waiting

    def choose(self, choice: str) -> None:
        """Answer the turn that `advance` gave."""
        assert self._waiting
        self._made.append(Made(self._waiting, choice, self.match))
        self._waiting = None

    @property
    def can_undo(self) -> bool:
        return bool(self._made)

    def undo(self) -> list[Made]:
        """Take back the last choice, and any made secretly with it, which may have been seen."""
        if not self._made:
            return []
        last = self._made[-1]
        taken = [m for m in self._made if m.at is last.at and m.turn.follows == last.turn.follows]
        del self._made[-len(taken) :]
        self.match, self._waiting = last.at, None
        self._first = min(self._first, len(self.match.steps))
        return taken

    def mark(self) -> None:
        """Have the recording begin with the step that is being played."""
        self._first = len(self.match.steps)

    def cut(self) -> None:
        """Forget the steps that came after that of the last choice."""
        if self._made and (at := self._made[-1].at) is not self.match:
            steps = self.match.steps[: len(at.steps) + 1]
            self.match = replace(at, position=steps[-1].after.copy(), steps=steps)
            self._waiting = None

    def round_off(self) -> bool:
        """Have `sensible` finish a step that is under way, and say whether one was.

        A script holds whole steps. One in which nothing has been rolled or shown is left out.
        """
        under_way = self._waiting.follows if self._waiting else self.made_in_this_step()
        if under_way:
            self._waiting = self._attempt(standing_in=True)
        return bool(under_way)

    @property
    def recording(self) -> Match:
        """The whole steps since the mark."""
        return replace(self.match, steps=self.match.steps[self._first :])

    def made_in_this_step(self) -> list[str]:
        return [made.choice for made in self._made if made.at is self.match]

    def _attempt(self, *, standing_in: bool) -> Turn | None:
        trial, made = self.match.fork(), self.made_in_this_step()

        def person(state: object, question: Question, stream: Stream) -> str:
            if len(question.choices) == 1:
                return question.choices[0]
            if made:
                return made.pop(0)
            if standing_in:
                return self._computers[question.seat](state, question, stream)
            raise BadChoice(question.seat, 0, question.purpose, None, question.choices)

        players = self._computers | dict.fromkeys(self.people, person)
        seed = Stream(self._seed, f"step/{len(trial.steps)}").roll(_SEEDS)
        table = table_for(trial.game.engine, trial.position, players, seed, listening=True)
        try:
            trial.advance(table)
        except BadChoice as unanswered:
            question = Question(unanswered.seat, unanswered.legal, unanswered.purpose)
            return self._turn(trial, question)
        self.match = trial
        return None

    def _turn(self, trial: Match, question: Question) -> Turn:
        """A player isn't told that a choice is secret, so the step is watched once more."""
        watcher = _Watcher(**answers_of(trial.steps[-1:], list(trial.fighters)))
        with suppress(BadChoice):
            self.match.fork().advance(watcher)
        sides = {trial.game.engine.seats[seat] for seat in watcher.together if seat in self.people}
        follows = watcher.before_secret if watcher.together else len(watcher.answers)
        return Turn(trial, question, len(sides) > 1, follows)


class _Watcher(ScriptTable):
    """Knows who was choosing in secret when its answers ran out."""

    together: Sequence[str] = ()
    before_secret = 0

    def choose_in_secret(self, offers: Mapping[str, Sequence[str]], purpose: str) -> dict[str, str]:
        self.together, self.before_secret = list(offers), len(self.answers)
        picks = super().choose_in_secret(offers, purpose)
        self.together = ()
        return picks
