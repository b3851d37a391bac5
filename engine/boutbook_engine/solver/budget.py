"""Counting the work of a solution, and giving up as soon as it is plain that there is too much."""

from collections.abc import Callable

from ..enumerator import TooManyWays
from .scouting import Size

MOST_POSITIONS = 20_000
_SUMS_A_WAY = 50
"""So many sums take about as long as playing one way through a step."""


class OverBudget(TooManyWays):
    """The whole match needs more ways than were allowed, or is on course to."""


class TooManyPositions(TooManyWays):
    """The match is on course to have more than `MOST_POSITIONS`."""


class Budget:
    """`report` is told now and then how many ways are spent, and how many are expected in all."""

    def __init__(
        self, most: int, scout: Callable[[], Size], report: Callable[[int, int], object]
    ) -> None:
        self._most, self._scout, self._report = most, scout, report
        self._ways = self._sums = 0
        self.steps = 0
        """Those that have been gone through in every way, or begun."""
        self.known = 0
        """Positions that have been reached."""
        self.opened = 0
        """Those of them that have been played from."""
        self.dated = 0
        """Those of these in which the counter is read, so that each round needs its own step."""
        self._size: Size | None = None
        self._review_every = min(max(most // 400, 1000), 5000)
        """A match that is solved sooner than this isn't worth scouting."""
        self._review_at = self._review_every
        self._last_review = 0, 0

    @property
    def spent(self) -> int:
        return self._ways + self._sums // _SUMS_A_WAY

    def spend(self, *, ways: int = 0, sums: int = 0) -> None:
        self._ways += ways
        self._sums += sums
        spent = self.spent
        if spent > self._most:
            raise OverBudget
        if spent >= self._review_at:
            self._review_at = spent + self._review_every
            self._review()

    def _review(self) -> None:
        if self._positions_in_sight() > MOST_POSITIONS:
            raise TooManyPositions
        size = self._size = self._size or self._scout()
        if size.positions > MOST_POSITIONS:
            raise TooManyPositions
        repeats = max(size.moments - size.positions, 0) * self.dated // self.opened
        steps_to_come = max(max(size.positions, self.known) + repeats - self.steps, 0)
        expected = self.spent + steps_to_come * self._ways // self.steps
        if expected > self._most:
            raise OverBudget
        self._report(self.spent, expected)

    def _positions_in_sight(self) -> int:
        """Those known, and what the unopened would add if they were as fruitful as the latest."""
        (known, opened), self._last_review = self._last_review, (self.known, self.opened)
        waiting = self.known - self.opened
        return self.known + waiting * (self.known - known) // max(self.opened - opened, 1)
