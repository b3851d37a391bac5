"""The pictures of a low-ink page: the author's own line art, or else a sketch of any raster."""

from io import BytesIO
from posixpath import splitext
from typing import Any
from urllib.parse import quote, urljoin, urlsplit

from PIL import Image, ImageChops, ImageFilter

from ...load.image_files import find_image
from ...render.assets import ROOT, asset_name
from ..fetcher import Fetcher
from ..weasy import URLFetcherResponse

_LINES_ACROSS = 160
"""How many of the sketch's lines would fit side by side."""
_VISIBLE = 5
"""How much darker than its surroundings a pixel must be, out of 255, to be drawn."""


class LineArtFetcher(Fetcher):
    """Serves `art/hero.low-ink.svg` for `art/hero.svg`, if the game has one."""

    def fetch(self, url: str, headers: object = None) -> Any:
        if name := asset_name(url):
            stem, suffix = splitext(name)
            alternative = f"{stem}.low-ink{suffix}"
            if found := find_image(self.folders, alternative):
                return super().fetch(urljoin(ROOT + quote(found), f"#{urlsplit(url).fragment}"))
        response = super().fetch(url)
        if not response.content_type.startswith("image/") or "svg" in response.content_type:
            return response
        return URLFetcherResponse(
            response.url, _sketched(response.read()), {"Content-Type": "image/png"}
        )


def _sketched(picture: bytes) -> bytes:
    """A PNG of the same size, which is black only along the dark side of each edge."""
    with Image.open(BytesIO(picture)) as opened:
        colour = opened.convert("RGBA")
    grey = Image.alpha_composite(Image.new("RGBA", colour.size, "white"), colour).convert("L")
    radius = max(grey.size) / _LINES_ACROSS
    near, far = (grey.filter(ImageFilter.GaussianBlur(each)) for each in (radius / 3, radius))
    sketch = ImageChops.subtract(far, near).point(lambda depth: 255 * (depth < _VISIBLE))
    if (alpha := colour.getchannel("A")).getextrema() != (255, 255):
        sketch.putalpha(ImageChops.lighter(alpha, ImageChops.invert(sketch)))
    file = BytesIO()
    sketch.save(file, "png")
    return file.getvalue()
