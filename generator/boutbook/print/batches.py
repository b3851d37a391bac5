"""Printing a long run of pages a few at a time, in little more room than a short one takes.

How a run is cut depends on its length alone, so its bytes don't depend on who prints what.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from math import ceil
from typing import Any

from ..collector import collecting_afterwards
from ..crew import Crew, Task, crew_of
from ..faults import Fault
from ..load.game import Game
from ..output import Content
from ..progress import Progress
from ..render.printable import Printable, Section
from .merge import joined
from .press import Press

type Step = Callable[[], object]
type Work[T, R] = Callable[[Press, Sequence[T], Step], R]
"""Prints a batch of items, and takes a step after each."""

BATCH = 18
"""The most sheets laid out at once. A laid-out sheet takes a hundred times its PDF's room."""
_STEP = "step"
"""Tells a job's own steps from what the crew reports while it waits."""


@contextmanager
def in_batches[T, R](
    press: Press,
    work: Work[T, R],
    items: Sequence[T],
    place: str,
    progress: Progress,
    *,
    workers: int = 1,
    weight: int = 1,
) -> Iterator[Iterator[R]]:
    """What the work makes of each batch, in order. One item is as much as `weight` sheets.

    Warnings go to the press, and the first batch to fail raises, whoever printed it. With more
    than one worker, the work and the items must bear pickling. One batch starts no process.
    """
    with crew_of(workers, tools=__name__) as crew:
        plan = deque(
            (cut, crew.plan(place, _Job(press, work, items[cut.start : cut.stop])))
            for cut in cuts(len(items), max(1, BATCH // weight))
        )
        yield _results(press, crew, plan, lambda done: progress(place, done, len(items)))


def cuts(total: int, most: int) -> Iterator[range]:
    """Batches get shorter towards the end, so that nobody waits long for the last."""
    start, least = 0, total if total <= most else ceil(most / 3)
    while left := total - start:
        size = min(left, most, max(least, left // 4))
        yield range(start, start := start + size)


def print_in_batches(press: Press, printable: Printable, place: str, progress: Progress) -> Content:
    """One document, from sections that don't refer to each other."""
    work = partial(_print_sections, printable, place)
    with in_batches(press, work, printable.sections, place, progress) as pdfs:
        return joined(pdfs)


def _print_sections(
    printable: Printable, place: str, press: Press, sections: Sequence[Section], step: Step
) -> bytes:
    return press.print(replace(printable, sections=sections), place, step).pdf


@dataclass(frozen=True, slots=True)
class _Job[T, R]:
    press: Press
    work: Work[T, R]
    items: Sequence[T]

    def __call__(self, progress: Progress) -> tuple[R, list[Fault]]:
        """The result, and its warnings. They are held back, as this may be out of its turn."""
        warnings, done = self.press.warnings, count(1)
        earlier = len(warnings)
        with collecting_afterwards():
            result = self.work(
                self.press, self.items, lambda: progress(_STEP, next(done), len(self.items))
            )
        own, warnings[earlier:] = warnings[earlier:], []
        return result, own

    def __reduce__(self) -> tuple[Any, ...]:
        return _at_own_press, (self.press.game, self.work, self.items)


def _at_own_press[T, R](game: Game, work: Work[T, R], items: Sequence[T]) -> _Job[T, R]:
    """A worker keeps one press for all of a game's batches."""
    return _Job(game.once(Press), work, items)


def _results[R](
    press: Press,
    crew: Crew,
    plan: deque[tuple[range, Task[tuple[R, list[Fault]]]]],
    report: Callable[[int], object],
) -> Iterator[R]:
    def within(cut: range, what: str, done: int, _: int) -> None:
        if what == _STEP and done < len(cut):
            report(cut.start + done)

    report(0)
    while plan:
        cut, task = plan.popleft()
        crew.finish([task], partial(within, cut))
        result, warnings = task.result()
        press.warnings += warnings
        report(cut.stop)
        yield result
