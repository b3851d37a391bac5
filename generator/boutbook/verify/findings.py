"""A verdict with its explanation: which values changed, what that did, and where it is printed."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from ..examples.replay import Hitch
from ..faults import ContentError, Location
from ..load import rules
from ..load.game import Game
from .differences import changed_play, changed_stats
from .redline import Redline
from .retelling import changed_narration
from .text.uses import example_uses
from .trials import Trials
from .values import Change, How, approved_snapshot
from .verdict import Verdict


@dataclass(frozen=True, slots=True)
class Finding:
    verdict: Verdict
    uses: Sequence[Location]
    causes: Sequence[Change] = ()
    narration: Sequence[Redline] = ()
    details: Sequence[str] = ()
    """Changed stats; and changes in play, if the narration shows none."""


def explain(game: Game, verdict: Verdict, changes: Sequence[Change]) -> Finding:
    """`changes` are those to the rules since they were last approved."""
    finding = Finding(verdict, game.once(example_uses).get(verdict.name, ()))
    example, old = verdict.example, verdict.approved
    if verdict.current or example is None or old is None:
        return finding
    finding = replace(finding, causes=_causes(game, verdict, changes))
    if example.match is None or example.record is None:
        return finding

    new, cut_short = example.record, example.hitch in (Hitch.MISFIT, Hitch.ELSEWHERE)
    old_rules = _rules_when_approved(game)
    narration = changed_narration(example.match, old, new, old_rules, cut_short=cut_short)
    details = changed_stats(old, new)
    if not (narration or cut_short):
        details += changed_play(old, new)
    return replace(finding, narration=narration, details=details)


def is_shown(game: Game, verdict: Verdict, change: Change) -> bool:
    """Whether the change makes a difference to the example."""
    records = (verdict.approved, verdict.example and verdict.example.record)
    read = any(change.covers(key) for record in records if record for key in record.reads)
    if change.how is How.CHANGED and (read or not verdict.current):
        otherwise = game.once(Trials).plays_otherwise(verdict.name, change.key, change.old)
        if otherwise is not None:
            return otherwise
    return read and not verdict.current


def _causes(game: Game, verdict: Verdict, changes: Sequence[Change]) -> list[Change]:
    own = list(_changed_reads(game, verdict))
    suspects = [change for change in changes if not any(change.key == each.key for each in own)]
    suspects += own
    # Where either of two changes alone would break it, undoing just one makes no difference.
    unapproved = [each for each in own if any(change.covers(each.key) for change in changes)]
    return [change for change in suspects if is_shown(game, verdict, change)] or unapproved


def _changed_reads(game: Game, verdict: Verdict) -> Iterator[Change]:
    document = game.rules_document
    now = rules.flat(document)
    for key, old in verdict.approved.reads.items() if verdict.approved else ():
        if key in now and now[key] != old:
            yield Change(key, How.CHANGED, document.where(*key.split(".")), old, now[key])


def _rules_when_approved(game: Game) -> Mapping[str, Any]:
    with suppress(ContentError):
        if snapshot := approved_snapshot(game):
            return snapshot.rules
    return game.rules
