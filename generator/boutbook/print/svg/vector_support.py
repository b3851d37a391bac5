"""The allow-list of SVG features that WeasyPrint draws correctly."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from xml.etree.ElementTree import Element

from .tree import SHAPE_TAGS, XML_SPACE, Instance, get_own_text, get_referenced_id

_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_LENGTH = rf"{_NUMBER}(?:px|pt|pc|mm|cm|in|%)?"
_SIZE = rf"(?!-){_LENGTH}"
_ALPHA = rf"{_NUMBER}%?"
_NUMBERS = r"[-+\d.eE,\s]*"
_COLOUR = r"#\w+|rgba\(.*"
_PAINT = f"none|currentColor|{_COLOUR}"
_URL = r"""url\(["']?#[A-Za-z\d_.:-]+["']?\)"""
_ANY = r"(?s:.*)"


def _compile_patterns(patterns: Mapping[str, str]) -> dict[str, re.Pattern[str]]:
    """Each key is a space-separated list of attribute names."""
    return {
        name: re.compile(pattern) for names, pattern in patterns.items() for name in names.split()
    }


_ATTRIBUTES = _compile_patterns(
    {
        "x y cx cy x1 y1 x2 y2 fx fy stroke-dashoffset": _LENGTH,
        "width height r rx ry stroke-width": _SIZE,
        "opacity fill-opacity stroke-opacity stop-opacity": _ALPHA,
        "offset": r"0?\.\d+|[01](?:\.0*)?|(?:100|\d?\d(?:\.\d+)?)%",
        "fill": f"{_PAINT}|{_URL}",
        "stroke": _PAINT,
        "color stop-color": _COLOUR,
        "href": r"#[A-Za-z\d_.:-]+|(?s:[^#].*)",
        "clip-path": f"none|{_URL}",
        "fill-rule": "nonzero|evenodd",
        "stroke-linecap": "butt|round|square",
        "stroke-linejoin": "miter|round|bevel",
        "stroke-miterlimit": r"[1-9]\d*\.?\d*",
        "stroke-dasharray": rf"none|(?:{_SIZE}(?:[,\s]+|$))*",
        "transform": rf"(?:[\s,]*(?:matrix|translate|scale|rotate|skew[XY]) ?\({_NUMBERS}\))*\s*",
        "gradientTransform": rf"(?:\s*(?:translate|scale)\({_NUMBERS}\))*"
        rf"|matrix\({_NUMBER}[, ]+0[, ]+0[, ]{_NUMBERS}\)",
        "viewBox points": _NUMBERS,
        "d": r"\s*(?:[Mm][-+\d.eE,\sMmZzLlHhVvCcSsQqTtAa]*)?",
        "preserveAspectRatio": r"none|x(?:Min|Mid|Max)Y(?:Min|Mid|Max)(?: meet| slice)?",
        "visibility": "visible|hidden",
        "clipPathUnits": "userSpaceOnUse",
        "spreadMethod": "pad",
        "mix-blend-mode": "normal",
        "filter mask marker marker-start marker-mid marker-end": "none",
        "transform-origin": r"0(?:px)? 0(?:px)?",
        "image-rendering": "auto|optimizeQuality|pixelated|optimizeSpeed",
        # These are checked in context, or have no effect on a printed page.
        """gradientUnits paint-order clip-rule display id class name version baseProfile host
        xmlns role lang tabindex focusable content overflow isolation vector-effect cursor target
        pointer-events enable-background shape-rendering color-rendering color-interpolation
        color-interpolation-filters color-scheme background-color flood-color flood-opacity
        lighting-color solid-color solid-opacity zoomAndPan contentScriptType contentStyleType
        max-width max-height user-select transition animation box-sizing position top left
        margin padding vertical-align transform-box text-shadow backdrop-filter""": _ANY,
    }
)
_TEXT_PROPERTIES = _compile_patterns(
    {
        "x y": _LENGTH,
        "dx dy letter-spacing": rf"normal|{_LENGTH}|{_NUMBER}em",
        "font-size": rf"(?!-){_NUMBER}(?:px|pt|pc|mm|cm|in)?",
        "font-style": "normal|italic|oblique",
        "font-weight": r"normal|bold|\d00",
        "text-anchor": "start|middle|end",
        "dominant-baseline alignment-baseline": "auto|baseline|alphabetic|middle|central",
        "word-spacing baseline-shift rotate": r"normal|baseline|0(?:px|em)?",
        "direction": "ltr",
        "writing-mode": "lr|lr-tb|horizontal-tb",
        """font-variant font-stretch font-kerning font-size-adjust font-feature-settings
        font-variation-settings font-variant-caps font-variant-ligatures font-variant-numeric
        font-variant-position font-variant-alternates font-variant-east-asian unicode-bidi
        text-decoration text-decoration-line text-transform textLength""": "normal|none|auto",
        f"""font-family line-height text-align text-indent text-rendering text-orientation
        text-decoration-color text-decoration-style white-space white-space-collapse inline-size
        shape-inside shape-padding shape-margin block-progression {XML_SPACE}""": _ANY,
    }
)
"""These matter only if a text element inherits them."""
_TAGS = SHAPE_TAGS | {"g", "use", "image", "text", "tspan", "clipPath", "stop"}
_GRADIENT_TAGS = ("linearGradient", "radialGradient")
_SINGULAR_TRANSFORM = re.compile(r"scale\(0[\s,)]|matrix\((?:0[\s,]+){4}")
_IGNORED_PREFIXES = ("data-", "aria-", "on")


def find_unsupported_features(
    instances: Iterable[Instance], elements_by_id: Mapping[str, Element]
) -> Iterator[str]:
    """Yield a description of each feature that is outside the allow-list."""
    for index, instance in enumerate(instances):
        element, properties, _ = instance
        tag = element.tag
        if index and tag not in _TAGS and tag not in _GRADIENT_TAGS:
            yield f"<{tag}>"
        for name, value in element.items():
            if pattern := _ATTRIBUTES.get(name):
                is_supported = pattern.fullmatch(value) is not None
            else:
                is_supported = name in _TEXT_PROPERTIES or name.startswith(_IGNORED_PREFIXES)
            if not is_supported:
                yield f"{name}={value[:40]}"
        yield from _check_structure(instance, elements_by_id)
        if tag in ("text", "tspan"):
            yield from _check_text(instance)
        elif tag == "clipPath":
            yield from _check_clip_path(instance, elements_by_id)
        elif tag == "ellipse" and not ("rx" in properties and "ry" in properties):
            yield "automatic radius"
        if tag in SHAPE_TAGS or tag in ("text", "tspan"):
            yield from _check_paint(instance, elements_by_id)


def _check_structure(instance: Instance, elements_by_id: Mapping[str, Element]) -> Iterator[str]:
    element, _, parent = instance
    if element.tag in ("svg", "tspan", "stop"):
        for name, neutral in (("opacity", "1"), ("transform", ""), ("clip-path", "none")):
            if element.get(name, neutral) != neutral:
                yield f"{name} on <{element.tag}>"
    if _SINGULAR_TRANSFORM.search(element.get("transform", "")):
        yield "singular transform"
    if clip_path_id := get_referenced_id(element.get("clip-path", "")):
        target = elements_by_id.get(clip_path_id)
        if target is None or target.tag != "clipPath" or target.get("display") == "none":
            yield "invalid clip-path"
    if parent is None:
        return
    is_text_child = parent.element.tag in ("text", "tspan")
    if is_text_child != (element.tag == "tspan") or parent.element.tag in SHAPE_TAGS:
        yield f"<{element.tag}> in <{parent.element.tag}>"
    if "color" in element.attrib and "currentColor" in parent.properties.values():
        yield "inherited currentColor"


def _check_text(instance: Instance) -> Iterator[str]:
    element, properties, parent = instance
    for name, value in properties.items():
        if (pattern := _TEXT_PROPERTIES.get(name)) and not pattern.fullmatch(value):
            yield f"{name}={value}"
    if element.tag == "tspan" and "x" not in element.attrib and parent:
        anchors = {each.get("text-anchor", "start") for each in (properties, parent.properties)}
        if anchors != {"start"}:
            yield "anchored <tspan> without x"
    if any(child.get("display") == "none" or "visibility" in child.attrib for child in element):
        yield "hidden <tspan>"
    if any((child.tail or "").strip() for child in element):
        yield "text after <tspan>"
    # WeasyPrint places one character at a time, with no shaping.
    if not (text := get_own_text(element)).isascii() and any(map(_needs_shaping, text)):
        yield "combining or right-to-left characters"


def _needs_shaping(character: str) -> bool:
    is_mark = unicodedata.category(character).startswith("M")
    return is_mark or unicodedata.bidirectional(character) in ("R", "AL")


def _check_clip_path(instance: Instance, elements_by_id: Mapping[str, Element]) -> Iterator[str]:
    """WeasyPrint joins the children into one path, which it fills by the nonzero rule."""
    clip_path, properties, _ = instance
    parts = [*clip_path]
    if len(parts) == 1 and parts[0].tag == "use":
        target = elements_by_id.get(get_referenced_id(parts[0].get("href", "")) or "")
        parts += [] if target is None else [target]
    elif len(parts) != 1:
        yield "<clipPath> without exactly one child"
        return
    if parts[-1].tag not in SHAPE_TAGS:
        yield f"<{parts[-1].tag}> in <clipPath>"
    if any("clip-path" in part.attrib for part in (clip_path, *parts)):
        yield "nested <clipPath>"
    rules = [properties.get("clip-rule"), *(part.get("clip-rule") for part in parts)]
    if "evenodd" in rules and parts[-1].tag in ("path", "polygon", "polyline"):
        yield "clip-rule=evenodd"


def _check_paint(instance: Instance, elements_by_id: Mapping[str, Element]) -> Iterator[str]:
    element, properties, _ = instance
    fill, has_stroke = properties.get("fill", "#000"), properties.get("stroke", "none") != "none"
    if has_stroke and fill != "none":
        order = [each for each in properties.get("paint-order", "").split() if each != "markers"]
        if order[:1] == ["stroke"]:
            yield "paint-order=stroke"
        # In a PDF, a translucent stroke erases the part of the fill that it covers.
        if properties.get("stroke-opacity", "1") != "1" or "rgba" in properties["stroke"]:
            yield "translucent stroke over a fill"
    if not fill.startswith("url("):
        return
    gradient = elements_by_id.get(get_referenced_id(fill) or "")
    if gradient is None or gradient.tag not in _GRADIENT_TAGS or element.tag not in SHAPE_TAGS:
        yield f"fill={fill}"
        return
    attributes, stops = gradient.attrib, list(gradient)
    while (gradient := elements_by_id.get(gradient.get("href", "")[1:])) is not None:
        attributes, stops = gradient.attrib | attributes, stops or list(gradient)
    is_linear = elements_by_id[get_referenced_id(fill) or ""].tag == "linearGradient"
    if attributes.get("gradientUnits") == "userSpaceOnUse":
        required = ("x2",) if is_linear else ("cx", "cy", "r")
        if not attributes.keys() >= set(required) or "%" in "".join(attributes.values()):
            yield "percentage in a user-space gradient"
    elif not is_linear or element.tag not in ("rect", "circle", "ellipse"):
        yield "gradient on a bounding box"
    alphas = [properties.get("fill-opacity", "1"), *(s.get("stop-opacity", "1") for s in stops)]
    if set(alphas) != {"1"} or any("rgba" in stop.get("stop-color", "") for stop in stops):
        yield "translucent gradient"
    if len(stops) < 2 or any(stop.tag != "stop" for stop in stops):
        yield "gradient with under two stops"
