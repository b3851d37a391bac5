"""How an example's narration changes.

What was approved is told again in today's words, so that only a change in play shows up.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from boutbook_engine import Handful, Sum, Term

from ..examples.intent import by_seat
from ..examples.match import Match
from ..examples.record import Record, RecordedStep
from ..faults import ContentError
from ..render.studio import Studio
from .differences import paired
from .redline import Redline


def changed_narration(
    match: Match, old: Record, new: Record, old_rules: Mapping[str, Any], *, cut_short: bool
) -> list[Redline]:
    """The sentences that differ. There are none if today's words can't tell what was approved.

    Of an example that is `cut_short`, only the steps that still play are compared.
    """
    old_steps, new_steps = list(old.each_step()), list(new.each_step())
    if cut_short:
        old_steps, new_steps = (steps[: len(new_steps) - 1] for steps in (old_steps, new_steps))
    try:
        was = list(_sentences(match, old_steps, old_rules))
        now = list(_sentences(match, new_steps, match.game.rules))
    except ContentError, TypeError, KeyError:
        return []
    lines = (Redline(before or "", after or "") for before, after in paired(was, now))
    return [line for line in lines if line.old != line.new]


def _sentences(
    match: Match, steps: list[RecordedStep], rules: Mapping[str, Any]
) -> Iterator[tuple[str, str]]:
    """Each sentence, after the kind of event that it tells."""
    if not steps:
        return
    narrator = match.game.once(Studio).narrator
    whole = {"rules": rules, "was": _nested(steps[0].was), "now": _nested(steps[-1].now)}
    yield "opening", narrator.frame_sentence(match, "opening", whole)
    for step in steps:
        names = {"rules": rules, "was": _nested(step.was), "now": _nested(step.now)}
        for event in step.events:
            values = {key: _revived(value) for key, value in event.items()}
            yield event["event"], narrator.sentence(match, values, names)
    yield "closing", narrator.frame_sentence(match, "closing", whole)


def _nested(state: Mapping[str, Any]) -> dict[str, Any]:
    return by_seat({key: _revived(value) for key, value in state.items()})


def _revived(value: Any) -> Any:
    """A value of an event, from its JSON."""
    match value:
        case {"terms": terms}:
            return Sum(value["seat"], _revived(terms), value["total"])
        case {"dice": dice}:
            return Handful(value["seat"], tuple(dice), value["faces"], value["needs"])
        case {"of": _}:
            return Term(**value)
        case [*items]:
            return tuple(map(_revived, items))
    return value
