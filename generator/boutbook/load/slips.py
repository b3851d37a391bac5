"""What Python and Jinja raise at a slip in an expression, put into an author's words."""

import re
from annotationlib import Format
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import fields, is_dataclass
from dis import opname
from inspect import Parameter, signature
from pathlib import Path
from traceback import walk_tb
from typing import Any

from jinja2 import StrictUndefined, TemplateError, Undefined
from jinja2.runtime import Context, Macro
from jinja2.utils import missing

from ..faults import listed, shortened, suggest
from .folders import SHARED
from .numeric_text import check_arguments

ARGUMENT_ERRORS = (TypeError, ValueError, LookupError, AttributeError, ArithmeticError, OSError)
"""What a correct function may raise when an author gives it the wrong arguments."""

_KINDS = {
    **dict.fromkeys(("str", "Markup"), "text"),
    **dict.fromkeys(("int", "float", "Fraction"), "a number"),
    **dict.fromkeys(("list", "tuple", "range", "generator", "set"), "a list"),
    **dict.fromkeys(("function", "method", "partial", "Macro"), "a function"),
    "builtin_function_or_method": "a function",
    "bool": "true or false",
    "dict": "a table",
    "NoneType": "nothing (null)",
}
_JINJAS_OWN = ("caller", "_loop_vars", "_block_vars")
"""Arguments that no author typed."""
_OPERATOR_MODULES = {"arithmetic", "forecasts", "metering", "numeric_text", "sandbox"}
"""Modules that apply Python's operators directly to an author's values."""
_ANNOTATED_TYPES = {int: (int,), float: (int, float), str: (str,), bool: (bool,)}
"""For each annotation that is simple enough to check, the types that certainly satisfy it."""
_TOO_LARGE = "a number here is too large to work with"
_SAYINGS = {
    r"between instances of '(\w+)' and '(\w+)'": "{} can't be compared with {}",
    r"operand type for unary .: '(\w+)'": "{} can't have a sign before it",
    r"'(\w+)'(?: object)? is not (?:iterable|a container)": "this needs a list, but has {}",
    r"non-iterable (\w+)": "this needs a list, but has {}",
    r"'(\w+)' object is not subscriptable": "this needs a list or text, but has {}",
    r"unhashable type: '(\w+)'": "{} can't be the name of a row",
    r"string as left operand, not (\w+)": "only text can be `in` text, and this is {}",
    r"values to unpack": "there must be as many names before `in` or `=` as there are values",
    r"^slice ": "a slice takes whole numbers, and its step can't be 0",
    r"too many .*(?:nested|levels)": "this has too many brackets or blocks within each other",
    r"name '(?:inf|nan)'|integer string conversion": _TOO_LARGE,
}
"""What Python says of an operator or a statement, with groups for the kinds of value."""


class Missing(StrictUndefined):
    """Says what lacks a name, without naming Python's types."""

    __slots__ = ()

    @property
    def _undefined_message(self) -> str:
        holder, name = self._undefined_obj, self._undefined_name
        if self._undefined_hint or holder is missing:
            return super()._undefined_message
        if not isinstance(name, str | int | float):
            return f"{shown(name)} can't be the name of a row or an item"
        if isinstance(holder, Mapping) or is_dataclass(holder):
            known = holder if isinstance(holder, Mapping) else (f.name for f in fields(holder))
            hint = suggest(str(name), (each for each in known if str(each)[:1] != "_"))
            return f"there is no {shown(name)} here{hint}"
        part = shown(name) if isinstance(name, str) else f"item [{shown(name)}]"
        return f"{shown(holder)} has no {part}"


class _Misuse(ValueError):
    """A function, a filter or an operator was given values that it can't take."""


def in_words(error: Exception) -> str:
    """What to tell the author whose template or expression raised this."""
    if not _is_an_accident(error):
        return str(error)
    if isinstance(error, ZeroDivisionError):
        return "this divides by zero: use `if` to say what it comes to then"
    if isinstance(error, OverflowError):
        return _TOO_LARGE
    for pattern, saying in _SAYINGS.items():
        if found := re.search(pattern, str(error)):
            return saying.format(*map(_kind, found.groups()))
    return "this can't be worked out: check which of its values are numbers, text and lists"


def blame_operator(error: Exception, operator: str, left: object, right: object) -> None:
    """Raise in place of an accident. The other `blame_` functions do the same."""
    if _is_an_accident(error) and not isinstance(error, ArithmeticError):
        advice = ": to join text, write ~" if operator == "+" and isinstance(left, str) else ""
        problem = f"{shown(left)} {operator} {shown(right)} can't be worked out{advice}"
        raise _Misuse(problem) from error


def blame_filter(
    error: Exception,
    name: str,
    function: object,
    given: Sequence[object],
    named: Mapping[str, object],
) -> None:
    if _is_an_accident(error) and not _is_bug_in_function(error, function, given, named):
        check_arguments(name, (*given, *named.values()))
        raise _Misuse(f"{name} can't take {_arguments(given, named)}") from error


