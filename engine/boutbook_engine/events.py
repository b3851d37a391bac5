"""What happened in a match, as data: arithmetic term by term, the rule applied, and no English."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields
from enum import Enum
from typing import ClassVar, Self, dataclass_transform


@dataclass(frozen=True, slots=True)
class Term:
    """One number in a sum."""

    of: str
    """A key for where the number comes from. The game's content has the words for it."""
    value: int | float
    faces: int | None = None
    """The size of the die, if the number was rolled."""

    @classmethod
    def die(cls, value: int, faces: int, of: str = "die") -> Self:
        return cls(of, value, faces)


@dataclass(frozen=True, slots=True)
class Sum:
    """Terms that add up to a total. `"rear" in a_sum` asks whether a term of that key counted."""

    seat: str
    """Whose dice and stats these are."""
    terms: tuple[Term, ...]
    total: int | float

    @classmethod
    def of(cls, seat: str, *terms: Term) -> Self:
        """Add up the terms, leaving out modifiers of 0, which nobody would write down."""
        counted = tuple(term for term in terms if term.value or term.faces)
        return cls(seat, counted, sum(term.value for term in counted))

    @classmethod
    def rolled(
        cls, seat: str, roll: int, faces: int, adds: Mapping[str, int] | None = None
    ) -> Self:
        """One die, and whatever is added to it."""
        return cls.of(seat, Term.die(roll, faces), *(Term(*term) for term in (adds or {}).items()))

    def __contains__(self, key: str) -> bool:
        return any(term.of == key for term in self.terms)


@dataclass(frozen=True, slots=True)
class Handful:
    """Dice that are not added up, but counted: each succeeds if it shows `needs` or more."""

    seat: str
    dice: tuple[int, ...]
    faces: int
    needs: int

    @property
    def total(self) -> int:
        return sum(die >= self.needs for die in self.dice)


@dataclass(frozen=True, slots=True, kw_only=True)
class Event:
    """Something that a commentator would mention. Declare each kind with `@event`."""

    kind: ClassVar[str]
    """The class's name in a script's spelling: `KickOut` is `kick-out`."""
    family: ClassVar[str | None] = None
    """For a kind that a game's procedures name, the sort of step that it comes from."""
    rule: str
    """The id of the numbered rule that was applied."""

    def values(self) -> dict[str, object]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def to_json(self) -> dict[str, object]:
        return {"event": self.kind} | {key: _plain(value) for key, value in self.values().items()}


@dataclass_transform(kw_only_default=True, frozen_default=True)
def event[E: Event](cls: type[E]) -> type[E]:
    """Make a subclass of `Event` an immutable record, and give it its `kind`."""
    cls.kind = re.sub(r"(?<!^)(?=[A-Z])", "-", cls.__name__).lower()
    return dataclass(frozen=True, slots=True, kw_only=True)(cls)


def usual_rule(kind: type[Event]) -> str | None:
    """The rule that a kind of event cites unless it is given another, if it has one."""
    rule = kind.__dataclass_fields__["rule"].default
    return str(rule) if isinstance(rule, str) else None


@event
class MatchEnded(Event):
    winner: str
    """A side, `draw` or `nobody`."""
    by: str


def _plain(value: object) -> object:
    match value:
        case Enum():
            return value.value
        case Sum(seat, terms, total):
            return {"seat": _plain(seat), "terms": _plain(terms), "total": total}
        case Handful(seat, dice, faces, needs):
            counted = {"dice": list(dice), "faces": faces, "needs": needs, "total": value.total}
            return {"seat": _plain(seat)} | counted
        case Term(of, number, faces):
            return {"of": _plain(of), "value": number} | ({"faces": faces} if faces else {})
        case tuple():
            return [_plain(item) for item in value]
    return value
