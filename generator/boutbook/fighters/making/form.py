"""A schema as a flat form: the slots to fill, in order, and the pools that they share."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from typing import Any

from ...faults import Location
from ...load.document import Document, dotted
from ...load.game import Game
from ..fighter import Fighter, make_fighter
from ..model import fighter_model
from ..schema import EVERY_FIGHTER, Field, Kind, read_schema
from ..spelling import Spelling

type Keys = tuple[str, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Slot:
    """One thing to decide: a field's value, or whether to have an optional record."""

    path: Keys
    field: Field
    label: str
    """Its own, after those of the records that hold it: "Finisher Name"."""
    spellings: tuple[str, ...]
    """Each way to name it by keys, labels and abbreviations."""
    within: tuple[Slot, ...]
    """The optional records that hold it."""

    @property
    def key(self) -> str:
        return dotted(self.path)

    def applies(self, answers: Answers) -> bool:
        return all(answers.get(record) for record in self.within)


type Answers = dict[Slot, Any]
"""What is decided so far. None is an optional field left out, and True a record taken."""


@dataclass(frozen=True, slots=True, eq=False)
class Allowance:
    """A pool, and the slots that spend it."""

    path: Keys
    label: str
    points: int
    slots: tuple[Slot, ...]

    def left(self, answers: Answers) -> int:
        return self.points - sum(answers.get(slot) or 0 for slot in self.slots)

    def unspent(self, answers: Answers) -> list[Slot]:
        return [slot for slot in self.slots if slot not in answers]


class Form:
    """Get a game's with `game.once(Form)`."""

    def __init__(self, game: Game) -> None:
        self.game, self.schema = game, game.once(read_schema)
        # Making the model finds a default that its own field refuses.
        game.once(fighter_model)
        self.label = game.once(Spelling).label

        self.at: dict[Keys, Slot] = {}
        self.budgets: list[Allowance] = []
        self._lay_out(Slot((), self.schema.record, "", ("",), ()))
        self.name = self.at["name",]
        self.trimmings = [self.at[key,] for key in EVERY_FIGHTER if key != "name"]
        """What any fighter may have besides a name. These come last."""
        decided = (s for s in self.at.values() if s.field.optional or s.field.kind != Kind.RECORD)
        self.slots = sorted(decided, key=lambda slot: slot in self.trimmings)

    def _lay_out(self, record: Slot) -> None:
        within = (*record.within, record) if record.field.optional else record.within
        for key, field in record.field.fields.items():
            path, label = (*record.path, key), self.label(key, field)
            names = dict.fromkeys((key, label, field.label, field.abbreviation or key))
            spellings = tuple(f"{outer} {name}" for outer in record.spellings for name in names)
            self.at[path] = Slot(path, field, f"{record.label} {label}".strip(), spellings, within)
            self._lay_out(self.at[path])
        for key, pool in record.field.pools.items():
            label = f"{record.label} {self.label(key)}".strip()
            if slots := tuple(self.at[*record.path, member] for member in pool.fields):
                self.budgets.append(Allowance((*record.path, key), label, pool.points, slots))

    def budgets_of(self, slot: Slot) -> list[Allowance]:
        return [budget for budget in self.budgets if slot in budget.slots]

    def may_be_blank(self, slot: Slot) -> bool:
        """Whether it can have no value at all. A pool needs a number from each of its fields."""
        has_default = slot.field.default is not None and slot.field.kind is not Kind.RECORD
        return slot.field.optional and not has_default and not self.budgets_of(slot)

    def undecided(self, answers: Answers) -> Iterator[Slot]:
        """The slots that are left, but for those of records that haven't been taken."""
        return (slot for slot in self.slots if slot not in answers and slot.applies(answers))

    def answers_of(self, fighter: Fighter) -> Answers:
        """Those that would make this fighter again."""
        answers: Answers = {}
        for slot in self.slots:
            value: Any = reduce(lambda held, key: held and held[key], slot.path, fighter.values)
            answers[slot] = bool(value) or None if slot.field.kind is Kind.RECORD else value
        return answers

    def fighter(
        self, answers: Answers, folder: Path | None = None, *, house_ruled: bool = False
    ) -> Fighter:
        """The fighter that the answers make. Its portrait lies in `folder`."""
        where = Location(answers.get(self.name) or f"the new {self.schema.record.label}")
        data = self._nested((), self.schema.record, answers)
        return make_fighter(
            self.game, Document.of(data, where), folder=folder, house_ruled=house_ruled
        )

    def _nested(self, path: Keys, record: Field, answers: Answers) -> dict[str, object]:
        data: dict[str, object] = {}
        for key, field in record.fields.items():
            slot = self.at[*path, key]
            if field.kind is Kind.RECORD and (answers.get(slot) or not field.optional):
                data[key] = self._nested(slot.path, field, answers)
            elif answers.get(slot) is not None:
                data[key] = answers[slot]
        return data
