"""Playing on from the most promising states, until a passage meets an intent."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple

from boutbook_engine import State, Stream
from boutbook_engine.tables import Pick, Roll

from ..load.engines import blaming_the_engine
from ..load.game import Game
from .condition import Condition
from .expression import attributes_in
from .intent import Intent, Miss
from .match import Step
from .steering import Compass, Manner, SteeredTable

LONGEST_EXAMPLE = 400
"""A match that runs to more steps than this is given up."""

_SENSE_FIRST = 300
"""How many steps are played sensibly before anything is varied."""
_FRESH_SHARE = 0.3
"""The share of all steps that goes to new matches. The rest vary what looks promising."""
_CURIOSITY = 0.4
"""How often a lead is followed because it is new, however little it has to show."""
_FRESH = (
    Manner(),
    Manner(),
    Manner(steer=0.3),
    Manner(steer=1),
    Manner(stray=0.3),
    Manner(stray=1),
)
_VARIED = (
    Manner(),
    Manner(steer=0.8),
    Manner(stray=0.5),
    Manner(repeat=0.6),
    Manner(repeat=0.6, steer=0.8),
    Manner(repeat=0.8, stray=0.5),
)


@dataclass(frozen=True, slots=True)
class Ground:
    """Where play begins, and what counts as a passage from there."""

    state: State[Any]
    longest: int
    """The most steps that a passage may have."""
    anchored: bool = False
    """A passage begins at `state`, and not wherever it likes."""
    to_the_end: bool = False
    steps: Sequence[Step] = ()
    """Play that every passage begins with."""
    answers: Sequence[Roll | Pick] = ()
    """The first answers of the step after those."""


class Progress(NamedTuple):
    """How many conditions were met, and how near the next one came."""

    met: int
    miss: Miss | None

    @property
    def credit(self) -> float:
        return self.met + (self.miss.credit if self.miss else 0)


@dataclass(frozen=True, slots=True)
class _Trail:
    """All the play that led to a state."""

    state: State[Any]
    steps: tuple[Step, ...]
    begun: dict[int, int]
    """For each number of conditions met, the latest step from which that many have been."""
    before: _Trail | None = None


@dataclass(slots=True)
class _Lead:
    trail: _Trail
    credit: float
    tries: int = 0
    record: float = 0
    """The number that makes it a lead, if one does."""

    @property
    def promise(self) -> float:
        """It fades as the lead is followed, so that a dead end doesn't take the whole budget."""
        return self.credit - self.tries / 1000


