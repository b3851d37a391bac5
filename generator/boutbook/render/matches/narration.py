"""`narration.yaml`: the words for each event."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any
from zlib import crc32

from markupsafe import Markup
from pydantic import BeforeValidator, Field

from boutbook_engine import Event, Handful, Sum, Term

from ...examples.intent import nested_state
from ...examples.match import Match, Step
from ...faults import ContentError, Fault, Faults, suggest
from ...load.document import Document
from ...load.sandbox import evaluate, evaluate_condition
from ...load.text import Source
from ...load.validation import Model, Text, validate
from ..fighter_view import cast_of
from ..templating.environment import Environment
from ..templating.numerals import number
from ..templating.prose import Drawn
from ..templating.words import Words
from .usual_narration import usual_narration

_Variants = Annotated[
    list[Text],
    Field(min_length=1),
    BeforeValidator(
        lambda value: value if isinstance(value, list) else [value],
        json_schema_input_type=Text | Annotated[list[Text], Field(min_length=1)],
    ),
]


class _Row(Model):
    label: Text
    """Its caption."""
    sum: str
    """One of the event's sums, or handfuls of dice."""
    note: Text | None = None
    """A remark on it."""
    verdict: Text | None = None
    """What came of it."""
    burst: bool = False
    """Whether its total is drawn in a burst."""
    when: Text | None = None
    """An expression. The row is drawn only if it holds."""


class _Entry(Model):
    say: _Variants
    """A sentence, or several to use in turn."""
    heading: Text | None = None
    """Starts a new passage, such as a round."""
    call: _Variants | None = None
    """What the commentator says."""
    rows: list[_Row] = []
    """Sums to draw in an example's box, in place of `say`."""
    then: Text | None = None
    """A sentence after those rows."""


class NarrationFile(Model):
    opening: Text | None = None
    """The first sentence of an example's box."""
    closing: Text | None = None
    """The last sentence of an example's box."""
    terms: dict[str, Text] = {}
    """Captions for the terms of sums."""
    events: dict[str, _Entry] = {}
    """The words for each kind of event."""


@dataclass(frozen=True, slots=True)
class Row:
    """A sum, to be drawn term by term."""

    label: Markup
    sum: Sum | Handful
    note: Markup
    verdict: Markup
    burst: bool


@dataclass(frozen=True, slots=True)
class Beat:
    """One event, ready to be told."""

    step: Step
    event: Event
    entry: Document
    names: dict[str, Any]
    turn: int
    """Goes up with each event of its kind, and picks among the variants."""

    def source(self, key: str) -> Source | None:
        value = self.entry.data.get(key)
        if isinstance(value, list):
            return self.entry.source(key, _in_turn(self.turn, *range(len(value))))
        return None if value is None else self.entry.source(key)


def _in_turn[T](turn: int, *variants: T) -> T:
    return variants[turn % len(variants)]


