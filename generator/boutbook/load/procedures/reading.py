"""Making a program of `procedures.yaml`, and telling all that is wrong with it at once."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from boutbook_engine.procedures import language
from boutbook_engine.values import MOST_FACES

from ...faults import Faults, listed, suggest
from ..document import Document
from ..text import Source
from ..validation import validate
from . import format
from .formulas import (
    DICE,
    MOST_DICE,
    MOST_EXPLOSIONS,
    Bands,
    Condition,
    Dice,
    Formula,
    WholeNumber,
)

PROCEDURES_FILE = "procedures.yaml"
MOST_ROUNDS = 1000

_OF_DICE = ("faces", "reroll", "explode", "keep", "keep_lowest", "count")
_OF_TOTALS = ("add", "subtract", "target", "against", "ties", "success", "failure")
_KINDS = {
    "roll": (("dice",), (*_OF_DICE, *_OF_TOTALS)),
    "sum": ((), _OF_TOTALS),
    "look_up": (("table", "number"), ()),
    "change": ((), ("by", "to")),
    "if": (("then",), ("else",)),
    "call": ((), ("as", "with")),
    "end": ((), ()),
}
"""For each kind of step, the keys that it needs, and those that it may have."""


class Use(NamedTuple):
    """An expression, for checking once the stats are known."""

    source: Source
    results: tuple[str, ...]
    """The names that earlier steps are sure to have given."""
    has_seat: bool


@dataclass(frozen=True, slots=True)
class Reading:
    program: language.Program
    uses: Sequence[Use]


def read_program(document: Document) -> Reading:
    reader = _Reader(validate(format.ProceduresFile, document))
    program = reader.program(document)
    reader.faults.raise_any()
    return Reading(program, reader.uses)


@dataclass(slots=True)
class _Reader:
    file: format.ProceduresFile
    faults: Faults = field(default_factory=Faults)
    uses: list[Use] = field(default_factory=list)
    _results: tuple[str, ...] = ()
    _has_seat: bool = False
    _kinds: dict[str, str] = field(default_factory=dict)
    """What each name is for. An event is known by its name, so one name has one use."""
    _called: set[str] = field(default_factory=set)

    def program(self, document: Document) -> language.Program:
        file = self.file
        if len(set(file.sides)) < len(file.sides):
            self.faults.add(document.where("sides"), "the two sides need different names")
        rounds = self._number(document, "rounds", least=1, most=MOST_ROUNDS) or (lambda _: 100)
        shared = {name: self._store(document, "shared", name) for name in file.shared}
        self._has_seat = True
        values = {name: self._store(document, "values", name) for name in file.values}
        procedures = {
            name: self._procedure(name, document.at("procedures", name)) for name in file.procedures
        }
        return language.Program(
            sides=file.sides,
            values=values,
            shared=shared,
            procedures=procedures,
            turn=self._turn(document),
            rounds=rounds,
        )

    def _turn(self, document: Document) -> list[str]:
        known = self.file.procedures
        for index, name in enumerate(self.file.turn):
            if name not in known:
                problem = f'there is no procedure "{name}"{suggest(name, known)}'
                self.faults.add(document.where("turn", index), problem)
            elif known[name].takes:
                problem = f"{name} can't be a turn, because only a call can give it what it takes"
                self.faults.add(document.where("turn", index), problem)
        free = [name for name, each in known.items() if name not in self._called and not each.takes]
        if not (turn := list(dict.fromkeys(self.file.turn)) or free):
            problem = "say which procedure starts a turn, with a line such as `turn: [attack]`"
            self.faults.add(document.where("procedures"), problem)
        return turn

    def _store(self, document: Document, group: str, name: str) -> language.Store:
        self._claim(name, f"one of the {group}", document.at(group, name))
        entry = document.at(group, name)
        if not isinstance(entry.data, dict):
            start = WholeNumber(self._formula(entry))
            return language.Store(start, lambda _: 0, None, entry.where())
        least = self._number(entry, "min") or (lambda _: 0)
        start = WholeNumber(self._formula(entry, "start"))
        return language.Store(start, least, self._number(entry, "max"), entry.where())

    def _procedure(self, name: str, entry: Document) -> language.Procedure:
        spec, self._results = self.file.procedures[name], ()
        when = Condition(self._formula(entry, "when")) if spec.when else None
        self._results = tuple(spec.takes)
        return language.Procedure(spec.rule or name, self._steps(entry, "steps"), spec.takes, when)

    def _steps(self, owner: Document, key: str) -> list[language.Step]:
        entries = owner.at(key).entries() if key in owner.data else []
        return [self._step(kind, each) for each in entries if (kind := self._kind_of(each))]

    def _branches(self, entry: Document, *keys: str) -> list[list[language.Step]]:
        """Later steps may use the names that every branch gives."""
        before, branches, after = self._results, [], []
        for key in keys:
            self._results = before
            branches.append(self._steps(entry, key))
            after.append(self._results)
        self._results = tuple(name for name in after[0] if all(name in each for each in after))
        return branches

    def _kind_of(self, entry: Document) -> str | None:
        kinds = [key for key in entry.data if key in _KINDS]
        if len(kinds) != 1:
            found = f"has both {kinds[0]} and {kinds[1]}: start each with `- `" if kinds else None
            problem = found or f"needs one of {listed(_KINDS, 'or')}"
            self.faults.add(entry.where(), f"this step {problem}")
            return None
        (kind,), before = kinds, len(self.faults)
        needed, allowed = _KINDS[kind]
        for key, value in entry.data.items():
            if key not in (kind, *needed, *allowed):
                owners = listed((k for k, (a, b) in _KINDS.items() if key in (*a, *b)), "or")
                self.faults.add(entry.where(key), f"`{key}` belongs to a {owners}, not a {kind}")
            elif value is None:
                self.faults.add(entry.where(key), f"{key} is empty")
        for key in needed:
            if key not in entry.data:
                self.faults.add(entry.where(), f"this {kind} step needs `{key}`")
        return kind if len(self.faults) == before else None

    def _step(self, kind: str, entry: Document) -> language.Step:
        name = entry.data[kind]
        match kind:
            case "roll" | "sum":
                return self._roll(name, entry)
            case "look_up":
                table, number = self._formula(entry, "table"), self._formula(entry, "number")
                self._give(name, "a look-up", entry)
                return language.LookUp(name, Bands(table), WholeNumber(number))
            case "change":
                return self._change(name, entry)
            case "if":
                test = Condition(self._formula(entry, "if"))
                return language.Branch(test, *self._branches(entry, "then", "else"))
            case "call":
                return self._call(name, entry)
        return language.End(name)

    def _roll(self, name: str, entry: Document) -> language.Roll:
        data, total = entry.data, self._total(entry)
        against = self._total(entry.at("against")) if data.get("against") else None
        self._only_one(entry, "target", "against")
        for key in ("ties", "success", "failure"):
            if key in data and not ("target" in data or against):
                problem = f"`{key}` needs something to compare with: add a `target` or `against`"
                self.faults.add(entry.where(key), problem)
        target = against or self._number(entry, "target")
        self._give(name, "a roll", entry)
        must_beat = data.get("ties", "fail" if against else "succeed") == "fail"
        return language.Roll(
            name, total, target, must_beat, *self._branches(entry, "success", "failure")
        )

    def _total(self, entry: Document) -> language.Total:
        self._only_one(entry, "keep", "keep_lowest")
        dice = None
        if entry.data.get("dice") is not None:
            written = DICE.match((source := entry.source("dice")).text)
            if written and source.text[written.end() :].strip():
                self.faults.add(source.where, "give only the dice here, and the rest under `add`")
            elif written and "faces" in entry.data:
                self.faults.add(entry.where("faces"), f"{source.text} has its faces already")
            formula = Formula(source) if written else self._formula(entry, "dice")
            dice = Dice(formula, self._number(entry, "faces", least=2, most=MOST_FACES))
        elif key := next((key for key in _OF_DICE if key in entry.data), None):
            self.faults.add(entry.where(key), f"`{key}` needs `dice` beside it")
        return language.Total(
            dice=dice,
            reroll=self._number(entry, "reroll"),
            explode=self._number(entry, "explode", least=0, most=MOST_EXPLOSIONS),
            keep=self._number(entry, "keep", least=0, most=MOST_DICE),
            keep_lowest=self._number(entry, "keep_lowest", least=0, most=MOST_DICE),
            count=self._number(entry, "count"),
            terms=[*self._terms(entry, "add"), *self._terms(entry, "subtract")],
        )

    def _terms(self, entry: Document, key: str) -> Iterator[tuple[str, WholeNumber]]:
        """A term that is only a name has the last word of that for its caption."""
        terms = entry.data.get(key, [])
        if isinstance(terms, dict):
            formulas = [(caption, self._formula(entry, key, caption)) for caption in terms]
        else:
            places = [[at] for at in range(len(terms))] if isinstance(terms, list) else [[]]
            bare = (self._formula(entry, key, *place) for place in places)
            formulas = [(_caption(formula.source), formula) for formula in bare]
        for caption, formula in formulas:
            yield caption, WholeNumber(formula, negated=key == "subtract")

    def _change(self, name: str, entry: Document) -> language.Change:
        file, value = self.file, name.removeprefix("rival.")
        known = [*file.values, *file.shared]
        known += [f"rival.{each}" for each in file.values if len(file.sides) > 1]
        if name not in known:
            hint = suggest(name, known) or ": list it under `values`, with where it starts"
            self.faults.add(entry.where("change"), f'there is no value "{name}"{hint}')
        self._only_one(entry, "by", "to")
        amount = self._number(entry, "by") or self._number(entry, "to")
        if amount is None:
            self.faults.add(entry.where(), "this change needs `by` or `to`")
        return language.Change(value, value != name, amount or (lambda _: 0), "to" in entry.data)

    def _call(self, name: str, entry: Document) -> language.Call:
        known, given = self.file.procedures, entry.data.get("with", {})
        self._called.add(name)
        if name not in known:
            problem = f'there is no procedure "{name}"{suggest(name, known)}'
            self.faults.add(entry.where("call"), problem)
        elif set(given) != set(takes := known[name].takes):
            problem = (
                f"{name} takes {listed(takes) or 'nothing'}, but gets {listed(given) or 'nothing'}"
            )
            self.faults.add(entry.where("with"), f"{problem}: `with` must match its `takes`")
        if "as" in entry.data and len(self.file.sides) == 1:
            self.faults.add(entry.where("as"), "a game of one side has no rival")
        formulas = {key: self._formula(entry, "with", key) for key in given}
        captions = {key: _caption(each.source, key) for key, each in formulas.items()}
        return language.Call(name, "as" in entry.data, formulas, captions, entry.where("call"))

    def _give(self, name: str, kind: str, entry: Document) -> None:
        self._claim(name, kind, entry)
        if name in self._results:
            self.faults.add(entry.where(), f"this procedure has a {name} already: name this anew")
        self._results += (name,)

    def _claim(self, name: str, kind: str, entry: Document) -> None:
        if self._kinds.setdefault(name, kind) != kind:
            self.faults.add(entry.where(), f"{name} is {self._kinds[name]} already: name this anew")

    def _only_one(self, entry: Document, first: str, second: str) -> None:
        if first in entry.data and second in entry.data:
            self.faults.add(entry.where(second), f"give `{first}` or `{second}`, but not both")

    def _number(self, entry: Document, key: str, **bounds: int) -> WholeNumber | None:
        if entry.data.get(key) is None:
            return None
        return WholeNumber(self._formula(entry, key), **bounds)  # type: ignore[arg-type]

    def _formula(self, entry: Document, *path: str | int) -> Formula:
        self.uses.append(Use(source := entry.source(*path), self._results, self._has_seat))
        return Formula(source)


def _caption(term: Source, otherwise: str = "modifier") -> str:
    plain = re.fullmatch(r"(?:\w+\.)*([^\W\d]\w*)", term.text.strip())
    return plain[1] if plain else otherwise
