"""Errors for arithmetic and comparison on text that resembles a number, such as "6" or `0,5`.

Python repeats, joins or alphabetises such text. An operation is refused if it would be wrong for
the number, so `"★" * 3`, `"6"|int` and sorting the keys "1" to "6" all work.
"""

import operator
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any

from ..faults import shortened
from .rule_values import BOOLEAN_WORDS, RuleText, starts_with_number

_MAX_LENGTH = 40
_NUMERIC_TEXT = re.compile(
    r"""\s*["“„‘]?[-+−–]?[$€£¥]?(?:[.,]?\d+(?:[.,_'’/\s]\d+)*(?:[eE][-+]?\d+)?\s?[¼-¾⅐-⅞]?"""
    r"""|[¼-¾⅐-⅞]|0[xXoObB][0-9a-fA-F]+)\s?[%$€£¥]?["”“’]?"""
)
_AMOUNT = re.compile(r"^[-+]?[\d.,]+")
_QUANTITY = re.compile(r"\S+(?: \w+)?")
_COMPARISON_TESTS = {
    *("==", "eq", "equalto", "!=", "ne"),
    *("<", "lt", "lessthan", "<=", "le", ">", "gt", "greaterthan", ">=", "ge"),
}


class TextOperandError(ValueError):
    """Text was used as a number or a boolean. `sandbox.located` adds the expression's line."""

    def __init__(self, operation: str, text: str, expected: str = "a number") -> None:
        subject = f'"{shortened(text, _MAX_LENGTH)}"'
        if isinstance(text, RuleText):
            subject += f" ({text.key}, {text.where})"
        super().__init__(f"{operation} needs {expected}, but {subject} is text: {_get_fix(text)}")


def _get_fix(text: str) -> str:
    if text.casefold() in BOOLEAN_WORDS:
        return "write true or false, with no quotes"
    if _parse_number(text) is None or "_" in text:
        return "write a number like 1.5 or 1000, with no comma, unit or quotes"
    if isinstance(text, RuleText):
        return "remove its quotes, or use ~ to join text"
    return "convert it with |int or |float, or use ~ to join text"


def is_numeric_text(value: object) -> bool:
    return (
        isinstance(value, str)
        and len(value) <= _MAX_LENGTH
        and bool(_NUMERIC_TEXT.fullmatch(value))
    )


def _is_quantity_text(value: object) -> bool:
    """Also true of a number with a unit, a time or dice: "25mm", "12:30", "2D6"."""
    if not isinstance(value, str) or len(value) > _MAX_LENGTH or not starts_with_number(value):
        return False
    return is_numeric_text(value) or bool(_QUANTITY.fullmatch(value))


def _have_same_unit(first: str, second: str) -> bool:
    """True of "6" and "0,5", and of "25mm" and "5mm"; but not of "2D6" and "+1"."""
    if not _is_quantity_text(second):
        return False
    first_unit, second_unit = (_AMOUNT.sub("", text, count=1) for text in (first, second))
    return first_unit == second_unit or (is_numeric_text(first) and is_numeric_text(second))


def _parse_number(text: str) -> float | None:
    with suppress(ValueError):
        return float(text)
    return None


def check_operands(symbol: str, left: object, right: object) -> None:
    """Raise `TextOperandError` if the binary operator `symbol` is given a number as text."""
    for text, other in ((left, right), (right, left)):
        if isinstance(text, str) and _is_quantity_text(text):
            is_join = isinstance(other, str) and not _have_same_unit(text, other)
            is_format = symbol == "%" and text is left and "%" in text[:-1]
            if not (is_join or is_format):
                raise TextOperandError(f'"{symbol}"', text)


def check_arguments(operation: str, arguments: Iterable[object]) -> None:
    """Raise for the first argument, or item of one, that is a number as text.

    Call this after `operation` has failed, to report the likely cause.
    """
    for argument in arguments:
        for value in argument if isinstance(argument, list | tuple) else (argument,):
            if isinstance(value, str) and is_numeric_text(value):
                raise TextOperandError(operation, value)


def check_signed_operand[T](value: T) -> T:
    """Return the operand of a unary + or -, unless it is a number as text."""
    if isinstance(value, str):
        check_arguments("a sign", (value,))
    return value


