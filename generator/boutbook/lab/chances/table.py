"""The table of one way through a situation: its own choices and dice, and any others in turn."""

from collections.abc import Callable, Collection, Mapping, Sequence
from fractions import Fraction
from functools import cache
from math import comb
from typing import Any

from boutbook_engine import Event, Table
from boutbook_engine.enumerator import MOST_WAYS, TooManyWays
from boutbook_engine.players import Question

from ...faults import Fault, listed
from ...load.document import KeyPath, describe
from .format import Situation
from .hidden_dice import hidden_handful

_MOST_ROLLS = 100
_MOST_DICE = 100
_CHOICES_SHOWN = 8

type Permutation = Callable[[list[Any]], list[Any]]


class Settled(BaseException):
    """All that was asked about has happened, so the rest of the step needn't be played."""


class Misfit(Exception):
    """The rules don't let the situation go as it says."""

    def __init__(self, *faults: Fault) -> None:
        self.faults = faults


def answers_of(situation: Situation) -> list[KeyPath]:
    """The place of each of its choices and dice."""
    choices, dice = situation.says.choices, situation.says.dice
    return [
        *(("choices", seat, at) for seat in choices for at in range(len(choices[seat]))),
        *(("dice", seat, purpose) for seat in dice for purpose in dice[seat]),
    ]


class SituationTable(Table):
    """Has `every_way`'s table roll the open dice. Its habit must be `splits`."""

    def __init__(
        self,
        situation: Situation,
        every: Table,
        awaited: Collection[object] | None,
        in_full: Collection[str],
        permutations: Mapping[str, Permutation] = {},
    ) -> None:
        """It raises `Settled` once it has met the kinds of event and answers that are `awaited`.

        Handfuls are hidden, unless their purpose is among those wanted `in_full`. `permutations`
        reorders the handfuls of the purposes that it has.
        """
        super().__init__(listening=True)
        self._situation, self._every, self._in_full = situation, every, in_full
        self._awaited = None if awaited is None else set(awaited)
        self._permutations = permutations
        self.handful_purposes: set[str] = set()
        self._chosen: dict[str, int] = {}
        self.first: dict[str, Event] = {}
        """The first event of each kind."""
        self.met: set[KeyPath] = set()
        """The place of each choice and roll that came, whether or not the situation gives it."""
        self.rolls = self.dice = 0

    def note(self, event: Event) -> None:
        self.first.setdefault(event.kind, event)
        if self._awaited is not None:
            self._awaited.discard(event.kind)
            self._stop_if_settled()

    def roll(self, seat: str, faces: int, purpose: str) -> int:
        return self._given(seat, 1, faces, purpose) or self._every.roll(seat, faces, purpose)

    def roll_handful(self, seat: str, count: int, faces: int, purpose: str) -> list[Any]:
        if face := self._given(seat, count, faces, purpose):
            return [face] * count
        self.handful_purposes.add(purpose)
        dice: list[Any] = (
            self._every.roll_handful(seat, count, faces, purpose)
            if purpose in self._in_full
            else hidden_handful(count, faces, purpose, self._split)
        )
        return self._permutations.get(purpose, list)(dice)

    def roll_off(self, first: str, second: str, faces: int, purpose: str) -> tuple[int, int]:
        one, other = (self._given(seat, 1, faces, purpose) for seat in (first, second))
        if one and other and one != other:
            return one, other
        if one or other:
            problem = f"{purpose} is a roll-off: give both seats' dice, which differ, or neither"
            raise self._misfit(("dice", first if one else second, purpose), problem)
        if faces * faces > MOST_WAYS:
            raise TooManyWays
        return self._every.roll_off(first, second, faces, purpose)

    def choose(self, seat: str, choices: Sequence[str], purpose: str) -> str:
        self._stop_if_settled()
        at = self._chosen[seat] = self._chosen.get(seat, -1) + 1
        given = self._situation.says.choices.get(seat, [])[at : at + 1]
        if given and given[0] in choices:
            self._meet(("choices", seat, at))
            return given[0]
        more = ["others"] * (len(choices) > _CHOICES_SHOWN)
        legal = listed([*choices[:_CHOICES_SHOWN], *more], "or")
        if given:
            problem = f'{seat} can\'t choose "{given[0]}" here, but only {legal}'
        else:
            problem = f"{seat} must choose {legal} ({purpose}): add one to its `choices`"
        raise self._misfit(("choices", seat, at), problem)

    def _given(self, seat: str, count: int, faces: int, purpose: str) -> int | None:
        """What the situation says that these dice show."""
        self._stop_if_settled()
        self.rolls, self.dice = self.rolls + 1, self.dice + count
        if self.rolls > _MOST_ROLLS or count > _MOST_DICE:
            raise TooManyWays
        self._meet(place := ("dice", seat, purpose))
        face: int | None = self._situation.says.dice.get(seat, {}).get(purpose)
        if face is not None and not (type(face) is int and 1 <= face <= faces):
            raise self._misfit(place, f"{purpose} is {describe(face)}, but must be 1 to {faces}")
        return face

    def _split(self, count: int, low: int, faces: int) -> int:
        return int(self._every.choose("", _counts(count), f"{low}/{faces}"))

    def _meet(self, place: KeyPath) -> None:
        self.met.add(place)
        if self._awaited:
            self._awaited.discard(place)

    def _stop_if_settled(self) -> None:
        if self._awaited is not None and not self._awaited:
            raise Settled

    def _misfit(self, place: KeyPath, problem: str) -> Misfit:
        return Misfit(Fault(self._situation.document.where(*place), problem))


def splits(state: object, question: Question) -> Mapping[str, Fraction]:
    """How likely each number of low dice is. The question's purpose is the chance for one die."""
    return _binomial(len(question.choices) - 1, question.purpose)


@cache
def _counts(most: int) -> tuple[str, ...]:
    return tuple(map(str, range(most + 1)))


@cache
def _binomial(count: int, each: str) -> dict[str, Fraction]:
    low = Fraction(each)
    return {str(n): comb(count, n) * low**n * (1 - low) ** (count - n) for n in range(count + 1)}
