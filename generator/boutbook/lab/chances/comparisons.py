"""Finds comparisons with a string that the other operand can never equal: `winner == "rde"`."""

from collections.abc import Collection, Iterator, Mapping
from enum import Enum
from types import NoneType, UnionType
from typing import Literal, TypeAliasType, get_args, get_origin

from jinja2 import nodes

from ...examples.expression import find_comparisons
from ...faults import ContentError, Fault, suggest
from ...load.text import Source


def require_possible_values(source: Source, domains: Mapping[str, Collection[str]]) -> None:
    """Raise if `source` compares a dotted name in `domains` with a string outside its domain."""
    for comparison in find_comparisons(source):
        left = comparison.expr
        for operand in comparison.ops:
            is_list = isinstance(operand.expr, nodes.List | nodes.Tuple)
            if operand.op in ("eq", "ne") or (is_list and operand.op in ("in", "notin")):
                _require_in_domain(source, domains, left, operand.expr)
            if operand.op in ("eq", "ne"):
                _require_in_domain(source, domains, operand.expr, left)
            left = operand.expr


def list_allowed_strings(annotation: object) -> list[str] | None:
    """List the values of an `Enum`, a `Literal` or a union of those. Other types give None."""
    if isinstance(annotation, TypeAliasType):
        return list_allowed_strings(annotation.__value__)
    if isinstance(annotation, type) and issubclass(annotation, Enum):
        return [str(member.value) for member in annotation]
    if get_origin(annotation) is Literal:
        return [str(value) for value in get_args(annotation)]
    if isinstance(annotation, UnionType):
        parts = [list_allowed_strings(it) for it in get_args(annotation) if it is not NoneType]
        return None if None in parts else [value for part in parts for value in part or ()]
    return None


def _require_in_domain(
    source: Source, domains: Mapping[str, Collection[str]], subject: nodes.Node, other: nodes.Node
) -> None:
    if (name := _get_dotted_name(subject)) not in domains:
        return
    for value in iterate_literal_strings(other):
        # An empty string stands for a look-up that did not happen.
        if value and value not in domains[name]:
            problem = f'{name} is never "{value}"{suggest(value, domains[name])}'
            raise ContentError(Fault(source.where, problem))


def _get_dotted_name(node: nodes.Node) -> str:
    if isinstance(node, nodes.Getattr):
        return f"{_get_dotted_name(node.node)}.{node.attr}"
    return node.name if isinstance(node, nodes.Name) else ""


def iterate_literal_strings(node: nodes.Node) -> Iterator[str]:
    """Yield the value of a string literal, or the string literals in a list or tuple."""
    for item in node.items if isinstance(node, nodes.List | nodes.Tuple) else [node]:
        if isinstance(item, nodes.Const) and isinstance(item.value, str):
            yield item.value
