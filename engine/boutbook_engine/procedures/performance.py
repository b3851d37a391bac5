"""Carrying out a procedure, step by step."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..events import Event
from ..state import DRAW, NOBODY
from ..table import Table
from .dice import Throw, throw
from .language import (
    Branch,
    Call,
    Change,
    End,
    LookUp,
    Names,
    ProcedureError,
    Program,
    Roll,
    Step,
    Total,
)
from .results import Band, Score
from .state import Position, names_for, names_for_bounds, rival_of

MOST_CALLS = 200
"""In one turn."""
DEEPEST = 30


@dataclass(slots=True)
class _Frame:
    seat: str
    rule: str
    results: dict[str, Any]
    depth: int = 0
    captions: Mapping[str, str] = field(default_factory=dict)


@dataclass(slots=True)
class Performance:
    """One procedure, and all that it calls."""

    program: Program
    position: Position
    table: Table
    events: Mapping[str, Callable[..., Event]] = field(default_factory=dict)
    until: Collection[str] = ()
    """Results that are all that is wanted. It stops as soon as it has them."""
    _calls: int = 0

    def run(self, procedure: str, seat: str, given: Names) -> dict[str, Any]:
        """What its own steps came to, by name."""
        frame = _Frame(seat, self.program.procedures[procedure].rule, dict(given))
        self._follow(self.program.procedures[procedure].steps, frame)
        return frame.results

    def _follow(self, steps: Sequence[Step], frame: _Frame) -> None:
        for step in steps:
            has_all = self.until and not frame.depth and all(n in frame.results for n in self.until)
            if self.position.winner or has_all:
                return
            names = names_for(self.program, self.position, frame.seat) | frame.results
            match step:
                case Roll():
                    self._follow(self._roll(step, frame, names), frame)
                case LookUp():
                    self._look_up(step, frame, names)
                case Change():
                    self._change(step, frame, names)
                case Branch():
                    self._follow(step.then if step.test(names) else step.otherwise, frame)
                case Call():
                    self._call(step, frame, names)
                case End():
                    self._end(step, frame)

    def _roll(self, step: Roll, frame: _Frame, names: Names) -> Sequence[Step]:
        """The steps that its outcome leads to."""
        own = throw(step.total, names, self.table, frame.seat, step.name, frame.captions)
        other: Throw | None = None
        target: int | None = None
        if isinstance(step.against, Total):
            rival = rival_of(self.program, frame.seat)
            other = throw(
                step.against, names, self.table, rival, f"against {step.name}", frame.captions
            )
            target = int(other.sum.total)
        elif step.against:
            target = step.against(names)

        total = int(own.sum.total)
        margin = 0 if target is None else total - target
        success = target is not None and margin >= step.must_beat
        frame.results[step.name] = Score(total, success, margin)
        self._note(
            step.name,
            frame,
            seat=frame.seat,
            roll=own.sum,
            total=total,
            dice=own.handful,
            rerolled=own.rerolled,
            dropped=own.dropped,
            target=target,
            against=other and other.sum,
            rival_dice=other and other.handful,
            must_beat=step.must_beat,
            success=success,
            margin=margin,
        )
        return step.success if success else step.failure

    def _look_up(self, step: LookUp, frame: _Frame, names: Names) -> None:
        rows, number = step.table(names), step.number(names)
        *upper, last = rows
        band = next((name for name in upper if number <= rows[name]["up_to"]), last)
        frame.results[step.name] = Band(band, rows[band])
        self._note(step.name, frame, seat=frame.seat, number=number, band=band)

    def _change(self, step: Change, frame: _Frame, names: Names) -> None:
        program, position, shared = self.program, self.position, step.value in self.program.shared
        seat = rival_of(program, frame.seat) if step.of_rival else frame.seat
        holder = position if shared else position.figures[seat]
        if (before := getattr(holder, step.value)) is None:
            return
        store = (program.shared if shared else program.values)[step.value]
        if not (amount := step.amount(names)) and not step.replaces:
            return
        after = amount if step.replaces else before + amount
        owners = names_for_bounds(program, position, seat)
        if after > before and store.most:
            after = min(after, store.most(owners))
        after = max(after, store.least(owners))
        setattr(holder, step.value, after)
        self._note(step.value, frame, seat=seat, shared=shared, before=before, after=after)

    def _call(self, step: Call, frame: _Frame, names: Names) -> None:
        self._calls += 1
        if self._calls > MOST_CALLS or frame.depth >= DEEPEST:
            limit = f"{DEEPEST} deep" if frame.depth >= DEEPEST else f"{MOST_CALLS} times in a turn"
            problem = f"procedures have been called {limit}, which is the limit: what stops them?"
            raise ProcedureError(step.origin, problem)
        procedure = self.program.procedures[step.procedure]
        seat = rival_of(self.program, frame.seat) if step.by_rival else frame.seat
        given = {name: formula(names) for name, formula in step.given.items()}
        captions = {name: frame.captions.get(each, each) for name, each in step.captions.items()}
        inner = _Frame(seat, procedure.rule, given, frame.depth + 1, captions)
        self._follow(procedure.steps, inner)

    def _end(self, end: End, frame: _Frame) -> None:
        rival = rival_of(self.program, frame.seat)
        winners = {End.WIN: frame.seat, End.LOSE: NOBODY if rival == frame.seat else rival}
        self.position.finish(self.table, winners.get(end, DRAW), frame.rule)

    def _note(self, kind: str, frame: _Frame, **values: object) -> None:
        if self.table.listening:
            self.table.note(self.events[kind](rule=frame.rule, **values))
