"""One slot, put to a player: what it can still be, and reading the reply."""

from functools import cached_property
from itertools import islice
from math import isfinite
from typing import Any

from ...faults import listed
from ..schema import Kind
from .form import Answers, Slot
from .outlook import Outlook
from .typed import Refusal, read_value
from .wording import between, runs, takes

_MOST_TRIED = 200


class Question:
    def __init__(self, outlook: Outlook, slot: Slot, answers: Answers) -> None:
        self.slot = slot
        self._outlook, self._form, self._answers = outlook, outlook.form, answers

    @cached_property
    def allowed(self) -> list[Any] | None:
        """The values that can still lead to a legal fighter, unless there are too many to try."""
        if self.slot.field.kind is Kind.LIST or not self._outlook.is_finite(
            self.slot, self._answers
        ):
            return None
        values = list(islice(self._outlook.candidates(self.slot, self._answers), _MOST_TRIED + 1))
        if len(values) > _MOST_TRIED:
            return None
        return [value for value in values if not self._obstacles(value)]

    @property
    def ruled_out(self) -> list[str]:
        """What the checks have against the other values. It is empty if only a pool bars them."""
        values = self._outlook.candidates(self.slot, self._answers)
        return list(dict.fromkeys(why for value in values for why in self._obstacles(value)))

    @property
    def takes(self) -> str:
        """What it can still be, in words."""
        field = self.slot.field
        values = [value for value in self.allowed or () if value is not None]
        if field.kind is Kind.NUMBER:
            bounds = self._outlook.bounds(self.slot, self._answers)
            least, most = (int(bound) if isfinite(bound) else None for bound in bounds)
            return runs(values) or between(least, most) or takes(field)
        return listed(values, "or") if field.kind is Kind.CHOICE and values else takes(field)

    @property
    def takes_blank(self) -> bool:
        if not self.slot.field.optional:
            return False
        try:
            self.read("")
        except Refusal:
            return False
        return True

    @property
    def numbered(self) -> dict[str, str]:
        """The choices by their numbers in a menu. Choices that are numbers have no others."""
        choices = self.slot.field.choices
        if any(choice.isdecimal() for choice in choices):
            return {choice: choice for choice in choices}
        return {str(number): choice for number, choice in enumerate(choices, 1)}

    def read(self, reply: str) -> Any:
        """The value that a reply means, or a `Refusal`."""
        if menu := self.numbered:
            words = reply.replace(",", " ").split()
            items = words if all(map(str.isdecimal, words)) else reply.split(",")
            reply = ",".join(menu.get(item.strip(), item) for item in items)
        value = read_value(self._form, self.slot, reply)
        if obstacles := self._obstacles(value):
            raise Refusal("; ".join(obstacles))
        return value

    def _obstacles(self, value: object) -> list[str]:
        return self._outlook.obstacles(self._answers | {self.slot: value})
