"""A section on its way through the press: its copy, its forme, and the stone where that waits."""

import gc
from collections.abc import Collection, Iterator, Sequence, Set
from dataclasses import dataclass
from typing import Any

from ..faults import Fault, Location
from .preflight import Preflight

ROOM = 40
"""How many laid-out pages may wait to be drawn. A full one takes about 8 MB."""
_SWEEP = 24
"""How many pages may be let go before Python is made to free them."""


@dataclass(frozen=True, slots=True)
class Copy:
    """A section as it goes to be laid out. With the styles and files, it decides the pages."""

    html: str
    first_page: int
    source: Location
    place: str
    smallest_type: float
    causes: frozenset[object]
    """Of the faults that earlier sections have told of."""


@dataclass(slots=True, eq=False)
class Forme:
    """A section that is laid out and checked."""

    copy: Copy
    document: Any
    """None once it has been drawn, or dropped to make room."""
    anchors: Sequence[Collection[str]]
    """Those on each page."""
    cites: Set[str]
    """The anchors whose pages it gives."""
    preflight: Preflight
    faults: Sequence[Fault]
    causes: frozenset[object]
    """The copy's, and its own."""


class Stone:
    """Where formes wait to be drawn, until the pages that they cite are known."""

    def __init__(self, *, apart: bool) -> None:
        """Unless they are kept `apart`, they share plates."""
        self._apart = apart
        self._waiting: list[list[Forme]] = []
        """Runs of formes, each for one plate."""
        self._unswept = 0

    def add(self, forme: Forme) -> None:
        """If there is too little room, those that have waited longest will be laid out again."""
        held = len(forme.anchors)
        for earlier in reversed([each for run in self._waiting for each in run]):
            if earlier.document and (held := held + len(earlier.anchors)) > ROOM:
                earlier.document = None
                self._let_go([earlier])
        if self._waiting and not self._is_full(self._waiting[-1]):
            self._waiting[-1].append(forme)
        else:
            self._waiting.append([forme])

    def take(self, knowing: Set[str] | None = None) -> Iterator[Sequence[Forme]]:
        """The full runs that cite only these anchors, or else all. Draw each as it comes."""
        for run in list(self._waiting):
            if knowing is None or (self._is_full(run) and all(f.cites <= knowing for f in run)):
                self._waiting.remove(run)
                yield run
                self._let_go(run)

    def _is_full(self, run: Sequence[Forme]) -> bool:
        return self._apart or _pages_in(run) >= ROOM / 2

    def _let_go(self, formes: Sequence[Forme]) -> None:
        self._unswept += _pages_in(formes)
        if self._unswept > _SWEEP:
            # Boxes refer to each other, and are too old for the usual collections to look at.
            self._unswept = 0
            gc.collect()


def _pages_in(formes: Sequence[Forme]) -> int:
    return sum(len(forme.anchors) for forme in formes)
