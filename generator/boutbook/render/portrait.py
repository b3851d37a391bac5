"""A user's picture, in the shape of a game's own portraits."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from ..cache import file_digest
from ..faults import Location
from ..fighters.portrait import is_drawing, opened
from ..load.text import clean_xml
from .assets import data_url, svg_url
from .bitmaps import convert_to_srgb, normalize_bitmap

PIXELS = 640
"""Across a picture as it is printed: over 300 to the inch on the largest."""

# A game's portraits are busts in this box, whose heads a token crops to a disc.
_PHOTOGRAPH = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 278 236">
<clipPath id="disc"><circle cx="139" cy="110" r="110"/></clipPath>
<g clip-path="url(#disc)"><image href="{}" x="29" width="220" height="220"/></g>
</svg>"""


def portrait_url(path: Path, where: Location) -> str:
    """A photograph is cropped to a disc. A drawing or a cut-out is kept whole."""
    return _url(path, file_digest(path), where)


@lru_cache(maxsize=64)
def _url(path: Path, _content: str, where: Location) -> str:
    if is_drawing(path):
        return data_url("svg+xml", clean_xml(path.read_bytes()))
    with opened(path, where) as whole:
        if whole.format == "JPEG" and whole.width == whole.height <= 2 * PIXELS:
            # It needs neither cropping nor scaling, so it keeps its compressed data.
            return svg_url(_PHOTOGRAPH.format(data_url(*normalize_bitmap(path.read_bytes()))))
        whole.draft("RGB", (2 * PIXELS, 2 * PIXELS))
        picture = convert_to_srgb(whole)
        picture.thumbnail((2 * PIXELS, 2 * PIXELS))
    if picture.has_transparency_data:
        picture.thumbnail((PIXELS, PIXELS))
        return _encoded(picture, "png")
    side = min(PIXELS, *picture.size)
    # In an upright photograph, the face is above the middle.
    square = ImageOps.fit(picture.convert("RGB"), (side, side), centering=(0.5, 0.25))
    return svg_url(_PHOTOGRAPH.format(_encoded(square, "jpeg")))


def _encoded(picture: Image.Image, kind: str) -> str:
    """Only the pixels: a photograph's place and date don't belong in a club's PDF."""
    picture.info, file = {}, BytesIO()
    picture.save(file, kind, quality=88)
    return data_url(kind, file.getvalue())
