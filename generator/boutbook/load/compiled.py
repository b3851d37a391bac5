"""Compiling each template once: for all the games of a process and, if it is large, on disk."""

import marshal
import warnings
from collections.abc import Callable
from functools import cache
from inspect import getfile
from pathlib import Path
from types import CodeType
from typing import Any, NamedTuple

from jinja2 import Environment

from .. import faults
from .folders import SHARED

SHELF = "templates"
_ROOM = 30_000_000
_MANY_TAGS = 12
"""A template with fewer is compiled about as soon as it is fetched."""
_MOST_IN_MEMORY = 5_000


class _Recipe(NamedTuple):
    """All that decides a template's code, but for our own and that of the libraries."""

    source: str
    name: str | None
    filename: str | None
    cited_as: str
    """Extensions write this into the code, and it depends on the working folder."""
    options: str
    signatures: str


_in_memory: dict[_Recipe, CodeType] = {}


class Remembering(Environment):
    """Reuses the code that was compiled from the same text, with the same options.

    That is sound only if no filter that differs between games is run while compiling, which
    `Metered` sees to.
    """

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        options.pop("loader", None)
        extensions = options.pop("extensions", ())
        self._makers = (type(self), *extensions, *filter(callable, options.values()))
        self._options = repr([(key, _named(value)) for key, value in options.items()])
        self._options += repr(list(map(_named, self._makers)))

    def compile(  # type: ignore[override]
        self, source: Any, name: str | None = None, filename: str | None = None
    ) -> CodeType:
        afresh = super().compile
        if not isinstance(source, str):
            return afresh(source, name, filename)
        cited_as = faults.Location.of(Path(filename or "")).file
        recipe = _Recipe(source, name, filename, cited_as, self._options, self._signatures())
        if (code := _in_memory.get(recipe)) is None:
            if source.count("{") < _MANY_TAGS:
                code = afresh(source, name, filename)
            else:
                code = _shelved(recipe, self._makers, lambda: afresh(source, name, filename))
            if len(_in_memory) >= _MOST_IN_MEMORY:
                _in_memory.clear()
            _in_memory[recipe] = code
        return code

    def _compile(self, source: str, filename: str) -> CodeType:
        # Python would warn of `1[:2]` by a line of Jinja's code. Rendering gives the author's.
        with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
            return super()._compile(source, filename)

    def _signatures(self) -> str:
        """Which filters and tests there are, and what Jinja must pass to each."""
        return " | ".join(
            " ".join(f"{name}{getattr(each, 'jinja_pass_arg', '')}" for name, each in kind.items())
            for kind in (self.filters, self.tests)
        )


def _named(option: Any) -> object:
    return f"{option.__module__}.{option.__qualname__}" if callable(option) else option


def _shelved(recipe: _Recipe, makers: tuple[Any, ...], make: Callable[[], CodeType]) -> CodeType:
    from ..cache import Shelf, digest  # Checking a fighter seldom needs it.

    shelf, key = Shelf(SHELF, _ROOM), digest(_compiler(makers), *map(repr, recipe))
    if kept := shelf.get(key):
        code: CodeType = marshal.loads(kept)
    else:
        code = make()
        shelf.put(key, marshal.dumps(code))
    return code


@cache
def _compiler(makers: tuple[Any, ...]) -> str:
    """A digest of the code that compiles: the libraries, this stage, and any extensions."""
    from ..cache import digest, libraries

    files = {*Path(__file__).parent.glob("*.py"), *(Path(getfile(m)) for m in (faults, *makers))}
    return digest(libraries(), str(SHARED), *(path.read_bytes() for path in sorted(files)))
