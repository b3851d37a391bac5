"""One thing that an example must show, checked against the names that its game has."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

from boutbook_engine import kind_of

from ..faults import Fault, Faults, Location, suggest
from ..load.game import Game
from ..load.text import Source
from .expression import names_in, parts_of, unknown_names
from .players import kinds_of_choice
from .script import Script


@dataclass(frozen=True)
class Condition:
    """It is about an event, or a choice, or else only the state."""

    event: str | None
    choice: str | None
    seat: str | None
    test: Source | None
    where: Location

    @property
    def subject(self) -> str:
        """The event or the choice, as messages name it."""
        if self.choice:
            return f"{self.seat} chooses {self.choice}" if self.seat else f"choice {self.choice}"
        return self.event or ""

    @cached_property
    def parts(self) -> list[tuple[Source, list[str]]]:
        """Each `and` part of the test, and the names that it reads."""
        return [(part, names_in(part)) for part in parts_of(self.test)] if self.test else []

    @cached_property
    def reads_now(self) -> bool:
        return self.test is not None and "now" in names_in(self.test)

    def asks_for(self, seat: str, choice: str) -> bool:
        """Whether this is the choice that it names, or begins with those words."""
        return (
            self.choice is not None
            and self.seat in (None, seat)
            and f"{choice} ".startswith(f"{self.choice} ")
        )

    def __str__(self) -> str:
        return " where ".join(filter(None, [self.subject, self.test.text if self.test else ""]))


def read_conditions(game: Game, script: Script) -> list[Condition]:
    """A script's `shows`. It raises every name in them that the game doesn't have."""
    document, conditions, faults = script.document, [], Faults()
    for index, shown in enumerate(script.says.shows):
        test = document.source("shows", index, "where") if shown.where else None
        choice = shown.choice and " ".join(shown.choice.split())
        condition = Condition(shown.event, choice, shown.seat, test, document.where("shows", index))
        for key, problem in _slips(game, script, condition):
            faults.add(document.where("shows", index, key), problem)
        with faults.caught():
            if test and (names := _names_for(game, script, condition)):
                faults.extend(Fault(test.where, each) for each in unknown_names(test, names))
        conditions.append(condition)
    faults.raise_any()
    return conditions


def _slips(game: Game, script: Script, condition: Condition) -> Iterator[tuple[str, str]]:
    event, choice, seat = condition.event, condition.choice, condition.seat
    if not (event or choice or condition.test):
        yield "event", "this asks for nothing: give it an `event`, a `choice` or a `where`"
    if event and choice:
        yield "choice", "a condition has an `event` or a `choice`: make two conditions of these"
    if event and event not in (events := [each.kind for each in game.engine.events]):
        yield "event", f'there is no event "{event}"{suggest(event, events)}'
    if choice and (kind := kind_of(choice)) not in (kinds := kinds_of_choice(game)):
        yield "choice", f'there is no kind of choice "{kind}"{suggest(kind, kinds)}'
    if seat and not choice:
        yield "seat", "`seat` says who makes a `choice`: for anything else, use `where`"
    elif seat and seat not in script.says.fighters:
        yield (
            "seat",
            f'there is no seat "{seat}" in this script{suggest(seat, script.says.fighters)}',
        )


def _names_for(game: Game, script: Script, condition: Condition) -> dict[str, Any] | None:
    """All that its test may read, with the state's keys; or None if its event is unknown."""
    engine = game.engine
    own = ["choice", "seat"] if condition.choice else []
    if condition.event:
        event = next((each for each in engine.events if each.kind == condition.event), None)
        if event is None:
            return None
        own = [field.name for field in fields(event)]
    figures = dict.fromkeys(script.says.fighters, dict.fromkeys(engine.figure_keys))
    state = dict.fromkeys(["winner", "by", *engine.state_keys]) | figures
    return {"rules": None, "was": state, "now": state} | dict.fromkeys(own)
