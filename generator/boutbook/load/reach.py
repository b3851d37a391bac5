"""Which of a Python object's attributes a template may reach. Whatever isn't listed is closed."""

from collections.abc import ItemsView, KeysView, Mapping, ValuesView
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from numbers import Number
from pathlib import PurePath
from types import ModuleType

from jinja2.environment import TemplateModule
from jinja2.runtime import LoopContext, Macro
from jinja2.utils import Cycler, Namespace
from pydantic import BaseModel

_DATA = (str, Number, list, tuple, set, frozenset, range, Mapping, KeysView, ValuesView, ItemsView)
_JINJAS_OWN = (LoopContext, Macro, Namespace, Cycler, TemplateModule)
_UNMETERED = {"encode", "expandtabs", "to_bytes", "translate"}
"""Methods of texts and numbers that can make much out of little, and that no page needs."""
_CHANGING = {"intersection_update"}
"""Methods that change their object, but that Jinja's immutable sandbox lets through."""
_MODEL_MACHINERY = frozenset(dir(BaseModel))
"""Some of it reads files."""


def is_within_reach(holder: object, attribute: str, value: object) -> bool:
    kind: type = type(holder)
    return _is_open(kind, attribute) and not isinstance(value, PurePath | type | ModuleType)


@cache
def _is_open(kind: type, attribute: str) -> bool:
    if issubclass(kind, BaseModel):
        return attribute in kind.model_fields or attribute not in _MODEL_MACHINERY
    if kind.__module__.startswith(f"{__package__}.") and not issubclass(kind, str | Number):
        # This stage's own objects, such as a game's folders, are the ones that find files.
        return issubclass(kind, _JINJAS_OWN)
    if issubclass(kind, _DATA):
        return attribute not in _UNMETERED | _CHANGING
    return is_dataclass(kind) or issubclass(kind, (Enum, *_JINJAS_OWN))
