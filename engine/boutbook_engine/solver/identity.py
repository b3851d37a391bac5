"""Hashable keys that are equal only if play cannot distinguish the values that they encode.

`==` is too coarse for that: it ignores `compare=False` fields, and `__eq__` can ignore any field.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import is_dataclass
from enum import Enum
from operator import attrgetter
from types import MappingProxyType, NoneType
from typing import Any

from ..opaque import Opaque
from ..state import State, list_plain_slots

_PICKLE_PROTOCOL = 4
_PRIMITIVE_TYPES = (bool, int, float, str, bytes, NoneType)


class KeyEncoder:
    """Encodes values by content, or by identity if their class inherits `object.__eq__`."""

    def __init__(
        self,
        opening: State[Any],
        get_excluded_names: Callable[[type], Iterable[str]] = lambda record_type: (),
        *,
        shallow_objects: bool = False,
    ) -> None:
        """The objects in `opening`, such as the rules, are encoded once and must not change.

        `get_excluded_names` gives the fields of a state's or figure's class to omit from keys.
        With `shallow_objects`, an object that is compared by identity is encoded by its class and
        primitive attributes, so that two runs of one step give equal keys.
        """
        self._shallow_objects = shallow_objects
        self._get_excluded_names = get_excluded_names
        self._getters: dict[type, Callable[[Any], Iterable[object]]] = {}
        self._atomic_types: set[type] = set(_PRIMITIVE_TYPES)
        self._keys_by_id: dict[int, Hashable] = {}
        self._short_keys: dict[Hashable, Hashable] = {}
        self._retained: list[object] = []
        """Keeps alive each object whose `id` is in a key, so that no other object reuses it."""
        self._active_ids: set[int] = set()
        self._is_encoding_opening = True
        for record in list_records(opening):
            for value in get_attributes(record).values():
                if value is not opening.figures:
                    self.encode_value(value)
        self._is_encoding_opening = False

    def encode_state(self, state: State[Any]) -> Hashable:
        """Encode `state` and its figures. The solver calls this once for each way of a step."""
        values: list[Any] = [*state.figures]
        for record in list_records(state):
            record_type = type(record)
            if record_type not in self._getters:
                self._getters[record_type] = self._create_getter(record_type)
            values.append(record_type)
            values += self._getters[record_type](record)
        atomic_types, get_key, encode = self._atomic_types, self._keys_by_id.get, self.encode_value
        return tuple(
            [
                value if type(value) in atomic_types else get_key(id(value)) or encode(value)
                for value in values
            ]
        )

    def _create_getter(self, record_type: Any) -> Callable[[Any], Iterable[object]]:
        """Create a function that gets the values in the key of a state or figure."""
        if not (is_dataclass(record_type) or _is_compared_by_identity(record_type)):
            return lambda figure: (figure,)
        excluded = set(self._get_excluded_names(record_type))
        if issubclass(record_type, State):
            excluded.add("figures")

        def get_any_attributes(record: object) -> Iterable[object]:
            items = get_attributes(record).items()
            return [part for item in items if item[0] not in excluded for part in item]

        slots = list_plain_slots(record_type)
        names = [name for name in slots if name not in excluded]
        return attrgetter(*names) if len(names) > 1 else get_any_attributes

    def encode_value(self, value: object) -> Hashable:
        value_type, value_id = type(value), id(value)
        if value_type in self._atomic_types:
            return value
        if value_id in self._keys_by_id:
            return self._keys_by_id[value_id]
        if issubclass(value_type, Opaque):
            return hash(value)  # Raises: storing a placeholder in the state is a use of its value.
        if issubclass(value_type, Enum) or (
            _is_compared_by_identity(value_type) and not self._shallow_objects
        ):
            self._atomic_types.add(value_type)
            return value
        if value_id in self._active_ids:
            return self._encode_identity(value)
        self._active_ids.add(value_id)
        try:
            key: Any = value_type, self._encode_content(value)
        finally:
            self._active_ids.remove(value_id)
        if self._is_encoding_opening:
            self._retained.append(value)
            self._keys_by_id[value_id] = self._short_keys.setdefault(key, object())
        return self._short_keys.get(key, key)

    def _encode_content(self, value: Any) -> Hashable:
        encode, value_type = self.encode_value, type(value)
        if value_type in (tuple, list):
            return tuple(map(encode, value))
        if value_type in (frozenset, set):
            return frozenset(map(encode, value))
        if value_type in (dict, MappingProxyType):
            return tuple(map(encode, value)), tuple(map(encode, value.values()))
        if _is_compared_by_identity(value_type):
            attributes = get_attributes(value).values()
            return tuple(each for each in attributes if type(each) in _PRIMITIVE_TYPES)
        if is_dataclass(value_type):
            return self._encode_content(get_attributes(value))
        try:
            # The pickle protocol gives the whole content of any other class, built-in or not.
            _, *content = value.__reduce_ex__(_PICKLE_PROTOCOL)
        except TypeError:
            return self._encode_identity(value)
        return tuple(encode(list(part) if isinstance(part, Iterator) else part) for part in content)

    def _encode_identity(self, value: object) -> Hashable:
        self._retained.append(value)
        return id, id(value)


def list_records(state: State[Any]) -> list[Any]:
    """List the objects that `State.copy` copies: the state, then each figure."""
    return [state, *state.figures.values()]


def get_attributes(instance: object) -> dict[str, Any]:
    """Get the instance attributes that are set, in slots or in `__dict__`, declared or not."""
    attributes: Any = object.__getstate__(instance)
    if type(attributes) is tuple:
        in_dict, in_slots = attributes
        attributes = in_dict | in_slots if in_dict else in_slots
    return attributes or {}


def _is_compared_by_identity(value_type: Any) -> bool:
    return value_type.__eq__ is object.__eq__
