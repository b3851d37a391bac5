"""Static analysis of an engine's Python files."""

import ast
import warnings
from collections.abc import Iterator
from functools import lru_cache
from importlib.util import resolve_name

_CACHE_SIZE = 256


def parse_source(source: bytes) -> ast.Module | None:
    """Parse `source`, or return None for invalid Python, which the import reports if it runs."""
    try:
        with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
            return ast.parse(source)
    except SyntaxError:
        return None


@lru_cache(_CACHE_SIZE)
def normalize_source(source: bytes) -> bytes:
    """Remove the comments, docstrings and formatting from `source`."""
    if (tree := parse_source(source)) is None:
        return source.replace(b"\r\n", b"\n")
    return ast.unparse(_DocstringRemover().visit(tree)).encode(errors="backslashreplace")


@lru_cache(_CACHE_SIZE)
def list_imports(source: bytes, package: str | None = None) -> frozenset[str]:
    """List the absolute names that `source` imports, with their parents. Some are not modules.

    Relative imports are resolved within `package`, and omitted if it is None.
    """
    names = list(_iterate_imports(source, package))
    return frozenset(
        name.rsplit(".", depth)[0] for name in names for depth in range(name.count(".") + 1)
    )


def _iterate_imports(source: bytes, package: str | None) -> Iterator[str]:
    tree = parse_source(source)
    for node in ast.walk(tree) if tree else ():
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package_depth = package.count(".") + 1 if package else 0
            if node.level <= package_depth:
                module = resolve_name("." * node.level + (node.module or ""), package)
                yield from (f"{module}.{alias.name}" for alias in node.names)


class _DocstringRemover(ast.NodeTransformer):
    """Removes every statement that has no effect: a bare constant, such as a string, or `pass`."""

    def visit_Expr(self, node: ast.Expr) -> ast.Expr | None:
        return None if isinstance(node.value, ast.Constant) else node

    def visit_Pass(self, node: ast.Pass) -> None:
        return None
