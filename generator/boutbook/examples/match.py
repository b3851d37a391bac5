"""A match that has been set up, and the record of what was played in it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from boutbook_engine import Event, Option, State
from boutbook_engine.engine import LONGEST_MATCH
from boutbook_engine.tables import Pick, RecordingTable, Roll, ScriptError, ScriptTable
from boutbook_engine.values import Value

from ..faults import UsageError, listed, suggest
from ..fighters.fighter import Fighter, for_engine
from ..load.document import describe
from ..load.engines import blaming_the_engine
from ..load.game import Game


@dataclass(frozen=True, slots=True)
class Step:
    before: State[Any]
    after: State[Any]
    events: Sequence[Event]
    answers: Sequence[Roll | Pick]


@dataclass(slots=True)
class Match:
    """A match, or a part of one, with all that has happened in it."""

    game: Game
    fighters: Mapping[str, Fighter]
    options: Mapping[str, int | str]
    """Those that were given. The rest have their defaults."""
    position: State[Any]
    steps: list[Step] = field(default_factory=list)

    @classmethod
    def set_up(
        cls,
        game: Game,
        fighters: Mapping[str, Fighter],
        options: Mapping[str, int | str],
        *,
        rules: object = None,
    ) -> Match:
        """Bring the fighters to the opening state. `rules` stands in for the game's own."""
        engine, rules = game.engine, rules or game.engine_rules
        defaults = {name: each.default for name, each in options_of(game, rules).items()}
        seated = {seat: fighters[seat] for seat in engine.seats if seat in fighters}
        profiles = {seat: for_engine(game, fighter) for seat, fighter in seated.items()}
        with blaming_the_engine():
            opening = engine.opening(rules, profiles, {**defaults, **options})
        return cls(game, seated, options, opening)

    def fork(self) -> Match:
        """A match that goes on from here without touching this one."""
        return replace(self, position=self.position.copy(), steps=list(self.steps))

    def advance(self, table: RecordingTable) -> None:
        """Play one step, and record it even if the table cuts it short."""
        before = self.steps[-1].after if self.steps else self.position.copy()
        events, answers = len(table.events), len(table.answers)
        try:
            with blaming_the_engine():
                self.game.engine.advance(self.position, table)
        finally:
            after = self.position.copy()
            self.steps.append(Step(before, after, table.events[events:], table.answers[answers:]))

    def play_out(self) -> None:
        """Go on to the end, if no step on the way asks for a die or a choice."""
        trial, table = self.fork(), ScriptTable({}, {})
        with suppress(ScriptError):
            while trial.position.winner is None and len(trial.steps) < LONGEST_MATCH:
                trial.advance(table)
            if trial.position.winner is not None:
                self.position, self.steps = trial.position, trial.steps

    @property
    def billing(self) -> str:
        """Who fights whom."""
        sides = (
            listed(self.fighters[seat].name for seat in seats if seat in self.fighters)
            for seats in self.game.engine.sides.values()
        )
        return " against ".join(sides)

    @property
    def state(self) -> dict[str, Value]:
        """Every state key, as a script's `expect` writes it."""
        return self.game.engine.read(self.position)

    @property
    def events(self) -> list[dict[str, object]]:
        """What happened, as `replay --json` prints it."""
        return [event.to_json() for step in self.steps for event in step.events]


def answers_of(steps: Sequence[Step], seats: Sequence[str]) -> dict[str, dict[str, list[Any]]]:
    """The `choices` and `dice` of a script that plays these steps again."""
    answers = [answer for step in steps for answer in step.answers]
    choices = {s: [a.choice for a in answers if isinstance(a, Pick) and a.seat == s] for s in seats}
    dice = {s: [a.value for a in answers if isinstance(a, Roll) and a.seat == s] for s in seats}
    return {
        "choices": {seat: picks for seat, picks in choices.items() if picks},
        "dice": {seat: rolls for seat, rolls in dice.items() if rolls},
    }


def options_of(game: Game, rules: object = None) -> Mapping[str, Option]:
    """What the players may agree on before a match. `rules` stands in for the game's own."""
    with blaming_the_engine():
        return game.engine.options(rules or game.engine_rules)


def check_option(game: Game, name: str, value: object) -> None:
    """Raise `UsageError` unless the game has this option, and allows this value for it."""
    options = options_of(game)
    if name not in options:
        raise UsageError(f'{game.title} has no option "{name}"{suggest(name, options)}')
    allowed = options[name].allowed
    if type(value) is not type(options[name].default) or value not in allowed:
        span = f"{allowed[0]} to {allowed[-1]}" if isinstance(allowed, range) else None
        raise UsageError(
            f"the option {name} is {describe(value)}, but must be {span or listed(allowed, 'or')}"
        )
