"""Jinja's filters that convert, add or order numbers, with the checks of `numeric_text`."""

from collections.abc import Callable, Iterable, Mapping
from functools import wraps
from inspect import signature
from typing import Any

from jinja2 import Environment, pass_environment
from jinja2.filters import FILTERS, do_dictsort, make_attrgetter

from .arithmetic import remove_float_error, round_number
from .numeric_text import check_arguments, check_conversion, check_order

type _Filter = Callable[..., Any]


def _wrap_conversion(name: str) -> _Filter:
    convert: _Filter = FILTERS[name]

    def convert_checked(value: object, *arguments: Any, **options: Any) -> Any:
        # With a default or a base, the author has said what other text means.
        if not arguments and not options:
            check_conversion(name, value)
        return convert(value, *arguments, **options)

    return convert_checked


def _wrap_ordering(name: str) -> _Filter:
    order: _Filter = FILTERS[name]
    attribute_index = list(signature(order).parameters).index("attribute") - 2

    @wraps(order)
    def order_checked(
        environment: Environment, values: Iterable[object], *arguments: Any, **options: Any
    ) -> Any:
        values = list(values)
        given = arguments[attribute_index:]
        attribute = given[0] if given else options.get("attribute")
        key_lists = [
            list(map(make_attrgetter(environment, part), values))
            for part in (attribute.split(",") if isinstance(attribute, str) else [attribute])
        ]
        for keys in key_lists:
            check_order(name, keys)
            if any(isinstance(key, int | float) for key in keys):
                check_arguments(name, keys)
        return order(environment, values, *arguments, **options)

    return order_checked


def _sort_mapping(
    value: Mapping[Any, Any], case_sensitive: bool = False, by: Any = "key", reverse: bool = False
) -> list[tuple[Any, Any]]:
    items = do_dictsort(value, case_sensitive, by, reverse)
    check_order("dictsort", [item[by == "value"] for item in items])
    return items


@pass_environment
def _sum_values(
    environment: Environment, iterable: Iterable[Any], attribute: Any = None, start: Any = 0
) -> Any:
    values = list(map(make_attrgetter(environment, attribute), iterable))
    check_arguments("sum", values if isinstance(start, int | float) else ())
    return remove_float_error(sum(values, start))


NUMBER_FILTERS: Mapping[str, _Filter] = {
    **{name: _wrap_conversion(name) for name in ("int", "float")},
    **{name: _wrap_ordering(name) for name in ("sort", "min", "max", "groupby")},
    "dictsort": _sort_mapping,
    "round": round_number,
    "sum": _sum_values,
}
