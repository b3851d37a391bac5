"""What can happen in a duel."""

from boutbook_engine import Event, MatchEnded, Side, Sum, event

from .exchanges import Exchange, Rolled
from .rules import Stance


@event
class Revealed(Event):
    rule: str = "reveal"
    round: int
    red_stance: Stance
    red_zone: str
    blue_stance: Stance
    blue_zone: str
    exchange: Exchange


@event
class Standoff(Event):
    rule: str = "standoff"


@event
class Blows(Event):
    """The dice, and their damage, told from the side of the trooper who has the chance to deal it.

    If both have, that is the one who rolled higher, or red on equal rolls.
    """

    exchange: Exchange
    side: Side
    zone: str
    roll: Sum
    rival_roll: Sum
    rolled: Rolled
    dealt: float
    taken: float


@event
class Tallied(Event):
    """All that a round did to one trooper's Stamina."""

    rule: str = "damage"
    side: Side
    stance: Stance
    stamina: Sum
    """It may come to less than 0, which `after` never is."""
    before: float
    after: float
    capped: bool
    """Whether the maximum cut a recharge short."""


EVENTS = (Revealed, Standoff, Blows, Tallied, MatchEnded)