class Explorer:
    """Keeps one lead for each way of coming near, and varies the play that led to it."""

    def __init__(self, game: Game, intent: Intent, ground: Ground) -> None:
        self._engine, self._intent, self._ground = game.engine, intent, ground
        self._stream, self._compass = Stream(0, "search"), Compass(intent.conditions)
        self._leads: dict[Progress, _Lead] = {}
        self._records: dict[tuple[int, str, int], _Lead] = {}
        self._watched = [_keys_read(self._engine.read(ground.state), c) for c in intent.conditions]
        self._root = _Trail(ground.state, (), {0: 0})
        self.spent = self._spent_afresh = 0
        """How many steps it has played."""
        for step in ground.steps:
            self._root = self._extended(self._root, step)

    @property
    def reached(self) -> list[Progress]:
        return list(self._leads)

    def explore(self) -> Iterator[Sequence[Step]]:
        """Play one more line, and give the passages in it that meet the intent."""
        stream, spent = self._stream, self.spent
        if not self._ground.answers and (passage := self._passage(self._root)):
            self.spent += 1
            yield passage
        elif spent < _SENSE_FIRST or self._spent_afresh < _FRESH_SHARE * spent or not self._leads:
            manner = Manner() if spent < _SENSE_FIRST else stream.pick(_FRESH)
            yield from self._play(self._root, LONGEST_EXAMPLE, manner, ())
            self._spent_afresh += self.spent - spent
        else:
            yield from self._vary(self._next_lead().trail)
        # A line that can't even begin must still use up the budget.
        self.spent = max(self.spent, spent + 1)

    def _next_lead(self) -> _Lead:
        leads = [*self._leads.values(), *self._records.values()]
        drawn = [self._stream.pick(leads) for _ in range(self._stream.roll(2 + len(leads) // 2))]
        curious = self._stream.fraction() < _CURIOSITY
        lead = max(drawn, key=lambda lead: -lead.tries if curious else lead.promise)
        lead.tries += 1
        return lead

    def _vary(self, trail: _Trail) -> Iterator[Sequence[Step]]:
        """Go back some steps, most often one, and play to a little beyond where the trail ended."""
        stream, fork = self._stream, trail
        for _ in range(stream.roll(stream.pick((1, 1, 2, 4, max(4, len(trail.steps)))))):
            if fork.before and len(fork.steps) > len(self._root.steps):
                fork = fork.before
        undone = trail.steps[len(fork.steps) :]
        earlier = [answer for step in undone for answer in step.answers]
        length = len(undone) + stream.pick((0, 0, 1, 3))
        return self._play(fork, length, stream.pick(_VARIED), earlier)

    def _play(
        self, trail: _Trail, length: int, manner: Manner, earlier: Sequence[Roll | Pick]
    ) -> Iterator[Sequence[Step]]:
        ground, conditions = self._ground, self._intent.conditions
        table = SteeredTable(self._engine.sensible, self._compass, self._stream, manner, earlier)
        limit = ground.longest if ground.anchored else LONGEST_EXAMPLE
        end = len(trail.steps) + length
        while trail.state.winner is None and len(trail.steps) < limit:
            met = max(trail.begun)
            if len(trail.steps) >= end and met < len(conditions):
                return
            state = trail.state.copy()
            table.begin_step(state, conditions[met:], ground.answers if trail is self._root else ())
            with blaming_the_engine():
                self._engine.advance(state, table)
            step = Step(trail.state, state, table.events, table.answers)
            self.spent += 1
            self._compass.learn(step)
            trail = self._extended(trail, step)
            if passage := self._passage(trail):
                yield passage
                return

    def _extended(self, trail: _Trail, step: Step) -> _Trail:
        """The trail with one more step, which becomes a lead for whatever progress it made."""
        ground, conditions, index = self._ground, self._intent.conditions, len(trail.steps)
        longer = _Trail(step.after, (*trail.steps, step), {}, trail)
        reading = self._intent.read(step)
        attempts = trail.begun if ground.anchored else trail.begun | {0: index}
        for already, began in attempts.items():
            if index - began >= ground.longest:
                continue
            places = reading.places(conditions[already:])
            met = already + len(places)
            longer.begun[met] = max(began, longer.begun.get(met, 0))
            miss = reading.miss(conditions[met], places) if met < len(conditions) else None
            self._keep(Progress(met, miss), longer)
            if miss:
                self._keep_records(Progress(met, miss), longer)
        return longer

    def _keep(self, progress: Progress, trail: _Trail) -> None:
        """A shorter trail is a better lead; but a longer one gets a turn, in case that is stuck."""
        lead = self._leads.setdefault(progress, _Lead(trail, progress.credit))
        if len(trail.steps) <= len(lead.trail.steps) or self._stream.fraction() < 0.1:
            lead.trail = trail

    def _keep_records(self, progress: Progress, trail: _Trail) -> None:
        """Follow the highest and lowest of each number that the next condition reads.

        Until `was.red.wounds > 11` holds, nothing else tells 10 wounds from none.
        """
        keys = self._watched[progress.met]
        values = self._engine.read(trail.state) if keys and not trail.state.winner else {}
        for key, sign in product(keys, (1, -1)):
            if isinstance(value := values.get(key), int | float):
                held = self._records.get((progress.met, key, sign))
                if held is None or (sign * value, progress.credit) > (held.record, held.credit):
                    lead = _Lead(trail, progress.credit, record=sign * value)
                    self._records[progress.met, key, sign] = lead

    def _passage(self, trail: _Trail) -> Sequence[Step]:
        began = trail.begun.get(len(self._intent.conditions))
        if began is None or (self._ground.to_the_end and trail.state.winner is None):
            return ()
        # A script stops when it is used up, so only a whole match can end by asking for nothing.
        last = trail.steps[began:] if self._ground.to_the_end else trail.steps[-1:]
        return trail.steps[began:] if any(step.answers for step in last) else ()


def _keys_read(state: Mapping[str, object], condition: Condition) -> list[str]:
    """The state keys that hold numbers, and that the condition's test seems to read."""
    read = attributes_in(condition.test) if condition.test else []
    numbers = [key for key, value in state.items() if type(value) in (int, float)]
    return [key for key in numbers if key.rpartition(".")[2] in read]
