"""Where series are played: in this process or, if there is enough to do, in several."""

import time
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from itertools import count, islice

from ..examples.purity import MatchSample, require_searchable
from ..progress import Progress, quietly
from ..workers import pool_of
from .series import Series, Watcher

_MIN_SAMPLE_SIZE = 8
"""The number of matches that are replayed to check that a user's engine is reproducible."""
_SECONDS_A_TASK = 0.2
_SECONDS_TO_JUDGE_BY = 0.05
_SECONDS_WORTH_SHARING = 2.5
"""A worker takes about one to start."""


class Bench:
    """Get one from `open_bench`. What it sees doesn't depend on who plays which match."""

    def __init__(self, pool: Executor | None, workers: int, progress: Progress) -> None:
        self._pool, self._workers, self._progress = pool, workers, progress
        self._opened = time.perf_counter()
        self.played = 0

    def each[T](self, what: str, series: Sequence[Series], watcher: Watcher[T]) -> list[list[T]]:
        """What the watcher saw in each match of each series. Progress is told `what`."""
        seen = self.stream(what, series, watcher)
        return [list(islice(seen, each.matches)) for each in series]

    def stream[T](self, what: str, series: Sequence[Series], watcher: Watcher[T]) -> Iterator[T]:
        """The same, in order, without keeping them."""
        total, done = sum(each.matches for each in series), 0
        self._progress(what, done, total)
        sample = _sample_matches(series)
        sample.require_reproducible()
        for seen in self._batches(series, watcher, total):
            done, self.played = done + len(seen), self.played + len(seen)
            self._progress(what, done, total)
            if done == total:
                # Hidden state that few matches set has had its chance to change by now.
                sample.require_reproducible()
            yield from seen

    def _batches[T](
        self, series: Sequence[Series], watcher: Watcher[T], total: int
    ) -> Iterator[list[T]]:
        """It plays here until it knows how long a match takes, and then shares out the rest."""
        size, done, spent, sharing = 1, 0, 0.0, False
        pending: deque[Future[list[T]]] = deque()
        for each in series:
            first = 0
            while numbers := range(first, first := min(first + size, each.matches)):
                if sharing and self._pool:
                    pending.append(self._pool.submit(each.play, numbers, watcher))
                    if len(pending) > 4 * self._workers:
                        yield pending.popleft().result()
                    continue
                began = time.perf_counter()
                seen = each.play(numbers, watcher)
                done, spent = done + len(seen), spent + max(time.perf_counter() - began, 1e-6)
                fills_a_task = max(1, int(_SECONDS_A_TASK * done / spent))
                sharing = spent > _SECONDS_TO_JUDGE_BY and self._is_long(total * spent / done)
                size = fills_a_task if sharing else min(2 * size, fills_a_task)
                yield seen
        for future in pending:
            yield future.result()

    def _is_long(self, seconds: float) -> bool:
        so_far = time.perf_counter() - self._opened
        return self._pool is not None and so_far + seconds > _SECONDS_WORTH_SHARING


def _sample_matches(series: Sequence[Series]) -> MatchSample:
    """Sample each series that a user's engine plays, and check any search player's needs."""
    checked = [each for each in series if each.game.runs_its_own_code and each.matches]
    for each in checked:
        require_searchable(*each.get_setup(0))
    match_count = sum(each.matches for each in checked)
    sample_size = min(match_count, max(_MIN_SAMPLE_SIZE, match_count // 10))
    setups = (each.get_setup(index) for index in count() for each in checked)
    return MatchSample(islice(setups, sample_size))


@contextmanager
def open_bench(workers: int = 1, progress: Progress = quietly) -> Iterator[Bench]:
    """More workers than one are new processes, which start only if there is enough to do."""
    if workers <= 1:
        yield Bench(None, 1, progress)
        return
    with pool_of(workers) as pool:
        yield Bench(pool, workers, progress)
