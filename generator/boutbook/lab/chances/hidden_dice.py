"""Handfuls whose faces are settled only as far as the engine looks at them.

Ten dice can fall in 3,003 ways, but an engine that counts those of 4 or more sees only 11.
"""

from collections.abc import Callable
from typing import NoReturn

from boutbook_engine.opaque import Opaque

type Split = Callable[[int, int, int], int]
"""How many of some dice are low, given their number, the low faces, and all their faces."""


class FaceNeeded(BaseException):
    """A die was used as a number, so dice of this purpose can't be hidden.

    It is no `Exception`, so that an engine can't catch it and play on with a wrong answer.
    """

    def __init__(self, purpose: str) -> None:
        self.purpose = purpose


def hidden_handful(count: int, faces: int, purpose: str, split: Split) -> list[HiddenDie]:
    handful: list[HiddenDie] = []
    handful += [HiddenDie(handful, faces, purpose, split) for _ in range(count)]
    return list(handful)


class HiddenDie(Opaque):
    """Shows something from `low` to `high`. It can only be compared in size with a whole number."""

    __slots__ = ("_handful", "_high", "_low", "_purpose", "_split")

    def __init__(self, handful: list[HiddenDie], faces: int, purpose: str, split: Split) -> None:
        self._handful, self._purpose, self._split = handful, purpose, split
        self._low, self._high = 1, faces

    def __ge__(self, needs: object) -> bool:
        if type(needs) is not int:
            self._refuse()
        low, high = self._low, self._high
        if low < needs <= high:
            alike = [die for die in self._handful if die._low == low]
            short = self._split(len(alike), needs - low, high - low + 1)
            for die in alike[:short]:
                die._high = needs - 1
            for die in alike[short:]:
                die._low = needs
        return self._low >= needs

    def __gt__(self, other: object) -> bool:
        return self >= (other + 1 if type(other) is int else other)

    def __lt__(self, other: object) -> bool:
        return not self >= other

    def __le__(self, other: object) -> bool:
        return not self > other

    def _refuse(self) -> NoReturn:
        raise FaceNeeded(self._purpose)
