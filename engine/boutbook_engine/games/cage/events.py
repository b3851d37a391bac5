"""What can happen in a fight. `side` is always the fighter that the event is about."""

from enum import StrEnum

from boutbook_engine import Event, MatchEnded, Side, Sum, event

from .rules import Position


class Merit(StrEnum):
    """Why the judges scored a minute as they did."""

    SUCCESS = "success"
    NOTHING = "nothing"
    BREATHER = "breather"
    COUNTER = "counter"
    COUNTER_WASTED = "counter-wasted"


@event
class MinuteBegun(Event):
    rule: str = "minute"
    round: int
    minute: int
    """Counted within the round."""


@event
class Declared(Event):
    side: Side
    gameplan: str
    hard: bool
    gassed: bool
    paid: int


@event
class Will(Event):
    high: Sum
    low: Sum
    actor: Side | None
    gas: int
    """What the fighter with the `high` sum has, which breaks a tie."""
    rival_gas: int


@event
class HungOn(Event):
    rule: str = "hang-on"
    side: Side


@event
class Tested(Event):
    side: Side
    gameplan: str
    counter: bool
    cost: int
    cost_in_damage: int
    roll: Sum
    needs: int
    fumbled: bool
    passed: bool


@event
class Waited(Event):
    rule: str = "great-counters"
    side: Side


@event
class Hurt(Event):
    rule: str = "damage"
    side: Side
    gameplan: str
    damage: Sum
    drain: int
    pool_before: int
    pool: int
    gas_before: int
    gas: int


@event
class Moved(Event):
    side: Side
    position: Position


@event
class Scramble(Event):
    rule: str = "takedown"
    side: Side
    attack: Sum
    defence: Sum
    dominant: Side | None


@event
class Dominated(Event):
    rule: str = "improve"
    side: Side


@event
class SetUp(Event):
    rule: str = "set-up"
    side: Side


@event
class Breathed(Event):
    rule: str = "breather"
    side: Side
    roll: Sum
    before: int
    after: int


@event
class KnockoutTest(Event):
    rule: str = "knockout"
    side: Side
    attack: Sum
    defence: Sum
    finished: bool


@event
class KnockedDown(Event):
    rule: str = "knockdown"
    side: Side
    by_counter: bool


@event
class SubmissionTest(Event):
    rule: str = "submission"
    side: Side
    attack: Sum
    defence: Sum
    finished: bool


@event
class Fell(Event):
    """A submission that was tried from standing has failed."""

    rule: str = "flying-submission"
    side: Side


@event
class MinuteScored(Event):
    side: Side | None
    merit: Merit


@event
class RoundScored(Event):
    rule: str = "round"
    round: int
    side: Side | None
    most: int
    fewest: int


@event
class Recovered(Event):
    rule: str = "break"
    side: Side
    recovery: Sum
    before: int
    after: int


EVENTS = (
    MinuteBegun,
    Declared,
    Will,
    HungOn,
    Tested,
    Waited,
    Hurt,
    Moved,
    Scramble,
    Dominated,
    SetUp,
    Breathed,
    KnockoutTest,
    KnockedDown,
    SubmissionTest,
    Fell,
    MinuteScored,
    RoundScored,
    Recovered,
    MatchEnded,
)
