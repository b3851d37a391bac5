"""What one more point in each stat buys."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from statistics import median_low

from ..examples.players import RANDOM
from ..faults import ContentError
from ..fighters.making.form import Answers, Form, Slot
from ..fighters.schema import Kind
from .ground import Contest, Corner, Ground
from .report import Stat

_SHARE, _SHARE_OF_A_CLOSER_LOOK = 1 / 2, 2
_MOST_LOOKED_AT = 4


def stats(ground: Ground) -> list[Stat]:
    form = ground.game.once(Form)
    numbers = (slot for slot in form.slots if slot.field.kind is Kind.NUMBER)
    contests = {slot: pairs for slot in numbers if (pairs := list(_a_point_apart(ground, slot)))}

    def measured(what: str, slots: list[Slot], share: float) -> dict[Slot, Stat]:
        showings = ground.hold(what, [contests[slot] for slot in slots], share)
        return {
            slot: Stat(slot.key, slot.label, _pool(form, slot), each.record.edge, each.changed)
            for slot, each in zip(slots, showings, strict=True)
        }

    found = measured("one more point", list(contests), _SHARE)
    doubtful = [slot for slot, stat in found.items() if stat.changed and stat.worth.is_noise]
    doubtful.sort(key=lambda slot: found[slot].worth.value)
    found |= measured("stats that buy little", doubtful[:_MOST_LOOKED_AT], _SHARE_OF_A_CLOSER_LOOK)
    idle = [slot for slot, stat in found.items() if stat.buys_nothing]
    again = ground.hold(
        "those, at random", [_at_random(contests[slot]) for slot in idle], _SHARE / 2
    )
    for slot, each in zip(idle, again, strict=True):
        found[slot] = replace(found[slot], at_random=each.record.edge)
    return list(found.values())


def _at_random(contest: Contest) -> Contest:
    return [(Corner(more.fighter, RANDOM), Corner(less.fighter, RANDOM)) for more, less in contest]


def _pool(form: Form, slot: Slot) -> str | None:
    return next((budget.label for budget in form.budgets_of(slot)), None)


def _a_point_apart(ground: Ground, slot: Slot) -> Iterator[tuple[Corner, Corner]]:
    """Each entrant with a point more than itself or, if it has the most, against a point less."""
    form = ground.game.once(Form)
    holders = [each for each in map(form.answers_of, ground.entrants) if slot.applies(each)]
    for answers in holders:
        lower = _usual(slot, holders) if answers[slot] is None else answers[slot]
        lower -= not slot.field.allows(lower + 1)
        with suppress(ContentError):
            more, less = (
                Corner(form.fighter(answers | {slot: points}, house_ruled=True))
                for points in (lower + 1, lower)
            )
            yield more, less


def _usual(slot: Slot, holders: list[Answers]) -> int:
    """A number to start from, for a fighter who leaves the stat blank."""
    given: list[int] = [answers[slot] for answers in holders if answers[slot] is not None]
    bounds = [bound for bound in (slot.field.min, slot.field.max) if bound is not None]
    return median_low(given or bounds or [0])
