"""Computed styles that last from one document to the next.

Two elements have one style if their parents do, the same rules match them, and their attributes
declare the same. A style works out each property when it is first asked, so a kept one knows most.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import inf
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from .internals import (
    ComputedStyle,
    InitialStyle,
    StyleFor,
    declaration_precedence,
    find_style_attributes,
    preprocess_declarations,
)

type _Cascade = dict[str, tuple[Any, tuple[Any, ...]]]
"""Each property's winning value, with its weight."""

_MOST = 4000
"""How many styles are kept. Each takes a few kilobytes."""
_DRAWING = "{http://www.w3.org/2000/svg}svg"
_DECLARING = ("style", "lang", "id", "name", "width", "height")
"""The attributes that WeasyPrint reads as declarations."""
_UNASKED = ("aria-", "class", "data-", "src", "style")
"""How the attributes begin that none of its own rules asks about."""
LOOKING_AROUND = ("option", "textarea")
"""The elements whose siblings or content those rules ask about."""


class _Rule(NamedTuple):
    pseudo: str | None
    origin: str
    layer: float
    specificity: tuple[int, ...]
    declarations: Sequence[tuple[str, Any, bool]]


class _Kept(NamedTuple):
    style: Any
    pseudos: dict[str | None, _Cascade]
    """Layout writes into the styles of pseudo-elements, so each document computes its own."""
    rules: Sequence[_Rule]
    """Held so that nothing else takes their ids."""


class _PageSizes(dict[str, Any]):
    """What units such as `vw` are measured against. A style that reads it suits one document."""

    was_read = False

    def __getitem__(self, key: str) -> Any:
        self.was_read = True
        return super().__getitem__(key)


class _Computed(dict[tuple[Any, str | None], Any]):
    """A document's styles. Each element has six pseudo-elements, which are seldom asked for."""

    def __init__(self, style_of: Callable[[_Cascade, Any, str | None], Any]) -> None:
        self._style_of = style_of
        self.pseudos: dict[Element, dict[str | None, _Cascade]] = {}

    def get(self, key: tuple[Any, str | None], default: Any = None) -> Any:
        element, pseudo = key
        if key not in self and (cascade := self.pseudos.get(element, {}).get(pseudo)) is not None:
            self[key] = self._style_of(cascade, self[element, None], pseudo)
        return super().get(key, default)


class Styles:
    def __init__(self) -> None:
        self._kept: dict[object, _Kept] = {}
        self._defaults: dict[object, list[_Rule]] = {}
        self._page_sizes = _PageSizes()

    def of_document(
        self, _: object, html: Any, sheets: Any, _hints: bool, fonts: Any, targets: Any
    ) -> Any:
        """What `StyleFor` would make."""
        if len(self._kept) > _MOST or self._page_sizes.was_read:
            self._kept, self._page_sizes = {}, _PageSizes()
        if len(self._defaults) > _MOST:
            self._defaults = {}
        self._page_sizes.update(box=None, area=None)
        found, root = object.__new__(StyleFor), html.etree_element
        found._sheets, found.font_config, found.initial_page_sizes = sheets, fonts, self._page_sizes

        def style_of(cascade: _Cascade, parent: Any, pseudo: str | None = None) -> Any:
            top = InitialStyle(fonts) if parent is None else computed[root, None]
            return ComputedStyle(
                parent, cascade, pseudo, top, html.base_url, fonts, self._page_sizes
            )

        found.cascaded_styles, found.computed_styles = {}, (computed := _Computed(style_of))

        usual = [each for each in sheets if each[1] == "user agent"]
        others = [each for each in sheets if each[1] != "user agent"]

        def visit(wrapper: Any, parent: Any, above: object) -> None:
            _keep_subtree(wrapper)
            element, defaults = wrapper.etree_element, self._defaults_of(wrapper, usual, above)
            rules = [*defaults, *_matching(wrapper, others)]
            # Each section has a stylesheet of its own, which says the same of the root as others.
            matched = repr(rules) if parent is None else tuple(map(_identity, rules))
            key = id(parent), element.tag, matched, *map(element.get, _DECLARING)
            if key not in self._kept:
                cascades = _cascaded([*_declared(element, html.base_url), *rules])
                self._kept[key] = _Kept(style_of(cascades.pop(None, {}), parent), cascades, rules)
            style, pseudos, _ = self._kept[key]
            computed[element, None] = style
            if element.tag in ("html", "body"):
                # Layout hands theirs on to the page, and leaves `visible` in its place.
                style.pop("overflow", None)
            if style["anchor"]:
                targets.collect_anchor(style["anchor"])
            computed.pseudos[element] = pseudos
            if element.tag == _DRAWING:
                # A drawing styles its own shapes. Their boxes would be made and thrown away.
                computed.update(((shape, None), _UNSHOWN) for shape in element)
            else:
                for child in wrapper.iter_children():
                    visit(child, style, id(defaults))

        visit(html.wrapper_element, None, None)
        return found

    def _defaults_of(self, wrapper: Any, sheets: Any, above: object) -> list[_Rule]:
        """WeasyPrint's own rules for an element. Few ask about more than it and its ancestors."""
        element = wrapper.etree_element
        facts = (each for each in element.items() if not each[0].startswith(_UNASKED))
        key = above, element if element.tag in LOOKING_AROUND else element.tag, *facts
        if key not in self._defaults:
            self._defaults[key] = list(_matching(wrapper, sheets))
        return self._defaults[key]


_UNSHOWN = {"display": ("none",)}


def _keep_subtree(wrapper: Any) -> None:
    """A rule such as `table:has(img) td` would gather the whole table anew for each cell."""
    subtree = wrapper.iter_subtree
    wrapper.iter_subtree = cache(lambda: list(subtree()))


def _matching(wrapper: Any, sheets: Any) -> Iterator[_Rule]:
    for sheet, origin, fixed in sheets:
        for specificity, _, pseudo, (declarations, layer) in sheet.matcher.match(wrapper):
            order = inf if layer is None else sheet.layers.index(layer)
            yield _Rule(pseudo, origin, order, fixed or specificity, declarations)


def _identity(rule: _Rule) -> object:
    return id(rule.declarations), rule.specificity, rule.pseudo


def _declared(element: Element, base_url: str) -> Iterator[_Rule]:
    alone = Element(element.tag, element.attrib)
    for specificity, _, tokens, _ in find_style_attributes(alone, False, base_url):
        declarations = list(preprocess_declarations(base_url, tokens))
        yield _Rule(None, "author", inf, specificity, declarations)


def _cascaded(rules: Sequence[_Rule]) -> dict[str | None, _Cascade]:
    """For the element, under None, and for each of its pseudo-elements."""
    cascades: dict[str | None, _Cascade] = defaultdict(dict)
    for rule in rules:
        cascade = cascades[rule.pseudo]
        for name, value, is_important in rule.declarations:
            weight = declaration_precedence(rule.origin, is_important), rule.layer, rule.specificity
            if name not in cascade or weight >= cascade[name][1]:
                cascade[name] = value, weight
    return cascades
