"""The values of `item`'s columns, which print as the spreadsheet displays them."""

from typing import Self

from markupsafe import Markup


class CellText(str):
    """Plain text to compare, whose emphasis and icons are drawn when it is printed."""

    _markup: Markup
    _number: float | None

    def __new__(cls, text: str, markup: Markup | None = None, number: float | None = None) -> Self:
        """`number` is the stored value, if `text` is a formatted number such as `25%`."""
        instance = super().__new__(cls, text)
        instance._markup, instance._number = markup or Markup.escape(text), number
        return instance

    def __html__(self) -> Markup:
        return self._markup

    def __float__(self) -> float:
        return float(str(self)) if self._number is None else self._number


class CellInteger(int):
    """A whole number for arithmetic, which prints in its cell's number format: `+2`, `007`."""

    _text: str

    def __new__(cls, value: int, text: str = "") -> Self:
        instance = super().__new__(cls, value)
        instance._text = text
        return instance

    def __str__(self) -> str:
        return self._text
