"""Each kind of choice: how often it is taken, and what comes of always or never taking it."""

from collections.abc import Sequence
from dataclasses import replace

from ..examples.players import ALWAYS, NEVER, RANDOM, SENSIBLE, kinds_of_choice
from .ground import Ground
from .report import Choice
from .watching import Seen
from .worth import worths

USUALLY_OFFERED = 0.5
"""A kind of choice can be a whole strategy only if it is on offer at this share of decisions."""
AS_GOOD = -0.05
"""An edge over this is about even."""

_SHARE, _SHARE_OF_A_CHALLENGE = 1 / 8, 1 / 4
_MOST_CHALLENGED, _MOST_ONE_NOTES = 3, 8


def choices(ground: Ground, seen: Seen) -> list[Choice]:
    """Those that are ever a decision, in the game's order."""
    worth = worths(ground) if seen.decisions else {}
    kinds = [k for k in kinds_of_choice(ground.game) if seen.offered[k] or k in worth]
    contests = [ground.between(habit + k, SENSIBLE) for k in kinds for habit in (ALWAYS, NEVER)]
    records = (each.record for each in ground.hold("one-note players", contests, _SHARE))
    found = [
        Choice(
            kind,
            offered=seen.offered[kind] / seen.decisions,
            taken=seen.taken[kind] / max(seen.offered[kind], 1),
            decisions=seen.offered[kind],
            worth=worth.get(kind),
            always=next(records),
            never=next(records),
        )
        for kind in kinds
    ]
    suspects = sorted(filter(_is_suspect, found), key=lambda each: each.always.lost)
    return [
        _challenged(ground, each, found) if each in suspects[:_MOST_CHALLENGED] else each
        for each in found
    ]


def _is_suspect(choice: Choice) -> bool:
    holds_its_own = choice.always.edge.high > AS_GOOD
    return choice.offered >= USUALLY_OFFERED and (holds_its_own or not choice.always.lost)


def _challenged(ground: Ground, choice: Choice, every: Sequence[Choice]) -> Choice:
    """Beating a sensible player may only show that player up. Some other may beat it."""
    others = sorted((each for each in every if each is not choice), key=lambda each: -each.offered)
    one_notes = [ALWAYS + each.kind for each in others[:_MOST_ONE_NOTES]]
    rivals = [SENSIBLE, RANDOM, NEVER + choice.kind, *one_notes]
    contests = [ground.between(ALWAYS + choice.kind, rival) for rival in rivals]
    showings = ground.hold(f"answers to {ALWAYS}{choice.kind}", contests, _SHARE_OF_A_CHALLENGE)
    return replace(choice, challenges={r: s.record for r, s in zip(rivals, showings, strict=True)})
