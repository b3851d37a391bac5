"""Traversing an SVG whose namespaces are stripped and whose styles are resolved."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeIs
from urllib.parse import unquote
from xml.etree.ElementTree import Element

SVG_NAMESPACE = "http://www.w3.org/2000/svg"
XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
SHAPE_TAGS = frozenset(("rect", "circle", "ellipse", "line", "polyline", "polygon", "path"))
TEXT_TAGS = frozenset(("text", "tspan", "textPath"))

_DEFINITION_TAGS = {
    *("defs", "clipPath", "mask", "filter", "marker", "pattern", "symbol", "view", "cursor"),
    *("linearGradient", "radialGradient", "meshgradient", "hatch", "solidcolor", "color-profile"),
    *("style", "script", "title", "desc", "metadata", "font", "font-face"),
    *("animate", "animateColor", "animateMotion", "animateTransform", "set"),
}
"""Elements that are drawn only by reference, or not at all."""
_UNINHERITED = {
    *("id", "class", "href", "viewBox", "preserveAspectRatio", "transform", "transform-origin"),
    *("x", "y", "dx", "dy", "width", "height", "d", "points"),
    *("cx", "cy", "r", "rx", "ry", "x1", "x2", "y1", "y2"),
    *("opacity", "clip-path", "mask", "filter", "display", "overflow"),
    *("mix-blend-mode", "isolation", "vector-effect"),
}
_REFERENCE = re.compile(r"""url\(\s*["']?#([^"')]+)""")


class Instance(NamedTuple):
    """One rendering of an element. An element that is referenced twice has two."""

    element: Element
    properties: Mapping[str, str]
    """Its attributes, and those that it inherits."""
    parent: Instance | None


def index_by_id(root: Element) -> dict[str, Element]:
    """The first element with an id wins, as in browsers."""
    elements = reversed(list(root.iter()))
    return {name: element for element in elements if (name := element.get("id"))}


def get_referenced_id(value: str) -> str | None:
    """Return the id in `url(#id)` or `#id`."""
    if found := _REFERENCE.match(value):
        return unquote(found[1].strip())
    return unquote(value[1:]) if value.startswith("#") else None


def iter_references(element: Element) -> Iterator[str]:
    for name, value in element.items():
        if (name == "href" or value.startswith("url(")) and (target := get_referenced_id(value)):
            yield target


def list_instances(root: Element) -> list[Instance]:
    """List what is drawn, including the definitions that it refers to.

    `count_shapes` must have accepted `root`: it bounds the size, and excludes cycles.
    """
    elements_by_id, instances, visited = index_by_id(root), [], set[Element]()

    def visit_element(
        element: Element, inherited: Mapping[str, str], parent: Instance | None
    ) -> None:
        if element.get("display") == "none":
            return
        own = {name: value for name, value in element.items() if value != "inherit"}
        instances.append(instance := Instance(element, {**inherited, **own}, parent))
        targets = [*filter(_is_element, map(elements_by_id.get, iter_references(element)))]
        if not (len(element) or targets):
            return
        properties = instance.properties.items()
        inherited = {name: value for name, value in properties if name not in _UNINHERITED}
        for target in targets:
            if element.tag == "use" and target.tag not in _DEFINITION_TAGS - {"symbol"}:
                visit_element(target, inherited, instance)
            elif target not in visited:
                visited.add(target)
                visit_element(target, get_inherited(target), None)
        for child in element:
            if child.tag not in _DEFINITION_TAGS:
                visit_element(child, inherited, instance)

    def get_inherited(definition: Element) -> dict[str, str]:
        inherited: dict[str, str] = {}
        while (definition := parents.get(definition, missing)) is not missing:
            inherited = definition.attrib | inherited
        return {name: value for name, value in inherited.items() if name not in _UNINHERITED}

    parents, missing = {child: parent for parent in root.iter() for child in parent}, Element("")
    visit_element(root, {}, None)
    return instances


def get_own_text(element: Element) -> str:
    """Return the characters of a text element that are not in its children."""
    return (element.text or "") + "".join(child.tail or "" for child in element)


def remove_child(parent: Element, child: Element) -> None:
    """Remove `child` but not the text that follows it."""
    index = list(parent).index(child) if child.tail and parent.tag in TEXT_TAGS else None
    if index == 0:
        parent.text = (parent.text or "") + (child.tail or "")
    elif index:
        parent[index - 1].tail = (parent[index - 1].tail or "") + (child.tail or "")
    parent.remove(child)


def _is_element(value: Element | None) -> TypeIs[Element]:
    return value is not None
