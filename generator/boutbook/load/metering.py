"""A Jinja that pays for all that it does, out of the budget in `limits`."""

from collections import UserDict
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sized
from functools import wraps
from types import GeneratorType
from typing import Any

from jinja2 import Template, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context, LoopContext, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment, SandboxedFormatter
from jinja2.utils import Namespace
from jinja2.visitor import NodeTransformer

from . import forecasts
from .arithmetic import compute_remainder, floor_divide, remove_float_error
from .forecasts import Forecast
from .limits import (
    MAX_LENGTH,
    MAX_RANGE,
    MAX_STEPS,
    Budget,
    LimitError,
    counted,
    nested,
    spend,
    too_long,
    weighed,
)
from .number_filters import NUMBER_FILTERS
from .numeric_text import (
    Container,
    check_operands,
    check_signed_operand,
    resolve_key,
    wrap_operand,
    wrap_test_arguments,
)
from .slips import ARGUMENT_ERRORS, blame_call, blame_filter, blame_operator
from .soundness import require_sound

# No template can spell these names.
_WEIGH, _LOOP = "<weigh>", "<loop>"
_OPERAND, _CONTAINER, _SIGNED = "<operand>", "<container>", "<signed>"
_GLANCES = {
    *("count", "d", "default", "first", "last", "length"),
    *("defined", "iterable", "mapping", "none", "sequence", "undefined"),
}
"""Filters and tests that take no longer over a large value."""
_WHOLESALE = {
    "e",
    "escape",
    "forceescape",
    "format",
    "replace",
    "safe",
    "string",
    "svg_url",
    "trim",
}
"""Filters that take a text whole. Any other may work through it, a step to each character."""


def _looped(items: Any) -> Any:
    if isinstance(items, Sized):
        spend(len(items))
        return items
    return counted(items)


def _result(value: Any) -> Any:
    return counted(value) if isinstance(value, GeneratorType) else weighed(value)


def _listed(values: Iterable[Any]) -> list[Any]:
    """A forecast must know how many items there are."""
    return [list(each) if isinstance(each, Iterator) else each for each in values]


def _range(*bounds: int) -> range:
    numbers = range(*bounds)
    if numbers[MAX_RANGE:]:
        raise LimitError(f"this range is too big: the limit is {MAX_RANGE:,} numbers")
    return numbers


class _Namespace(Namespace):
    def __repr__(self) -> str:
        # It can change after it is weighed, so what it holds must not be printed through it.
        return "namespace"


class _Functions(UserDict[str, Callable[..., Any]]):
    """Filters or tests. Whichever is added is metered too."""

    def __init__(
        self, functions: Mapping[str, Any], foreseen: Mapping[str, Forecast], *, are_tests: bool
    ) -> None:
        self._foreseen, self._are_tests = foreseen, are_tests
        super().__init__(functions)

    def __setitem__(self, name: str, function: Callable[..., Any]) -> None:
        forecast, wholesale = self._foreseen.get(name), name in _WHOLESALE
        # Jinja may put its own context or environment before the author's arguments.
        first = int(hasattr(function, "jinja_pass_arg"))

        @wraps(function)
        def metered(*arguments: Any, **named: Any) -> Any:
            given = _listed(arguments[first:]) if forecast else arguments[first:]
            piecemeal = not wholesale and given and isinstance(given[0], str)
            spend(1 + len(given[0]) if piecemeal else 1)
            for value in (*given, *named.values()):
                weighed(value)
            if forecast:
                _foresee(forecast, name, given, named)
            operands = wrap_test_arguments(name, given) if self._are_tests else given
            try:
                return _result(function(*arguments[:first], *operands, **named))
            except ARGUMENT_ERRORS as error:
                blame_filter(error, name, function, given, named)
                raise

        is_cheap = name in _GLANCES or (self._are_tests and name == "number")
        self.data[name] = function if is_cheap else metered


def _foresee(forecast: Forecast, name: str, given: Iterable[Any], named: dict[str, Any]) -> None:
    try:
        forecast(*given, **named)
    except TypeError as error:
        raise TypeError(f"{name} can't take these arguments") from error


class _Rehearsal(SandboxedFormatter):
    """Goes through a `str.format`, and pays for each field before making it."""

    def format_field(self, value: Any, format_spec: str) -> Any:
        spend(1, forecasts.widths_in(format_spec))
        return weighed(format(value, format_spec))


