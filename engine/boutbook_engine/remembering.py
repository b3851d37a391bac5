"""Working a thing out once, and not in every step of every match."""

from collections.abc import Callable
from functools import lru_cache
from typing import cast

MOST_REMEMBERED = 16_384


def remembered[F: Callable[..., object]](function: F) -> F:
    """Keep a function's latest answers. Callers share them, and so must not change them.

    The arguments must be all that the answer depends on, and must never change: pass the rules,
    a fighter's profile and single values, but never a state. Declare the rules and the profile
    with `eq=False`, so that each is known by its identity, which is quick. Other rules then get
    answers of their own, and so does each example, which must see every value that is read.
    """
    return cast(F, lru_cache(MOST_REMEMBERED)(function))
