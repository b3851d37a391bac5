"""Rolling the dice of a total, and adding it up."""

from collections.abc import Mapping
from typing import NamedTuple

from ..events import Handful, Sum, Term
from ..table import Table
from .language import Names, Total

_MOST_TERMS = 3
"""More dice than these are one term of their sum."""


class Throw(NamedTuple):
    sum: Sum
    handful: Handful | None = None
    rerolled: tuple[int, ...] = ()
    dropped: tuple[int, ...] = ()


def throw(
    total: Total, names: Names, table: Table, seat: str, purpose: str, captions: Mapping[str, str]
) -> Throw:
    """`captions` stand in for those of its terms."""
    terms = [Term(captions.get(name, name), number(names)) for name, number in total.terms]
    if total.dice is None:
        return Throw(Sum.of(seat, *terms))
    count, faces = total.dice(names)

    def rolled(count: int) -> list[int]:
        return table.roll_handful(seat, count, faces, purpose) if count else []

    dice, worst = rolled(count), total.reroll(names) if total.reroll else 0
    rerolled = tuple(die for die in dice if die <= worst)
    dice = latest = [die for die in dice if die > worst] + rolled(len(rerolled))
    for _ in range(total.explode(names) if total.explode else 0):
        latest = rolled(latest.count(faces))
        dice = dice + latest

    keep = total.keep or total.keep_lowest
    dropped = sorted(dice, reverse=not total.keep_lowest)[keep(names) :] if keep else []
    for die in dropped:
        dice.remove(die)

    handful, own = None, [Term.die(die, faces) for die in dice]
    if total.count:
        handful = Handful(seat, tuple(dice), faces, total.count(names))
        own = [Term("successes", handful.total)]
    elif len(dice) > _MOST_TERMS:
        handful, own = Handful(seat, tuple(dice), faces, 1), [Term("dice", sum(dice))]
    # A count of none is still worth writing down, though a modifier of 0 is not.
    written = (*own, *(term for term in terms if term.value))
    added = Sum(seat, written, sum(term.value for term in written))
    return Throw(added, handful, rerolled, tuple(dropped))
