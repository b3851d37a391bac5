"""The shape of the rule values and of a trooper. The numbers themselves are content."""

from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Annotated

from annotated_types import Ge, Gt, MinLen

from boutbook_engine import Faces, Positive, TimeLimit, require_word

Points = Annotated[float, Ge(0)]
"""An amount of Stamina, which need not be whole."""


class Stance(StrEnum):
    ATTACK = "attack"
    DEFEND = "defend"


@dataclass(frozen=True, slots=True)
class StaminaRules:
    usual: Positive
    min: Positive
    max: Positive
    step: Annotated[float, Gt(0)]


@dataclass(frozen=True, slots=True)
class DieRules:
    usual: Faces
    min: Faces
    max: Faces


@dataclass(frozen=True, slots=True)
class AttackRules:
    cost: Points


@dataclass(frozen=True, slots=True)
class DefendRules:
    recharge: Points


@dataclass(frozen=True, slots=True)
class Damage:
    """What a trooper deals, by how its roll compares with its rival's."""

    higher: Points
    equal: Points
    lower: Points


@dataclass(frozen=True, slots=True)
class DamageTable:
    clash: Damage
    trade: Damage
    counter: Damage
    block: Damage


@dataclass(frozen=True, slots=True, eq=False)
class Rules:
    stamina: StaminaRules
    die: DieRules
    zones: Annotated[tuple[str, ...], MinLen(1)]
    attack: AttackRules
    defend: DefendRules
    damage: DamageTable
    time: TimeLimit

    def __post_init__(self) -> None:
        for key, span in (("stamina", self.stamina), ("die", self.die)):
            if not span.min <= span.usual <= span.max:
                raise ValueError(f"{key}.usual: it must be from {span.min} to {span.max}")
        for index, zone in enumerate(self.zones):
            require_word("zones", zone, self.zones[:index])

        # Only such steps add up exactly as floats, so that 0 Stamina is really 0.
        step = self.stamina.step
        if 1 % step:
            raise ValueError("stamina.step: it must be a whole point, a half, a quarter or so on")
        amounts = {"attack.cost": self.attack.cost, "defend.recharge": self.defend.recharge}
        for exchange, row in asdict(self.damage).items():
            amounts |= {f"damage.{exchange}.{roll}": dealt for roll, dealt in row.items()}
        for key, amount in amounts.items():
            if amount % step:
                raise ValueError(f"{key}: Stamina moves in steps of {step:g}")


@dataclass(frozen=True, slots=True)
class Profile:
    """What a trooper's sheet says. A die that it leaves out is the duel's."""

    max_stamina: Positive
    attack_die: Faces | None
    defend_die: Faces | None
