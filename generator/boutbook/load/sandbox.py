"""The sandboxed Jinja in which authors' expressions and templates run."""

from collections.abc import ItemsView, Iterable, Iterator, KeysView, Mapping, ValuesView
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from traceback import walk_tb
from types import BuiltinFunctionType, FunctionType, MethodType
from typing import Any

from jinja2 import Template, TemplateNotFound, TemplateSyntaxError, Undefined
from jinja2.runtime import Context, Macro

from ..confinement import LinkError, why_outside
from ..faults import ContentError, Fault, Location, suggest
from .compiled import Remembering
from .folders import SHARED
from .limits import Budget, pass_on, too_deep
from .metering import Metered
from .reach import is_within_reach
from .rule_values import check_condition, remove_spelling
from .slips import Missing, in_words, is_internal_error
from .text import Source

_LAZY = (Iterator, KeysView, ValuesView, ItemsView, range)
_FUNCTIONS = (FunctionType, MethodType, BuiltinFunctionType, partial, Macro)


def printable(value: object) -> object:
    """The value, unless it would be printed as `<generator at 0x…>` or `[Undefined]`."""
    if isinstance(value, str | int):
        return value
    if isinstance(value, _LAZY):
        raise TypeError('this is a sequence, and not yet text: end it with |join(", ")')
    if isinstance(value, _FUNCTIONS):
        raise TypeError("this is a function: put () after it, with any arguments")
    if isinstance(value, list | tuple | dict):
        _settled(value)
    if isinstance(value, list) and any(isinstance(item, str) for item in value):
        fix = (
            'end it with |in_words or |join(", "), or put quotes round YAML text that starts with ['
        )
        raise TypeError(f"this is a list, and not yet text: {fix}")
    return value


def _rows_of(keys: Iterable[str], table: Mapping[str, object]) -> list[object]:
    return [table[key] for key in keys]


class Sandbox(Metered, Remembering):
    """Fails on an undefined name, and suggests the nearest key."""

    def __init__(self, **options: Any) -> None:
        super().__init__(undefined=Missing, **{"finalize": printable} | options)
        self.filters["rows_of"] = _rows_of
        # The same files must give the same pages.
        del self.filters["random"]
        self._snippets: dict[Source, Template] = {}

    def getattr(self, obj: Any, attribute: str) -> Any:
        # A key wins over a method, so that a game may have `rules.items`.
        if isinstance(obj, Mapping):
            if attribute in obj:
                return obj[attribute]
            if attribute not in ("items", "keys", "values", "get"):
                hint = f'there is no "{attribute}" here{suggest(attribute, obj)}'
                return self.undefined(hint, obj, attribute)
        return super().getattr(obj, attribute)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        result = super().call_binop(context, operator, left, right)
        # `table.keys() - names` is a set, whose order would differ from one run to the next.
        if type(result) is set and isinstance(left, KeysView | ItemsView | list):
            return [each for each in left if each in result]
        return result

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        return is_within_reach(obj, attr, value) and super().is_safe_attribute(obj, attr, value)

    def snippet(self, source: Source) -> Template:
        """Compile part of a file, so that errors have the file's own line numbers."""
        if source not in self._snippets:
            padding = "\n" * ((source.where.line or 1) - 1)
            name = source.where.file
            code = self.compile(f"{{#{padding} +#}}{source.text}", name, name)
            names = self.make_globals(None)
            self._snippets[source] = self.template_class.from_code(self, code, names)
        return self._snippets[source]


@contextmanager
def located(fallback: Location) -> Iterator[None]:
    """Turn whatever a template raises into a fault at the author's line, unless it is our bug.

    `fallback` is where the template's text starts.
    """

    def locate(error: Exception) -> Location:
        return fallback.clamp_location(_authors_line(error) or fallback)

    try:
        yield
    except LinkError as error:
        raise ContentError(Fault(locate(error), error.sentence)) from error
    except ContentError as error:
        # One of our words can fail on what an author gave it, and is rendered on its own.
        if _authors_line(error) and all(map(_is_in_our_file, error.faults)):
            line = locate(error)
            raise ContentError(*(replace(each, where=line) for each in error.faults)) from error
        raise
    except TemplateSyntaxError as error:
        where = Location.of(Path(error.filename), error.lineno) if error.filename else fallback
        problem = f"this is not valid Jinja: {error.message}"
        raise ContentError(Fault(fallback.clamp_location(where), problem)) from error
    except Exception as error:
        # Jinja's filters and Python's operators raise many types, so the origin decides.
        if is_internal_error(error):
            raise
        raise ContentError(Fault(locate(error), _problem(error))) from error


def _is_in_our_file(fault: Fault) -> bool:
    return Path(fault.where.file).absolute().is_relative_to(SHARED)


def _problem(error: Exception) -> str:
    if isinstance(error, TemplateNotFound):
        return why_outside(str(error)) or f'there is no template "{error}"'
    return str(too_deep()) if isinstance(error, RecursionError) else in_words(error)


def _authors_line(error: Exception) -> Location | None:
    """The innermost line of a template that isn't one of ours."""
    lines = [
        Location.of(path, line)
        for frame, line in walk_tb(error.__traceback__)
        if "__jinja_exception__" in frame.f_globals
        and not (path := Path(frame.f_code.co_filename)).is_relative_to(SHARED)
    ]
    return lines[-1] if lines else None


def evaluate(source: Source, names: Mapping[str, object]) -> Any:
    """The value of an expression such as `rules.crowd.per_point * crowd_support`."""
    with located(source.where):
        with Budget() as spent:
            value = _settled(_expression(source.text)(**names))
        pass_on(spent)
        return remove_spelling(value)


def evaluate_condition(source: Source, names: Mapping[str, object]) -> bool:
    """Evaluate an expression as `{% if %}` would."""
    check_condition(value := evaluate(source, names))
    return bool(value)


def _settled(value: object) -> object:
    """Turn lazy sequences into lists, and fail on an undefined name however deep it lies."""
    if isinstance(value, Undefined):
        value._fail_with_undefined_error()
    if isinstance(value, _LAZY) or type(value) is list:
        return [_settled(item) for item in value]
    if type(value) is tuple:
        return tuple(map(_settled, value))
    if type(value) is dict:
        return {key: _settled(item) for key, item in value.items()}
    return value


def fill(source: Source, names: Mapping[str, object]) -> str:
    """Fill in a template of plain text, such as a message."""
    with located(source.where):
        return _plain().snippet(source).render(names)


@cache
def _plain() -> Sandbox:
    return Sandbox()


@cache
def _expression(text: str) -> Any:
    return _plain().compile_expression(text, undefined_to_none=False)
