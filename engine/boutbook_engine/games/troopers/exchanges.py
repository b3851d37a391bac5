"""The outcome matrix: what two cards make, and what each trooper then deals."""

from enum import StrEnum
from typing import NamedTuple

from boutbook_engine import remembered

from .rules import Rules, Stance


class Card(NamedTuple):
    stance: Stance
    zone: str


class Exchange(StrEnum):
    """What a pair of cards makes. Each has a numbered rule of the same id."""

    CLASH = "clash"
    TRADE = "trade"
    COUNTER = "counter"
    BLOCK = "block"
    STANDOFF = "standoff"


class Rolled(StrEnum):
    """How a trooper's roll compares with its rival's."""

    HIGHER = "higher"
    EQUAL = "equal"
    LOWER = "lower"


def hand_of(zones: tuple[str, ...]) -> dict[str, Card]:
    """Every card, by the choice that plays it."""
    return {f"{stance} {zone}": Card(stance, zone) for stance in Stance for zone in zones}


def exchange_of(one: Card, other: Card) -> Exchange:
    same_zone = one.zone == other.zone
    if one.stance is not other.stance:
        return Exchange.COUNTER if same_zone else Exchange.BLOCK
    if one.stance is Stance.ATTACK:
        return Exchange.CLASH if same_zone else Exchange.TRADE
    return Exchange.STANDOFF


@remembered
def blows_of(rules: Rules, one: Card, other: Card, lead: int) -> tuple[float, float]:
    """The damage that each card's trooper takes, if the first rolled so much higher."""
    exchange = exchange_of(one, other)
    return (
        damage_dealt(rules, exchange, other.stance, compare(0, lead)),
        damage_dealt(rules, exchange, one.stance, compare(lead, 0)),
    )


def compare(roll: int, rival_roll: int) -> Rolled:
    if roll == rival_roll:
        return Rolled.EQUAL
    return Rolled.HIGHER if roll > rival_roll else Rolled.LOWER


def damage_dealt(rules: Rules, exchange: Exchange, stance: Stance, rolled: Rolled) -> float:
    match exchange, stance:
        case Exchange.CLASH, _:
            row = rules.damage.clash
        case Exchange.TRADE, _:
            row = rules.damage.trade
        case Exchange.COUNTER, Stance.DEFEND:
            row = rules.damage.counter
        case Exchange.BLOCK, Stance.ATTACK:
            row = rules.damage.block
        case _:
            return 0
    if rolled is Rolled.EQUAL:
        return row.equal
    return row.higher if rolled is Rolled.HIGHER else row.lower
