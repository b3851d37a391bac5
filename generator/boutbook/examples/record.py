"""How an example played, in the form that is approved and kept: `approved/NAME.json`."""

import json
from collections.abc import Collection, Iterator, Mapping
from typing import Any, NamedTuple, Self
from zlib import crc32

from pydantic import model_validator

from boutbook_engine import State
from boutbook_engine.tables import Roll

from ..faults import listed
from ..fighters.schema import Field, Kind, read_schema
from ..load import rules
from ..load.engines import AnyEngine
from ..load.validation import Format, Model
from ..load.versions import FORMAT
from .match import Match
from .script import Script

_OF_A_ROLL = {"seat": str, "faces": int, "for": str}
_DECIMALS = 4
"""Of a state's fractions. The last digits of a sine differ from one machine to another."""


class _Step(Model):
    events: int
    """How many of the events are this step's."""
    sets: dict[str, Any]


class RecordedStep(NamedTuple):
    was: Mapping[str, Any]
    now: Mapping[str, Any]
    events: list[dict[str, Any]]


class Record(Model):
    format: Format = FORMAT
    script: str
    """A checksum, which tells an author's edit of the script from a change in the rules."""
    reads: dict[str, Any]
    """The rule values that the example looked at."""
    stats: dict[str, Any]
    """The fighters, by seat and field, without their names and other text."""
    start: dict[str, Any]
    rolls: list[dict[str, Any]]
    """What each die was rolled for."""
    events: list[dict[str, Any]]
    steps: list[_Step]

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if not all(isinstance(event.get("event"), str) for event in self.events):
            raise ValueError("events: one of them has no kind")
        if not all(
            isinstance(r.get(k), kind) for r in self.rolls for k, kind in _OF_A_ROLL.items()
        ):
            raise ValueError(f"rolls: each needs its {listed(_OF_A_ROLL)}")
        return self

    def play(self) -> tuple[object, ...]:
        """All that a reader could see of it. While this stays the same, the example is current."""
        return self.start, self.rolls, self.events, self.steps

    def each_step(self) -> Iterator[RecordedStep]:
        was, first = self.start, 0
        for step in self.steps:
            now = was | step.sets
            yield RecordedStep(was, now, self.events[first : first + step.events])
            was, first = now, first + step.events


def record_of(match: Match, script: Script, reads: Collection[str]) -> Record:
    game, steps = match.game, match.steps
    states = [plain_state(game.engine, s) for s in (steps[0].before, *(e.after for e in steps))]
    rolls = [answer for step in steps for answer in step.answers if isinstance(answer, Roll)]
    return Record(
        script=checksum(script),
        reads={k: v for k, v in rules.flat(game.rules_document).items() if k in reads},
        stats={
            f"{seat}.{key}": value
            for seat, fighter in match.fighters.items()
            for key, value in stats_of(game.once(read_schema).record, fighter.values)
        },
        start=states[0],
        rolls=[{"seat": str(r.seat), "faces": r.faces, "for": r.purpose} for r in rolls],
        events=match.events,
        steps=[
            _Step(events=len(step.events), sets={k: v for k, v in now.items() if was[k] != v})
            for step, was, now in zip(steps, states, states[1:], strict=False)
        ],
    )


def checksum(script: Script) -> str:
    played = script.says.model_dump(include={"fighters", "options", "start", "choices", "dice"})
    return f"{crc32(json.dumps(played, sort_keys=True).encode()):08x}"


def stats_of(record: Field, values: Mapping[str, Any]) -> Iterator[tuple[str, object]]:
    """A fighter's fields by dotted key, without its name and other text."""
    for name, field in record.fields.items():
        if field.kind is Kind.RECORD and values[name]:
            yield from ((f"{name}.{key}", value) for key, value in stats_of(field, values[name]))
        elif field.kind is not Kind.TEXT and values[name] is not None:
            yield name, values[name]


def plain_state(engine: AnyEngine, state: State[Any]) -> dict[str, Any]:
    text = json.dumps(engine.read(state))
    plain: dict[str, Any] = json.loads(text, parse_float=lambda f: round(float(f), _DECIMALS))
    return plain
