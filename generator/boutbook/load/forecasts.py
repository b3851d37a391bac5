"""Paying beforehand for the operators, filters and methods that make much out of little.

Any other can make only a few times what it is given, so its result is weighed afterwards.
"""

import re
from collections.abc import Callable, Mapping, Sized
from typing import Any

from .limits import MAX_DIGITS, TOO_LARGE, size_of, spend, too_many_digits

_PERCENT_FIELD = re.compile(r"[%)]([-+ #0-9.*]*)")
_SEQUENCES = (str, list, tuple)


def _whole(value: object) -> int:
    return abs(value) if isinstance(value, int) else 0


def _length(value: object) -> int:
    """No less than a rough length in print."""
    items, characters = size_of(value)
    return items + characters


def widths_in(specification: str) -> int:
    return sum(int(digits[:20]) for digits in re.findall(r"[1-9]\d*", specification))


def _times(left: Any, right: Any) -> None:
    for sequence, count in ((left, right), (right, left)):
        if isinstance(sequence, _SEQUENCES) and isinstance(count, int):
            items, characters = size_of(sequence)
            spend(items * count, characters * count)


def _power(base: Any, exponent: Any) -> None:
    exact = isinstance(base, int) and isinstance(exponent, int)
    if exact and (base.bit_length() - 1) * exponent > TOO_LARGE.bit_length() and base:
        raise too_many_digits()


def _percent(text: Any, values: Any) -> None:
    if isinstance(text, str):
        spend(text.count("%") + text.count(")"))
        fields = " ".join(_PERCENT_FIELD.findall(text))
        given = values if isinstance(values, tuple) else (values,)
        starred = sum(map(_whole, given)) if "*" in fields else 0
        repeats = text.count("%") if isinstance(values, Mapping) else 1
        spend(0, widths_in(fields) + starred + repeats * _length(values))


def _format(text: Any, /, *values: Any, **named: Any) -> None:
    _percent(str(text), named or values)


def _padded(text: Any, width: Any = 0, *_: Any) -> None:
    spend(0, _whole(width))


def _indent(text: Any, width: Any = 4, *_: Any, **__: Any) -> None:
    spend(0, (len(str(text).splitlines()) + 1) * (_whole(width) + _length(width)))


def _replace(text: Any, old: Any, new: Any, count: Any = None) -> None:
    spend(0, str(text).count(str(old)) * len(str(new)))


def _join(items: Any, d: Any = "", attribute: Any = None) -> None:
    count = len(items) if isinstance(items, Sized) else 0
    spend(count, count * len(str(d)))


def _wordwrap(
    text: Any,
    width: Any = 0,
    break_long_words: Any = True,
    wrapstring: Any = "",
    *_: Any,
    **__: Any,
) -> None:
    spend(0, _length(text) * _length(wrapstring))


def _shared_out(items: Any, *count: Any, **named: Any) -> None:
    number = count[0] if count else named.get("linecount", named.get("slices"))
    spend(_whole(number))


def _round(value: Any, precision: Any = 0, method: Any = None) -> None:
    if _whole(precision) > MAX_DIGITS:
        raise too_many_digits()


def _sum(items: Any, attribute: Any = None, start: Any = 0) -> None:
    if isinstance(start, _SEQUENCES):
        # Each partial sum is a copy.
        spend(len(items) * (size_of(items)[0] + len(start)) // 100)


def _tojson(value: Any, indent: Any = None) -> None:
    # Each line is indented once for each level, and there may be as many levels as lines.
    spend(0, (size_of(value)[0] + 1) ** 2 * (_whole(indent) + _length(indent)))


def _by_the_character(text: Any, /, *_: Any, **__: Any) -> None:
    spend(len(text))


def _strip(text: Any, chars: Any = None) -> None:
    spend(_length(text) * _length(chars) // 10_000)


Forecast = Callable[..., None]

OPERATORS: Mapping[str, Forecast] = {"*": _times, "**": _power, "%": _percent}
FILTERS: Mapping[str, Forecast] = {
    "batch": _shared_out,
    "center": _padded,
    "format": _format,
    "indent": _indent,
    "join": _join,
    "replace": _replace,
    "round": _round,
    "slice": _shared_out,
    "sum": _sum,
    "tojson": _tojson,
    "trim": _strip,
    "wordwrap": _wordwrap,
}
TESTS: Mapping[str, Forecast] = {
    "divisibleby": lambda value, num: _percent(value, num),
    "even": lambda value: _percent(value, 2),
    "odd": lambda value: _percent(value, 2),
}
TEXT_METHODS: Mapping[str, Forecast] = {
    **dict.fromkeys(("center", "ljust", "rjust", "zfill"), _padded),
    **dict.fromkeys(("split", "rsplit", "splitlines", "striptags"), _by_the_character),
    **dict.fromkeys(("strip", "lstrip", "rstrip"), _strip),
    "join": lambda text, items: _join(items, text),
    "replace": _replace,
}
