"""What a step leaves for later ones to use."""

from collections.abc import Mapping
from typing import Any, Self


class Score(int):
    """A roll's total. If it was against something, it also knows its `success` and its `margin`."""

    success: bool
    margin: int

    def __new__(cls, total: int = 0, success: bool = False, margin: int = 0) -> Self:
        score = super().__new__(cls, total)
        score.success, score.margin = success, margin
        return score


class Band(str):
    """The name of a table's row, with the row's own values as its attributes."""

    __slots__ = ("_row",)
    _row: Mapping[str, Any] | None

    def __new__(cls, name: str = "", row: Mapping[str, Any] | None = None) -> Self:
        """With no row it stands for a look-up that never came, and all its values are 0."""
        band = super().__new__(cls, name)
        band._row = row
        return band

    def __getattribute__(self, name: str) -> Any:
        # A row may well have a `count` or a `title`, as text does.
        row = super().__getattribute__("_row")
        if name.startswith("_") or (row and name not in row):
            return super().__getattribute__(name)
        return row[name] if row else 0
