"""Which answers can still lead to a legal fighter, by the pools' sums and the schema's checks."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, product
from math import inf, isfinite
from typing import Any

from ...faults import ContentError, listed
from ..schema import Check, Field, Kind
from .form import Allowance, Answers, Form, Slot
from .scope import Scope, Undecided
from .wording import points

_MOST_TRIALS = 2000
"""A search that gets this far gives the answers the benefit of the doubt."""
_SPAN = 10
"""How far a number, or a list's length, with no bound on one side is tried from the other."""


class Outlook:
    """Looks ahead from half a fighter. Unless told which checks to heed, it ignores warnings."""

    def __init__(self, form: Form, checks: Sequence[Check] | None = None) -> None:
        self.form = form
        self.checks = [c for c in form.schema.checks if not c.warning] if checks is None else checks
        # One pool's sum can be judged at a glance, but pools that overlap need a search.
        self._shared = [slot for slot in form.slots if len(form.budgets_of(slot)) > 1]

    def obstacles(self, answers: Answers) -> list[str]:
        """Why no legal fighter has these answers. It is empty if one may."""
        reasons: dict[object, str] = {}
        branches = [iter([answers])]
        for _ in range(_MOST_TRIALS):
            while (trial := next(branches[-1], None)) is None:
                branches.pop()
                if not branches:
                    return list(reasons.values()) or ["the pools can't all be spent exactly"]
            broken, needed = self._judge(trial)
            reasons |= {cause: why for cause, why in broken.items() if cause not in reasons}
            if not broken:
                if needed is None:
                    break
                branches.append(self._trials(needed, trial))
        return []

    def allows(self, answers: Answers) -> bool:
        return not self.obstacles(answers)

    def candidates(self, slot: Slot, answers: Answers) -> Iterable[Any]:
        """The values that the field and its pools have room for. Text has none to list."""
        field = slot.field
        values: Iterable[Any] = ()
        match field.kind:
            case Kind.NUMBER:
                values = self.numbers(slot, answers)
            case Kind.FLAG:
                values = (False, True)
            case Kind.RECORD:
                values = (True,)
            case Kind.CHOICE:
                values = field.choices
            case Kind.LIST:
                values = (list(p) for n in lengths(field) for p in product(field.choices, repeat=n))
        return chain([None] * self.form.may_be_blank(slot), values)

    def numbers(self, slot: Slot, answers: Answers) -> range:
        return _window(*self.bounds(slot, answers))

    def bounds(self, slot: Slot, answers: Answers) -> tuple[float, float]:
        """The least and the most that leave the rest of its pools a way to add up."""
        least, most = _reach([slot])
        for budget in self.form.budgets_of(slot):
            low, high = _reach([other for other in budget.unspent(answers) if other is not slot])
            left = budget.left(answers)
            least, most = max(least, left - high), min(most, left - low)
        return least, most

    def _trials(self, slot: Slot, answers: Answers) -> Iterator[Answers]:
        return (answers | {slot: value} for value in self.candidates(slot, answers))

    def _judge(self, answers: Answers) -> tuple[dict[object, str], Slot | None]:
        """What is broken already, and a slot that must be tried to judge the rest."""
        broken: dict[object, str] = {
            budget: problem
            for budget in self.form.budgets
            if budget.slots[0].applies(answers) and (problem := _shortfall(budget, answers))
        }
        needed = [slot for slot in self._shared if slot not in answers and slot.applies(answers)]
        scope = Scope(self.form, answers)
        for check in self.checks:
            try:
                if not scope.evaluate(check.holds):
                    broken[check] = _message(check, scope)
            except Undecided as undecided:
                if self.is_finite(undecided.slot, answers):
                    needed.append(undecided.slot)
            except ContentError as error:
                broken[check] = str(error)
        return broken, next(iter(needed), None)

    def is_finite(self, slot: Slot, answers: Answers) -> bool:
        """Whether all its values can be tried. If not, a check on it waits for its answer."""
        if slot.field.kind is Kind.NUMBER:
            return all(map(isfinite, self.bounds(slot, answers)))
        if slot.field.kind is Kind.LIST:
            return slot.field.max is not None and not slot.field.is_free_list
        return slot.field.kind is not Kind.TEXT


def lengths(field: Field) -> range:
    """The lengths of a list that are worth trying."""
    return _window(field.min or 0, inf if field.max is None else field.max)


def _window(least: float, most: float) -> range:
    least = least if isfinite(least) else 0 if most > 0 else most - _SPAN
    return range(int(least), int(most if isfinite(most) else max(least, 0) + _SPAN) + 1)


def _reach(slots: Sequence[Slot]) -> tuple[float, float]:
    """The least and the most that these fields can total."""
    return (
        sum(-inf if slot.field.min is None else slot.field.min for slot in slots),
        sum(inf if slot.field.max is None else slot.field.max for slot in slots),
    )


def _shortfall(budget: Allowance, answers: Answers) -> str | None:
    unspent, left = budget.unspent(answers), budget.left(answers)
    least, most = _reach(unspent)
    if least <= left <= most:
        return None
    over = left < least
    total = budget.points - left + (least if over else most)
    problem = f"{budget.label} must total {points(budget.points)}, but come to {total}"
    if unspent:
        rest = listed(slot.label for slot in unspent)
        problem += f" even with the {'least' if over else 'most'} in {rest}"
    if len(unspent) == len(budget.slots):
        return f"{problem}: change the game's limits"
    return f"{problem}: " + (f"take {least - left} off" if over else f"spend {left - most} more")


def _message(check: Check, scope: Scope) -> str:
    try:
        return scope.fill(check.message)
    except Undecided:
        return f"the game asks that {check.holds.text}"