def _check_comparison(compare: Callable[[Any, Any], bool], text: str, other: object) -> None:
    is_equality = compare in (operator.eq, operator.ne)
    if isinstance(other, bool) and text.casefold() in BOOLEAN_WORDS:
        raise TextOperandError("this comparison", text, "true or false")
    if not is_numeric_text(text):
        return
    number = _parse_number(text)
    if isinstance(other, int | float):
        is_correct = is_equality and number not in (None, other)
    elif isinstance(other, str) and is_numeric_text(other) and not is_equality:
        other_number = _parse_number(other)
        is_correct = None not in (number, other_number) and (
            compare(number, other_number) == compare(str(text), str(other))
        )
    else:
        is_correct = True
    if not is_correct:
        raise TextOperandError("this comparison", text)


def _make_comparison(compare: Callable[[Any, Any], bool]) -> Callable[..., bool]:
    def compare_checked(operand: _TextOperand, other: object) -> bool:
        other = other.text if isinstance(other, _TextOperand) else other
        _check_comparison(compare, operand.text, other)
        return compare(operand.text, other)

    return compare_checked


class _TextOperand:
    """Wraps text for one comparison. Python calls it from either side of the operator."""

    __eq__, __ne__ = _make_comparison(operator.eq), _make_comparison(operator.ne)
    __lt__, __le__ = _make_comparison(operator.lt), _make_comparison(operator.le)
    __gt__, __ge__ = _make_comparison(operator.gt), _make_comparison(operator.ge)

    def __init__(self, text: str) -> None:
        self.text = text


def wrap_operand(value: object) -> object:
    """Return an operand of `==` or `<` whose comparisons are checked."""
    if isinstance(value, str) and len(value) <= _MAX_LENGTH:
        is_boolean_word = isinstance(value, RuleText) and value.casefold() in BOOLEAN_WORDS
        if is_boolean_word or is_numeric_text(value):
            return _TextOperand(value)
    return value


def resolve_key(table: object, key: object) -> object:
    """Return "6" for the key 6 if `table` has that, since YAML's keys are read as text."""
    if isinstance(table, Mapping) and isinstance(key, int | float) and key not in table:
        for text in (f"{key:g}", f"{key:+g}"):
            if text in table:
                return text
    return key


class Container:
    """Wraps the right operand of `in`, to check the comparisons that it makes."""

    def __init__(self, items: Any) -> None:
        self._items = items

    def __contains__(self, value: object) -> bool:
        if resolve_key(self._items, value) in self._items:
            return True
        if isinstance(self._items, list | tuple):
            if isinstance(value, int | float):
                return any(wrap_operand(item) == value for item in self._items)
            if (operand := wrap_operand(value)) is not value:
                return any(operand == item for item in self._items)
        return False


def wrap_test_arguments(name: str, arguments: Sequence[Any]) -> Sequence[Any]:
    """Return the arguments of the Jinja test `name`, checked like those of its operator."""
    if name in _COMPARISON_TESTS:
        return [wrap_operand(argument) for argument in arguments]
    if name == "in" and len(arguments) == 2:
        return [arguments[0], Container(arguments[1])]
    if name in ("true", "false") and arguments and isinstance(arguments[0], RuleText):
        _check_comparison(operator.eq, arguments[0], name == "true")
    return arguments


def check_order(operation: str, keys: Sequence[object]) -> None:
    """Raise if all of `keys` are numbers as text, and alphabetical order is not numeric order.

    A list that has other text too, such as names, is meant to be in alphabetical order.
    """
    if all(map(is_numeric_text, keys)):
        for lower, higher in pairwise(sorted(key for key in keys if isinstance(key, str))):
            numbers = _parse_number(lower), _parse_number(higher)
            if numbers[0] is None or numbers[1] is None or numbers[0] > numbers[1]:
                raise TextOperandError(operation, higher if numbers[1] is None else lower)


def check_conversion(operation: str, value: object) -> None:
    """Raise if `int` or `float` would turn text that starts with a number into 0."""
    if isinstance(value, str) and starts_with_number(value) and _parse_number(value) is None:
        raise TextOperandError(operation, value)
