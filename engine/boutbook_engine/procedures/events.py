"""The events of procedures. A game has a kind of its own for each name that its steps use."""

from dataclasses import field, make_dataclass

from ..events import Event, Handful, Sum, event


@event
class Turn(Event):
    seat: str
    round: int
    action: str
    chosen: bool
    """Whether the game has any other."""
    opens_round: bool


@event
class Rolled(Event):
    family = "roll"
    seat: str
    roll: Sum
    total: int
    dice: Handful | None
    """The dice, if they are one term of the sum: when they are counted, or are many."""
    rerolled: tuple[int, ...]
    dropped: tuple[int, ...]
    target: int | None
    against: Sum | None
    """The roll that made the target."""
    rival_dice: Handful | None
    must_beat: bool
    success: bool
    margin: int


@event
class LookedUp(Event):
    family = "look-up"
    seat: str
    number: int
    band: str


@event
class Changed(Event):
    family = "change"
    seat: str
    shared: bool
    before: int
    after: int


def named[E: Event](family: type[E], name: str, rule: str) -> type[E]:
    """A kind of event with its family's fields, which usually applies this rule."""
    kind: type[E] = make_dataclass(
        family.__name__,
        [("rule", str, field(default=rule))],
        bases=(family,),
        namespace={"kind": name},
        frozen=True,
        kw_only=True,
    )
    return kind
