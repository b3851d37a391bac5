"""Leaving to chance whatever a player hasn't decided."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from boutbook_engine import Stream

from ...faults import UsageError
from ...load.game import Game
from ..fighter import Fighter
from ..schema import Kind
from .form import Allowance, Answers, Form, Slot
from .outlook import Outlook, lengths
from .tables import Roll, Tables, read_tables
from .wordsmith import Wordsmith, numbered

_TRIES = 30
_MOST_OFFERS = 2000
_MOST_ROLLS = 100_000


def random_fighter(game: Game, name: str, stream: Stream) -> Fighter:
    """Any legal fighter, however unlikely: the game's tables and warnings are ignored."""
    form = game.once(Form)
    return form.fighter(Chance(game, stream, tasteful=False).complete({form.name: name}))


class Chance:
    """Decides by the game's `random` tables, and avoids warnings. No two get the same name."""

    def __init__(self, game: Game, stream: Stream, *, tasteful: bool = True) -> None:
        self._form, self._stream = game.once(Form), stream
        self._tables = game.once(read_tables) if tasteful else Tables()
        self._warnings = [check for check in self._form.schema.checks if check.warning and tasteful]
        self._wordsmith = Wordsmith(self._form, self._tables, stream)
        self._legal = Outlook(self._form)

    def complete(self, given: Answers) -> Answers:
        """Those answers, and one for every other slot."""
        for outlook in [self._outlook(given)] * 3 + [self._legal] * 3:
            if answers := self._attempt(given, outlook):
                return answers
        raise self._stuck(given)

    def several(self, given: Answers, count: int) -> Iterator[Answers]:
        """That many fighters. If they are given one name, they are numbered."""
        slot = self._form.name
        for number in range(1, count + 1):
            shared = count > 1 and slot in given
            yield self.complete(
                given | {slot: numbered(slot, given[slot], number)} if shared else given
            )

    def decide(self, slot: Slot, answers: Answers) -> Any:
        """A value for just one slot."""
        for outlook in (self._outlook(answers), self._legal):
            if step := self._step(slot, answers, outlook):
                return step[slot]
        raise self._stuck(answers)

    def _outlook(self, answers: Answers) -> Outlook:
        """One that also heeds each warning that the answers haven't already earned."""
        outlook = self._legal
        if not outlook.allows(answers):
            raise self._stuck(answers)
        for warning in self._warnings:
            if (stricter := Outlook(self._form, [*outlook.checks, warning])).allows(answers):
                outlook = stricter
        return outlook

    def _stuck(self, answers: Answers) -> UsageError:
        noun = self._form.schema.record.label
        unlucky = f"chance found no {noun} that passes the game's checks: give more of the fields"
        return UsageError("\n".join(self._legal.obstacles(answers)) or unlucky)

    def _attempt(self, given: Answers, outlook: Outlook) -> Answers | None:
        answers = dict(given)
        # Text comes last, since it may depend on what was chosen.
        for slot in sorted(self._form.slots, key=lambda slot: slot.field.kind is Kind.TEXT):
            if slot in answers or not slot.applies(answers):
                continue
            # A fighter that a player has named is the player's to describe.
            plain = slot in self._form.trimmings and not self._wordsmith.named(answers)
            if plain and outlook.allows(answers | {slot: None}) and slot.field.optional:
                answers[slot] = None
            elif step := self._step(slot, answers, outlook):
                answers |= step
            else:
                return None
        return answers

    def _step(self, slot: Slot, answers: Answers, outlook: Outlook) -> Answers | None:
        """An answer for the slot and, if it is in a pool, for the rest of that."""
        for budget in self._form.budgets_of(slot):
            for _ in range(_TRIES):
                if outlook.allows(answers | (spent := self._spend(budget, answers))):
                    return spent
        for value in islice(self._offers(slot, answers, outlook), _MOST_OFFERS):
            if outlook.allows(answers | {slot: value}):
                return {slot: value}
        return None

    def _spend(self, budget: Allowance, answers: Answers) -> Answers:
        """Start each field at its least, and roll for every point that is left."""
        spent = {
            slot: min(0, slot.field.max or 0) if slot.field.min is None else slot.field.min
            for slot in budget.unspent(answers)
        }
        even = Roll(len(spent), list(spent))
        own = self._tables.rolls.get(budget, even)
        if (left := budget.left(answers | spent)) > _MOST_ROLLS:
            raise UsageError(f"{left:,} points are too many to roll for: give the pool's fields")
        for _ in range(left):
            room = {slot for slot, points in spent.items() if points != slot.field.max}
            roll = own if room.intersection(own.faces) else even
            face = self._stream.roll(roll.die)
            while face > len(roll.faces) or roll.faces[face - 1] not in room:
                face = self._stream.roll(roll.die)
            spent[roll.faces[face - 1]] += 1
        return spent

    def _offers(self, slot: Slot, answers: Answers, outlook: Outlook) -> Iterator[Any]:
        """Values to try: some at random, and then all, in case the checks leave few."""
        field, pick = slot.field, self._stream.pick
        if field.kind is Kind.TEXT:
            yield from self._wordsmith.offers(slot, answers)
            if field.optional:
                yield field.default
                if slot.key != "portrait":
                    yield from self._wordsmith.stopgaps(slot)
            return
        if field.is_free_list:
            yield field.default or [f"{field.label} {n + 1}" for n in range(field.min or 0)]
            return
        if self._form.may_be_blank(slot) and self._stream.roll(2) == 1:
            yield None
        for _ in range(_TRIES):
            if field.kind is Kind.LIST:
                yield [pick(field.choices) for _ in range(pick(lengths(field)))]
            elif likely := self._likely(slot, answers, outlook):
                yield pick(likely)
        yield from outlook.candidates(slot, answers)

    def _likely(self, slot: Slot, answers: Answers, outlook: Outlook) -> Sequence[Any]:
        if slot.field.kind is not Kind.NUMBER:
            return [value for value in outlook.candidates(slot, answers) if value is not None]
        least, most = outlook.bounds(slot, answers)
        listed = [
            number for number in self._tables.numbers.get(slot, ()) if least <= number <= most
        ]
        return listed or outlook.numbers(slot, answers)
