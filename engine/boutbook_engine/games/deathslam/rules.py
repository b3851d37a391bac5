"""The shape of the rule values and of a wrestler. The numbers themselves are content."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from annotated_types import Interval

from boutbook_engine import Count, Faces, Positive, TimeLimit, require_word


class Choice(StrEnum):
    """The first word of every choice but the moves, which are named by their table."""

    PLACE = "place"
    STEP = "move"
    STAND = "stand"
    END = "end"
    LAND = "land"
    DODGE = "dodge"
    PIN = "pin"
    FINISHER = "finisher"
    DIRTY = "dirty"
    HYPE = "hype"
    MEDIC = "medic"
    STRIKE_MANAGER = "strike-manager"
    WAIT = "wait"


class Trait(StrEnum):
    SPEED = "speed"
    STRIKES = "strikes"
    SLAMS = "slams"
    SUBMISSIONS = "submissions"
    AERIALS = "aerials"
    CROWD_SUPPORT = "crowd_support"


class Effect(StrEnum):
    """What a move does besides damage. A plain move has none."""

    THROW = "throw"
    HOLD = "hold"
    DIVE = "dive"


class Alignment(StrEnum):
    FACE = "face"
    HEEL = "heel"


class Archetype(StrEnum):
    HYPE_MAN = "hype-man"
    CHEAT = "cheat"
    MEDIC = "medic"


@dataclass(frozen=True, slots=True)
class ArenaRules:
    # The upper bounds keep the columns within the alphabet.
    ring: Annotated[int, Interval(ge=2, le=12)]
    ringside: Annotated[int, Interval(ge=1, le=4)]


@dataclass(frozen=True, slots=True)
class InitiativeRules:
    side: int
    rear: int
    prone: int
    faster: int
    much_faster: int
    much_faster_ratio: Positive
    tie_stamina: Positive


@dataclass(frozen=True, slots=True)
class Costs:
    step: Positive
    stand: Count


@dataclass(frozen=True, slots=True)
class Move:
    cost: Positive
    to_hit: Positive
    trait: Trait
    damage: int
    to_hit_prone: Positive | None = None
    effect: Effect | None = None


@dataclass(frozen=True, slots=True)
class ThrowRules:
    outside: Count
    bystander: Count


@dataclass(frozen=True, slots=True)
class DiveRules:
    range: Positive
    crash_die: Positive
    outside: Count


@dataclass(frozen=True, slots=True)
class PinRules:
    cost: Count
    below: Count
    recovery: Count


@dataclass(frozen=True, slots=True)
class MomentumRules:
    per_hit: Count


@dataclass(frozen=True, slots=True)
class FinisherRules:
    momentum: Count
    damage: int
    pin_bonus: int


@dataclass(frozen=True, slots=True)
class DirtyRules:
    move: str


@dataclass(frozen=True, slots=True)
class ManagerRules:
    hype: Count
    medic: Count
    struck_with: str


@dataclass(frozen=True, slots=True)
class BoutRules:
    most: Positive
    bonus: Count


@dataclass(frozen=True, slots=True, eq=False)
class Rules:
    die: Faces
    fumble: Count
    arena: ArenaRules
    initiative: InitiativeRules
    costs: Costs
    moves: Mapping[str, Move]
    throw: ThrowRules
    dive: DiveRules
    pin: PinRules
    momentum: MomentumRules
    finisher: FinisherRules
    dirty: DirtyRules
    managers: ManagerRules
    bouts: BoutRules
    time: TimeLimit

    def __post_init__(self) -> None:
        for name in self.moves:
            require_word(f"moves.{name}", name, Choice)
        borrowed = {
            "dirty.move": self.dirty.move,
            "managers.struck_with": self.managers.struck_with,
        }
        for key, name in borrowed.items():
            if name not in self.moves:
                raise ValueError(f'{key}: "{name}" is not one of the moves')


@dataclass(frozen=True, slots=True)
class Finisher:
    move: str


@dataclass(frozen=True, slots=True)
class Manager:
    archetype: Archetype


@dataclass(frozen=True, slots=True)
class Profile:
    """What a wrestler's sheet says."""

    alignment: Alignment
    speed: int
    traits: Mapping[Trait, int]
    finisher: Finisher
    starting_crowd: Count
    manager: Manager | None
    manager_crowd: Count | None
