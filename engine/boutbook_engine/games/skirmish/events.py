"""What can happen in a skirmish. `seat` is always the figure that the event is about."""

from enum import StrEnum

from boutbook_engine import Event, Handful, MatchEnded, Side, Sum, event

from .geometry import Point


class Stop(StrEnum):
    """What cut a move short."""

    MELEE = "melee"
    EDGE = "edge"


@event
class RoundBegan(Event):
    rule: str = "round"
    round: int


@event
class Initiative(Event):
    rule: str = "initiative"
    seat: str
    roll: Sum


@event
class Tied(Event):
    rule: str = "tie"
    seats: tuple[str, ...]


@event
class SideInitiative(Event):
    rule: str = "side-initiative"
    side: Side
    high: Sum
    low: Sum


@event
class OrderSettled(Event):
    rule: str = "initiative"
    order: tuple[str, ...]


@event
class Held(Event):
    rule: str = "hold"
    seat: str


@event
class Faced(Event):
    rule: str = "face"
    seat: str
    enemy: str
    heading: float


@event
class Moved(Event):
    rule: str = "pace"
    seat: str
    pace: str
    enemy: str | None
    """Whom it advanced on, unless it took a heading."""
    heading: float
    going: int
    roll: Sum
    distance: float
    origin: Point
    place: Point
    stop: Stop | None
    met: tuple[str, ...]
    """The enemies that are now within reach."""


@event
class Fight(Event):
    rule: str = "fight"
    seat: str
    enemy: str
    spared: tuple[str, ...]
    """The other enemies within reach."""


@event
class Attack(Event):
    rule: str = "hit"
    seat: str
    enemy: str
    pool: Sum
    roll: Handful


@event
class Save(Event):
    rule: str = "save"
    seat: str
    struck: int
    shield: bool
    roll: Handful
    before: int
    after: int
    newly_wounded: bool


@event
class WoundRoll(Event):
    rule: str = "wound-roll"
    seat: str
    needs: Sum
    roll: Sum
    stands: bool


EVENTS = (
    RoundBegan,
    Initiative,
    Tied,
    SideInitiative,
    OrderSettled,
    Held,
    Faced,
    Moved,
    Fight,
    Attack,
    Save,
    WoundRoll,
    MatchEnded,
)
