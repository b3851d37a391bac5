"""The table: where a step gets everything that it can't know."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from .events import Event


class Table(ABC):
    """Answers a step's requests for dice and choices, and hears its events.

    A *seat* is whoever rolls or chooses: `red` or `blue` in a duel. A *purpose* is a short key
    that says what a request is for, such as `initiative`.
    """

    def __init__(self, *, listening: bool) -> None:
        self.listening = listening
        """Whether anybody wants events. Building them is slow, so a step asks first."""
        self.events: list[Event] = []

    def step_begins(self) -> None:  # noqa: B027
        """Hear from the driver that a step is about to be played."""

    @abstractmethod
    def roll(self, seat: str, faces: int, purpose: str) -> int:
        """Roll one die."""

    @abstractmethod
    def choose(self, seat: str, choices: Sequence[str], purpose: str) -> str:
        """Pick one of the legal choices. It is asked even if there is only one."""

    def roll_off(self, first: str, second: str, faces: int, purpose: str) -> tuple[int, int]:
        """Roll a die each until they differ, and return the last pair."""
        while True:
            pair = self.roll(first, faces, purpose), self.roll(second, faces, purpose)
            if pair[0] != pair[1]:
                return pair

    def roll_handful(self, seat: str, count: int, faces: int, purpose: str) -> list[int]:
        """Roll several dice at once. Their order must not matter."""
        return [self.roll(seat, faces, purpose) for _ in range(count)]

    def choose_in_secret(self, offers: Mapping[str, Sequence[str]], purpose: str) -> dict[str, str]:
        """Have several seats choose at once. The state holds no pick until all are made."""
        picks = {}
        for seat in offers:
            picks[seat] = self.choose(seat, offers[seat], purpose)
        return picks

    def note(self, event: Event) -> None:
        self.events.append(event)
