"""Finding out which rule values a match reads. It is slow, so only examples are watched."""

from collections.abc import Iterator, Mapping
from dataclasses import is_dataclass
from typing import Any


def watched(value: Any, reads: set[str], key: str = "") -> Any:
    """Stand in for rules, and add the dotted key of every value that is looked at to `reads`."""
    if isinstance(value, Mapping):
        return _WatchedTable(value, reads, key)
    if is_dataclass(value):
        return _WatchedRecord(value, reads, key)
    reads.add(key.removeprefix("."))
    return value


class _WatchedRecord:
    def __init__(self, record: object, reads: set[str], key: str) -> None:
        self._record, self._reads, self._key = record, reads, key

    def __getattr__(self, name: str) -> Any:
        return watched(getattr(self._record, name), self._reads, f"{self._key}.{name}")


class _WatchedTable(Mapping[str, Any]):
    def __init__(self, table: Mapping[str, Any], reads: set[str], key: str) -> None:
        self._table, self._reads, self._key = table, reads, key

    def __getitem__(self, name: str) -> Any:
        return watched(self._table[name], self._reads, f"{self._key}.{name}")

    def __iter__(self) -> Iterator[str]:
        return iter(self._table)

    def __len__(self) -> int:
        return len(self._table)