class Narrator:
    def __init__(self, environment: Environment, words: Words) -> None:
        self._environment, self._prose, self._words = environment, environment.prose, words
        self._game = environment.game
        self._document = self._game.document("narration.yaml").over(usual_narration(self._game))
        self._file = validate(NarrationFile, self._document)
        kinds, faults = [event.kind for event in self._game.engine.events], Faults()
        for kind in self._file.events:
            if kind not in kinds:
                problem = f'there is no event "{kind}"{suggest(kind, kinds)}'
                faults.add(self._document.where("events", kind), problem)
        faults.raise_any()
        self._entries = {kind: self._document.at("events", kind) for kind in self._file.events}

    def beats(self, match: Match) -> Iterator[Beat]:
        cast, told = self._cast(match), Counter[str]()
        # Each match starts at its own variant, so that a book's examples don't all sound alike.
        first = crc32(
            repr([step.events[0].to_json() for step in match.steps[:3] if step.events]).encode()
        )
        for step in match.steps:
            states = self._states(step, step)
            for event in step.events:
                turn = first + told[event.kind]
                names = cast | states | {"one_of": partial(_in_turn, turn), "event": event.kind}
                names |= event.values()
                yield Beat(step, event, self._entry(event.kind), names, turn)
                told[event.kind] += 1

    def sentence(self, match: Match, event: Mapping[str, Any], names: Mapping[str, Any]) -> str:
        """The plain `say` of an event that is given by its values, always in the same variant."""
        entry = self._entry(event["event"])
        source = entry.source("say", *([0] if isinstance(entry.data["say"], list) else []))
        known = self._cast(match) | {"one_of": partial(_in_turn, 0)}
        return self._prose.plain(source, {**known, **names, **event})

    def frame_sentence(self, match: Match, key: str, names: Mapping[str, Any]) -> str:
        """The plain `opening` or `closing`, for the states in `names`."""
        if not getattr(self._file, key):
            return ""
        return self._prose.plain(self._document.source(key), {**self._cast(match), **names})

    def passages(self, match: Match) -> list[list[Beat]]:
        """The beats in groups, each begun by one that has a `heading`: usually a round."""
        groups: list[list[Beat]] = []
        for beat in self.beats(match):
            if not groups or self.plain(beat, "heading"):
                groups.append([])
            groups[-1].append(beat)
        return groups

    def markup(self, beat: Beat, key: str) -> Markup:
        source = beat.source(key)
        return self._prose.inline(source, beat.names) if source else Markup()

    def plain(self, beat: Beat, key: str) -> str:
        source = beat.source(key)
        return self._prose.plain(source, beat.names) if source else ""

    def frame(self, match: Match, key: str) -> Markup:
        """The `opening` or the `closing` of a passage."""
        if not getattr(self._file, key):
            return Markup()
        names = self._cast(match) | self._states(match.steps[0], match.steps[-1])
        return self._prose.inline(self._document.source(key), names)

    def rows(self, beat: Beat) -> list[Row]:
        rows = []
        for index, spec in enumerate(self._file.events[beat.event.kind].rows):
            row = beat.entry.at("rows", index)
            if spec.when and not evaluate_condition(row.source("when"), beat.names):
                continue
            label, note, verdict = (
                self._prose.inline(row.source(key), beat.names) if getattr(spec, key) else Markup()
                for key in ("label", "note", "verdict")
            )
            total = evaluate(row.source("sum"), beat.names)
            if not isinstance(total, Sum | Handful):
                raise ContentError(Fault(row.where("sum"), f"{spec.sum} is not one of the sums"))
            rows.append(Row(label, total, note, verdict, spec.burst))
        return rows

    def caption(self, term: Term) -> str:
        """What to write under one number of a sum."""
        if term.of in self._file.terms:
            return self._prose.plain(self._document.source("terms", term.of), {"term": term})
        if self._words.has(key := f"procedures.terms.{term.of}") and self._game.procedures:
            return self._words.plain(key, term=term)
        return self._words.label(term.of)

    def untold(self) -> list[Fault]:
        """A fault for each kind of event that has no words."""
        kinds = (event.kind for event in self._game.engine.events)
        return [self._untold(kind) for kind in kinds if kind not in self._entries]

    def _untold(self, kind: str) -> Fault:
        problem = f'the event "{kind}" has no narration: add it under `events`'
        return Fault(self._document.where("events"), problem)

    def _entry(self, kind: str) -> Document:
        if kind not in self._entries:
            raise ContentError(self._untold(kind))
        return self._entries[kind]

    def _states(self, first: Step, last: Step) -> dict[str, Any]:
        game = self._game
        return {"was": nested_state(game, first.before), "now": nested_state(game, last.after)}

    def _cast(self, match: Match) -> dict[str, Any]:
        views = cast_of(match)
        calls = [view["short_name"] for view in views.values()]
        names = {
            seat: f"{call} ({self._words.label(seat)})" if calls.count(call) > 1 else call
            for seat, call in zip(views, calls, strict=True)
        }
        sides = self._game.engine.seats
        return {
            "fighters": views,
            "name": lambda seat: names[seat],
            "rival": lambda seat: next(other for other in views if sides[other] != sides[seat]),
            "working": self._working,
        }

    def _working(self, total: Sum | Handful) -> Drawn:
        """A sum, or a handful of dice, within a sentence."""
        if isinstance(total, Handful):
            dice = "".join(f"[{die}]" for die in total.dice)
            return Drawn(lambda: self._environment.call("handful", total, 3.9), dice)
        words = ""
        for term in total.terms:
            sign = (" − " if term.value < 0 else " + ") if words else "−" * (term.value < 0)
            value = number(abs(term.value))
            words += sign + (f"[{value}]" if term.faces else f"{value} ({self.caption(term)})")
        if len(total.terms) != 1:
            words = f"{words} = {number(total.total)}" if words else number(total.total)
        return Drawn(lambda: self._environment.call("inline_sum", total), words)
