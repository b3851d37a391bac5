"""What can happen in a bout. `side` is always the rikishi that the event is about."""

from enum import StrEnum

from boutbook_engine import Event, MatchEnded, Side, Sum, event


class Footwork(StrEnum):
    """What a sidestep does, which depends on who was ahead."""

    CHANGE_PLACES = "change-places"
    STUMBLE = "stumble"
    GIVE_GROUND = "give-ground"


@event
class Clash(Event):
    rule: str = "clash"
    high: Sum
    low: Sum
    needs: int
    """The total that would drive the lower roller back."""
    won: bool


@event
class Revealed(Event):
    rule: str = "choose"
    round: int
    red: str
    blue: str


@event
class Contested(Event):
    rule: str = "contest"
    side: Side
    action: str
    attack: Sum
    defence: Sum
    success: bool


@event
class DrivenBack(Event):
    rule: str = "drive"
    side: Side
    zone: str


@event
class Cancelled(Event):
    """Both succeeded at once, so nobody moves."""

    rule: str = "together"


@event
class ModifierLeft(Event):
    rule: str = "modifier"
    side: Side
    modifier: int


@event
class Sidestepped(Event):
    rule: str = "footwork"
    side: Side
    footwork: Footwork
    zone: str
    rival_zone: str


@event
class ActionLost(Event):
    side: Side
    action: str


@event
class Grabbed(Event):
    rule: str = "grab"
    side: Side
    success: bool


@event
class WentFirst(Event):
    rule: str = "two-grips"
    side: Side
    stat: str
    value: int
    rival_value: int


@event
class RolledForFirst(Event):
    rule: str = "two-grips"
    side: Side
    roll: Sum


@event
class GripLost(Event):
    side: Side


@event
class Lifted(Event):
    rule: str = "lift"
    side: Side
    again: bool


@event
class Escaped(Event):
    rule: str = "escape"
    side: Side


EVENTS = (
    Clash,
    Revealed,
    Contested,
    DrivenBack,
    Cancelled,
    ModifierLeft,
    Sidestepped,
    ActionLost,
    Grabbed,
    WentFirst,
    RolledForFirst,
    GripLost,
    Lifted,
    Escaped,
    MatchEnded,
)
