"""How much of an example's script is still valid under today's rules."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from boutbook_engine import Stream
from boutbook_engine.tables import BadDie, Pick, RandomTable, Roll, ScriptError, ScriptTable

from ..faults import ContentError
from .explorer import LONGEST_EXAMPLE
from .intent import Intent
from .match import Match, Step
from .script import Script
from .staging import lay_start

_TRIES = 40
"""How often new dice are rolled in among the old ones, in the hope of keeping the story."""
_SAMPLE = 1000
"""How many steps are played to see how high a number can go."""


class Opening(NamedTuple):
    """Whole steps, and then the first answers of one more."""

    steps: Sequence[Step]
    answers: Sequence[Roll | Pick]

    @property
    def size(self) -> int:
        return sum(len(step.answers) for step in self.steps) + len(self.answers)

    def first(self, count: int) -> Opening:
        """The opening, as far as so many answers go."""
        for index, step in enumerate(self.steps):
            if count < len(step.answers):
                return Opening(self.steps[:index], step.answers[:count])
            count -= len(step.answers)
        return Opening(self.steps, self.answers[:count])


def valid_start(usual: Match, script: Script) -> Match | None:
    """The match at the script's `start`, unless play could no longer come to that."""
    match = usual.fork()
    try:
        lay_start(match, script)
    except ContentError:
        return None
    return None if match.position.winner or _overtime(match) or _overfull(match, usual) else match


def valid_opening(
    start: Match, script: Script, rolls: Sequence[Mapping[str, Any]], intent: Intent
) -> Opening:
    """The script's answers, up to the first that no longer fits, with any new dice among them."""
    tried: list[tuple[bool, int, Opening]] = []
    for seed in range(_TRIES):
        table = _OldAnswers(script, rolls, Stream(seed, "new dice"))
        opening = _played(start.fork(), table)
        shown = intent.first_unmet(opening.steps) is None
        tried.append((shown, -table.left, opening))
        if not table.rolled_anew or (shown and not table.left):
            break
    return max(tried, key=lambda each: each[:2])[2]


def _played(match: Match, table: _OldAnswers) -> Opening:
    """Play up to the last old answer that fits, and to the end of its step if that can be."""
    whole = 0
    with suppress(ScriptError):
        while match.position.winner is None and table.left and whole < LONGEST_EXAMPLE:
            match.advance(table)
            whole += 1
    cut_short = match.steps[whole].answers if whole < len(match.steps) else ()
    opening = Opening(match.steps[:whole], cut_short)
    return opening.first(table.last_old) if table.left or cut_short else opening


class _OldAnswers(ScriptTable):
    """Gives a script's choices in order, and each of its dice for what it was rolled for before.

    A die that the rules didn't ask for before is rolled anew. Without a record of what a seat's
    dice were for, they are given in order.
    """

    def __init__(self, script: Script, rolls: Sequence[Mapping[str, Any]], stream: Stream) -> None:
        says = script.says
        super().__init__(says.dice, says.choices)
        self._stream = stream
        self._by_purpose: dict[str, dict[object, list[int]]] = {}
        for seat in says.fighters if rolls else ():
            dice = says.dice.get(seat, [])
            purposes = [roll.get("for") for roll in rolls if roll.get("seat") == seat]
            if len(purposes) == len(dice):
                piles = self._by_purpose[seat] = {}
                for purpose, die in zip(purposes, dice, strict=True):
                    piles.setdefault(purpose, []).append(die)
        self.left = sum(map(len, says.dice.values())) + sum(map(len, says.choices.values()))
        self.last_old = 0
        """How many answers had been given when the latest old one was."""
        self.rolled_anew = False

    def roll(self, seat: str, faces: int, purpose: str) -> int:
        if seat not in self._by_purpose:
            value = super().roll(seat, faces, purpose)
        elif pile := self._by_purpose[seat].get(purpose):
            if not 1 <= (value := pile.pop(0)) <= faces:
                raise BadDie(seat, 0, purpose, value, faces)
            self.answers.append(Roll(seat, faces, purpose, value))
        else:
            self.rolled_anew, value = True, self._stream.roll(faces)
            self.answers.append(Roll(seat, faces, purpose, value))
            return value
        self._count_old()
        return value

    def choose(self, seat: str, choices: Sequence[str], purpose: str) -> str:
        choice = super().choose(seat, choices, purpose)
        self._count_old()
        return choice

    def _count_old(self) -> None:
        self.left, self.last_old = self.left - 1, len(self.answers)


def _overtime(match: Match) -> bool:
    engine, state = match.game.engine, match.position
    if engine.clock is None:
        return False
    count: int = getattr(state, engine.counter)
    return count + engine.clock.at_rest(state) > engine.clock.limit(state)


def _overfull(match: Match, usual: Match) -> bool:
    """Whether a store, such as health, holds more than it opens with or sensible play gives it.

    An engine's `flaws` lets this pass where the rules set no maximum.
    """
    opens = usual.state
    over = {
        key: value
        for key, value in match.state.items()
        if type(value) is int and type(full := opens[key]) is int and 0 < full < value
    }
    players = dict.fromkeys(usual.fighters, usual.game.engine.sensible)
    sample = usual.fork()
    for seed in range(_SAMPLE):
        if not over:
            break
        sample = usual.fork() if sample.position.winner else sample
        sample.advance(RandomTable(sample.position, players, seed))
        now = sample.state
        over = {k: v for k, v in over.items() if not (type(n := now[k]) is int and n >= v)}
    return bool(over)
