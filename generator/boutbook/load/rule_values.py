"""Scalars of `rules.yaml` that keep their spelling or location, for expressions to use."""

import re
import sys
from pathlib import Path

from ..faults import ContentError, Fault, Faults, Location
from .document import Document, KeyPath, Origin, dotted
from .folders import SHARED
from .language import Language

_FALSE_WORDS = frozenset({"no", "off", "none", "nein", "non"})
BOOLEAN_WORDS = _FALSE_WORDS - {"none"} | {"yes", "on", "true", "false", "ja", "oui", "sí"}
"""Text that an author may take for a boolean, in lower case."""

_QUANTITY_START = re.compile(r"""\s*["“„‘]?[-+−–]?[$€£¥]?[.,]?[\d¼-¾⅐-⅞]|[dD]\d+$""")
_THOUSANDS = re.compile(r"[-+−–]?[1-9]\d{0,2}\.\d\d0")


def starts_with_number(text: str) -> bool:
    return bool(_QUANTITY_START.match(text))


class RuleText(str):
    """Text that resembles a number or a boolean, with the key and line that errors cite."""

    key: str
    where: Location


class _FalseWord(RuleText):
    """An unquoted `no`, `off` or `none`. As text it is true, which an author would not expect."""

    def __bool__(self) -> bool:
        # The caller is the one place that `if`, `and`, `not` and `selectattr` have in common.
        # Our own code and templates test only whether text is empty.
        caller = sys._getframe(1)
        is_template = "__jinja_template__" in caller.f_globals
        if caller.f_globals.get("__name__") == "jinja2.filters" or (
            is_template and not Path(caller.f_code.co_filename).is_relative_to(SHARED)
        ):
            check_condition(self)
        return True


class _SpelledNumber:
    """A number that prints as it was typed, such as `007` or `1.10`."""

    _spelling: str

    def __str__(self) -> str:
        return self._spelling


class _SpelledInt(_SpelledNumber, int):
    pass


class _SpelledFloat(_SpelledNumber, float):
    pass


def remove_spelling(value: object) -> object:
    """Return a plain `int` for a number that was typed like `007`, and any other value as is."""
    return int(value) if isinstance(value, _SpelledInt) else value


def check_condition(value: object) -> None:
    """Raise `ContentError` if `value` is a word such as `no`, which would count as true."""
    if isinstance(value, _FalseWord):
        problem = f'{value.key} is the text "{value}", which a condition would count as true'
        raise ContentError(Fault(value.where, f"{problem}: write false, or put the text in quotes"))


def annotate_rule_values(rules: Document, language: Language) -> Document:
    """Return `rules` with equal data, in which ambiguous scalars are of the classes above.

    Raises `ContentError` for `1.000` if `language` separates thousands with a point.
    """
    faults = Faults()

    def annotate_value(value: object, path: KeyPath) -> object:
        if isinstance(value, dict):
            return {key: annotate_value(inner, (*path, key)) for key, inner in value.items()}
        if isinstance(value, list):
            return [annotate_value(inner, (*path, index)) for index, inner in enumerate(value)]
        origin = rules.origins.get(path) or Origin(rules.where(*path))
        if isinstance(value, str):
            return _annotate_text(value, path, origin)
        if not (origin.is_respelled and origin.source and type(value) in (int, float)):
            return value
        typed = origin.source.text
        if _THOUSANDS.fullmatch(typed) and language.group_mark == ".":
            fix = f"write {typed.replace('.', '')}, or {value:g}"
            faults.add(origin.where, f"{dotted(path)} is {typed}, which is ambiguous: {fix}")
        return _annotate_number(value, typed)

    data = annotate_value(rules.data, ())
    faults.raise_any()
    return rules.with_data(data)


def _annotate_text(value: str, path: KeyPath, origin: Origin) -> str:
    word = value.casefold()
    if word in _FALSE_WORDS and not origin.is_quoted:
        text: RuleText = _FalseWord(value)
    elif word in BOOLEAN_WORDS or starts_with_number(value):
        text = RuleText(value)
    else:
        return value
    text.key, text.where = dotted(path), origin.where
    return text


def _annotate_number(value: object, typed: str) -> object:
    # Text supplies its own sign, as in "D6 + {{ rules.bonus }}", or uses the `signed` filter.
    spelling = typed.removeprefix("+")
    if spelling == str(value) or spelling.strip(".") != spelling:
        return value
    number = _SpelledInt(value) if isinstance(value, int) else _SpelledFloat(str(value))
    number._spelling = spelling
    return number
