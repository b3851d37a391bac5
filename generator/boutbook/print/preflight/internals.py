"""WeasyPrint's own geometry, so that preflight finds each thing just where it will be drawn."""

from .. import weasy  # noqa: F401  It finds Pango, or says how to get it.

# isort: split
from weasyprint.draw.color import get_color
from weasyprint.images import RasterImage, SVGImage
from weasyprint.layout.replaced import replacedbox_layout
from weasyprint.matrix import Matrix
from weasyprint.svg import TAGS as SVG_TAGS
from weasyprint.svg import utils as svg_values
from weasyprint.svg.bounding_box import bounding_box, bounding_box_path, is_valid_bounding_box
from weasyprint.svg.defs import get_use_tree

__all__ = [
    "SVG_TAGS",
    "Matrix",
    "RasterImage",
    "SVGImage",
    "bounding_box",
    "bounding_box_path",
    "get_color",
    "get_use_tree",
    "is_valid_bounding_box",
    "replacedbox_layout",
    "svg_values",
]
