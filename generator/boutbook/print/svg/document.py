"""Preparing a parsed SVG for the renderer that can draw it."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element, tostring

from ...load.drawings import DrawingError, count_shapes
from .fallbacks import reject_unsupported, resolve_switches
from .rewrites import (
    rewrite_for_weasyprint,
    rewrite_non_scaling_strokes,
    rewrite_text,
    simplify_structure,
    strip_namespaces,
)
from .styles import resolve_styles
from .tree import SVG_NAMESPACE, index_by_id, list_instances
from .vector_support import find_unsupported_features

RASTER_ATTRIBUTE = "data-boutbook-raster"
"""Marks the root of an SVG that resvg draws. The value names the first unsupported feature."""


def prepare_svg(root: Element, variables: Mapping[str, str], language: str) -> bytes:
    """Rewrite and serialize `root`. Raise `DrawingError` if neither renderer can draw it.

    `variables` holds the inherited CSS custom properties. `language` selects in a `<switch>`.
    """
    strip_namespaces(root)
    try:
        resolve_styles(root, variables)
    except RecursionError as error:
        raise DrawingError("has CSS that is nested too deeply: simplify its styles") from error
    simplify_structure(root)
    # The stylesheet may have added references.
    count_shapes(root)
    resolve_switches(root, language)
    instances = list_instances(root)
    reject_unsupported(instances)
    try:
        rewrite_non_scaling_strokes(root, instances)
    except (ValueError, IndexError, TypeError) as error:
        raise DrawingError("has an invalid transform or stroke-width") from error
    rewrite_text(instances)
    root.attrib.pop(RASTER_ATTRIBUTE, None)
    if feature := next(find_unsupported_features(instances, index_by_id(root)), None):
        root.set(RASTER_ATTRIBUTE, feature)
    else:
        rewrite_for_weasyprint(root)
    return serialize_svg(root)


def serialize_svg(root: Element) -> bytes:
    root.set("xmlns", SVG_NAMESPACE)
    return tostring(root, encoding="unicode").encode()
