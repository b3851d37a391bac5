"""Rectangles on a page."""

from typing import NamedTuple

from .box_tree import Box


class Edges(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def of(cls, box: Box) -> Edges:
        x, y = box.border_box_x(), box.border_box_y()
        return cls(x, y, x + box.border_width(), y + box.border_height())

    @classmethod
    def at(cls, x: float, y: float, width: float, height: float) -> Edges:
        return cls(x, y, x + width, y + height)

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def is_empty(self) -> bool:
        return self.left >= self.right or self.top >= self.bottom

    @property
    def area(self) -> float:
        return 0 if self.is_empty else (self.right - self.left) * (self.bottom - self.top)

    @property
    def longer_side(self) -> float:
        return max(self.right - self.left, self.bottom - self.top)

    def holds(self, x: float, y: float) -> bool:
        return self.top <= y <= self.bottom and self.left <= x <= self.right

    def touches(self, other: Edges) -> bool:
        left, top, right, bottom = self.within(other)
        return left <= right + 0.1 and top <= bottom + 0.1

    def within(self, window: Edges) -> Edges:
        return Edges(
            max(self.left, window.left),
            max(self.top, window.top),
            min(self.right, window.right),
            min(self.bottom, window.bottom),
        )

    def sticks_out_of(self, frame: Edges) -> float:
        """By how much. If it lies inside, this is its distance from the frame, negated."""
        return max(
            frame.left - self.left,
            frame.top - self.top,
            self.right - frame.right,
            self.bottom - frame.bottom,
        )
