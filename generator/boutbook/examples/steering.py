"""A table that leans towards what an example asks for, and otherwise plays sensibly."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from boutbook_engine import Player, Question, State, Stream, kind_of, random_player
from boutbook_engine.tables import Pick, RecordingTable, Roll

from .condition import Condition
from .expression import words_in
from .match import Step


class Manner(NamedTuple):
    """The chance of each way to answer. They are tried in this order, and then sense is."""

    repeat: float = 0
    """As it was answered in the play that is being varied."""
    steer: float = 0
    stray: float = 0


class Compass:
    """Learns which kinds of choice lead to the events asked for, and points to them."""

    def __init__(self, conditions: Sequence[Condition]) -> None:
        self._words = {c: words_in(c.test) if c.test else [] for c in conditions}
        self._tried: Counter[tuple[str, str]] = Counter()
        self._led_to: Counter[tuple[str, str, str | None]] = Counter()

    def learn(self, step: Step) -> None:
        for pick in step.answers:
            if isinstance(pick, Pick):
                tried = pick.seat, kind_of(pick.choice)
                self._tried[tried] += 1
                self._led_to.update({(*tried, event.kind): 1 for event in step.events})

    def point(self, aim: Condition, question: Question, stream: Stream) -> str:
        """A promising choice. One that has a word of the condition's in it counts for more."""
        kinds: dict[str, list[str]] = {}
        for choice in question.choices:
            kinds.setdefault(kind_of(choice), []).append(choice)
        worths = [self._worth(aim, question.seat, kind) for kind in kinds]
        family = stream.pick_weighted(list(kinds.values()), worths)
        return stream.pick_weighted(family, [self._echo(aim, choice) for choice in family])

    def _worth(self, aim: Condition, seat: str, kind: str) -> float:
        # A kind that was never tried seems sure to work, until it has been.
        rate = (self._led_to[seat, kind, aim.event] + 1) / (self._tried[seat, kind] + 1)
        return rate * rate * self._echo(aim, kind)

    def _echo(self, aim: Condition, choice: str) -> int:
        return 1 + 20 * sum(word in self._words[aim] for word in choice.split())


class SteeredTable(RecordingTable):
    """Answers one step after another. Whatever the manner, a choice that is asked for is made."""

    def __init__(
        self,
        sensible: Player[Any],
        compass: Compass,
        stream: Stream,
        manner: Manner,
        earlier: Iterable[Roll | Pick] = (),
    ) -> None:
        super().__init__(listening=True)
        self._sensible, self._compass = sensible, compass
        self._stream, self._manner = stream, manner
        self._earlier = list(earlier)

    def begin_step(
        self, state: State[Any], aims: Sequence[Condition], fixed: Sequence[Roll | Pick]
    ) -> None:
        """`aims` are the conditions still to meet, and `fixed` the step's first answers."""
        self._state, self._aims, self._fixed = state, list(aims), list(fixed)
        self.events, self.answers = [], []

    def roll(self, seat: str, faces: int, purpose: str) -> int:
        alike = (
            a for a in self._earlier if isinstance(a, Roll) and a[:3] == (seat, faces, purpose)
        )
        roll = self._recalled(next(alike, None))
        if not isinstance(roll, Roll):
            roll = Roll(seat, faces, purpose, self._stream.roll(faces))
        self.answers.append(roll)
        return roll.value

    def choose(self, seat: str, choices: Sequence[str], purpose: str) -> str:
        alike = (
            a
            for a in self._earlier
            if isinstance(a, Pick) and a.seat == seat and a.choice in choices
        )
        pick = self._recalled(next(alike, None))
        if not isinstance(pick, Pick):
            pick = Pick(seat, self._new_choice(Question(seat, choices, purpose)))
        self._aims = [aim for aim in self._aims[:1] if not aim.asks_for(*pick)] + self._aims[1:]
        self.answers.append(pick)
        return pick.choice

    def _recalled(self, earlier: Roll | Pick | None) -> Roll | Pick | None:
        if earlier:
            self._earlier.remove(earlier)
        if self._fixed:
            return self._fixed.pop(0)
        return earlier if earlier and self._stream.fraction() < self._manner.repeat else None

    def _new_choice(self, question: Question) -> str:
        stream, manner = self._stream, self._manner
        steered = self._aims and stream.fraction() < manner.steer
        # A later condition's choice may have to be made in the same step as the next one's.
        for aim in self._aims if steered else self._aims[:1]:
            asked = (
                [c for c in question.choices if aim.asks_for(question.seat, c)]
                if aim.choice
                else []
            )
            if asked and (steered or stream.fraction() >= manner.stray):
                sensible = self._sensible(self._state, question, stream)
                return sensible if sensible in asked else stream.pick(asked)
        if steered:
            return self._compass.point(self._aims[0], question, stream)
        player = random_player if stream.fraction() < manner.stray else self._sensible
        return player(self._state, question, stream)