class _Tolls(NodeTransformer):
    """Puts a toll on what Jinja would compile to bare Python."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        super().generic_visit(node)
        match node:
            case nodes.For():
                node.iter = _toll(_LOOP, node.iter)
            case nodes.Output():
                node.nodes = list(map(_weighing, node.nodes))
            case nodes.Concat():
                node.nodes = list(map(_weighing, node.nodes))
                return _weighing(node)
            case nodes.Compare():
                _instrument_comparison(node)
            case nodes.Neg() | nodes.Pos() if not isinstance(node.node, nodes.Const):
                node.node = _toll(_SIGNED, node.node)
            case nodes.List() | nodes.Dict() | nodes.Tuple(ctx="load"):
                return _weighing(node)
            case nodes.Getitem(arg=nodes.Slice()):
                return _weighing(node)
        return node


def _instrument_comparison(node: nodes.Compare) -> None:
    """Charge for the operands, and wrap them so that a number as text is detected."""
    has_membership = any("in" in operand.op for operand in node.ops)
    is_cheap = len(node.ops) == 1 and isinstance(node.ops[0].expr, nodes.Const)
    holders: list[nodes.Compare | nodes.Operand] = [node, *node.ops]
    for holder in holders:
        expression = holder.expr
        if has_membership or not is_cheap:
            holder.expr = _weighing(expression)
        if not has_membership and not _is_unambiguous_constant(expression):
            holder.expr = _toll(_OPERAND, holder.expr)
    if "in" in node.ops[-1].op:
        node.ops[-1].expr = _toll(_CONTAINER, node.ops[-1].expr)


def _is_unambiguous_constant(node: nodes.Expr) -> bool:
    return isinstance(node, nodes.Const) and wrap_operand(node.value) is node.value


def _weighing(node: nodes.Expr) -> nodes.Expr:
    paid = isinstance(node, nodes.Filter) and node.name not in _GLANCES
    return (
        node if paid or isinstance(node, nodes.Const | nodes.TemplateData) else _toll(_WEIGH, node)
    )


def _toll(name: str, node: nodes.Node) -> nodes.Expr:
    place: dict[str, Any] = {"lineno": node.lineno, "environment": node.environment}
    return nodes.Filter(node, name, [], [], None, None, **place)


class _Compiler(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        require_sound(node, self.filename)
        _Tolls().visit(node)
        # Jinja works out what it can as it compiles, and leaves for later whatever fails. With
        # nothing to spend, all that has a cost is left for a rendering to pay for.
        with Budget(MAX_STEPS + 1):
            super().visit_Template(node, frame)


def _joined(pieces: Iterable[str]) -> str:
    kept, length = [], 0
    for piece in pieces:
        length += len(piece)
        if length > MAX_LENGTH:
            if isinstance(pieces, Generator):
                pieces.throw(too_long())  # From within the template, it has a line.
            raise too_long()
        kept.append(piece)
    spend(len(kept) // 10, length)
    return "".join(kept)


class _Template(Template):
    @classmethod
    def from_code(cls, *arguments: Any, **named: Any) -> Template:
        template = super().from_code(*arguments, **named)
        render = template.root_render_func

        def metered(context: Context) -> Iterator[str]:
            with nested():
                text = _joined(render(context))
            yield text

        template.root_render_func = metered
        return template


class Metered(ImmutableSandboxedEnvironment):
    """Raises `LimitError` rather than run away."""

    code_generator_class = _Compiler
    template_class = _Template
    concat = staticmethod(_joined)
    intercepted_binops = frozenset({"+", "-", "*", "/", "//", "**", "%"})

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.globals.update(range=_range, namespace=_Namespace)
        # Neither has a use in a rulebook, and both can make much out of little.
        del self.globals["lipsum"], self.filters["urlize"]
        self.binop_table |= {"//": floor_divide, "%": compute_remainder}
        filters = _Functions({**self.filters, **NUMBER_FILTERS}, forecasts.FILTERS, are_tests=False)
        filters.data |= {_WEIGH: weighed, _LOOP: _looped, _SIGNED: check_signed_operand}
        filters.data |= {_OPERAND: wrap_operand, _CONTAINER: Container}
        tests = _Functions(self.tests, forecasts.TESTS, are_tests=True)
        self.filters, self.tests = filters, tests  # type: ignore[assignment]

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if isinstance(left, str) or isinstance(right, str):
            check_operands(operator, left, right)
        if forecast := forecasts.OPERATORS.get(operator):
            forecast(left, right)
        try:
            result = self.binop_table[operator](left, right)
        except ARGUMENT_ERRORS as error:
            blame_operator(error, operator, left, right)
            raise
        return remove_float_error(result) if type(result) is float else weighed(result)

    def getitem(self, obj: Any, argument: Any) -> Any:
        key = weighed(argument) if type(argument) is tuple else resolve_key(obj, argument)
        return super().getitem(obj, key)

    def wrap_str_format(self, value: Any) -> Callable[..., str] | None:
        if (formatter := super().wrap_str_format(value)) is None:
            return None

        def rehearsed(*values: Any, **named: Any) -> str:
            keys = values[0] if value.__name__ == "format_map" and values else named
            _Rehearsal(self).vformat(value.__self__, values, keys)
            return formatter(*values, **named)

        return rehearsed

    def call(self, context: Context, function: Any, /, *given: Any, **named: Any) -> Any:
        try:
            with nested():
                if isinstance(function, Macro) and not (
                    function.catch_varargs or function.catch_kwargs
                ):
                    return super().call(context, function, *given, **named)
                given = _paid_for(function, given, named)
                return _result(super().call(context, function, *given, **named))
        except ARGUMENT_ERRORS as error:
            blame_call(error, context, function, given, named)
            raise


def _paid_for(function: Any, given: tuple[Any, ...], named: dict[str, Any]) -> tuple[Any, ...]:
    """The arguments to call a function with, once they and what it will make are paid for."""
    # Jinja passes a loop's own variables to every call within it.
    authors = {k: v for k, v in named.items() if k not in ("_loop_vars", "_block_vars")}
    owner, name = getattr(function, "__self__", None), getattr(function, "__name__", "")
    if isinstance(function, LoopContext):
        given = tuple(map(_looped, given))
    elif isinstance(owner, str) and (forecast := forecasts.TEXT_METHODS.get(name)):
        given = tuple(_listed(given))
        _foresee(forecast, name, (owner, *given), authors)
    elif name == "get" and given:
        given = (resolve_key(owner, given[0]), *given[1:])
    weighed((*given, *authors.values(), None if name == "get" else owner))
    return given
