"""Colours, and how alike they look."""

from functools import lru_cache
from math import dist
from typing import Any, NamedTuple


class Colour(NamedTuple):
    """In sRGB, with each part from 0 to 1."""

    red: float
    green: float
    blue: float
    alpha: float = 1

    @classmethod
    def of(cls, parsed: Any, opacity: float) -> Colour | None:
        """From one of tinycss2's, unless that can't be put in sRGB."""
        try:
            red, green, blue = (part or 0 for part in parsed.to("srgb").coordinates)
        except NotImplementedError:
            return None
        return cls(red, green, blue, parsed.alpha * opacity)

    def over(self, ground: Colour) -> Colour:
        """How it looks on an opaque ground."""
        pairs = zip(self[:3], ground[:3], strict=True)
        return Colour(*(own * self.alpha + other * (1 - self.alpha) for own, other in pairs))

    def contrast(self, other: Colour) -> float:
        """By the ratio of WCAG 2."""
        darker, lighter = sorted((self._luminance(), other._luminance()))
        return (lighter + 0.05) / (darker + 0.05)

    def distance(self, other: Colour) -> float:
        """How unlike they look. Black is 100 from white."""
        return dist(_lab(self), _lab(other))

    @property
    def lightness(self) -> float:
        return _lab(self)[0]

    def _luminance(self) -> float:
        return _mixed(self, 0.2126, 0.7152, 0.0722)

    def __str__(self) -> str:
        return "#" + "".join(f"{round(part * 255):02x}" for part in self[:3])


BLACK = Colour(0, 0, 0)
WHITE = Colour(1, 1, 1)
CLEAR = Colour(0, 0, 0, 0)


def is_ink(colour: Colour | None) -> bool:
    """Whether a printer must put anything down for it. For an unknown one it must."""
    return colour is None or (colour.alpha > 0 and colour[:3] != WHITE[:3])


def _mixed(colour: Colour, *shares: float) -> float:
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour[:3])
    return float(sum(light * share for light, share in zip(linear, shares, strict=True)))


@lru_cache(4096)
def _lab(colour: Colour) -> tuple[float, float, float]:
    """In CIELAB."""
    rows = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))
    mixes = (_mixed(colour, *row) for row in rows)
    x, y, z = (each ** (1 / 3) if each > 0.008856 else 7.787 * each + 16 / 116 for each in mixes)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)
