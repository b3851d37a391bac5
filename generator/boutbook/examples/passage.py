"""Cutting a passage of play out as a script, and judging how well it would read."""

from collections.abc import Mapping, Sequence
from typing import Any

from boutbook_engine import Player, Question, State, Stream
from boutbook_engine.tables import ScriptError, ScriptTable

from .intent import Intent
from .match import Match, Step, answers_of

_STEP, _ODD_CHOICE, _SILENCE = 3, 1, 100
"""What each costs a reader, where an event costs 1."""
_ASKINGS = 3
"""A sensible player may mix its choices, so it is asked more than once."""


def start_of(usual: Match, position: State[Any]) -> dict[str, object]:
    """The state keys in which a position differs from the opening state."""
    opens, actual = usual.state, usual.game.engine.read(position)
    return {key: value for key, value in actual.items() if value != opens[key]}


def bulk(steps: Sequence[Step]) -> int:
    """How much there is to read. A passage without an event would print as an empty box."""
    return _STEP * len(steps) + (sum(len(step.events) for step in steps) or _SILENCE)


def cost(usual: Match, steps: Sequence[Step], intent: Intent, *, whole: bool) -> int | None:
    """Its bulk, and more for each choice that makes no sense.

    It is None if the passage doesn't play from its own `start`, as when an engine's state holds
    more than its state keys say.
    """
    match, engine = usual.fork(), usual.game.engine
    slots = engine.slots(match.position)
    for key, value in start_of(usual, steps[0].before).items():
        setattr(*slots[key], value)
    table = _Critic(match.position, engine.sensible, **answers_of(steps, list(usual.fighters)))
    try:
        while match.position.winner is None and table.unused():
            match.advance(table)
    except ScriptError:
        return None
    if whole:
        match.play_out()
    if table.unused() or intent.first_unmet(match.steps):
        return None
    return bulk(steps) + _ODD_CHOICE * table.odd_choices


class _Critic(ScriptTable):
    """Counts the scripted choices that the sensible player wouldn't make."""

    def __init__(
        self,
        state: State[Any],
        sensible: Player[Any],
        dice: Mapping[str, Sequence[int]],
        choices: Mapping[str, Sequence[str]],
    ) -> None:
        super().__init__(dice, choices)
        self._state, self._sensible, self._stream = state, sensible, Stream(0, "critic")
        self.odd_choices = 0

    def choose(self, seat: str, choices: Sequence[str], purpose: str) -> str:
        choice, question = super().choose(seat, choices, purpose), Question(seat, choices, purpose)
        answers = (self._sensible(self._state, question, self._stream) for _ in range(_ASKINGS))
        self.odd_choices += choice not in answers
        return choice
