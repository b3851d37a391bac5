"""Choosing a branch of each `<switch>`, and rejecting content that neither renderer can draw."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element

from ...faults import shortened
from ...load.drawings import DrawingError
from .tree import Instance

_NON_GRAPHIC_TAGS = ("title", "desc", "metadata", "style", "script", "defs")
_UNSUPPORTED_TAGS = {
    "foreignObject": "write its text as <text>, or export the drawing as a PNG",
    "flowRoot": "in Inkscape, use Text > Convert to Text",
    "meshgradient": "export the drawing as a PNG",
    "hatch": "export the drawing as a PNG",
    "solidcolor": "write the colour in the fill or the stroke",
}
_UNSUPPORTED_PROPERTIES = {
    "transform-box": ("view-box",),
    "backdrop-filter": ("none",),
    "text-shadow": ("none",),
}
"""Each with the values that have no effect."""


def resolve_switches(root: Element, language: str) -> None:
    """Turn each `<switch>` into a group that holds one branch.

    A `<foreignObject>` is skipped only if the next branch shows the same content.
    """
    for switch in list(root.iter("switch")):
        branches = [
            child
            for child in switch
            if child.tag not in _NON_GRAPHIC_TAGS and _meets_conditions(child, language)
        ]
        if len(branches) > 1 and _is_fallback(branches[1], branches[0]):
            del branches[0]
        switch.tag = "g"
        for child in switch:
            if child not in branches[:1]:
                # It stays in the tree, because it may hold definitions.
                child.set("display", "none")
    for element in root.iter():
        if not _meets_conditions(element, language):
            element.set("display", "none")
        for name in ("requiredFeatures", "requiredExtensions", "systemLanguage"):
            element.attrib.pop(name, None)


def reject_unsupported(instances: Iterable[Instance]) -> None:
    """Raise `DrawingError` for the first drawn element that would be lost or misplaced."""
    for element, properties, _ in instances:
        if advice := _UNSUPPORTED_TAGS.get(element.tag):
            text = " ".join("".join(element.itertext()).split())
            if element.tag == "flowRoot" and not text:
                continue
            if element.tag == "foreignObject" and not (text or len(element)):
                continue
            content = f' with the text "{shortened(text)}"' if text else ""
            first_text = next((each.strip() for each in element.itertext() if each.strip()), "")
            raise DrawingError(
                f"has a <{element.tag}>{content}, which can't be printed: {advice}",
                clue=first_text or f"<{element.tag}",
            )
        for name, neutral_values in _UNSUPPORTED_PROPERTIES.items():
            value = element.get(name)
            is_applied = name != "transform-box" or "transform" in properties
            if value and is_applied and value not in neutral_values:
                raise DrawingError(
                    f'has "{name}: {value}" on a <{element.tag}>, which can\'t be printed: '
                    "remove it, or export the drawing as a PNG",
                    clue=name,
                )


def _meets_conditions(element: Element, language: str) -> bool:
    """`requiredFeatures` is always met, as in SVG 2."""
    if element.get("requiredExtensions") not in (None, "http://www.w3.org/1999/xhtml"):
        return False
    if (languages := element.get("systemLanguage")) is None:
        return True
    primary_tags = (each.strip().partition("-")[0].lower() for each in languages.split(","))
    return language.partition("-")[0].lower() in primary_tags


def _is_fallback(candidate: Element, branch: Element) -> bool:
    """draw.io's fallback is an image of the label, or its text, which it may truncate."""
    if branch.tag != "foreignObject":
        return False
    if next(candidate.iter("image"), None) is not None:
        return True
    expected, actual = ("".join("".join(each.itertext()).split()) for each in (branch, candidate))
    return actual == expected
