"""Tables that answer from a script, or from random dice and computer players."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import floor
from typing import Literal, NamedTuple

from .chance import Stream
from .players import Player, Question, places_by_kind, random_player
from .table import Table

_question: Callable[[tuple[str, Sequence[str], str]], Question] = partial(tuple.__new__, Question)
"""A named tuple's own constructor is written in Python, and takes twice as long."""


class Roll(NamedTuple):
    seat: str
    faces: int
    purpose: str
    value: int


class Pick(NamedTuple):
    seat: str
    choice: str


class RecordingTable(Table):
    """A table that keeps its answers while somebody listens, so that they can be saved."""

    def __init__(self, *, listening: bool) -> None:
        super().__init__(listening=listening)
        self.answers: list[Roll | Pick] = []


class _Whims(dict[str, Stream]):
    """Each seat's stream. Seeding is slow and seats may be empty, so it waits to be asked."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def __missing__(self, seat: str) -> Stream:
        return self.setdefault(seat, Stream(self._seed, f"player/{seat}"))


class RandomTable[S](RecordingTable):
    """Rolls random dice, and has a computer player answer for each seat."""

    def __init__(
        self, state: S, players: Mapping[str, Player[S]], seed: int, *, listening: bool = False
    ) -> None:
        super().__init__(listening=listening)
        self._state = state
        self._players = players
        self._fraction = Stream(seed, "dice").fraction
        self._whims = _Whims(seed)

    def roll(self, seat: str, faces: int, purpose: str) -> int:
        value = floor(self._fraction() * faces) + 1
        if self.listening:
            self.answers.append(Roll(seat, faces, purpose, value))
        return value

    def roll_handful(self, seat: str, count: int, faces: int, purpose: str) -> list[int]:
        if self.listening:
            return super().roll_handful(seat, count, faces, purpose)
        fraction = self._fraction
        return [floor(fraction() * faces) + 1 for _ in range(count)]

    def choose(self, seat: str, choices: Sequence[str], purpose: str) -> str:
        player, whim = self._players[seat], self._whims[seat]
        if player is random_player:
            # The same two draws that it would make, without the four calls that they take there.
            kinds, fraction = places_by_kind(tuple(choices)), whim.fraction
            places = kinds[floor(fraction() * len(kinds))]
            choice = choices[places[floor(fraction() * len(places))]]
        else:
            choice = player(self._state, _question((seat, choices, purpose)), whim)
        if self.listening:
            self.answers.append(Pick(seat, choice))
        return choice


class ScriptError(Exception):
    """A script's answer is missing, or doesn't fit the request."""

    def __init__(
        self, pile: Literal["dice", "choices"], seat: str, index: int, purpose: str
    ) -> None:
        super().__init__(pile, seat, index, purpose)
        self.pile, self.seat, self.index, self.purpose = pile, seat, index, purpose


class BadDie(ScriptError):
    def __init__(self, seat: str, index: int, purpose: str, given: int | None, faces: int) -> None:
        super().__init__("dice", seat, index, purpose)
        self.given = given
        """None if the seat's dice have run out."""
        self.faces = faces


class BadChoice(ScriptError):
    def __init__(
        self, seat: str, index: int, purpose: str, given: str | None, legal: Sequence[str]
    ) -> None:
        super().__init__("choices", seat, index, purpose)
        self.given = given
        """None if the seat's choices have run out."""
        self.legal = legal


class ScriptTable(RecordingTable):
    """Gives each seat's scripted dice and choices in order. Raises `ScriptError` at a misfit."""

    def __init__(
        self, dice: Mapping[str, Sequence[int]], choices: Mapping[str, Sequence[str]]
    ) -> None:
        super().__init__(listening=True)
        self._dice, self._choices = dice, choices
        self._dice_used = dict.fromkeys(dice, 0)
        self._choices_used = dict.fromkeys(choices, 0)

    def roll(self, seat: str, faces: int, purpose: str) -> int:
        dice, index = self._dice.get(seat, ()), self._dice_used.get(seat, 0)
        value = dice[index] if index < len(dice) else None
        if value is None or not 1 <= value <= faces:
            raise BadDie(seat, index, purpose, value, faces)
        self._dice_used[seat] += 1
        self.answers.append(Roll(seat, faces, purpose, value))
        return value

    def choose(self, seat: str, choices: Sequence[str], purpose: str) -> str:
        given, index = self._choices.get(seat, ()), self._choices_used.get(seat, 0)
        choice = given[index] if index < len(given) else None
        if choice is None or choice not in choices:
            raise BadChoice(seat, index, purpose, choice, choices)
        self._choices_used[seat] += 1
        self.answers.append(Pick(seat, choice))
        return choice

    def unused(self) -> list[tuple[str, str, int]]:
        """The pile, seat and index of the first answer in each list that nobody asked for."""
        dice = [("dice", s, n) for s, n in self._dice_used.items() if n < len(self._dice[s])]
        choices = [
            ("choices", s, n) for s, n in self._choices_used.items() if n < len(self._choices[s])
        ]
        return dice + choices
