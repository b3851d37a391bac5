"""Merges states that differ only in `compare=False` fields, provided that play never reads those.

A stored position holds a placeholder in each such field. Reading one raises `MaskedFieldRead`, and
the solver restarts with that field as part of every position's key.
"""

import sys
from collections.abc import Collection, Hashable
from contextlib import ExitStack
from dataclasses import fields, is_dataclass
from inspect import getattr_static, isdatadescriptor
from typing import Any, NoReturn, Self

from ..opaque import Opaque
from ..state import State
from .counter import Unknown
from .identity import KeyEncoder, list_records

type FieldId = tuple[type, str]
"""The class of a state or figure, and the name of one of its fields."""

_COPYING_MODULES = frozenset({__name__, KeyEncoder.__module__, State.__module__, "copy"})
"""Their reads only copy or skip a value."""


class MaskedFieldRead(BaseException):
    """Play read a masked field. `except Exception` in an engine must not catch this."""


class _Placeholder(Opaque):
    """Replaces a value that must not leave its field, because `is` cannot be intercepted."""

    __slots__ = ("field_id", "mask")

    def __init__(self, mask: FieldMask, field_id: FieldId) -> None:
        self.mask, self.field_id = mask, field_id

    def _refuse(self) -> NoReturn:
        self.mask.read_fields.add(self.field_id)
        raise MaskedFieldRead

    def record_access(self) -> None:
        self._refuse()

    __iter__ = __len__ = __getitem__ = __contains__ = Opaque._used


class _Accumulator(_Placeholder):
    """Replaces a number, string or tuple, so that `state.total += 1` does not count as a read."""

    __slots__ = ()

    def record_access(self) -> None:
        self.mask.accessed_fields.add(self.field_id)

    def __add__(self, other: object) -> Self:
        return self

    __radd__ = __sub__ = __add__


_ACCUMULATOR_TYPES = frozenset({int, float, str, tuple, Unknown, _Accumulator})


class FieldMask(ExitStack):
    """Intercepts reads of masked fields until it exits, through properties on their classes."""

    def __init__(
        self, opening: State[Any], counter: str, unmasked_fields: Collection[FieldId]
    ) -> None:
        super().__init__()
        self.read_fields: set[FieldId] = set()
        """Recorded as well as raised, in case an engine catches `MaskedFieldRead`."""
        self.accessed_fields: set[FieldId] = set()
        """Those whose `_Accumulator` play has obtained."""
        self.excluded_fields: set[FieldId] = set()
        """The masked fields, and the counter if it has `compare=False`."""
        self._counter_id: FieldId = type(opening), counter
        self._unmasked_fields = unmasked_fields
        self._masked_names: dict[type, list[str]] = {}
        self._has_masked_fields = False
        self._encoder = KeyEncoder(opening, self._get_excluded_names)

    def encode_position(self, state: State[Any]) -> Hashable:
        """Encode the unmasked fields of `state`, and which placeholder each masked one needs."""
        key = self._encoder.encode_state(state)
        if not self._has_masked_fields:
            return key
        return key, *[
            type(getattr(record, name, None)) in _ACCUMULATOR_TYPES
            for record in list_records(state)
            for name in self._masked_names.get(type(record), ())
        ]

    def copy_masked(self, state: State[Any]) -> State[Any]:
        masked = state.copy()
        for record in list_records(masked):
            for name in self._get_masked_names(type(record)):
                is_accumulator = type(getattr(record, name, None)) in _ACCUMULATOR_TYPES
                placeholder_type = _Accumulator if is_accumulator else _Placeholder
                object.__setattr__(record, name, placeholder_type(self, (type(record), name)))
        return masked

    def _get_excluded_names(self, record_type: type) -> list[str]:
        self._has_masked_fields |= bool(self._get_masked_names(record_type))
        return [name for owner, name in self.excluded_fields if owner is record_type]

    def _get_masked_names(self, record_type: type) -> list[str]:
        if record_type not in self._masked_names:
            names = self._masked_names[record_type] = []
            for field in fields(record_type) if is_dataclass(record_type) else ():
                field_id = record_type, field.name
                if not field.compare and field_id not in self._unmasked_fields:
                    self.excluded_fields.add(field_id)
                    if field_id != self._counter_id:
                        names.append(field.name)
                        self._intercept_reads(record_type, field.name)
        return self._masked_names[record_type]

    def _intercept_reads(self, record_type: type, name: str) -> None:
        original = getattr_static(record_type, name, None)
        is_slot = isdatadescriptor(original)

        def get_value(record: object) -> object:
            value = original.__get__(record) if is_slot else vars(record).get(name, original)
            if type(value) in (_Placeholder, _Accumulator) and (
                sys._getframemodulename(1) not in _COPYING_MODULES
            ):
                value.record_access()
            return value

        def set_in_dict(record: object, value: object) -> None:
            vars(record)[name] = value

        if name in vars(record_type):
            self.callback(setattr, record_type, name, original)
        else:
            self.callback(delattr, record_type, name)
        setattr(
            record_type, name, property(get_value, original.__set__ if is_slot else set_in_dict)
        )
