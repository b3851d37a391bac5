"""Turning an `<svg>` element of a page into an image, with the styles that it inherits."""

import re
from collections.abc import Iterator
from copy import deepcopy
from functools import lru_cache
from typing import Any
from urllib.parse import urljoin
from xml.etree.ElementTree import Element, SubElement

import cssselect2
import tinycss2

from ...load.drawings import DrawingError
from ...render.assets import ROOT, data_url
from .document import serialize_svg
from .internals import ComputedStyle, make_replaced_box
from .rewrites import strip_namespaces
from .tree import SVG_NAMESPACE, index_by_id

_BOX_PROPERTIES = re.compile(r"(?i)(?<![\w-])(?:opacity|transform|background[\w-]*)\s*:[^;]*")
"""WeasyPrint applies these to the element's box."""
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)")
_LOCAL_REFERENCE = re.compile(r"""url\(\s*["']?#([^"')\s]+)""")


def copy_shared_definitions(page: Element) -> None:
    """Copy into each `<svg>` of `page` the definitions that it takes from another."""
    drawings = list(page.iter(f"{{{SVG_NAMESPACE}}}svg"))
    shared = {name: it for each in reversed(drawings) for name, it in index_by_id(each).items()}
    nested = {inner for each in drawings for child in each for inner in child.iter(each.tag)}
    for drawing in (each for each in drawings if each not in nested):
        defined, names = set(index_by_id(drawing)), list(_find_references(drawing))
        for name in names:
            if name in defined:
                continue
            if name not in shared:
                raise DrawingError(f'refers to "#{name}", which no <svg> on its page defines')
            definition = deepcopy(shared[name])
            SubElement(drawing, f"{{{SVG_NAMESPACE}}}defs").append(definition)
            defined.update(index_by_id(definition))
            names += _find_references(definition)


def _find_references(root: Element) -> Iterator[str]:
    for element in root.iter():
        for name, value in element.items():
            if name.endswith("href") and value.startswith("#") and not element.tag.endswith("}a"):
                yield value[1:]
            yield from _LOCAL_REFERENCE.findall(value)


def handle_inline_svg(element: Element, box: Any, load_image: Any, base_url: str) -> list[Any]:
    """Return the boxes for `element`. It takes the same path through the fetcher as a file."""
    root = deepcopy(element)
    root.tail = None
    root.attrib.pop("src", None)
    for name, value in _get_presentation(box.style).items():
        root.attrib.setdefault(name, value)
    style_for = load_image.keywords["context"].style_for
    page, _ = next(iter(style_for.computed_styles))
    if wrapper := _index_wrappers(page).get(element):
        _copy_page_styles(wrapper, root, box.style, style_for)
    strip_namespaces(root)
    for child in root.iter():
        if child.tag in ("image", "feImage") and child.get("href", "#")[:1] != "#":
            child.set("href", urljoin(base_url, child.attrib["href"]))
    variables = "".join(_serialize_variables(serialize_svg(root).decode(), box.style))
    root.set("style", variables + _BOX_PROPERTIES.sub("", root.get("style", "")))
    url = data_url("svg+xml", serialize_svg(root))
    # Preflight locates a logged URL by this attribute.
    element.set("src", url)
    image = load_image(url=url)
    return [make_replaced_box(element, box, image)] if image else []


def _get_presentation(style: Any) -> dict[str, str]:
    red, green, blue = (round(255 * (each or 0)) for each in style["color"].to("srgb").coordinates)
    return {
        "color": f"rgba({red},{green},{blue},{style['color'].alpha})",
        "font-family": ", ".join(style["font_family"]),
        "font-size": str(style["font_size"]),
        "font-weight": str(style["font_weight"]),
        "font-style": style["font_style"],
        "visibility": style["visibility"],
    }


@lru_cache(maxsize=1)
def _index_wrappers(page: Element) -> dict[Element, Any]:
    wrappers = cssselect2.ElementWrapper.from_html_root(page).iter_subtree()
    return {each.etree_element: each for each in wrappers if each.local_name == "svg"}


def _copy_page_styles(wrapper: Any, copy: Element, style: Any, style_for: Any) -> None:
    """Set the attributes that the page's stylesheets give to the descendants of `wrapper`."""
    copies = (child for child in copy if isinstance(child.tag, str))
    for child, child_copy in zip(wrapper.iter_children(), copies, strict=True):
        cascade = {
            name: (value, 0)
            for sheet, origin, _ in style_for._sheets
            if origin != "user agent"
            for _, _, pseudo_element, (declarations, _) in sheet.matcher.match(child)
            if not pseudo_element
            for name, value, _ in declarations
        }
        child_style = style
        if cascade:
            child_style = ComputedStyle(
                style,
                cascade,
                None,
                style.root_style,
                ROOT,
                style_for.font_config,
                style_for.initial_page_sizes,
            )
            attributes = _get_presentation(child_style) | {"opacity": str(child_style["opacity"])}
            attributes["display"] = "none" if child_style["display"] == ("none",) else "inline"
            for name, value in attributes.items():
                if name.replace("-", "_") in cascade:
                    child_copy.set(name, value)
        _copy_page_styles(child, child_copy, child_style, style_for)


def _serialize_variables(text: str, style: Any) -> Iterator[str]:
    """Yield a declaration for each custom property of `style` that `text` needs."""
    names = list(dict.fromkeys(_VARIABLE.findall(text)))
    for name in names:
        if tokens := style[name.replace("-", "_")]:
            value = tinycss2.serialize(tokens)
            names += [each for each in _VARIABLE.findall(value) if each not in names]
            yield f"{name}:{value};"
