"""The legal choices as a short list, and which of them somebody means by what they type."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from rich.columns import Columns
from rich.console import Group
from rich.table import Table
from rich.text import Text

from ..faults import nearest

_FEW = 6
"""So many choices of one kind are listed one by one, among other kinds."""
_SCREENFUL = 20

type _Words = tuple[str, ...]


@dataclass(frozen=True)
class Menu:
    choices: Sequence[str]
    words_for: Callable[[str], Sequence[str]]
    """What the game calls each word of a choice."""
    flat: bool = False
    """Whether every choice has a number. To open a group would give a secret away."""

    @cached_property
    def _stem(self) -> int:
        """How many first words all the choices share."""
        columns = zip(*(choice.split() for choice in self.choices), strict=False)
        return next(
            (at for at, column in enumerate(columns) if len(set(column)) > 1),
            min(len(choice.split()) for choice in self.choices),
        )

    @cached_property
    def entries(self) -> list[list[str]]:
        """Each is a choice, or a group of those that go on with the same word."""
        if self.flat or len(self.choices) <= _SCREENFUL:
            return [[choice] for choice in self.choices]
        families: dict[_Words, list[str]] = {}
        for choice in self.choices:
            families.setdefault(tuple(choice.split()[: self._stem + 1]), []).append(choice)
        few = 1 if self._stem else _FEW
        singles = [[each] for family in families.values() if len(family) <= few for each in family]
        return singles + [family for family in families.values() if len(family) > few]

    @cached_property
    def _numbered(self) -> bool:
        """Not if a number is what would be typed next, and could be taken for another entry's."""
        following = (choice.split()[self._stem : self._stem + 1] for choice in self.choices)
        numbers = {str(number) for number in range(1, len(self.entries) + 1)}
        return not any(numbers.intersection(word) for word in following)

    def name(self, choice: str) -> str:
        return " ".join(self.words_for(choice))

    def listing(self) -> Group:
        """Single choices in columns and, below them, each group with the words that may follow."""
        singles, groups = [], Table.grid(padding=(0, 2))
        groups.add_column(no_wrap=True)
        for number, entry in enumerate(self.entries, 1):
            rest = self._following(entry)
            words = self.words_for(entry[0])[: self._stem + 1 if rest else None]
            line = Text.assemble((f"{number:2} " * self._numbered, "cyan"), " ".join(words))
            if rest and not self._stem:
                groups.add_row(line + " ...", Text(rest, "dim"))
            else:
                singles.append(line + " ..." * bool(rest))
        listed = Columns(singles, padding=(0, 3))
        return Group(*([listed] if singles else []), *([groups] if groups.row_count else []))

    def _following(self, entry: Sequence[str]) -> str:
        if len(entry) == 1:
            return ""
        rests = [self.words_for(choice)[self._stem + 1 :] for choice in entry]
        places = range(max(map(len, rests)))
        columns = (dict.fromkeys(rest[at] for rest in rests if at < len(rest)) for at in places)
        return "\nthen ".join(", ".join(column) for column in columns)

    def meant(self, typed: str) -> list[str]:
        """The choices that fit: by number, by name, or by the start of each word."""
        if self._numbered and typed in (numbers := [str(n + 1) for n in range(len(self.entries))]):
            return self.entries[numbers.index(typed)]
        if not (whole := _folded(typed)):
            return []
        if named := [choice for choice in self.choices if whole in self._spellings(choice)]:
            return named
        # Words that all the choices share may be left out, and so may the kind.
        for skipped in dict.fromkeys((self._stem, 0, 1)):
            if fitting := self._word_by_word(typed.split(), skipped):
                return _shortest_of_one_line(fitting)
        begun = (c for c in self.choices if any(s.startswith(whole) for s in self._spellings(c)))
        return _shortest_of_one_line(list(begun))

    def narrowed(self, choices: Sequence[str]) -> Menu:
        return replace(self, choices=choices)

    def nearest(self, typed: str, others: Iterable[str]) -> str | None:
        """The choice, the kind of choice or the other word that was most likely meant."""
        names = {c: self.name(c) for c in self.choices}
        names |= {c.split()[0]: self.words_for(c)[0] for c in self.choices}
        names |= {name: name for name in (*names.values(), *others)}
        found = nearest(typed, names)
        return found and names[found]

    def _spellings(self, choice: str) -> tuple[str, str]:
        return _folded(choice), _folded(self.name(choice))

    def _word_by_word(self, typed: Sequence[str], skipped: int) -> list[str]:
        fitting = list(self.choices)
        for at, word in enumerate(map(_folded, typed), skipped):
            known = {
                choice: (_folded(choice.split()[at]), _folded(self.words_for(choice)[at]))
                for choice in fitting
                if at < len(choice.split())
            }
            fitting = (
                [c for c, names in known.items() if word in names]
                or [c for c, names in known.items() if at and word == _initials(names[0])]
                or [c for c, names in known.items() if any(n.startswith(word) for n in names)]
            )
        return fitting


def _folded(text: str) -> str:
    return " ".join(re.sub("[-()]", " ", text.casefold()).split())


def _initials(word: str) -> str:
    """`ne` for `north east`. A number has none, or 3 would be 30."""
    return "".join(part[0] for part in word.split() if part.isalpha())


def _shortest_of_one_line(fitting: list[str]) -> list[str]:
    """Of `jab` and `jab hard`, it is `jab` that `ja` means."""
    shortest = min(fitting, key=len, default="")
    extended = all(f"{choice} ".startswith(f"{shortest} ") for choice in fitting)
    return [shortest] if fitting and extended else fitting
