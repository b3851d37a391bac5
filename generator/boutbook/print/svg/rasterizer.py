"""Rendering a prepared SVG to a PNG with resvg."""

import re
import subprocess
import sys
from collections.abc import Callable, Sequence
from math import ceil, sqrt
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from xml.etree.ElementTree import Element

from ...cache import Shelf, digest, libraries
from ...load.drawings import DrawingError
from .document import serialize_svg
from .internals import size
from .tree import index_by_id

MAX_RASTER_PIXELS = 40_000_000
MAX_RASTER_SECONDS = 120

_BEST_DPI, _PRINT_DPI, _LOWEST_DPI = 600, 300, 150
_PREFERRED_PIXELS = 2_000_000
_CACHE_NAME = "svg-rasters"
_SCRIPT = Path(__file__).with_name("resvg_process.py")
_CSS_ONLY_PROPERTIES = ("mix-blend-mode", "isolation", "font-kerning", "image-rendering")
"""resvg ignores these as attributes."""
_LOST_CONTENT = re.compile(
    r"^\w+ \(in [^)]*\): (.*(?:No fonts with|No match for|Failed to (?:load|decode|allocate)).*)",
    re.MULTILINE,
)


class RasterSize(NamedTuple):
    """A viewport in the SVG's CSS pixels, and the size of its bitmap."""

    width: float
    height: float
    pixel_width: int
    pixel_height: int

    @classmethod
    def from_scale(cls, width: float, height: float, inches_per_unit: float) -> RasterSize:
        """Choose 600 dpi for a small image, falling to 300 dpi for a large one."""
        inches = sqrt(width * height) * inches_per_unit
        dpi = max(_PRINT_DPI, min(_BEST_DPI, sqrt(_PREFERRED_PIXELS) / inches))
        dpi = max(_LOWEST_DPI, min(dpi, 0.99 * sqrt(MAX_RASTER_PIXELS) / inches))
        scale = dpi * inches_per_unit
        pixel_size = (max(1, ceil(round(length * scale, 3))) for length in (width, height))
        return cls(round(width, 4), round(height, 4), *pixel_size)

    def format_url(self, svg_url: str) -> str:
        """Return the URL by which the fetcher serves this bitmap of the SVG."""
        return f"{svg_url.partition('#')[0]}#raster={','.join(map(str, self))}"

    @classmethod
    def parse_url(cls, url: str) -> tuple[str, RasterSize | None]:
        """Return the URL of the SVG, and the size if `url` is from `format_url`."""
        svg_url, separator, numbers = url.rpartition("#raster=")
        if not separator:
            return url, None
        width, height, pixel_width, pixel_height = numbers.split(",")
        return svg_url, cls(float(width), float(height), int(pixel_width), int(pixel_height))


def embed_images(root: Element, get_data_url: Callable[[str], str]) -> None:
    """Replace each external reference with a data URL. resvg would open any other as a path."""
    elements_by_id = index_by_id(root)
    for element in root.iter():
        for name in _CSS_ONLY_PROPERTIES:
            if value := element.get(name):
                element.set("style", f"{element.get('style', '')}{name}:{value};")
        if element.tag in ("image", "feImage") and (href := element.attrib.pop("href", "")):
            if not href.startswith("#"):
                element.set("href", get_data_url(href))
            elif element.tag == "feImage" and href[1:] in elements_by_id:
                element.set("href", href)


def rasterize_svg(root: Element, fonts: Sequence[bytes], raster_size: RasterSize) -> bytes:
    """Return a PNG of `root`, to which `embed_images` has been applied. `root` is modified."""
    if (pixel_count := raster_size.pixel_width * raster_size.pixel_height) > MAX_RASTER_PIXELS:
        raise DrawingError(
            f"needs a bitmap of {pixel_count:,} pixels at this size, "
            f"and the limit is {MAX_RASTER_PIXELS:,}: print it smaller"
        )
    svg = serialize_svg(_wrap_in_viewport(root, raster_size))
    cache, key = Shelf(_CACHE_NAME), digest(libraries(), _SCRIPT.read_bytes(), svg, *fonts)
    if (png := cache.get(key)) is None:
        cache.put(key, png := _run_resvg(svg, fonts))
    return png


def _wrap_in_viewport(root: Element, raster_size: RasterSize) -> Element:
    """Without a `viewBox`, the intrinsic size is stretched to the viewport, as in WeasyPrint."""
    width, height = root.get("width", "100%"), root.get("height", "100%")
    if "viewBox" not in root.attrib and "%" not in width + height:
        root.set("viewBox", f"0 0 {size(width, 16)} {size(height, 16)}")
        root.set("preserveAspectRatio", "none")
    width, height, pixel_width, pixel_height = map(str, raster_size)
    root.attrib.update(x="0", y="0", width=width, height=height, overflow="visible")
    viewport = Element("svg", width=pixel_width, height=pixel_height, preserveAspectRatio="none")
    viewport.set("viewBox", f"0 0 {width} {height}")
    # resvg-py loads fonts only if the outer document has text, and a nested one may need them.
    viewport.extend([root, Element("text")])
    return viewport


def _run_resvg(svg: bytes, fonts: Sequence[bytes]) -> bytes:
    with TemporaryDirectory() as directory:
        inputs = {"in.svg": svg} | {f"{index}.ttf": font for index, font in enumerate(fonts)}
        for name, content in inputs.items():
            Path(directory, name).write_bytes(content)
        svg_name, *font_names = inputs
        arguments = [str(_SCRIPT), str(MAX_RASTER_SECONDS), svg_name, "out.png", *font_names]
        result = subprocess.run(
            [sys.executable, "-P", *arguments],
            cwd=directory,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
        if result.stderr.startswith("Timeout"):
            raise DrawingError(
                f"takes over {MAX_RASTER_SECONDS} seconds to render, which is the limit: "
                "simplify its filters, or export it as a PNG"
            )
        if result.returncode:
            cause = result.stderr.strip().rpartition("\n")[2] or f"exit code {result.returncode}"
            raise DrawingError(f"can't be rendered by resvg ({cause}): export it as a PNG")
        if warning := _LOST_CONTENT.search(result.stdout):
            raise DrawingError(f"can't be rendered by resvg: {warning[1]}")
        return Path(directory, "out.png").read_bytes()
