"""What an example is meant to show, and how nearly a passage of play shows it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from boutbook_engine import Event, State
from boutbook_engine.tables import Pick, ScriptTable

from ..faults import ContentError
from ..load.game import Game
from ..load.sandbox import evaluate
from ..load.text import Source
from .condition import Condition, read_conditions
from .match import Step, answers_of
from .script import Script


class Moment(NamedTuple):
    step: int
    event: Event


class Miss(NamedTuple):
    """How near a step came to meeting a condition."""

    came: bool
    """Whether the event or the choice came at all."""
    held: tuple[bool, ...]
    """Which `and` parts of its test held."""

    @property
    def credit(self) -> float:
        """From 0 to under 1. The event or choice counts as two parts."""
        return (2 * self.came + sum(self.held)) / (2 + len(self.held) + 1)


class Intent:
    """A script's `shows`: conditions that must be met in this order, with anything between."""

    def __init__(self, game: Game, script: Script) -> None:
        self._game = game
        self.conditions = read_conditions(game, script)
        self._has_choices = any(condition.choice for condition in self.conditions)

    def meetings(self, steps: Sequence[Step]) -> Iterator[Moment]:
        """The event that meets each condition in turn, for as many as are met.

        For a choice or a state, it is the nearest event of that step, if the step has any.
        """
        for index, reading, place in self._meetings(steps):
            following = (each for each in reading.happenings[place:] if isinstance(each, Event))
            if events := steps[index].events:
                yield Moment(index, next(following, events[-1]))

    def first_unmet(self, steps: Sequence[Step]) -> Condition | None:
        met = len(list(self._meetings(steps)))
        return self.conditions[met] if met < len(self.conditions) else None

    def read(self, step: Step) -> Reading:
        return Reading(self._game, step, with_choices=self._has_choices)

    def _meetings(self, steps: Sequence[Step]) -> Iterator[tuple[int, Reading, int]]:
        met = 0
        for index, reading in enumerate(map(self.read, steps)):
            for place in reading.places(self.conditions[met:]):
                met += 1
                yield index, reading, place


class Reading:
    """A step as conditions see it: what happened in it, in order, between two states."""

    def __init__(self, game: Game, step: Step, *, with_choices: bool) -> None:
        self._game, self._step = game, step
        happened = _in_order(game, step) if with_choices else step.events
        self.happenings: list[Event | Pick | None] = [None, *happened, None]
        """A test of `was` alone is met at the first place, and a test of `now` at the last."""

    def places(self, conditions: Sequence[Condition]) -> list[int]:
        """Where each of the conditions is met in turn, for as many as are."""
        places: list[int] = []
        for condition in conditions:
            test, chances = condition.test, self._chances(condition, places)
            met = (at for at, own in chances if not test or evaluate(test, self._names | own))
            if (place := next(met, None)) is None:
                break
            places.append(place)
        return places

    def miss(self, condition: Condition, places: Sequence[int]) -> Miss:
        """How near the step came to a condition, after meeting others at these places."""
        misses = [
            Miss(True, self._held(condition, own)) for _, own in self._chances(condition, places)
        ]
        return max(misses, key=lambda miss: miss.credit, default=None) or Miss(
            False, self._held(condition, {})
        )

    def _chances(
        self, condition: Condition, places: Sequence[int]
    ) -> Iterator[tuple[int, dict[str, object]]]:
        """Each later place that is of the condition's kind, and the names that it brings."""
        if not condition.subject:
            if condition.reads_now:
                yield len(self.happenings) - 1, {}
            elif not any(places):
                yield 0, {}
            return
        for place in range(max(places, default=0) + 1, len(self.happenings)):
            match self.happenings[place]:
                case Event() as event if event.kind == condition.event:
                    yield place, event.values()
                case Pick(seat, choice) if condition.asks_for(seat, choice):
                    yield place, {"seat": seat, "choice": choice}

    def _held(self, condition: Condition, own: dict[str, object]) -> tuple[bool, ...]:
        if not condition.parts:
            return ()
        names = self._names | own
        return tuple(
            all(name in names for name in reads) and _holds_alone(part, names)
            for part, reads in condition.parts
        )

    @cached_property
    def _names(self) -> dict[str, object]:
        game, step = self._game, self._step
        was, now = nested_state(game, step.before), nested_state(game, step.after)
        return {"rules": game.rules, "was": was, "now": now}


def nested_state(game: Game, state: State[Any]) -> Mapping[str, Any]:
    """The state keys as an expression reads them: `red.crowd` is `crowd` within `red`."""
    return by_seat(game.engine.read(state))


def by_seat(values: Mapping[str, object]) -> dict[str, Any]:
    nested: dict[str, Any] = {}
    for key, value in values.items():
        seat, _, name = key.rpartition(".")
        (nested.setdefault(seat, {}) if seat else nested)[name] = value
    return nested


def _holds_alone(part: Source, names: Mapping[str, object]) -> bool:
    try:
        return bool(evaluate(part, names))
    except ContentError:
        # It may lean on a part before it, as in `enemy and was[enemy].out`.
        return False


def _in_order(game: Game, step: Step) -> list[Event | Pick]:
    """A step keeps its events and choices apart, so play it again to see how they interleave."""
    table = _Minutes(**answers_of([step], list(step.before.figures)))
    game.engine.advance(step.before.copy(), table)
    return table.happenings


class _Minutes(ScriptTable):
    def __init__(
        self, dice: Mapping[str, Sequence[int]], choices: Mapping[str, Sequence[str]]
    ) -> None:
        super().__init__(dice, choices)
        self.happenings: list[Event | Pick] = []

    def choose(self, seat: str, choices: Sequence[str], purpose: str) -> str:
        choice = super().choose(seat, choices, purpose)
        self.happenings.append(Pick(seat, choice))
        return choice

    def note(self, event: Event) -> None:
        self.happenings.append(event)
