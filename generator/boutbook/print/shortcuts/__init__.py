"""Sparing WeasyPrint the work that it has done before.

It starts each document from nothing, though one sheet or chapter is much like the last. Inside
`Shortcuts`' blocks, a few of its functions are answered from memory. Outside them it is as it was.
No page may look different for this, and no byte may depend on what was printed earlier.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import Any

from . import internals
from .cells import Cells
from .lines import Lines, strut
from .strokes import Strokes
from .styles import Styles

type _Function = Callable[..., Any]

_TAKEN: ContextVar[Mapping[str, _Function] | None] = ContextVar("shortcuts", default=None)


class Shortcuts:
    """Those of one press."""

    def __init__(self, *, redrawn: bool) -> None:
        """If the PDF will be `redrawn` as line art, no two places in it may share a group."""
        self._redrawn = redrawn
        self._dress: object = None
        self._layout: Mapping[str, _Function] = {}

    def laying_out(self, dress: object, heard: list[str]) -> AbstractContextManager[None]:
        """For one document. `dress` stands for its fonts and styles, and `heard` is its log."""
        if dress != self._dress:
            self._dress, self._layout = dress, _for_layout()
        return self._taking(self._layout, heard)

    def writing(self, heard: list[str]) -> AbstractContextManager[None]:
        """For one PDF."""
        strokes = Strokes(shares_groups=not self._redrawn)
        return self._taking({"draw": strokes.drawing, "draw_text": strokes.text}, heard)

    @contextmanager
    def _taking(self, shortcuts: Mapping[str, _Function], heard: list[str]) -> Iterator[None]:
        """After any trouble all is forgotten, as what is recalled doesn't complain again."""
        taken, dress, self._dress = _TAKEN.set(shortcuts), self._dress, None
        try:
            yield
        finally:
            _TAKEN.reset(taken)
        if not heard:
            self._dress = dress


def _for_layout() -> dict[str, _Function]:
    cells = Cells()
    return {
        "StyleFor": Styles().of_document,
        "split_first_line": Lines().first,
        "strut": strut,
        "block_container_layout": cells.laid_out,
        "table_cell_min_max_content_width": cells.widths,
        "get_intrinsic_size": _size_of_drawing,
    }


def _size_of_drawing(measure: _Function, image: Any, *scale: float) -> Any:
    known = vars(image).setdefault("sizes", {})
    if scale not in known:
        known[scale] = measure(image, *scale)
    return known[scale]


def _divert(owner: object, name: str) -> None:
    """A shortcut is given the function that it stands in for, and then its arguments."""
    usual = getattr(owner, name)

    def diverted(*arguments: Any, **options: Any) -> Any:
        if (taken := _TAKEN.get()) and name in taken:
            return taken[name](usual, *arguments, **options)
        return usual(*arguments, **options)

    setattr(owner, name, diverted)


for _place in internals.DIVERSIONS:
    _divert(*_place)
internals.keep_tokenizer_patterns()
