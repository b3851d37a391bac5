"""The endings that an engine can produce, inferred from its source if it declares none."""

import ast
from collections.abc import Iterator

from ...load.engines import get_engine_sources
from ...load.game import Game
from ...load.python_source import parse_source


def list_possible_endings(game: Game) -> list[str]:
    """List the `by` arguments of `state.finish`. Get them with `game.once`.

    If some argument is computed, any string in the engine's code or rule values may be an ending.
    """
    if game.engine.endings:
        return list(game.engine.endings)
    trees = filter(
        None, map(parse_source, get_engine_sources(game.engine, game.manifest.engine).values())
    )
    nodes = [node for tree in trees for node in ast.walk(tree)]
    endings = [ending for node in nodes for ending in _iterate_finish_arguments(node)]
    if endings and None not in endings:
        return sorted({str(ending) for ending in endings})
    literals = [node.value for node in nodes if isinstance(node, ast.Constant)]
    # `enum.auto()` in a `StrEnum` gives the member's name in lower case.
    member_names = [
        node.attr.lower()
        for node in nodes
        if isinstance(node, ast.Attribute) and node.attr.isupper()
    ]
    return sorted({*_iterate_strings([literals, member_names, game.rules])})


def _iterate_finish_arguments(node: ast.AST) -> Iterator[str | None]:
    """If `node` calls `finish`, yield each value of its `by`, or None for a computed one."""
    match node:
        case ast.Call(func=ast.Attribute(attr="finish"), args=arguments, keywords=keywords):
            by_keyword = [keyword.value for keyword in keywords if keyword.arg == "by"]
            candidates = by_keyword or arguments[2:][-1:]
            yield from _iterate_literals(candidates[0]) if candidates else [None]


def _iterate_literals(node: ast.expr) -> Iterator[str | None]:
    match node:
        case ast.Constant(value=str(value)):
            yield value
        case ast.IfExp(body=body, orelse=orelse):
            yield from _iterate_literals(body)
            yield from _iterate_literals(orelse)
        case _:
            yield None


def _iterate_strings(value: object) -> Iterator[str]:
    match value:
        case str():
            yield value
        case dict():
            yield from _iterate_strings([*value, *value.values()])
        case list():
            for item in value:
                yield from _iterate_strings(item)
