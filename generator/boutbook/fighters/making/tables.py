"""The `random` section of `fighter.yaml`: dice to roll, likely numbers, and words for names."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from boutbook_engine.values import MOST_FACES

from ...faults import Faults, listed, suggest
from ...load.document import Document, dotted
from ...load.game import Game
from ...load.sandbox import evaluate
from ...load.validation import validate
from ...load.yaml_reader import read_document
from ..schema import SCHEMA_FILE, Kind, RandomSection
from .form import Allowance, Form, Slot

GAP = re.compile(r"\{(?P<list>[^{}|]+)(?:\|(?P<form>[1-9]))?\}")
"""A place in a pattern: `{beast}`, or `{beast|2}` for the second form of `kuma|bear`."""


@dataclass(frozen=True, slots=True)
class Roll:
    die: int
    faces: Sequence[Slot]
    """What gains a point on a 1, a 2 and so on. Higher faces are rolled again."""


@dataclass(frozen=True, slots=True)
class Phrases:
    patterns: Sequence[str]
    words: Mapping[str, Sequence[str]]


@dataclass(frozen=True, slots=True)
class Tables:
    rolls: dict[Allowance, Roll] = field(default_factory=dict)
    numbers: dict[Slot, Sequence[int]] = field(default_factory=dict)
    text: dict[Slot, Phrases] = field(default_factory=dict)


@cache
def neutral_phrases(key: str) -> Phrases:
    """For a game that has no words of its own: `name`, or `other` for any other text."""
    section = validate(RandomSection, read_document(Path(__file__).with_name("neutral.yaml")))
    return Phrases(section.text[key], section.words)


def read_tables(game: Game) -> Tables:
    form, tables, faults = game.once(Form), Tables(), Faults()
    section, document = form.schema.random, game.document(SCHEMA_FILE)

    def find[T](part: str, key: str, what: str, known: Mapping[str, T]) -> T | None:
        if key not in known:
            problem = f'there is no {what} "{key}"{suggest(key, known)}'
            faults.add(document.where("random", part, key), problem)
        return known.get(key)

    def slots(kind: Kind) -> dict[str, Slot]:
        return {s.key: s for s in form.slots if s.field.kind is kind and s.key != "portrait"}

    for key in section.rolls:
        if budget := find("rolls", key, "pool", {dotted(b.path): b for b in form.budgets}):
            with faults.caught():
                tables.rolls[budget] = _roll(game, budget, document.at("random", "rolls", key))
    for key in section.numbers:
        if slot := find("numbers", key, "number field", slots(Kind.NUMBER)):
            with faults.caught():
                numbers = _worked_out(game, document.at("random", "numbers", key))
                tables.numbers[slot] = validate(list[int], numbers, name=(key,))
    for key, patterns in section.text.items():
        if slot := find("text", key, "text field", slots(Kind.TEXT)):
            tables.text[slot] = Phrases(patterns, section.words)
            faults += _bad_gaps(document.at("random", "text", key), section, slots(Kind.CHOICE))
    faults.raise_any()
    return tables


def _worked_out(game: Game, document: Document) -> Document:
    """A value as it stands or, if it is text, what that expression comes to."""
    value: Any = document.data
    if isinstance(value, str):
        value = evaluate(document.source(), {"rules": game.rules})
    return document.with_data(value)


def _roll(game: Game, budget: Allowance, document: Document) -> Roll:
    die = validate(int, _worked_out(game, document.at("die")), name=("die",))
    faces = validate(list[str], _worked_out(game, document.at("faces")), name=("faces",))
    members, faults = {slot.path[-1]: slot for slot in budget.slots}, Faults()
    for face in faces:
        if face not in members:
            problem = f'the pool has no field "{face}"{suggest(face, members)}'
            faults.add(document.where("faces"), problem)
    if die < len(faces):
        problem = f"a die of {die} can't show {listed(faces[max(die, 0) :])}: use a larger one"
        faults.add(document.where("die"), problem)
    elif die > MOST_FACES:
        faults.add(document.where("die"), f"a die of {die} is over the limit of {MOST_FACES} faces")
    faults.raise_any()
    return Roll(die, [members[face] for face in faces])


def _bad_gaps(patterns: Document, section: RandomSection, choices: Collection[str]) -> Faults:
    faults = Faults()
    for index, pattern in enumerate(patterns.data):
        for gap in GAP.finditer(str(pattern)):
            name, form = gap["list"], int(gap["form"] or 1)
            if name not in choices and not section.words.get(name):
                problem = f'there are no words for "{name}"{suggest(name, section.words)}'
                faults.add(patterns.where(index), problem)
            for word in section.words.get(name, ()):
                if word.count("|") < form - 1:
                    problem = f'{gap[0]} needs {form} forms of "{word}", with | between them'
                    faults.add(patterns.where(index), problem)
    return faults
