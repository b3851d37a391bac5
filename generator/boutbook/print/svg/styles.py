"""Resolving the CSS of an SVG into attributes. Both renderers implement only part of CSS."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2
from tinycss2.color5 import parse_color

from ...load.drawings import DrawingError

MAX_VARIABLE_LENGTH = 100_000
"""Characters in a CSS value, after `var()` is substituted."""

type _Declaration = tuple[str, str, bool]
"""The property, its value, and whether it is `!important`."""

_COLOUR_PROPERTIES = frozenset(
    ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background-color")
)
_PAINT_KEYWORDS = ("none", "inherit", "context-fill", "context-stroke")
_PROPERTY_NAME = re.compile(r"--.+|[a-z][a-z\d-]*")
_HEX_COLOUR = re.compile(r"#(?:[\da-fA-F]{3}){1,2}")
_FONT_SHORTHAND = re.compile(
    r"(?P<keywords>(?:[a-z-]+\s+|\d{3}\s+)*?)"
    r"(?P<size>[\d.]+(?:[a-z]+|%)|(?:x+-)?(?:small|large)|medium)(?:\s*/\s*\S+)?\s+(?P<family>.+)",
    re.DOTALL,
)
_TRANSFORM_FUNCTIONS = {
    "translatex": "translate({} 0)",
    "translatey": "translate(0 {})",
    "scalex": "scale({} 1)",
    "scaley": "scale(1 {})",
}
_DEGREES = {"deg": 1, "turn": 360, "grad": 0.9, "rad": 57.29577951308232, "px": 1}


def resolve_styles(root: Element, variables: Mapping[str, str]) -> None:
    """Replace each `style` element and attribute with attributes, and substitute `var()`.

    `variables` holds the custom properties that `root` inherits.
    """
    matcher, matches = cssselect2.Matcher(), {}
    style_elements = list(root.iter("style"))
    for element in style_elements:
        if element.get("type", "text/css") in ("text/css", "") and _is_print(element.get("media")):
            _add_rules(matcher, tinycss2.parse_stylesheet("".join(element.itertext()), True, True))
        element.clear()
    if style_elements:
        wrappers = cssselect2.ElementWrapper.from_xml_root(root).iter_subtree()
        matches = {wrapper.etree_element: matcher.match(wrapper) for wrapper in wrappers}

    def resolve_element(element: Element, scope: Mapping[str, str]) -> None:
        declarations = [
            declaration
            for _, _, pseudo_element, rule in matches.get(element, ())
            if not pseudo_element
            for declaration in rule
        ]
        if style := element.attrib.pop("style", None):
            declarations += _parse_declarations(style)
        declarations.sort(key=lambda declaration: declaration[2])
        if own := {name: value for name, value, _ in declarations if name.startswith("--")}:
            scope = {**scope, **own}
        for name, value in element.items():
            if name in _COLOUR_PROPERTIES or "var(" in value:
                del element.attrib[name]
                _set_property(element, name, value, scope)
        for name, value, _ in declarations:
            if not name.startswith("--"):
                _set_property(element, name, value, scope)
        for child in element if element.tag != "foreignObject" else ():
            resolve_element(child, scope)

    resolve_element(root, variables)


def _is_print(media: str | None) -> bool:
    """Return whether a media query applies. The colour scheme of paper is light."""
    query = r"\s*(?:only\s+)?(?:all|print|\(\s*prefers-color-scheme\s*:\s*light\s*\))?\s*"
    return any(re.fullmatch(query, each, re.IGNORECASE) for each in (media or "").split(","))


def _add_rules(matcher: Any, rules: Iterable[Any]) -> None:
    for rule in rules:
        if rule.type == "qualified-rule":
            try:
                selectors = cssselect2.compile_selector_list(rule.prelude)
            except cssselect2.SelectorError:
                # CSS drops a rule whose selector is invalid.
                continue
            declarations = _parse_declarations(tinycss2.serialize(rule.content))
            for selector in selectors:
                matcher.add_selector(selector, declarations)
        elif (
            rule.type == "at-rule"
            and rule.lower_at_keyword == "media"
            and _is_print(tinycss2.serialize(rule.prelude))
        ):
            _add_rules(matcher, tinycss2.parse_rule_list(rule.content or [], True, True))


@lru_cache(maxsize=256)
def _parse_declarations(text: str) -> tuple[_Declaration, ...]:
    return tuple(
        (name, tinycss2.serialize(each.value).strip(), each.important)
        for each in tinycss2.parse_blocks_contents(text, skip_comments=True)
        if each.type == "declaration"
        and _PROPERTY_NAME.fullmatch(name := each.name if each.name[0] == "-" else each.lower_name)
    )


def _set_property(element: Element, name: str, value: str, variables: Mapping[str, str]) -> None:
    """An invalid value is ignored, so that an earlier declaration applies."""
    if "var(" in value or "light-dark(" in value:
        value = _substitute_functions(tinycss2.parse_component_value_list(value), variables).strip()
    if name == "background":
        name = "background-color"
    if name in _COLOUR_PROPERTIES:
        paint = _normalize_paint(value.strip())
        # An editor writes an sRGB colour before a wide-gamut one, as a fallback.
        if paint is None and name not in element.attrib:
            problem = f'has the colour "{value}", which is not sRGB: write it as #rrggbb'
            raise DrawingError(problem, clue=value)
        value = paint or ""
    elif name == "transform":
        value = _normalize_transform(value)
    elif name == "d":
        value = value.removeprefix("path(").removesuffix(")").strip("\"' ")
    if name == "font":
        element.attrib.update(_expand_font(value))
    elif name == "marker":
        element.attrib.update({f"marker-{vertex}": value for vertex in ("start", "mid", "end")})
    elif value:
        element.set(name, value)


def _substitute_functions(tokens: Iterable[Any], variables: Mapping[str, str]) -> str:
    """Serialize `tokens`, with each `var()` and `light-dark()` evaluated."""
    text = ""
    for token in tokens:
        if token.type != "function":
            text += token.serialize()
        elif token.lower_name in ("var", "light-dark"):
            arguments = token.arguments
            comma = next((i for i, each in enumerate(arguments) if each == ","), len(arguments))
            first, fallback = arguments[:comma], arguments[comma + 1 :]
            if token.lower_name == "light-dark":
                text += _substitute_functions(first, variables)
            elif (name := tinycss2.serialize(first).strip()) in variables:
                # Leaving the name out of scope ends a cycle.
                others = {key: value for key, value in variables.items() if key != name}
                value = tinycss2.parse_component_value_list(variables[name])
                # The space separates tokens, and makes even an empty value count to the limit.
                text += _substitute_functions(value, others) + " "
            elif fallback:
                text += _substitute_functions(fallback, variables)
            else:
                problem = f"uses the undefined CSS variable {name}: define it, or write its value"
                raise DrawingError(problem, clue=name)
        else:
            text += f"{token.name}({_substitute_functions(token.arguments, variables)})"
        if len(text) > MAX_VARIABLE_LENGTH:
            raise DrawingError(
                f"has a CSS value of over {MAX_VARIABLE_LENGTH:,} characters, which is the limit"
            )
    return text


@lru_cache(maxsize=1024)
def _normalize_paint(value: str) -> str | None:
    """Return a keyword, a `url()`, `#rrggbb` or `rgba()`; "" if invalid; None if not sRGB."""
    if _HEX_COLOUR.fullmatch(value) or value.startswith("url("):
        return value
    if value.lower() in _PAINT_KEYWORDS:
        return value.lower()
    # SVG 1.1 allows an ICC colour after the sRGB one.
    colour = parse_color(value.partition(" icc-color(")[0])
    if isinstance(colour, str):
        return "currentColor"
    if colour is None:
        return ""
    if getattr(colour, "space", None) not in ("srgb", "hsl", "hwb"):
        return None
    channels = [round(255 * min(max(each or 0, 0), 1)) for each in colour.to("srgb").coordinates]
    if colour.alpha == 1:
        return f"#{bytes(channels).hex()}"
    return "rgba({},{},{},{})".format(*channels, colour.alpha)


def _normalize_transform(value: str) -> str:
    """Convert the CSS syntax to that of the attribute, which has no units."""
    value = re.sub(
        r"(\d*\.?\d+)(deg|turn|grad|rad|px)\b",
        lambda found: f"{float(found[1]) * _DEGREES[found[2]]:f}",
        value,
    )
    return re.sub(
        r"(?i)((?:translate|scale)[xy])\(([^()]*)\)",
        lambda found: _TRANSFORM_FUNCTIONS[found[1].lower()].format(found[2]),
        value,
    )


def _expand_font(value: str) -> Iterator[tuple[str, str]]:
    if found := _FONT_SHORTHAND.fullmatch(value):
        yield from {"font-style": "normal", "font-weight": "normal"}.items()
        yield from {"font-size": found["size"], "font-family": found["family"]}.items()
        for keyword in found["keywords"].split():
            if keyword in ("italic", "oblique"):
                yield "font-style", keyword
            elif keyword == "small-caps":
                yield "font-variant", keyword
            elif keyword.isdigit() or keyword in ("bold", "bolder", "lighter"):
                yield "font-weight", keyword
