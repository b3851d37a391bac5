"""Stopping at once when the command is asked to, by Ctrl-C or otherwise, and leaving no litter.

A `KeyboardInterrupt` would not do: libraries swallow it or turn it into another error, and freeing
a book's boxes takes seconds. So what needs tidying is listed here, and no stack is unwound. In
somebody else's program, which keeps its own handlers, each block just tidies up as it ends.
"""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]

_chores: list[Callable[[], object]] = []
_code: int | None = None


def stop_on_signals(code: int | None = None) -> None:
    """From now on, a signal ends the process: with this exit code, or else as signals do."""
    global _code
    _code = code
    for number in _SIGNALS:
        # A job in the background, or under `nohup`, is meant to be deaf.
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, _stop)


def stops_on_signals() -> bool:
    return bool(_heeded())


@contextmanager
def tidied(chore: Callable[[], object]) -> Iterator[None]:
    """Do the chore when the block ends, or the process is stopped. It may be done twice."""
    _chores.append(chore)
    try:
        yield
    finally:
        try:
            chore()
        finally:
            _chores.remove(chore)


@contextmanager
def unbroken() -> Iterator[None]:
    """A signal to stop waits for the end of this block, which must be brief."""
    heard: list[int] = []
    try:
        with _handled_by(lambda number, _: heard.append(number)):
            yield
    finally:
        if heard:
            _stop(heard[0])


@contextmanager
def unwinding() -> Iterator[None]:
    """A signal to stop raises `KeyboardInterrupt` in this block, which tidies up for itself.

    The process then stops, unless the signal was Ctrl-C and the block has caught it.
    """
    heard: list[int] = []

    def interrupt(number: int, _: object) -> None:
        heard.append(number)
        raise KeyboardInterrupt

    try:
        with _handled_by(interrupt):
            yield
        heard[:] = [number for number in heard if number != signal.SIGINT]
    finally:
        if heard:
            _stop(heard[0])


def tidy_up() -> None:
    """Do every chore now, the newest first."""
    for chore in _chores[::-1]:
        with suppress(OSError):  # A file that cannot be deleted must not stop the other callbacks.
            chore()


def _heeded() -> list[signal.Signals]:
    return [number for number in _SIGNALS if signal.getsignal(number) is _stop]


@contextmanager
def _handled_by(handler: Callable[[int, object], None]) -> Iterator[None]:
    from threading import current_thread, main_thread

    numbers = _heeded() if current_thread() is main_thread() else []
    try:
        for number in numbers:
            signal.signal(number, handler)
        yield
    finally:
        for number in numbers:
            signal.signal(number, _stop)


def _stop(number: int, _: object = None) -> NoReturn:
    for each in _SIGNALS:
        signal.signal(each, lambda *_: None)
    tidy_up()
    if _code is None and sys.platform != "win32":
        # A shell breaks out of a loop or a script only if the signal itself ended the command.
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)
    os._exit(128 + number if _code is None else _code)
