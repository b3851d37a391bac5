from dataclasses import dataclass, field

import pytest

from boutbook_engine import SIDES, Side, State


@dataclass(slots=True)
class Slotted:
    health: int
    name: str = field(default="", compare=False)


@dataclass
class Open:
    health: int


@dataclass(frozen=True, slots=True)
class Frozen:
    health: int


@dataclass(slots=True, kw_only=True)
class Clocked(State):
    round: int = field(default=0, compare=False)


@pytest.mark.parametrize("figure", [Slotted(3), Open(3), Frozen(3), {"health": 3}])
def test_a_copy_has_equal_figures_of_its_own(figure):
    twin = Clocked(figures={"red": figure}).copy()
    assert twin.figures == {"red": figure}
    assert twin.figures["red"] is not figure


def test_a_copy_keeps_what_is_not_compared():
    annotated = Open(3)
    annotated.mood = "grim"
    twin = Clocked(figures={"red": Slotted(3, "Ann"), "blue": annotated}, round=4).copy()
    assert (twin.round, twin.figures["red"].name, twin.figures["blue"].mood) == (4, "Ann", "grim")


def test_each_side_is_the_others_other():
    assert [side.other for side in SIDES] == [Side.BLUE, Side.RED]
