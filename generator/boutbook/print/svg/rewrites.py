"""Rewriting SVG features in terms that the renderers implement."""

import re
from collections.abc import Iterable
from math import sqrt
from xml.etree.ElementTree import Element

from .internals import normalize, size, transform
from .tree import SVG_NAMESPACE, TEXT_TAGS, XML_SPACE, Instance, remove_child

_XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
_XML_NAME = re.compile(r"[A-Za-z_][\w.-]*")
_FONT_SIZE = 16
_UNBOUNDED = {"x": "-1e6", "y": "-1e6", "width": "2e6", "height": "2e6"}
_TEXT_TRANSFORMS = {"uppercase": str.upper, "lowercase": str.lower, "capitalize": str.title}


def strip_namespaces(root: Element) -> None:
    """Reduce SVG names to local names, and remove editors' private elements and attributes."""
    root.tag = root.tag.removeprefix(f"{{{SVG_NAMESPACE}}}")
    for name in [name for name in root.attrib if not _XML_NAME.fullmatch(name)]:
        value = root.attrib.pop(name)
        if name in (_XLINK_HREF, XML_SPACE):
            root.attrib.setdefault("href" if name == _XLINK_HREF else name, value)
    if root.tag == "foreignObject":
        return
    for child in list(root):
        is_svg = isinstance(child.tag, str) and _XML_NAME.fullmatch(
            child.tag.removeprefix(f"{{{SVG_NAMESPACE}}}")
        )
        if is_svg:
            strip_namespaces(child)
        else:
            remove_child(root, child)


def simplify_structure(root: Element) -> None:
    """Unwrap links, trim values, drop descriptions, and draw the root's background colour."""
    for parent in list(root.iter()):
        for child in list(parent):
            if child.tag == "a":
                child.tag = "tspan" if parent.tag in TEXT_TAGS else "g"
                child.attrib.pop("href", None)
            elif child.tag in ("title", "desc", "metadata") and parent.tag != "flowRoot":
                remove_child(parent, child)
        parent.attrib.update({name: value.strip() for name, value in parent.items()})
    if not re.fullmatch(r"none|inherit|rgba\(.*,0(\.0)?\)", root.get("background-color", "none")):
        x, y, *_ = normalize(root.get("viewBox", "") + " 0 0").split()
        extent = {"x": x, "y": y, "width": "100%", "height": "100%"}
        root.insert(0, Element("rect", extent, fill=root.attrib["background-color"], stroke="none"))


def rewrite_text(instances: Iterable[Instance]) -> None:
    """Apply `text-transform` and `white-space`, and make each line break a space, as in SVG 2."""
    for element, properties, _ in instances:
        if element.tag not in TEXT_TAGS:
            continue
        convert = _TEXT_TRANSFORMS.get(properties.get("text-transform", ""), str)
        element.text = convert(element.text or "").replace("\n", " ")
        for child in element:
            child.tail = convert(child.tail or "").replace("\n", " ")
        if properties.get(XML_SPACE) == "preserve" or properties.get("white-space") == "pre":
            element.set(XML_SPACE, "preserve")


def rewrite_non_scaling_strokes(root: Element, instances: Iterable[Instance]) -> None:
    """Give each non-scaling stroke the width that it has at the drawing's intrinsic size."""
    for instance in instances:
        if instance.element.get("vector-effect") != "non-scaling-stroke":
            continue
        scale = _get_viewbox_scale(root)
        ancestor: Instance | None = instance
        while ancestor:
            matrix = transform(ancestor.element.get("transform", ""), "0 0", _FONT_SIZE, 1)
            scale *= sqrt(abs(matrix.determinant))
            ancestor = ancestor.parent
        width = size(instance.properties.get("stroke-width", "1"), _FONT_SIZE, 1)
        instance.element.set("stroke-width", f"{width / (scale or 1):f}")


def _get_viewbox_scale(root: Element) -> float:
    viewbox, width = normalize(root.get("viewBox", "")).split(), root.get("width", "100%")
    if len(viewbox) != 4 or "%" in width or not size(viewbox[2], _FONT_SIZE, 1):
        return 1
    return float(size(width, _FONT_SIZE) / size(viewbox[2], _FONT_SIZE, 1))


def rewrite_for_weasyprint(root: Element) -> None:
    """Work around the defects of WeasyPrint that need no bitmap."""
    in_clip_path = {child for parent in root.iter("clipPath") for child in parent.iter()}
    for element in list(root.iter()):
        if element.tag == "image":
            # WeasyPrint would inherit the root's value.
            element.attrib.setdefault("preserveAspectRatio", "xMidYMid")
        if element.get("opacity", "1") != "1" and element not in in_clip_path:
            _isolate_opacity(element)


def _isolate_opacity(element: Element) -> None:
    """WeasyPrint clips translucent content to a bounding box that omits text and mitres."""
    if element.tag != "g":
        content = Element(element.tag, element.attrib)
        content.text, content[:] = element.text, element[:]
        moved = [name for name in ("id", "opacity") if name in content.attrib]
        element.attrib = {name: content.attrib.pop(name) for name in moved}
        element.tag, element.text, element[:] = "g", None, [content]
    element.append(Element("rect", _UNBOUNDED, fill="none", stroke="none"))
