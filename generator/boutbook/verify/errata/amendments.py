"""One entry of the errata, and finding which lines of two texts are the same line."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from enum import StrEnum
from functools import lru_cache
from itertools import product

from ...faults import Fault, Location
from ..redline import Redline
from ..values import How
from .lines import UNREAD, Line

_ALIKE = 0.45
"""Lines with a smaller share of their words in common read better whole than interleaved."""


@dataclass(frozen=True, slots=True)
class Amendment:
    """To a rule, a passage, a card or an example."""

    id: str
    title: str
    how: How
    where: Location
    lines: Sequence[Redline]
    """Only those that differ."""
    number: str = ""
    """Of the rule that it is, or is a ruling on."""
    within: str = ""
    """Its chapter or, for a card, its kicker."""

    def to_json(self) -> dict[str, object]:
        names = {"id": self.id, "title": self.title, "number": self.number, "within": self.within}
        lines = [line.to_json() for line in self.lines]
        return names | {"how": self.how.value, "where": str(self.where), "lines": lines}


@dataclass(frozen=True, slots=True)
class Passage:
    """A rule, card, map or other named unit of one edition."""

    id: str
    title: str
    where: Location = field(compare=False)
    lines: tuple[Line, ...]
    number: str = ""
    within: str = ""
    appearance: str = ""
    """A digest of what it prints besides `lines`."""

    @property
    def name(self) -> str:
        """As it is printed: a card has its kicker, but a rule doesn't have its chapter."""
        return f"{self.within}: {self.title}" if self.within and not self.number else self.title


class Subject(StrEnum):
    FILE = "file"
    PASSAGE = "passage"
    EXAMPLE = "example"
    FIGHTER = "fighter"
    SHEET = "sheet"
    PARENT = "parent"
    PART = "part"


@dataclass(frozen=True, slots=True)
class Uncompared:
    """Something that may have changed, and why there is no telling."""

    subject: Subject
    name: str
    faults: Sequence[Fault]

    def to_json(self) -> dict[str, object]:
        errors = [fault.to_json() for fault in self.faults]
        return {"subject": self.subject.value, "name": self.name, "errors": errors}


def how_of(old: object, new: object) -> How:
    return How.ADDED if old is None else How.REMOVED if new is None else How.CHANGED


def matched[T](
    old: Sequence[T], new: Sequence[T], *keys: Callable[[T], Hashable]
) -> list[tuple[T | None, T | None]]:
    """Pair things by the first key, what is left by the next, and the rest with None."""
    left = dict(enumerate(old))
    partners: dict[int, T] = {}
    for key in keys:
        for index, thing in enumerate(new):
            same = (at for at, other in left.items() if key(other) == key(thing))
            if index not in partners and (at := next(same, None)) is not None:
                partners[index] = left.pop(at)
    kept = [(partners.get(index), thing) for index, thing in enumerate(new)]
    return [*kept, *((thing, None) for thing in left.values())]


type PassagePairs = Sequence[tuple[Passage | None, Passage | None]]


def pair_passages(old: Sequence[Passage], new: Sequence[Passage]) -> PassagePairs:
    return matched(old, new, lambda p: p, lambda p: p.id, lambda p: p.title, lambda p: p.lines)


def find_amendments(pairs: PassagePairs) -> Iterator[Amendment]:
    for old, new in pairs:
        was, now = (each.lines if each else () for each in (old, new))
        lines = [marks for _, marks in changed_lines(was, now)]
        if old and new and old.name != new.name:
            lines.insert(0, Redline(old.name, new.name))
        is_unchanged = old and new and not lines and old.appearance == new.appearance
        if (last := new or old) and not is_unchanged:
            how = how_of(old, new)
            yield Amendment(last.id, last.title, how, last.where, lines, last.number, last.within)


def compare_passages(old: Sequence[Passage], new: Sequence[Passage]) -> Iterator[Amendment]:
    return find_amendments(pair_passages(old, new))


def changed_lines(old: Sequence[Line], new: Sequence[Line]) -> Iterator[tuple[Line, Redline]]:
    """Each line that differs, with its marks. Those that face something unread are left out."""
    for action, *ends in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if action == "equal":
            continue
        runs = old[ends[0] : ends[1]], new[ends[2] : ends[3]]
        was, now = ([line for line in run if UNREAD not in str(line)] for run in runs)
        for before, after in _alike(was, now):
            if before and after:
                yield after, _marked(before, after)
            elif before and len(now) == len(runs[1]):
                yield before, Redline(str(before), "")
            elif after and len(was) == len(runs[0]):
                yield after, Redline("", str(after))


def _alike(old: Sequence[Line], new: Sequence[Line]) -> Iterator[tuple[Line | None, Line | None]]:
    """Pair the two likest lines, and then those before them and those after them."""
    pairs = product(range(len(old)), range(len(new)))
    i, j = max(pairs, key=lambda at: _likeness(old[at[0]], new[at[1]]), default=(0, 0))
    if old and new and _likeness(old[i], new[j]) >= _ALIKE:
        yield from _alike(old[:i], new[:j])
        yield old[i], new[j]
        yield from _alike(old[i + 1 :], new[j + 1 :])
    else:
        yield from ((line, None) for line in old)
        yield from ((None, line) for line in new)


@lru_cache(maxsize=2**16)
def _likeness(old: Line, new: Line) -> float:
    """From 0 to 1; and 1 more for rows of the same name."""
    same_row = len(old.cells) > 1 and old.cells[0] == new.cells[0]
    return same_row + SequenceMatcher(None, str(old).split(), str(new).split()).ratio()


def _marked(old: Line, new: Line) -> Redline:
    """Of two rows with headings, only the name and the cells that differ."""
    same = {cell for cell in old.cells if cell.heading and cell in new.cells}
    was, now = (
        Line((row.cells[0], *(cell for cell in row.cells[1:] if cell not in same)))
        for row in (old, new)
    )
    return Redline(str(was), str(now)) if str(was) != str(now) else Redline(str(old), str(new))
