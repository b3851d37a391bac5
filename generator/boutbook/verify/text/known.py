"""What an expression may come to, as far as that can be told without rendering it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import chain

from ...faults import Location
from ...load.document import KeyPath


@dataclass(frozen=True, slots=True, eq=False)
class Known:
    value: object
    """Plain data, `Items`, a `Table`, a macro, or `...` for something that can't be told."""
    path: KeyPath = ()
    """How it is reached, such as `("rules", "moves", "slam")`."""
    typed: Location | None = None
    """Where the author typed it, if it is a constant."""


type Maybe = tuple[Known, ...]
"""Everything that one expression may be. A loop's variable, say, is each of the rows."""

UNKNOWN = Known(...)
ANYTHING: Maybe = (UNKNOWN,)


@dataclass(frozen=True, slots=True)
class Items:
    """A sequence that the text itself makes."""

    slots: tuple[Maybe, ...]


@dataclass(frozen=True, slots=True)
class Table:
    """A mapping whose keys can't be told, such as an example's seats."""

    rows: Maybe


def either(maybes: Iterable[Maybe]) -> Maybe:
    return tuple(dict.fromkeys(chain.from_iterable(maybes))) or ANYTHING


def sequence(*slots: Maybe) -> Maybe:
    return (Known(Items(slots)),)


def strings(maybe: Maybe) -> list[str]:
    return [known.value for known in maybe if isinstance(known.value, str)]


def member(owner: Known, key: object) -> Maybe:
    """`owner[key]`, which is empty if there is surely no such thing."""
    value = owner.value
    if isinstance(value, Table):
        return value.rows
    if isinstance(value, Mapping) and key is ...:
        return either(member(owner, each) for each in value)
    if isinstance(value, list | tuple | Items) and not isinstance(key, str):
        if isinstance(value, Items) or not isinstance(key, int):
            return elements((owner,))
        return (Known(value[key], (*owner.path, key)),) if -len(value) <= key < len(value) else ()
    if not owner.path or value in (..., None) or not isinstance(key, str):
        return ANYTHING
    if isinstance(value, Mapping):
        return (Known(value[key], (*owner.path, key)),) if key in value else ()
    return ANYTHING if hasattr(value, key) else ()


def elements(maybe: Maybe) -> Maybe:
    """What a loop over it is given."""
    return either(slot for known in maybe for slot in _slots(known))


def unpacked(maybe: Maybe, count: int) -> list[Maybe]:
    """What each name is given by `a, b = ...`."""
    rows = [slots if len(slots := _slots(each)) == count else [ANYTHING] * count for each in maybe]
    return [either(column) for column in zip(*rows, strict=True)]


def values(maybe: Maybe) -> Maybe:
    """`table.values()`."""
    return sequence(either(member(known, ...) for known in maybe))


def pairs(maybe: Maybe) -> Maybe:
    """`table.items()`."""
    return sequence(sequence(elements(maybe), elements(values(maybe))))


def _slots(known: Known) -> list[Maybe]:
    match known.value:
        case Items(slots):
            return list(slots)
        case Mapping() as table:
            return [(Known(key),) for key in table]
        case list() | tuple() as items:
            return [member(known, index) for index in range(len(items))]
    return [ANYTHING]
