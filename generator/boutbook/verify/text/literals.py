"""Exposes the literals in Jinja expressions to the checks on typed numbers."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TypeGuard

from jinja2 import nodes

from .numerals import Numerals
from .texts import Text

_SEPARATOR = "\n\n# \n\n"
"""An empty heading, which gives the text after it a context of its own."""
_MAX_STRUCTURAL_CONSTANT = 2
"""Constants up to this size are offsets and divisors far more often than rule values."""
_ODDS_FUNCTIONS = frozenset({"chance", "average", "outcomes", "odds_table", "average_table"})
"""Their arguments are sample inputs, and their results follow the rules for any of those."""


def inline_literals(text: Text, numerals: Numerals) -> Text:
    """Return `text` with each literal that it can print as template data, on the literal's line.

    A literal that is printed directly replaces its expression. One that is assigned to a name or
    passed to a function is appended, with that name. Other expression nodes keep their identity.
    """
    inliner = _LiteralInliner(numerals)
    pieces = [*inliner.visit_statement(text.tree, frozenset()), *inliner.appended]
    return replace(text, tree=nodes.Template([nodes.Output(pieces)]))


class _LiteralInliner:
    def __init__(self, numerals: Numerals) -> None:
        self.appended: list[nodes.Expr] = []
        self._numerals = numerals
        self._assignments: dict[str, nodes.Node] = {}

    def visit_statement(self, node: nodes.Node, guards: frozenset[float]) -> Iterator[nodes.Expr]:
        """`guards` has the numbers that enclosing conditions require, as in `if die == 6`."""
        match node:
            case nodes.Output():
                for expression in node.nodes:
                    yield from self._visit_printed(expression, expression, guards)
                return
            case nodes.If():
                for child in node.body:
                    yield from self.visit_statement(child, guards | _find_guards(node.test))
                for child in (*node.elif_, *node.else_):
                    yield from self.visit_statement(child, guards)
                return
            case nodes.Assign(target=nodes.Name(name=name)):
                self._assignments[name] = node.node
                self._append_literals(node.node, name, guards)
            case nodes.For(target=nodes.Name(name=name)):
                self._append_literals(node.iter, name, guards)
            case nodes.With():
                for target, value in zip(node.targets, node.values, strict=True):
                    self._append_literals(value, getattr(target, "name", ""), guards)
            case nodes.CallBlock():
                self._append_literals(node.call, "", guards)
        for statement in node.iter_child_nodes():
            if isinstance(statement, nodes.Stmt):
                yield from self.visit_statement(statement, guards)

    def _visit_printed(
        self, node: nodes.Expr, root: nodes.Expr, guards: frozenset[float]
    ) -> Iterator[nodes.Expr]:
        """`root` is the whole expression, which stands in for any part that is not a literal."""
        match node:
            case nodes.TemplateData(data=value) | nodes.Const(value=value):
                yield self._create_data(str(value), node, guards)
            case nodes.Name(name=name) if _is_number(literal := self._assignments.get(name)):
                yield self._create_data(str(literal.value), literal, guards)
            case nodes.Concat():
                for child in node.nodes:
                    yield from self._visit_printed(child, root, guards)
            case nodes.CondExpr():
                yield from self._visit_printed(node.expr1, root, guards | _find_guards(node.test))
                if node.expr2:
                    yield self._create_data(" ", node, guards)
                    yield from self._visit_printed(node.expr2, root, guards)
            case nodes.Filter(name="dice", node=nodes.Expr() as faces):
                for count in node.args[:1]:
                    yield from self._visit_printed(count, root, guards)
                yield self._create_data(self._numerals.die_letter, node, guards)
                yield from self._visit_printed(faces, root, guards)
            case nodes.Filter(name="counted", node=nodes.Expr() as count, args=[noun, *_]):
                yield from self._visit_printed(count, root, guards)
                yield self._create_data(" ", node, guards)
                yield from self._visit_printed(noun, root, guards)
            case nodes.Filter(node=nodes.Expr() as operand) if not node.find(nodes.Name):
                yield from self._visit_printed(operand, root, guards)
            case nodes.Neg(node=nodes.Const(value=value)):
                yield self._create_data(f"-{value}", node, guards)
            case _:
                yield root
                self._append_literals(node, "", guards)

    def _append_literals(self, node: nodes.Node, name: str, guards: frozenset[float]) -> None:
        """Append the literals in `node`, each after the `name` that describes it."""
        match node:
            case nodes.Const(value=str(value)):
                # A single word is an id or a path unless it is all notation, such as "2D6".
                if " " in value or self._numerals.is_notation(value):
                    self._append_data(value, node, guards)
            case nodes.Const(value=int(value) | float(value)):
                if name and value > _MAX_STRUCTURAL_CONSTANT:
                    self._append_data(f"{name} {value}", node, guards)
            case nodes.Call(node=nodes.Name(name=function_name)) if (
                function_name in _ODDS_FUNCTIONS
            ):
                pass
            case nodes.Keyword():
                self._append_literals(node.value, str(node.key), guards)
            case nodes.Call(
                node=nodes.Name(name="range"),
                args=[nodes.Const(value=1), nodes.Const(value=int(stop))],
            ):
                self._append_literals(nodes.Const(stop - 1, lineno=node.lineno), name, guards)
            case nodes.Call(node=nodes.Name(name="range"), args=[stop]):
                self._append_literals(stop, name, guards)
            case nodes.CondExpr():
                self._append_literals(node.expr1, name, guards | _find_guards(node.test))
                if node.expr2:
                    self._append_literals(node.expr2, name, guards)
            case nodes.Add() | nodes.Sub() | nodes.Mul():
                for operand in (node.left, node.right):
                    self._append_literals(operand, name, guards)
            case nodes.Compare() | nodes.Test() | nodes.Getitem():
                pass
            case _:
                for child in node.iter_child_nodes():
                    self._append_literals(child, "", guards)

    def _append_data(self, data: str, node: nodes.Node, guards: frozenset[float]) -> None:
        self.appended += (self._create_data(each, node, guards) for each in (_SEPARATOR, data))

    def _create_data(self, data: str, node: nodes.Node, guards: frozenset[float]) -> nodes.Expr:
        """Blank out guarded numbers: they are printed only while they are correct."""
        for numeral in list(self._numerals(data)) if guards else ():
            if numeral.value in guards:
                data = data[: numeral.start] + "_" * len(numeral.typed) + data[numeral.end :]
        # A code span is printed too, so its delimiters are treated as those of emphasis.
        return nodes.TemplateData(data.replace("`", "*"), lineno=node.lineno)


def _is_number(node: nodes.Node | None) -> TypeGuard[nodes.Const]:
    return isinstance(node, nodes.Const) and type(node.value) in (int, float)


def _find_guards(test: nodes.Node) -> frozenset[float]:
    """Return the numbers that `test` requires an expression to equal."""
    match test:
        case nodes.And():
            return _find_guards(test.left) | _find_guards(test.right)
        case nodes.Compare(
            ops=[nodes.Operand(op="eq", expr=nodes.Const(value=int(value) | float(value)))]
        ):
            return frozenset({value})
    return frozenset()
