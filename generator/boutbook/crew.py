"""Long jobs of unlike sizes, done by this process and by as many others as there may be."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, Executor, Future
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from importlib import import_module
from threading import Thread
from typing import Any

from .faults import BoutbookError
from .progress import Progress, quietly
from .workers import pool_of


@dataclass(frozen=True, slots=True, eq=False)
class Task[T]:
    name: str
    job: Callable[[Progress], T]
    outcome: Future[T] = field(default_factory=Future)

    def result(self) -> T:
        """What the job returned, once it has. If it raised, so does this."""
        return self.outcome.result()

    def do(self, progress: Progress = quietly, *, pool: Executor | None = None) -> None:
        try:
            found = pool.submit(self.job, quietly).result() if pool else self.job(progress)
            self.outcome.set_result(found)
        except BaseException as error:
            # Even a worker's `SystemExit` must reach whoever waits for the task.
            self.outcome.set_exception(error)
            if not (pool or isinstance(error, Exception)):
                raise


class Crew:
    """Get one from `crew_of`. Each member takes the first task that nobody has taken."""

    def __init__(self, workers: int, tools: str, closing: ExitStack) -> None:
        self._spare, self._tools, self._closing = max(workers - 1, 0), tools, closing
        self._waiting: list[Task[Any]] = []

    def plan[T](self, name: str, job: Callable[[Progress], T]) -> Task[T]:
        """The job and its result must bear pickling. Nothing starts before the first `finish`."""
        self._waiting.append(task := Task(name, job))
        return task

    def finish(self, tasks: Sequence[Task[Any]], progress: Progress) -> None:
        """Return when these are done. Progress hears every step only of those done here."""
        elsewhere = []
        for task in tasks:
            if self._claim(task):
                self._hire()
                task.do(progress)
            else:
                elsewhere.append(task)
        for task in elsewhere:
            progress(task.name, 0, 1)
            while not task.outcome.done() and (other := self._next()):
                other.do()
            task.outcome.exception()
            progress(task.name, 1, 1)

    def _claim(self, task: Task[Any]) -> bool:
        with suppress(ValueError):
            self._waiting.remove(task)
            return True
        return False

    def _next(self) -> Task[Any] | None:
        with suppress(IndexError):
            return self._waiting.pop(0)
        return None

    def _hire(self) -> None:
        if count := min(self._spare, len(self._waiting)):
            self._spare, pool = 0, self._closing.enter_context(pool_of(count, waits=False))
            self._closing.callback(self._waiting.clear)
            for _ in range(count):
                ready = pool.submit(_fetch, self._tools)
                Thread(target=self._feed, args=(pool, ready), daemon=True).start()

    def _feed(self, pool: Executor, ready: Future[None]) -> None:
        """A worker takes nothing until it is ready, so nobody ever waits for one to start."""
        try:
            ready.result()
        except BoutbookError, CancelledError:
            return  # The worker died or the pool was closed, so the main process runs the tasks.
        while task := self._next():
            task.do(pool=pool)


def _fetch(tools: str) -> None:
    import_module(tools)


@contextmanager
def crew_of(workers: int, *, tools: str) -> Iterator[Crew]:
    """`workers` counts this process. `tools` is the module that the jobs will import.

    The block's end abandons any task that isn't finished.
    """
    with ExitStack() as closing:
        yield Crew(workers, tools, closing)
