"""Colours: as content names them, mixed, and chosen to be read."""

import colorsys
import re
from collections.abc import Iterable, Sequence

from ..faults import suggest
from ..load.manifest import Theme

_NAMES = ("ink", "accent", "second", "third", "paper", "red", "blue")


def palette(theme: Theme) -> dict[str, str]:
    return {name: getattr(theme, name) for name in _NAMES} | {
        "white": "#ffffff",
        "shade": shade(theme, 1),
    }


def shade(theme: Theme, strength: float) -> str:
    """A tint for lines and washes. It keeps the ink's hue, where a plain tint would look grey."""
    hue, _, saturation = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(theme.ink[1:])))
    vivid = bytes(round(part * 255) for part in colorsys.hls_to_rgb(hue, 0.42, saturation))
    return tint(f"#{vivid.hex()}", strength)


def paint(theme: Theme, colour: str) -> str:
    """Turn `accent`, `accent 20%` or `#D81E5B` into hex."""
    known = palette(theme)
    parts = re.fullmatch(r"(#[0-9a-fA-F]{6}|\w+)(?: (100|[0-9]{1,2})%)?", colour)
    if not parts or not (parts[1] in known or parts[1].startswith("#")):
        raise ValueError(f'there is no colour "{colour}"{suggest(colour, known)}')
    return tint(known.get(parts[1], parts[1]), int(parts[2] or 100) / 100)


def side_colour(theme: Theme, sides: Iterable[str], side: str) -> str:
    """A side has the colour that it is named for, or else one that no other side is named for."""
    known, names = palette(theme), list(sides)
    if side in known:
        return known[side]
    spare = [name for name in ("red", "blue", "accent", "third", "ink") if name not in names]
    place = [name for name in names if name not in known].index(side)
    return known[spare[place] if place < len(spare) else "shade"]


def mix(colour: str, other: str, share: float) -> str:
    """`colour`, moved this share of the way towards `other`."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def tint(colour: str, strength: float) -> str:
    return mix("#ffffff", colour, strength)


def legible(ground: str, colours: Sequence[str], ratio: float = 4.5) -> str:
    """The first of the colours that can be read on this ground, or else the one that best can."""

    def contrast(colour: str) -> float:
        darker, lighter = sorted((_luminance(colour), _luminance(ground)))
        return (lighter + 0.05) / (darker + 0.05)

    return max(colours, key=lambda colour: min(contrast(colour), ratio))


def _luminance(colour: str) -> float:
    parts = (part / 255 for part in bytes.fromhex(colour[1:]))
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def texture(colour: str) -> int | None:
    """Which of six hues a colour has, from red on, to stand for it in line art. Black has none."""
    hue, saturation, value = colorsys.rgb_to_hsv(*bytes.fromhex(colour[1:]))
    return round(hue * 6) % 6 if saturation > 0.05 and value > 85 else None
