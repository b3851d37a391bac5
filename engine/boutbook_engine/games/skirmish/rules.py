"""The shape of the rule values and of a figure. The numbers themselves are content."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from annotated_types import Ge, Gt, Interval, Le

from boutbook_engine import Count, Faces, Option, Positive, Side, TimeLimit, require_word

SEATS: Mapping[str, tuple[str, ...]] = {
    Side.RED: ("red", "red2", "red3", "red4", "red5", "red6"),
    Side.BLUE: ("blue", "blue2", "blue3", "blue4", "blue5", "blue6"),
}

MOST_DICE = 100
"""From any one source. The computer player weighs every way that a handful can fall."""

Dice = Annotated[int, Interval(ge=0, le=MOST_DICE)]
ExtraDice = Annotated[int, Le(MOST_DICE)]
Inches = Annotated[float, Gt(0)]
Degrees = Annotated[int, Interval(ge=1, le=360)]


class Choice(StrEnum):
    ADVANCE = "advance"
    MOVE = "move"
    FACE = "face"
    HOLD = "hold"
    FIGHT = "fight"


class InitiativeBy(StrEnum):
    FIGURE = "figure"
    SIDE = "side"


class MovementBy(StrEnum):
    DICE = "dice"
    STAT = "stat"


@dataclass(frozen=True, slots=True)
class TableRules:
    size: Inches
    base: Inches
    start_line: Inches
    places: tuple[Inches, ...]


@dataclass(frozen=True, slots=True)
class InitiativeRules:
    dice: Annotated[int, Interval(ge=1, le=MOST_DICE)]


@dataclass(frozen=True, slots=True)
class Stride:
    """How far a pace goes: a share of the figure's Movement, and some dice."""

    dice: Dice
    faces: Faces
    share: Annotated[float, Ge(0)] = 0


@dataclass(frozen=True, slots=True)
class Pace:
    rolled: Stride
    by_stat: Stride


@dataclass(frozen=True, slots=True)
class GoingRules:
    min: int
    max: int
    default: int


@dataclass(frozen=True, slots=True)
class HelmetRules:
    arc: Degrees
    bare_head: Dice


@dataclass(frozen=True, slots=True)
class MeleeRules:
    reach: Inches
    fewest_dice: Dice


@dataclass(frozen=True, slots=True)
class HarmRules:
    every: Positive
    dice: Count
    inches: Count
    first_wound_roll: int


@dataclass(frozen=True, slots=True)
class Measuring:
    heading_step: Degrees
    spare_inches: Annotated[float, Gt(0)]
    spare_degrees: Annotated[float, Gt(0)]


@dataclass(frozen=True, slots=True, eq=False)
class Rules:
    die: Faces
    table: TableRules
    initiative: InitiativeRules
    paces: Mapping[str, Pace]
    going: GoingRules
    helmet: HelmetRules
    melee: MeleeRules
    harm: HarmRules
    measuring: Measuring
    time: TimeLimit

    def __post_init__(self) -> None:
        for name in self.paces:
            require_word(f"paces.{name}", name)
        table, seats = self.table, len(SEATS[Side.RED])
        if len(table.places) != seats:
            raise ValueError(f"table.places: there must be one for each of a side's {seats} seats")
        for key, distances in (("places", table.places), ("start_line", (table.start_line,))):
            if not all(table.base / 2 <= each <= table.size - table.base / 2 for each in distances):
                raise ValueError(f"table.{key}: every base must start wholly on the table")
        if not self.going.min <= self.going.default <= self.going.max:
            raise ValueError("going.default: it must lie from going.min to going.max")

    @property
    def melee_distance(self) -> float:
        """Reach, from centre to centre."""
        return self.melee.reach + self.table.base


def options(rules: Rules) -> dict[str, Option]:
    return {
        "initiative": Option(InitiativeBy.FIGURE.value, [each.value for each in InitiativeBy]),
        "movement": Option(MovementBy.DICE.value, [each.value for each in MovementBy]),
        "going": Option(rules.going.default, range(rules.going.min, rules.going.max + 1)),
    }


@dataclass(frozen=True, slots=True)
class Profile:
    """What a figure's sheet says."""

    combat: ExtraDice
    weapon_dice: ExtraDice
    weapon_skill: ExtraDice
    toughness: int
    hit_on: int
    save_on: int
    shield_dice: Dice
    helmet: bool
    movement: int
    initiative: int
