"""A minute in progress: what its rolls share, and which is forgotten when it ends."""

from collections.abc import Mapping
from dataclasses import dataclass

from boutbook_engine import Side, Sum, Table

from .gameplans import Declaration
from .modifiers import Form, Terms
from .state import Fight


@dataclass(slots=True)
class Roll:
    side: Side
    faces: int
    natural: int
    terms: Terms
    total: int

    def working(self) -> Sum:
        return Sum.rolled(self.side, self.natural, self.faces, self.terms)


@dataclass(slots=True)
class Minute:
    fight: Fight
    table: Table
    forms: Mapping[Side, Form]
    declared: Mapping[Side, Declaration]

    def roll(self, side: Side, terms: Terms, purpose: str) -> Roll:
        faces = self.fight.rules.die
        natural = self.table.roll(side, faces, purpose)
        return Roll(side, faces, natural, terms, natural + sum(terms.values()))
