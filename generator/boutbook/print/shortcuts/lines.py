"""Lines of text that Pango has already broken and measured."""

from collections.abc import Callable
from typing import Any

_MOST = 20_000
"""How many lines are kept."""
TYPOGRAPHY = (
    *("direction", "lang", "letter_spacing", "word_spacing", "tab_size", "text_decoration_line"),
    *("font_family", "font_size", "font_stretch", "font_style", "font_weight", "font_kerning"),
    *("font_feature_settings", "font_language_override", "font_variation_settings"),
    *("font_variant_alternates", "font_variant_caps", "font_variant_east_asian"),
    *("font_variant_ligatures", "font_variant_numeric", "font_variant_position"),
    *("hyphens", "hyphenate_character", "hyphenate_limit_chars", "hyphenate_limit_zone"),
    *("overflow_wrap", "white_space", "word_break"),
)
"""Every property that bears on how a line is broken or shaped."""


def typography(style: Any) -> str:
    """The same for any two styles that set text alike."""
    known = vars(style)
    if "typography" not in known:
        known["typography"] = repr([style[name] for name in TYPOGRAPHY])
    return str(known["typography"])


class Lines:
    def __init__(self) -> None:
        self._kept: dict[object, tuple[Any, ...]] = {}

    def first(
        self,
        split: Callable[..., Any],
        text: str,
        style: Any,
        context: Any,
        *room: Any,
        **how: Any,
    ) -> tuple[Any, ...]:
        """What `split_first_line` would return."""
        key = text, typography(style), *room, *how.items()
        if key not in self._kept:
            if len(self._kept) > _MOST:
                self._kept.clear()
            self._kept[key] = split(text, style, context, *room, **how)
        layout, *measures = self._kept[key]
        return own_line(layout), *measures


def own_line(layout: Any) -> Any:
    """A copy for one box, as justifying a line or numbering a page writes into it."""
    own = object.__new__(type(layout))
    vars(own).update(vars(layout))
    return own


def strut(measure: Callable[[Any], Any], style: Any) -> Any:
    """WeasyPrint keeps these too, but under a key that is slow to make."""
    known = vars(style)
    if "strut" not in known:
        known["strut"] = measure(style)
    return known["strut"]
