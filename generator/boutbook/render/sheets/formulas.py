"""A derived value's expression, as a player would work it out: "Might × 2 + 4"."""

from collections.abc import Callable, Mapping
from typing import Any

from jinja2 import TemplateSyntaxError, nodes

from ...load.sandbox import Sandbox
from ..templating.numerals import number

_SIGNS = {"+": ("+", 1), "-": ("−", 1), "*": ("×", 2), "/": ("÷", 2), "//": ("÷", 2)}
"""Each operator's sign, and how tightly it binds."""


class _NotArithmeticError(Exception):
    pass


def formula(
    expression: str, rules: Mapping[str, Any], label: Callable[[str], str]
) -> tuple[str, bool] | None:
    """Its words, and whether the result is rounded down. None unless it is plain arithmetic."""

    def rule(node: nodes.Node) -> Any:
        if isinstance(node, nodes.Name) and node.name == "rules":
            return rules
        if isinstance(node, nodes.Getattr) and isinstance(table := rule(node.node), Mapping):
            return table.get(node.attr)
        return None

    def written(node: nodes.Node, binding: int = 0) -> str:
        value = node.value if isinstance(node, nodes.Const) else rule(node)
        if isinstance(value, int | float) and not isinstance(value, bool):
            return number(value) if value * 4 % 1 == 0 else f"{value:g}"
        if isinstance(node, nodes.Name):
            return label(node.name)
        # Rounding part of a sum can't be said in a few words.
        if isinstance(node, nodes.BinExpr) and node.operator in _SIGNS:
            if node.operator == "//" and binding:
                raise _NotArithmeticError
            sign, own = _SIGNS[node.operator]
            text = f"{written(node.left, own)} {sign} {written(node.right, own + 1)}"
            return f"({text})" if own < binding else text
        raise _NotArithmeticError

    try:
        (root,) = next(Sandbox().parse(f"{{{{ {expression} }}}}").find_all(nodes.Output)).nodes
        return written(root), isinstance(root, nodes.FloorDiv)
    except _NotArithmeticError, TemplateSyntaxError, ValueError:
        return None
