"""The private parts of WeasyPrint that this package uses."""

# This comes first because it finds Pango, or says how to install it.
from ..weasy import Stream, SVGImage  # isort: skip

from weasyprint.css import ComputedStyle
from weasyprint.draw import text as text_drawing
from weasyprint.html import HTML_HANDLERS, make_replaced_box
from weasyprint.images import RasterImage
from weasyprint.svg.utils import normalize, size, transform

__all__ = [
    "HTML_HANDLERS",
    "ComputedStyle",
    "RasterImage",
    "SVGImage",
    "Stream",
    "make_replaced_box",
    "normalize",
    "size",
    "text_drawing",
    "transform",
]
