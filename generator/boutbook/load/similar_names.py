"""Finding the existing name of which a new name is probably a misspelling."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

_MAX_NAME_LENGTH = 200
_MIN_LENGTH_FOR_ONE_EDIT = 4
"""`axe` and `ace` are different words."""
_MIN_LENGTH_FOR_ANY_EDIT = 6
"""Below this, another first letter makes another word: `might` and `fight`, `mace` and `ace`."""
_MIN_LENGTH_FOR_TWO_EDITS = 8

_WORD = re.compile(r"[^\W\d_]+")
_MARK = re.compile(r"^-|\d+|[^\w\s.'’-]")
_ENUMERATOR = re.compile(r"[a-z]|[ivx]{2,4}")
_DOUBLED_LETTER = re.compile(r"(.)\1+")


class _Spelling(NamedTuple):
    """A name without its case, accents and separators."""

    name: str
    words: list[str]
    letters: str
    letter_mask: int
    marks: tuple[str, ...]
    """Its numbers and symbols, which tell `level_2` from `level_1` and `Jab+` from `Jab`."""

    @classmethod
    def parse_name(cls, name: str) -> _Spelling:
        decomposed = unicodedata.normalize("NFKD", name[:_MAX_NAME_LENGTH].casefold())
        text = "".join(each for each in decomposed if not unicodedata.combining(each))
        words = _WORD.findall(text)
        letters = "".join(words)
        letter_mask = sum({1 << ord(letter) % 61 for letter in letters})
        marks = tuple(mark.lstrip("0") for mark in _MARK.findall(text))
        return cls(name, words, letters, letter_mask, marks)


class NameIndex:
    def __init__(self, names: Iterable[str]) -> None:
        self._by_marks = defaultdict[tuple[str, ...], list[_Spelling]](list)
        for spelling in map(_Spelling.parse_name, names):
            self._by_marks[spelling.marks].append(spelling)

    def find_similar_names(self, name: str) -> list[str]:
        """Return the names that `name` may be meant as, those with the same letters first."""
        new = _Spelling.parse_name(name)
        if len(name) == 1 or not new.letters:
            return []  # A map's symbols `w` and `W` are distinct, and so are numbers.
        similar = [
            old
            for old in self._by_marks.get(new.marks, ())
            if (old.letter_mask ^ new.letter_mask).bit_count() <= 3 and _is_misspelling(new, old)
        ]
        return [old.name for old in sorted(similar, key=lambda old: old.letters != new.letters)]


def is_short_word_substitution(first: str, second: str) -> bool:
    """Whether the names differ as `slam` and `slap` do, which is weak evidence of a typo."""
    new, old = _get_differing_words(_Spelling.parse_name(first), _Spelling.parse_name(second))
    is_short = len(new) == len(old) < _MIN_LENGTH_FOR_ANY_EDIT
    return is_short and sum(a != b for a, b in zip(new, old, strict=True)) == 1


def _measure_common_prefix(first: Sequence[str], second: Sequence[str]) -> int:
    return sum(takewhile(bool, map(str.__eq__, first, second, strict=False)))


def _get_differing_words(new: _Spelling, old: _Spelling) -> tuple[str, str]:
    """Return the letters of each name without the words that both start or end with."""
    start = _measure_common_prefix(new.words, old.words)
    new_words, old_words = new.words[start:], old.words[start:]
    while new_words and old_words and new_words[-1] == old_words[-1]:
        del new_words[-1], old_words[-1]
    return "".join(new_words), "".join(old_words)


def _is_misspelling(new_name: _Spelling, old_name: _Spelling) -> bool:
    if new_name.letters == old_name.letters:
        return True
    if abs(len(new_name.letters) - len(old_name.letters)) > 2:
        return False
    new, old = _get_differing_words(new_name, old_name)
    if not (new and old) or (_ENUMERATOR.fullmatch(new) and _ENUMERATOR.fullmatch(old)):
        return False
    if _DOUBLED_LETTER.sub(r"\1", new) == _DOUBLED_LETTER.sub(r"\1", old):
        return True
    length = max(len(new), len(old))
    if _is_within_edits(new, old, 1):
        if sorted(new) == sorted(old):
            return length > 2
        return length >= (
            _MIN_LENGTH_FOR_ONE_EDIT if new[0] == old[0] else _MIN_LENGTH_FOR_ANY_EDIT
        )
    # `attacker` extends `attack`, and `northwest` replaces letters of `northeast`.
    is_other_word = (
        new in old or old in new or (len(new) == len(old) and sorted(new) != sorted(old))
    )
    is_long = length >= _MIN_LENGTH_FOR_TWO_EDITS and new[0] == old[0]
    return is_long and not is_other_word and _is_within_edits(new, old, 2)


def _is_within_edits(first: str, second: str, edit_count: int) -> bool:
    """An edit inserts, deletes or replaces a letter, or swaps two adjacent letters."""
    if first == second or not edit_count:
        return first == second
    start = _measure_common_prefix(first, second)
    first, second = first[start:], second[start:]
    remainders = [(first[1:], second), (first, second[1:]), (first[1:], second[1:])]
    if first[:2] == second[1::-1]:
        remainders.append((first[2:], second[2:]))
    return any(_is_within_edits(*pair, edit_count - 1) for pair in remainders)
