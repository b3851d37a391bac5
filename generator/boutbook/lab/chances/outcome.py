"""An expression about how a situation went, and what it must wait for."""

from collections.abc import Mapping
from dataclasses import fields
from enum import Enum
from typing import Any, Self

from boutbook_engine import Event, State
from boutbook_engine.engine import TIME

from ...examples.expression import names_in, unknown_names
from ...examples.intent import nested_state
from ...examples.match import Match
from ...faults import Fault, Faults
from ...load.sandbox import evaluate
from ...load.text import Source
from ..experiments.endings import list_possible_endings
from .comparisons import list_allowed_strings, require_possible_values

_STATE = ("was", "now", "winner")


class _Never(int):
    """An event that never came. It is 0, and so is all within it."""

    def __getattr__(self, name: str) -> Self:
        if name.startswith(("_", "jinja_")):
            raise AttributeError(name)
        return self


def reserved_names(match: Match) -> list[str]:
    return ["rules", *_STATE, *_events(match)]


class Outcome:
    def __init__(self, source: Source, match: Match, names: Mapping[str, object]) -> None:
        """`match` is at the start, and `names` holds the rules and what the situation takes."""
        self._source, self._game = source, match.game
        events, was = _events(match), nested_state(match.game, match.position)
        known = {name: {each.name: None for each in fields(kind)} for name, kind in events.items()}
        known |= {"was": dict(was), "now": dict(was)}
        slips = unknown_names(source, {**names, "winner": None, **known})
        Faults(Fault(source.where, slip) for slip in slips).raise_any()

        require_possible_values(source, _get_domains(match, events))

        read = names_in(source)
        self._names = {**names, "was": was}
        self._reads_now = "now" in read
        self.events = {name: events[name].kind for name in read if name in events}
        """The kind of each event that it reads."""
        self.needs_the_end = self._reads_now or "winner" in read
        name, _, field = source.text.strip().partition(".")
        is_one_field = name in events and field in known[name]
        self._one_field = (events[name].kind, field) if is_one_field else None

    def value(self, first: Mapping[str, Event], state: State[Any]) -> Any:
        if self._one_field:
            # Most outcomes are this simple, and the sandbox would take as long as the step did.
            kind, field = self._one_field
            return _plain(getattr(first[kind], field)) if kind in first else False
        names: dict[str, object] = {**self._names, "winner": state.winner}
        for name, kind in self.events.items():
            names[name] = first.get(kind) or _Never()
        if self._reads_now:
            names["now"] = nested_state(self._game, state)
        return _plain(evaluate(self._source, names))


def _get_domains(match: Match, events: Mapping[str, type[Event]]) -> dict[str, list[str]]:
    """Get the strings that each dotted name can equal, for names that have a fixed set of them."""
    engine = match.game.engine
    annotations = {
        f"{name}.{field.name}": field.type
        for name, kind in events.items()
        for field in fields(kind)
    }
    for key, (record, attribute) in engine.slots(match.position).items():
        if field := getattr(record, "__dataclass_fields__", {}).get(attribute):
            annotations[f"was.{key}"] = annotations[f"now.{key}"] = field.type
    domains = {
        name: values
        for name, annotation in annotations.items()
        if (values := list_allowed_strings(annotation))
    }
    endings = [*match.game.once(list_possible_endings), TIME]
    for owner in ("was", "now", "match_ended"):
        domains |= {f"{owner}.winner": engine.winners, f"{owner}.by": endings}
    return domains | {"winner": engine.winners}


def _events(match: Match) -> dict[str, type[Event]]:
    return {each.kind.replace("-", "_"): each for each in match.game.engine.events}


def _plain(value: object) -> object:
    """What a table can list. Of an event, that is only whether it came."""
    match value:
        case Event():
            return True
        case _Never():
            return False
        case Enum():
            return value.value
        case list() | tuple():
            return tuple(map(_plain, value))
        case str() | int() | float() | None:
            return value
    raise TypeError("an outcome must come to true or false, a number or text")
