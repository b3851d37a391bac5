"""How much one rendering or expression may do. It is counted, so every computer stops alike."""

from collections.abc import ItemsView, Iterable, Iterator, KeysView, ValuesView
from contextlib import contextmanager
from contextvars import ContextVar
from types import MethodType
from typing import Any

MAX_STEPS = 1_000_000
MAX_NESTING = 50
MAX_RANGE = 100_000
MAX_DIGITS = 300
MAX_LENGTH = 128_000_000
"""Of one text, in characters. A page's pictures are within its text."""
MAX_HANDLED = 2_000_000_000
"""Characters in all the texts that are made, compared or printed."""

TOO_LARGE = 10**MAX_DIGITS
_TRIFLE = 1_000
"""The steps of an expression that aren't charged to a rendering that has it worked out."""
_RECORD = 1_000
"""The characters that any other object stands for."""
_COLLECTIONS = (list, tuple, set, frozenset, KeysView, ValuesView, ItemsView)


class LimitError(Exception):
    """Its text names the limit, and `sandbox.located` finds the line."""


class Budget:
    """What has been spent. As a context, it is what `spend` charges."""

    __slots__ = ("_token", "characters", "depth", "steps")

    def __init__(self, steps: int = 0) -> None:
        self.steps, self.characters, self.depth = steps, 0, 0

    def __enter__(self) -> Budget:
        self._token = _CURRENT.set(self)
        return self

    def __exit__(self, *error: object) -> None:
        _CURRENT.reset(self._token)


_CURRENT: ContextVar[Budget | None] = ContextVar("budget", default=None)


def spend(steps: int, characters: int = 0) -> None:
    """Charge for work before doing it. A function that loops over an author's number calls this."""
    budget = _CURRENT.get() or Budget()
    budget.steps += max(steps, 0)
    budget.characters += max(characters, 0)
    if budget.steps > MAX_STEPS:
        raise LimitError(
            f"this takes over {MAX_STEPS:,} steps, which is the limit: "
            "look for a loop, a list or a number that is far too large"
        )
    if characters > MAX_LENGTH:
        raise too_long()
    if budget.characters > MAX_HANDLED:
        raise LimitError(
            f"this handles over {MAX_HANDLED:,} characters in all, which is the limit: "
            "look for a loop over a long text"
        )


def too_long() -> LimitError:
    return LimitError(f"this makes a text of over {MAX_LENGTH:,} characters, which is the limit")


def too_many_digits() -> LimitError:
    return LimitError(f"this makes a number of over {MAX_DIGITS} digits, which is the limit")


def too_deep() -> LimitError:
    return LimitError(
        f"this nests over {MAX_NESTING} deep, which is the limit: "
        "does a macro call itself, or a template include or extend itself?"
    )


def size_of(value: Any) -> tuple[int, int]:
    """The items and the characters in a value, however deep. It gives up when they are too many.

    What a list holds twice counts twice, as it would if the list were printed or compared.
    """
    items = characters = 0
    waiting = [value]
    while waiting and items <= MAX_STEPS:
        value = waiting.pop()
        if isinstance(value, str):
            characters += len(value)
        elif isinstance(value, int):
            if abs(value) >= TOO_LARGE:
                raise too_many_digits()
        elif isinstance(value, dict):
            items += len(value)
            waiting += value
            waiting += value.values()
        elif value is None or isinstance(value, float):
            continue
        elif isinstance(value, _COLLECTIONS):
            items += len(value)
            waiting += value
        elif isinstance(value, range):
            items += len(value)
        elif isinstance(value, MethodType):
            waiting.append(value.__self__)
        else:
            characters += _RECORD
    return items, characters


def weighed[T](value: T) -> T:
    """The value, once its size is paid for."""
    if isinstance(value, str):
        spend(0, len(value))
    elif not (isinstance(value, int | float) and abs(value) < TOO_LARGE):
        spend(*size_of(value))
    return value


def counted[T](items: Iterable[T]) -> Iterator[T]:
    """Items that are paid for as they come."""
    for item in items:
        spend(1)
        yield weighed(item)


@contextmanager
def nested() -> Iterator[None]:
    """A call or a template, within the rendering that is under way or else as a new one."""
    budget = _CURRENT.get()
    if budget is None:
        with Budget():
            yield
        return
    if budget.depth >= MAX_NESTING:
        raise too_deep()
    spend(1)
    budget.depth += 1
    try:
        yield
    finally:
        budget.depth -= 1


def pass_on(spent: Budget) -> None:
    """Charge a rendering for a costly expression. One table of odds may need a million others."""
    if spent.steps > _TRIFLE or spent.characters > _TRIFLE**2:
        spend(spent.steps + spent.characters // _TRIFLE)
