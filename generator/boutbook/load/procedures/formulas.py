"""The expressions of procedures. Each checks what it comes to, and is blamed at its own line."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from boutbook_engine.procedures.language import Names
from boutbook_engine.values import MOST_FACES

from ...faults import ContentError, Fault
from ..document import describe
from ..sandbox import evaluate, evaluate_condition
from ..text import Source

MOST_DICE, MOST_EXPLOSIONS = 100, 20
LARGEST = 10**9

DICE = re.compile(r"(\d{0,9})[dD](\d{1,9})\b")


@dataclass(frozen=True, slots=True)
class Formula:
    source: Source

    def __call__(self, names: Names) -> Any:
        return evaluate(self.source, names)

    def refusal(self, value: object, wanted: str) -> ContentError:
        shown = describe(value) if isinstance(value, int | float | str | list) else "no number"
        text = self.source.text.strip()
        subject = f"this is {shown}" if text == str(value) else f"{text} comes to {shown}"
        return ContentError(Fault(self.source.where, f"{subject}, but must be {wanted}"))


@dataclass(frozen=True, slots=True)
class Condition:
    formula: Formula

    def __call__(self, names: Names) -> bool:
        return evaluate_condition(self.formula.source, names)


@dataclass(frozen=True, slots=True)
class WholeNumber:
    formula: Formula
    least: int = -LARGEST
    most: int = LARGEST
    negated: bool = False

    def __call__(self, names: Names) -> int:
        value = self.formula(names)
        if isinstance(value, float) and not value.is_integer():
            raise self.formula.refusal(value, "a whole number: divide with //, which rounds down")
        if not isinstance(value, int | float):
            raise self.formula.refusal(value, "a whole number")
        if not self.least <= value <= self.most:
            raise self.formula.refusal(value, f"from {self.least:,} to {self.most:,}")
        return -int(value) if self.negated else int(value)


@dataclass(frozen=True, slots=True)
class Dice:
    """`2D6`, an expression that comes to that, or one for the number of dice. Under 0 is none."""

    formula: Formula
    faces: WholeNumber | None

    def __call__(self, names: Names) -> tuple[int, int]:
        text = self.formula.source.text.strip()
        value = text if DICE.fullmatch(text) else self.formula(names)
        if isinstance(value, str) and (written := DICE.fullmatch(value)):
            if self.faces:
                raise self.formula.refusal(value, "only a number of dice, since `faces` is given")
            count, faces = int(written[1] or 1), int(written[2])
        elif isinstance(value, int) or (isinstance(value, float) and value.is_integer()):
            count, faces = max(int(value), 0), self.faces(names) if self.faces else 6
        else:
            raise self.formula.refusal(value, "a number of dice, or written like 2D6")
        if count > MOST_DICE or not 2 <= faces <= MOST_FACES:
            raise self.formula.refusal(value, f"up to {MOST_DICE} dice of 2 to {MOST_FACES} faces")
        return count, faces


@dataclass(frozen=True, slots=True)
class Bands:
    formula: Formula

    def __call__(self, names: Names) -> Mapping[str, Mapping[str, Any]]:
        rows = self.formula(names)
        if not (rows and isinstance(rows, Mapping)):
            raise self._refusal("must be a table, with rows like `graze: {up_to: 6}`")
        *upper, _ = rows
        for name, row in rows.items():
            if not isinstance(row, Mapping):
                raise self._refusal(f"needs its row {name} written like `{name}: {{up_to: 6}}`")
            if name in upper and not isinstance(row.get("up_to"), int):
                raise self._refusal(f"needs a whole number `up_to` in its row {name}")
        for lower, higher in pairwise(upper):
            if rows[lower]["up_to"] > rows[higher]["up_to"]:
                raise self._refusal(f"must rise, but {higher} has a lower `up_to` than {lower}")
        return rows

    def _refusal(self, problem: str) -> ContentError:
        source = self.formula.source
        return ContentError(Fault(source.where, f"{source.text.strip()} {problem}"))
