"""Tables that record the requests of a step with their answers, and replay them."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

from boutbook_engine import Table


class Exchange(NamedTuple):
    method: str
    """The name of the `Table` method that was called."""
    arguments: tuple[Any, ...]
    answer: Any


class TranscriptMismatch(BaseException):
    """A replay made a request that its transcript lacks. `except Exception` must not catch this."""


class _DispatchingTable(Table):
    @abstractmethod
    def _get_answer(self, method: str, *arguments: object) -> Any: ...

    def roll(self, seat: str, faces: int, purpose: str) -> int:
        return int(self._get_answer("roll", seat, faces, purpose))

    def roll_handful(self, seat: str, count: int, faces: int, purpose: str) -> list[int]:
        return list(self._get_answer("roll_handful", seat, count, faces, purpose))

    def roll_off(self, first: str, second: str, faces: int, purpose: str) -> tuple[int, int]:
        first_die, second_die = self._get_answer("roll_off", first, second, faces, purpose)
        return first_die, second_die

    def choose(self, seat: str, choices: Sequence[str], purpose: str) -> str:
        choice: str = self._get_answer("choose", seat, choices, purpose)
        return choice


class TranscriptRecorder(_DispatchingTable):
    """Forwards each request to `table`, and appends it to `transcript`."""

    def __init__(self, table: Table) -> None:
        super().__init__(listening=False)
        self._table = table
        self.transcript: list[Exchange] = []

    def _get_answer(self, method: str, *arguments: object) -> Any:
        answer = getattr(self._table, method)(*arguments)
        self.transcript.append(Exchange(method, _freeze_arguments(arguments), answer))
        return answer


class TranscriptReplayer(_DispatchingTable):
    """Answers from `transcript`, or raises `TranscriptMismatch`."""

    def __init__(self, transcript: Sequence[Exchange]) -> None:
        super().__init__(listening=False)
        self._remaining = list(reversed(transcript))

    def require_finished(self) -> None:
        if self._remaining:
            raise TranscriptMismatch

    def _get_answer(self, method: str, *arguments: object) -> Any:
        if not self._remaining or self._remaining[-1][:2] != (method, _freeze_arguments(arguments)):
            raise TranscriptMismatch
        return self._remaining.pop().answer


def _freeze_arguments(arguments: tuple[object, ...]) -> tuple[object, ...]:
    """Copy a list of choices, which the step may modify after the request."""
    return tuple(tuple(each) if isinstance(each, list) else each for each in arguments)
