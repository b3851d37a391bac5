"""What can happen in a match. `side` is always the wrestler that the event is about."""

from enum import StrEnum

from boutbook_engine import Event, MatchEnded, Side, Sum, event

from .arena import Point, Square


class Outcome(StrEnum):
    HIT = "hit"
    BOTCH = "botch"
    FUMBLE = "fumble"


@event
class ManagerPlaced(Event):
    rule: str = "set-up"
    side: Side
    square: Square


@event
class Initiative(Event):
    rule: str = "initiative"
    round: int
    high: Sum
    low: Sum
    stamina: int
    """The difference: 0 on a tie."""


@event
class TieBroken(Event):
    rule: str = "tie"
    side: Side
    speed: int
    rival_speed: int
    stamina: int


@event
class RollOff(Event):
    rule: str = "roll-off"
    high: Sum
    low: Sum
    stamina: int


@event
class Stepped(Event):
    rule: str = "step"
    side: Side
    origin: Square
    square: Square
    facing: Point
    cost: int


@event
class Stood(Event):
    rule: str = "stand"
    side: Side
    cost: int


@event
class Passed(Event):
    rule: str = "pass"
    side: Side
    stamina: int


@event
class Attack(Event):
    rule: str = "hit"
    side: Side
    move: str
    finisher: bool
    at_manager: bool
    cost: int
    roll: Sum
    needs: int
    outcome: Outcome


@event
class Damage(Event):
    rule: str = "damage"
    side: Side
    damage: Sum
    before: int
    after: int


@event
class MomentumEarned(Event):
    rule: str = "momentum"
    side: Side
    earned: int
    momentum: int


@event
class MomentumSpent(Event):
    rule: str = "finisher"
    side: Side
    spent: int
    momentum: int


@event
class Reversal(Event):
    rule: str = "reversal"
    side: Side
    stamina: int


@event
class Thrown(Event):
    rule: str = "slam"
    side: Side
    square: Square
    outside: bool


@event
class ManagerHurt(Event):
    side: Side
    damage: Sum
    before: int
    after: int


@event
class ManagerDodged(Event):
    rule: str = "bystander"
    side: Side
    square: Square


@event
class Landed(Event):
    rule: str = "landing"
    side: Side
    square: Square


@event
class Crashed(Event):
    rule: str = "crash"
    side: Side
    roll: Sum
    free_squares: int
    square: Square
    outside: bool


@event
class Hold(Event):
    rule: str = "tap-out"
    side: Side
    roll: Sum
    crowd: int
    tapped: bool


@event
class Pin(Event):
    side: Side
    cost: int
    roll: Sum
    crowd: int
    fumbled: bool
    pinned: bool


@event
class KickOut(Event):
    rule: str = "kick-out"
    side: Side
    recovery: Sum
    before: int
    after: int


@event
class Rose(Event):
    """Got up for free, after a kick-out."""

    rule: str = "kick-out"
    side: Side


@event
class DirtyTactic(Event):
    side: Side
    reroll: bool
    roll: Sum
    needs: int
    outcome: Outcome


@event
class AttackStolen(Event):
    rule: str = "dirty"
    side: Side
    stamina: int


@event
class Hyped(Event):
    rule: str = "hype-man"
    side: Side
    earned: int
    momentum: int


@event
class BoutWon(Event):
    rule: str = "next-bout"
    side: Side
    bout: int
    crowd: Sum
    rival_crowd: Sum


EVENTS = (
    ManagerPlaced,
    Initiative,
    TieBroken,
    RollOff,
    Stepped,
    Stood,
    Passed,
    Attack,
    Damage,
    MomentumEarned,
    MomentumSpent,
    Reversal,
    Thrown,
    ManagerHurt,
    ManagerDodged,
    Landed,
    Crashed,
    Hold,
    Pin,
    KickOut,
    Rose,
    DirtyTactic,
    AttackStolen,
    Hyped,
    BoutWon,
    MatchEnded,
)
