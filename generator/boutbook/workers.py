"""Sharing work out among processes.

`ProcessPoolExecutor` can't stop a task, hangs if a worker dies halfway through an answer, and
leaves its workers waiting for ever if it is killed. Here each worker has a pipe of its own, which
closes with either end, and a thread to wait on it.
"""

import os
import pickle
import signal
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing import get_context, parent_process, resource_tracker
from multiprocessing.connection import Connection
from shutil import rmtree
from typing import Any, NoReturn

from .environ import variable_set
from .faults import BoutbookError
from .scratch import scratch_folder
from .stopping import tidied


def cores() -> int:
    """How many this process may use, which in a container is fewer than the computer has."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def pool_of(workers: int, *, waits: bool = True) -> Iterator[Executor]:
    """Each process starts when it is first needed, and none outlives the block or this process.

    The block's end cancels the tasks that haven't begun. It `waits` for the rest, unless it ends
    in an exception. A task whose worker dies raises `BoutbookError`.
    """
    # A new Python would import from the working folder, which may be a stranger's game.
    with variable_set("PYTHONSAFEPATH", "1"), scratch_folder() as scratch:
        pool = _Pool(workers, scratch)
        try:
            with tidied(pool.kill):
                yield pool
                pool.shutdown(waits, cancel_futures=True)
        finally:
            pool.shutdown(cancel_futures=True)


class _Pool(Executor):
    def __init__(self, workers: int, scratch: str | None) -> None:
        self._threads, self._scratch = ThreadPoolExecutor(workers), scratch
        self._workers: dict[int, _Worker] = {}
        self._hiring, self._killed = threading.RLock(), False

    def submit[**P, T](
        self, task: Callable[P, T], /, *given: P.args, **named: P.kwargs
    ) -> Future[T]:
        return self._threads.submit(self._do, partial(task, *given, **named))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._threads.shutdown(wait, cancel_futures=cancel_futures)

    def kill(self) -> None:
        with self._hiring:
            self._killed = True
            for worker in self._workers.values():
                worker.process.kill()
            for worker in self._workers.values():
                worker.process.join()

    def _do[T](self, task: Callable[[], T]) -> T:
        thread = threading.get_ident()
        with self._hiring:
            if self._killed:
                raise CancelledError
            worker = self._workers.get(thread)
            if not (worker and worker.process.is_alive()):
                worker = self._workers[thread] = _Worker(self._scratch)
        return worker.do(task)


class _Worker:
    """The parent's end of one process."""

    def __init__(self, scratch: str | None) -> None:
        # Pango's threads don't survive a fork.
        context = get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=_work, args=(theirs, scratch))
        if sys.platform != "win32":
            # It inherits this thread's mask, so Ctrl-C waits until it can end with no traceback.
            # Starting the tracker lifts the mask, so that comes first.
            resource_tracker.ensure_running()
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        with theirs:
            try:
                self.process.start()
            except OSError as error:
                raise BoutbookError(f"a worker process can't start: {error.strerror}") from error

    def do[T](self, task: Callable[[], T]) -> T:
        question = pickle.dumps(task)
        try:
            self._pipe.send_bytes(question)
            answer = self._pipe.recv_bytes()
        except EOFError, OSError:
            self.process.join()
            raise BoutbookError(_obituary(self.process.exitcode)) from None
        result: T
        result, failure, trace = pickle.loads(answer)
        if failure:
            raise failure from RuntimeError(f"in a worker:\n{trace}")
        return result


def _obituary(code: int | None) -> str:
    names = {-each.value: each.name for each in signal.Signals}
    how = f"was ended by {names[code]}" if code in names else f"ended with exit code {code}"
    advice = "Run the command again. If memory ran short, close other programs or use fewer workers"
    return f"A worker process {how} before its work was done. {advice}."


def _work(pipe: Connection[Any, Any], scratch: str | None) -> NoReturn:
    """The life of a worker."""
    # On Windows, only the death of its workers wakes a parent that is waiting for them.
    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
    tempfile.tempdir = scratch
    threading.Thread(target=_follow_the_parent, args=(scratch,), daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send_bytes(_answer(pipe.recv_bytes()))
    _leave(scratch)


def _answer(question: bytes) -> bytes:
    try:
        return pickle.dumps((pickle.loads(question)(), None, ""))
    except BaseException as error:
        return pickle.dumps((None, _portable(error), traceback.format_exc()))
    finally:
        # A worker is killed in the end, and what an engine has printed would be lost.
        with suppress(AttributeError, OSError):
            sys.stdout.flush()


def _portable(error: BaseException) -> BaseException:
    """The error or, if it can't be pickled, one with its words."""
    try:
        copy: BaseException = pickle.loads(pickle.dumps(error))
    except Exception:
        ours = isinstance(error, BoutbookError)
        copy = BoutbookError(str(error)) if ours else RuntimeError(repr(error))
    return copy


def _follow_the_parent(scratch: str | None) -> None:
    if parent := parent_process():
        parent.join()
        _leave(scratch)


def _leave(scratch: str | None) -> NoReturn:
    """The parent is gone, so nobody else will tidy up."""
    if scratch:
        rmtree(scratch, ignore_errors=True)
    os._exit(1)
