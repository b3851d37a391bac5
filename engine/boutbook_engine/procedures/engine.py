"""Making an engine of a program, in which the sides take turns."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, make_dataclass
from typing import Any

from ..engine import TIME, Clock, Engine
from ..events import Event, MatchEnded
from ..players import random_player
from ..scene import Scene, Track
from ..table import Table
from .events import Changed, LookedUp, Rolled, Turn, named
from .language import Change, End, LookUp, Names, ProcedureError, Program, Roll, Store, flattened
from .performance import Performance
from .state import Figure, Position, names_for, names_for_bounds, rival_of


@dataclass(frozen=True, kw_only=True)
class ProcedureEngine(Engine[dict[str, Any], dict[str, Any], Position]):
    referee: Referee


def engine_of(program: Program) -> ProcedureEngine:
    referee = Referee(program)
    return ProcedureEngine(
        referee=referee,
        rules=dict[str, Any],
        fighter=dict[str, Any],
        sides={side: (side,) for side in program.sides},
        state_keys=("round", "turn", *program.shared),
        figure_keys=tuple(program.values),
        events=(Turn, *referee.events.values(), MatchEnded),
        choice_kinds=lambda rules: program.turn if len(program.turn) > 1 else (),
        endings=(*_endings(program), TIME),
        clock=Clock(
            limit=lambda position: program.rounds({"rules": position.rules}),
            at_rest=lambda position: position.turn == program.sides[0],
        ),
        opening=lambda rules, fighters, options: referee.opening(rules, fighters),
        step=referee.take_turn,
        flaws=referee.flaws,
        sensible=random_player,
        scene=referee.scene,
    )


class Referee:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.events = dict(reversed(list(_events(program))))
        self._figure = _with_values(Figure, program.values)
        self._position = _with_values(Position, program.shared)

    def blank(self, rules: Names, fighters: Mapping[str, Names]) -> Position:
        """A position whose values are all unknown."""
        figures = {seat: self._figure(stats=stats) for seat, stats in fighters.items()}
        position: Position = self._position(
            figures=figures, rules=rules, turn=self.program.sides[0]
        )
        return position

    def opening(self, rules: Names, fighters: Mapping[str, Names]) -> Position:
        program, position = self.program, self.blank(rules, fighters)
        for name, store in program.shared.items():
            setattr(position, name, store.start({"rules": rules}))
        for name, store in program.values.items():
            for seat, figure in position.figures.items():
                setattr(figure, name, store.start(names_for_bounds(program, position, seat)))
        for store, problem in self._out_of_bounds(position):
            raise ProcedureError(store.origin, f"at the start, {problem}")
        return position

    def take_turn(self, position: Position, table: Table) -> None:
        """A side that can do nothing misses its turn."""
        program, seat = self.program, position.turn
        position.round += (opens_round := seat == program.sides[0])
        position.turn = rival_of(program, seat)
        names, has_choice = names_for(program, position, seat), len(program.turn) > 1
        tests = {name: program.procedures[name].when for name in program.turn}
        if not (allowed := [name for name, test in tests.items() if test is None or test(names)]):
            return
        action = table.choose(seat, allowed, "turn") if has_choice else allowed[0]
        if table.listening:
            table.note(
                Turn(
                    rule=program.procedures[action].rule,
                    seat=seat,
                    round=position.round,
                    action=action,
                    chosen=has_choice,
                    opens_round=opens_round,
                )
            )
        Performance(program, position, table, self.events).run(action, seat, {})

    def flaws(self, position: Position) -> Iterator[str]:
        program = self.program
        if position.turn not in program.sides:
            yield f"turn is {position.turn}, but must be {' or '.join(program.sides)}"
        if position.round < 0:
            yield "round can't be under 0"
        yield from (problem for _, problem in self._out_of_bounds(position))

    def _out_of_bounds(self, position: Position) -> Iterator[tuple[Store, str]]:
        program = self.program
        for seat in position.figures:
            names, values = (
                each(program, position, seat) for each in (names_for_bounds, names_for)
            )
            for name, store in {**program.values, **program.shared}.items():
                key, value = name if name in program.shared else f"{seat}.{name}", values[name]
                if value < (least := store.least(names)):
                    yield store, f"{key} is {value}, but is never under {least}"
                if store.most and value > (most := store.most(names)):
                    yield store, f"{key} is {value}, but is never over {most}"

    def scene(self, position: Position) -> Scene:
        tracks = []
        for seat, figure in position.figures.items():
            names = names_for_bounds(self.program, position, seat)
            for name, store in self.program.values.items():
                most = store.most(names) if store.most else store.start(names)
                tracks.append(Track(name, seat, getattr(figure, name), most))
        return Scene(None, tracks=tuple(tracks))


def _endings(program: Program) -> Iterator[str]:
    for procedure in program.procedures.values():
        if any(isinstance(step, End) for step in flattened(procedure.steps)):
            yield procedure.rule


def _events(program: Program) -> Iterator[tuple[str, type[Event]]]:
    for procedure in program.procedures.values():
        for step in flattened(procedure.steps):
            if isinstance(step, Roll | LookUp):
                family = Rolled if isinstance(step, Roll) else LookedUp
                yield step.name, named(family, step.name, procedure.rule)
            elif isinstance(step, Change):
                yield step.value, named(Changed, step.value, procedure.rule)


def _with_values(base: type, names: Mapping[str, object]) -> Any:
    values = [(name, int, field(default=None)) for name in names]
    return make_dataclass(base.__name__, values, bases=(base,), kw_only=True)
