"""Keeping Python's garbage collector out of the way of layout and of large imports."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_PATIENCE = 200_000
"""How many new objects there may be between two collections."""


@contextmanager
def seldom_collecting() -> Iterator[None]:
    """For work that makes many objects that stay alive, which each collection would search."""
    thresholds = gc.get_threshold()
    gc.set_threshold(_PATIENCE, *thresholds[1:])
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


@contextmanager
def collecting_afterwards() -> Iterator[None]:
    """For a batch whose boxes all die with it. They refer to each other, so must be collected.

    They are all still young at the end, and nothing older need be searched.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
        gc.collect(0)
