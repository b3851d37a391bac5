"""Text too like what lies behind it, by the ratios of WCAG 2's level AA."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from math import ceil, floor

from PIL import Image

from ..box_tree import attribute
from ..colour import CLEAR, WHITE, Colour
from ..edges import Edges
from .marks import Drawing, Flaw, Lettering, Mark, Patch, Raster

_LEAST, _LEAST_IF_LARGE = 4.5, 3


def weak_contrast(marks: Sequence[Mark], beneath: Sequence[Mark] = ()) -> Iterator[Flaw]:
    painted = list(beneath)
    for mark in marks:
        if isinstance(mark, Lettering):
            yield from _judged(mark, painted)
        elif not isinstance(mark, Patch) or mark.colour != CLEAR:
            if isinstance(mark, Drawing) and not mark.is_only_shapes:
                yield from weak_contrast(mark.parts(), painted)
            painted.append(mark)


def _judged(text: Lettering, painted: Sequence[Mark]) -> Iterator[Flaw]:
    # Clear text isn't meant to be seen.
    if text.colour and text.colour.alpha and (ground := _ground(text, painted)):
        colour = text.colour.over(ground)
        is_large = round(text.points, 2) >= (14 if text.is_bold else 18)
        least = _LEAST_IF_LARGE if is_large else _LEAST
        if (ratio := colour.contrast(ground)) < least:
            problem = (
                f"{text} is {colour} on {ground}, a contrast of {floor(ratio * 10) / 10} to 1: "
                f"darken one or lighten the other, to reach {least}"
            )
            yield Flaw(text, ("contrast", str(colour), str(ground)), problem)


def _ground(text: Lettering, painted: Sequence[Mark]) -> Colour | None:
    """The colour behind the middle of some text, if it can be known."""
    veils = []
    for colour in _colours_behind(text.edges, painted):
        if colour is None:
            return None
        veils.append(colour)
        if colour.alpha == 1:
            break
    ground = WHITE
    for veil in reversed(veils):
        ground = veil.over(ground)
    return ground


def _colours_behind(text: Edges, marks: Sequence[Mark]) -> Iterator[Colour | None]:
    """From the top down."""
    x, y = text.centre
    for mark in reversed(marks):
        if not mark.edges.holds(x, y):
            continue
        if attribute(mark.setting.box, "class") == "shadow":
            continue  # The text covers its own shadow.
        if isinstance(mark, Drawing):
            yield from _colours_behind(text, mark.parts())
        elif isinstance(mark, Raster):
            yield _average(mark, text)
        elif isinstance(mark, Patch) and (mark.path is None or mark.path().holds(x, y)):
            yield mark.colour


def _average(raster: Raster, text: Edges) -> Colour | None:
    """The colour of as much of a picture as lies behind some text, unless it has been turned."""
    a, b, c, d, _, _ = raster.setting.matrix.values
    if b or c or a < 0 or d < 0 or raster.setting.is_masked:
        return None
    whole, (left, top, right, bottom) = raster.whole, text.within(raster.edges)
    with Image.open(BytesIO(raster.image.image_data.data)) as picture:
        across = picture.width / (whole.right - whole.left)
        down = picture.height / (whole.bottom - whole.top)
        x, y = int((left - whole.left) * across), int((top - whole.top) * down)
        part = picture.crop(
            (x, y, x + ceil((right - left) * across), y + ceil((bottom - top) * down))
        )
        red, green, blue, alpha = (
            part.convert("RGBA").resize((1, 1), Image.Resampling.BOX).tobytes()
        )
    return Colour(red / 255, green / 255, blue / 255, alpha / 255 * raster.setting.opacity)
