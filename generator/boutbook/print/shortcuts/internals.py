"""The parts of WeasyPrint that the shortcuts reach into. Its version is pinned."""

import re
from typing import Any

from .. import weasy  # noqa: F401  It finds Pango, or says how to get it.

# isort: split
from tinyhtml5 import inputstream
from weasyprint import css, draw
from weasyprint.css import (
    ComputedStyle,
    InitialStyle,
    StyleFor,
    declaration_precedence,
    find_style_attributes,
    preprocess_declarations,
)
from weasyprint.images import SVGImage
from weasyprint.layout import block, inline, preferred
from weasyprint.layout.absolute import AbsolutePlaceholder

__all__ = [
    "AbsolutePlaceholder",
    "ComputedStyle",
    "InitialStyle",
    "StyleFor",
    "declaration_precedence",
    "find_style_attributes",
    "preprocess_declarations",
]

DIVERSIONS = (
    (css, "StyleFor"),
    (inline, "split_first_line"),
    (preferred, "split_first_line"),
    (inline, "strut"),
    (block, "block_container_layout"),
    (preferred, "table_cell_min_max_content_width"),
    (SVGImage, "get_intrinsic_size"),
    (SVGImage, "draw"),
    (draw, "draw_text"),
)


class _Patterns(dict[Any, re.Pattern[str]]):
    def __missing__(self, key: tuple[Any, bool]) -> re.Pattern[str]:
        characters, are_wanted = key
        members = re.escape("".join(characters))
        self[key] = re.compile(f"[{members}]+" if are_wanted else f"[^{members}]+")
        return self[key]


def keep_tokenizer_patterns() -> None:
    """tinyhtml5 files each pattern under the wrong key, and so builds one for every word."""
    inputstream.characters_until_regex = _Patterns()
