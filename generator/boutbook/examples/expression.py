"""A condition's `where`, taken apart: the names that it reads, and the parts that `and` joins."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from jinja2 import nodes
from jinja2.parser import Parser

from ..faults import suggest
from ..load.sandbox import Sandbox, located
from ..load.soundness import require_sound
from ..load.text import Source

_SANDBOX = Sandbox()
_DEPTHS = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}


def names_in(source: Source) -> list[str]:
    found = (node.name for node in _tree(source).find_all(nodes.Name))
    return [name for name in dict.fromkeys(found) if name not in _SANDBOX.globals]


def words_in(source: Source) -> list[str]:
    """Its names, and whatever it has in quotes."""
    constants = _tree(source).find_all(nodes.Const)
    return names_in(source) + [node.value for node in constants if isinstance(node.value, str)]


def attributes_in(source: Source) -> list[str]:
    """Whatever follows a dot."""
    return [node.attr for node in _tree(source).find_all(nodes.Getattr)]


def find_comparisons(source: Source) -> list[nodes.Compare]:
    return list(_tree(source).find_all(nodes.Compare))


def unknown_names(source: Source, known: Mapping[str, Any]) -> Iterator[str]:
    """What is wrong with each name that `known` lacks, or that a mapping within it does.

    Evaluating would find these too, but only once all that comes before them held.
    """
    for name in names_in(source):
        if name not in known:
            yield f'there is no "{name}" here{suggest(name, known)}'
    for node in _tree(source).find_all(nodes.Getattr):
        holder = _looked_up(node.node, known)
        if isinstance(holder, Mapping) and node.attr not in holder and not hasattr({}, node.attr):
            yield f'there is no "{node.attr}" here{suggest(node.attr, holder)}'


def parts_of(source: Source) -> list[Source]:
    """The parts that must all hold. An expression that isn't `a and b` is one part."""
    if not isinstance(_tree(source).nodes[0], nodes.And):
        return [source]
    parts, depth = [""], 0
    for _, kind, text in list(_SANDBOX.lex(f"{{{{ {source.text} }}}}"))[1:-1]:
        depth += _DEPTHS.get(text, 0)
        if (kind, text, depth) == ("name", "and", 0):
            parts.append("")
        else:
            parts[-1] += text
    return [Source(part.strip(), source.where) for part in parts]


def _looked_up(node: nodes.Node, known: Mapping[str, Any]) -> object:
    if isinstance(node, nodes.Name):
        return known.get(node.name)
    if isinstance(node, nodes.Getattr):
        holder = _looked_up(node.node, known)
        return holder.get(node.attr) if isinstance(holder, Mapping) else None
    return None


@cache
def _tree(source: Source) -> nodes.Output:
    with located(source.where):
        parser = Parser(_SANDBOX, source.text, state="variable")
        expression = parser.parse_expression()
        if not parser.stream.eos:
            parser.fail(f'"{parser.stream.current.value}" was not expected: is an `and` missing?')
        require_sound(expression)
        return nodes.Output([expression])
