"""The shape of the rule values and of a rikishi. The numbers themselves are content."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from annotated_types import Ge, MinLen

from boutbook_engine import Faces, TimeLimit, require_word


class Choice(StrEnum):
    """Every choice but the actions that are named by their table."""

    SIDESTEP = "sidestep"
    GRAB = "grab"
    ESCAPE = "escape"


class Stat(StrEnum):
    STRENGTH = "strength"
    HEIGHT = "height"
    BULK = "bulk"
    TECHNIQUE = "technique"


class Effect(StrEnum):
    """What an action does when it succeeds. All but a shove need a grip."""

    SHOVE = "shove"
    CARRY = "carry"
    THROW = "throw"


@dataclass(frozen=True, slots=True)
class Formula:
    """The stats in one total of a contest. "You" are always the rikishi who acts."""

    yours: Sequence[Stat] = ()
    theirs: Sequence[Stat] = ()
    less_yours: Sequence[Stat] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Contest:
    attack: Formula
    defence: Formula
    opposed: bool = True
    """Whether the opponent adds a die to the defence."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Action(Contest):
    effect: Effect
    invites_sidestep: bool = False
    on_success: int = 0
    """The modifier that a shove leaves on the opponent's next roll; likewise `on_failure`."""
    on_failure: int = 0


@dataclass(frozen=True, slots=True)
class ClashRules:
    adds: Sequence[Stat]
    ratio: Annotated[int, Ge(2)]


@dataclass(frozen=True, slots=True)
class GripRules:
    first: Sequence[Stat]
    outweighed: int


@dataclass(frozen=True, slots=True, eq=False)
class Rules:
    die: Faces
    zones: Annotated[Sequence[str], MinLen(2)]
    clash: ClashRules
    actions: Mapping[str, Action]
    sidestep: Annotated[Mapping[str, Contest], MinLen(1)]
    grip: GripRules
    time: TimeLimit

    def __post_init__(self) -> None:
        for name, action in self.actions.items():
            require_word(f"actions.{name}", name, Choice)
            extras = (action.on_success, action.on_failure, action.invites_sidestep)
            if action.effect is not Effect.SHOVE and any(extras):
                raise ValueError(f"actions.{name}: only a shove can modify, or invite a sidestep")
        if all(action.effect is Effect.SHOVE for action in self.actions.values()):
            raise ValueError("actions: a grip needs a carry or a throw to be used for")


@dataclass(frozen=True, slots=True, eq=False)
class Profile:
    """What a rikishi's sheet says."""

    stats: Mapping[Stat, int]
    bulk: int
    outweighed_by: int
    """The least Bulk that makes an opponent hard to lift or flip."""
