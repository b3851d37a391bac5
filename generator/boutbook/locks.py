"""Locks between processes. The system lets go of them when a process dies, so none goes stale.

Some file systems have no locks, and work goes on without them there.
"""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl


@contextmanager
def sole_use_of(folder: Path) -> Iterator[None]:
    """Wait for a turn to read and then rewrite a file in a folder that is Boutbook's own."""
    with ExitStack() as stack:
        # If the folder can't be written to, the writing will say so.
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            lock = stack.enter_context((folder / ".lock").open("ab"))
            if sys.platform == "win32":
                msvcrt.locking(lock.fileno(), msvcrt.LK_LOCK, 1)
                stack.callback(msvcrt.locking, lock.fileno(), msvcrt.LK_UNLCK, 1)
            else:
                fcntl.flock(lock, fcntl.LOCK_EX)
        yield


@contextmanager
def at_work_in(folder: Path) -> Iterator[None]:
    """Keep `is_deserted` from being true of a folder. Any number may be at work in one."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            # `is_deserted` holds the lock for an instant, but `flock(1)` may hold it for good.
            for _ in range(10):
                with suppress(OSError):
                    _lock(folder, fcntl.LOCK_SH, stack)
                    break
                time.sleep(0.002)
        yield


def is_deserted(folder: Path) -> bool:
    """Whether nobody is at work in a folder. It is False where the system can't tell."""
    if sys.platform != "win32":
        with suppress(OSError), ExitStack() as stack:
            _lock(folder, fcntl.LOCK_EX, stack)
            return True
    return False


if sys.platform != "win32":

    def _lock(folder: Path, kind: int, stack: ExitStack) -> None:
        stack.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
        fcntl.flock(descriptor, kind | fcntl.LOCK_NB)
