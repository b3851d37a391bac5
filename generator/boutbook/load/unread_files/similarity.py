"""Heuristics on file names: typing errors, and the marks of a backup or a note."""

import re
from collections.abc import Iterable
from itertools import zip_longest

_MIN_LENGTH_FOR_SUBSTITUTION = 5
_MIN_LENGTH_FOR_INSERTION = 7
"""One more letter turns a shorter name into an unrelated word too often: `clover`, `worlds`."""

_MARKER = (
    r"(?:copy|kopie|copia|copie|old|backup|bak|orig|original|draft|wip|unused|tmp|temp|v\d+"
    r"|notes?|todo|ideas?|feedback|outline|readme|licen[cs]e|copying|changelog|requirements)"
)
_SIDE_FILE = re.compile(
    rf"^{_MARKER}(?![a-z])|(?<![a-z]){_MARKER}[\W\d_]*$|conflict(?:ed copy|-\d)|\(\d+\)$"
    r"|(?:19|20)\d\d[-_.]?[01]\d"
)


def is_side_file(stem: str) -> bool:
    """Return whether a lower-case stem marks a backup, a dated version or a note."""
    return bool(_SIDE_FILE.search(stem))


def find_intended(actual: str, candidates: Iterable[str]) -> str | None:
    """Return the first of `candidates` that `actual` equals or is a misspelling of."""
    return next((each for each in candidates if is_misspelling(actual, each)), None)


def is_misspelling(actual: str, expected: str) -> bool:
    """Return whether lower-case names differ at most by separators, a plural or one typo."""
    actual, expected = (re.sub(r"[-_.\s]", "", name) for name in (actual, expected))
    if _to_singular(actual) == _to_singular(expected):
        return True
    index = next(i for i, (a, b) in enumerate(zip_longest(actual, expected)) if a != b)
    typed, intended = actual[index:], expected[index:]
    if not index or any(map(str.isdigit, typed[:1] + intended[:1])):
        return False
    return (
        typed == intended[1:]
        or typed == intended[1::-1] + intended[2:]
        or typed == actual[index - 1] + intended
        or (typed[1:] == intended[1:] and len(expected) >= _MIN_LENGTH_FOR_SUBSTITUTION)
        or (typed[1:] == intended and len(expected) >= _MIN_LENGTH_FOR_INSERTION)
    )


def _to_singular(name: str) -> str:
    return re.sub(r"(?<=o)es$|s$", "", re.sub(r"ies$", "y", name))
