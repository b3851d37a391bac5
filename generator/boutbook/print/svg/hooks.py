"""Extensions to WeasyPrint's image classes, which have no public interface for them."""

from math import hypot
from typing import Any

from ...load.bitmaps import open_bitmap
from ...render.bitmaps import convert_to_png
from .document import RASTER_ATTRIBUTE
from .inline import handle_inline_svg
from .internals import HTML_HANDLERS, ComputedStyle, RasterImage, Stream, SVGImage, text_drawing
from .rasterizer import RasterSize
from .tree import SVG_NAMESPACE

_POINTS_PER_INCH = 72
_clone_stream = Stream.clone


class _VectorSvgImage(SVGImage):  # type: ignore[misc]
    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        # WeasyPrint clips to the element's box, which would show objects beyond the SVG's page.
        if isinstance(style, ComputedStyle) and style["object_fit"] != "fill":
            stream.rectangle(0, 0, width, height)
            stream.clip()
            stream.end()
        super().draw(stream, width, height, style)


class _RasterizedSvgImage(SVGImage):  # type: ignore[misc]
    """Has the intrinsic size and the tree of its SVG, for layout and preflight."""

    def draw(self, stream: Any, width: float, height: float, _style: Any) -> None:
        if not (width > 0 and height > 0 and (scale := _get_scale(stream))):
            return
        raster_size = RasterSize.from_scale(width, height, scale / _POINTS_PER_INCH)
        url = raster_size.format_url(self._base_url)
        load_image = self._context.get_image_from_uri
        if bitmap := load_image(url=url, forced_mime_type="image/*"):
            with stream.stacked():
                bitmap.draw(stream, width, height, {"image_rendering": "auto"})
        else:
            # A cached failure would not be logged again.
            load_image.keywords["cache"].pop(url)


def install_hooks() -> None:
    SVGImage.__new__ = staticmethod(_create_svg_image)
    Stream.clone = _clone_with_scale
    HTML_HANDLERS[f"{{{SVG_NAMESPACE}}}svg"] = handle_inline_svg
    text_drawing.RasterImage = _create_emoji_image


def _create_svg_image(_class: type, tree: Any = None, *_arguments: Any) -> Any:
    is_raster = tree is not None and RASTER_ATTRIBUTE in tree.attrib
    return object.__new__(_RasterizedSvgImage if is_raster else _VectorSvgImage)


def _get_scale(stream: Any) -> float:
    """Return the points on paper for one unit of `stream`, in its more magnified direction."""
    a, b, c, d, *_ = stream.ctm.values
    return max(hypot(a, b), hypot(c, d)) * float(getattr(stream, "parent_scale", 1))


def _clone_with_scale(stream: Any, **options: Any) -> Any:
    """The matrix of a group or a pattern starts as the identity, whatever its parent's is."""
    clone = _clone_stream(stream, **options)
    clone.parent_scale = _get_scale(stream)
    return clone


def _create_emoji_image(_image: Any, image_id: str, png: bytes) -> Any:
    """The glyphs of a colour font are indexed PNGs, whose transparency WeasyPrint loses."""
    png = convert_to_png(png)
    with open_bitmap(png) as image:
        return RasterImage(image, image_id, png)
