"""Refusing, at its line, what Jinja parses but Python could not compile or would misread."""

from collections.abc import Sequence
from itertools import pairwise

from jinja2 import TemplateSyntaxError, nodes

MAX_DEPTH = 80


def require_sound(tree: nodes.Node, file: str | None = None) -> None:
    waiting = [(tree, 0)]
    while waiting:
        node, depth = waiting.pop()
        if depth > MAX_DEPTH:
            problem = f"it has over {MAX_DEPTH} parts within each other, which is the limit"
            raise TemplateSyntaxError(problem, node.lineno, file, file)
        names = _names_in_brackets(node)
        if len(set(names)) < len(names):
            problem = f'"{max(names, key=names.count)}" is given twice between these brackets'
            raise TemplateSyntaxError(problem, node.lineno, file, file)
        if number := _find_decimal_comma(node):
            problem = f'"{number}" is read as two values: write a number like 1.5 or 1000'
            raise TemplateSyntaxError(problem, node.lineno, file, file)
        waiting += ((child, depth + 1) for child in node.iter_child_nodes())


def _find_decimal_comma(node: nodes.Node) -> str | None:
    """Return "0,5" if `node` prints or tests `0,5 * 2`, which Jinja parses as a tuple."""
    if isinstance(node, nodes.Output):
        expressions: Sequence[nodes.Node] = node.nodes
    else:
        expressions = [node.test] if isinstance(node, nodes.If) else []
    for expression in expressions:
        for left, right in pairwise(
            expression.items if isinstance(expression, nodes.Tuple) else ()
        ):
            before, after = _get_outer_operand(left, -1), _get_outer_operand(right, 0)
            if type(before) is int and type(after) is int:
                return f"{before},{after}"
    return None


def _get_outer_operand(node: nodes.Node, index: int) -> object:
    """Return the constant that an expression starts with (`index` 0) or ends with (-1), if any."""
    while isinstance(node, nodes.BinExpr | nodes.UnaryExpr | nodes.Compare | nodes.Operand):
        node = list(node.iter_child_nodes())[index]
    return node.value if isinstance(node, nodes.Const) else None


def _names_in_brackets(node: nodes.Node) -> list[str]:
    if isinstance(node, nodes.Call | nodes.Filter | nodes.Test):
        return [str(keyword.key) for keyword in node.kwargs]
    if isinstance(node, nodes.Macro | nodes.CallBlock):
        return [argument.name for argument in node.args]
    return []
