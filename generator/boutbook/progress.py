"""How long work tells its caller where it has got to."""

from collections.abc import Callable

type Progress = Callable[[str, int, int], object]
"""Told what is being worked on, how many of its steps are done, and how many it has."""


def quietly(what: str, done: int, total: int) -> None:
    """Report to nobody."""