def blame_call(
    error: Exception,
    context: Context,
    function: object,
    given: Sequence[object],
    named: Mapping[str, object],
) -> None:
    """A slip within one of our macros is blamed on the call that the author made."""
    if not (isinstance(error, _Misuse) or _is_an_accident(error)) or _passed_an_author(error):
        return
    if not callable(function):
        raise _Misuse(f"{shown(function)} is not a function: take away the brackets") from error
    names = (name for name, value in context.get_all().items() if value is function)
    name = next(names, None) or getattr(function, "name", getattr(function, "__name__", "this"))
    named = {k: v for k, v in named.items() if k not in _JINJAS_OWN}
    if _is_bug_in_function(error, function, given, named):
        return
    if isinstance(error, TypeError):
        check_arguments(str(name), (*given, *named.values()))
    arguments = _arguments(given, named)
    takes = f": it takes {listed(known)}" if (known := _parameters(function)) else ""
    raise _Misuse(f"{name} can't be called with {arguments}{takes}") from error


def _is_an_accident(error: Exception) -> bool:
    """Whether its text is Python's, and not Jinja's or that of one of our `raise` statements."""
    if isinstance(error, TemplateError | RecursionError) or not (step := error.__traceback__):
        return False
    while step.tb_next:
        step = step.tb_next
    frame = step.tb_frame
    is_ours = frame.f_globals.get("__name__", "").startswith("boutbook")
    chosen = is_ours and opname[frame.f_code.co_code[step.tb_lasti]] == "RAISE_VARARGS"
    return not chosen and not type(error).__module__.startswith("boutbook")


def is_internal_error(error: Exception) -> bool:
    """Whether Python raised `error` in Boutbook's own code, and not in a template or an operator.

    If the `blame_` functions have not attributed it to an author's arguments, it is our bug.
    """
    if not _is_an_accident(error):
        return False
    for frame, _ in reversed(list(walk_tb(error.__traceback__))):
        module = frame.f_globals.get("__name__", "")
        is_template = frame.f_globals.keys() & {"__jinja_template__", "__jinja_exception__"}
        if is_template or module.startswith(("jinja2.", "markupsafe")):
            return False
        if module.startswith("boutbook."):
            is_operator = module.removeprefix(f"{__package__}.") in _OPERATOR_MODULES
            return not (is_operator and isinstance(error, ARGUMENT_ERRORS))
    return False


def _is_bug_in_function(
    error: Exception, function: Any, given: Sequence[object], named: Mapping[str, object]
) -> bool:
    """Whether our `function` raised `error` although the author's arguments can't be the cause.

    They can't if there are none, or if they have their annotated types and `error` is about types.
    """
    if not is_internal_error(error) or isinstance(function, Macro):
        return False
    try:
        declared = signature(function, annotation_format=Format.FORWARDREF)
        arguments = declared.bind(*given, **named).arguments
    except TypeError, ValueError:
        return False
    if any(each.kind is Parameter.VAR_POSITIONAL for each in declared.parameters.values()):
        return False  # A wrapper accepts any arguments, so binding them proves nothing.
    if arguments and not isinstance(error, TypeError | AttributeError):
        return False
    return all(
        type(value) in _ANNOTATED_TYPES.get(declared.parameters[name].annotation, ())
        for name, value in arguments.items()
    )


def _passed_an_author(error: Exception) -> bool:
    """Whether it came from a line of an author's own macro, which is then the one to blame."""
    return any(
        "__jinja_template__" in frame.f_globals
        and not Path(frame.f_code.co_filename).is_relative_to(SHARED)
        for frame, _ in walk_tb(error.__traceback__)
    )


def _parameters(function: object) -> list[str]:
    if isinstance(function, Macro):
        return list(function.arguments)
    with suppress(TypeError, ValueError):
        every = signature(function).parameters.values()  # type: ignore[arg-type]
        if all(each.kind is not Parameter.VAR_POSITIONAL for each in every):
            return [each.name for each in every if each.kind is not Parameter.VAR_KEYWORD]
    return []


def _arguments(given: Iterable[object], named: Mapping[str, object]) -> str:
    values = [*map(shown, given), *(f"{name}={shown(value)}" for name, value in named.items())]
    return shortened(listed(values), 200) or "no values"


def shown(value: object) -> str:
    """Whatever an expression can come to, as a message mentions it."""
    if isinstance(value, Undefined):
        value._fail_with_undefined_error()  # A misspelt name is the cause, and says more.
    if isinstance(value, str):
        return f'"{shortened(value, 40)}"'
    if isinstance(value, int | float):
        return shortened(str(value).lower(), 20)
    if isinstance(value, list | tuple):
        return f"a list of {len(value)}"
    return _kind(type(value).__name__)


def _kind(python_type: str) -> str:
    return _KINDS.get(python_type, "a record")
