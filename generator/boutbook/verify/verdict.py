"""Replaying examples, and comparing them with what was approved."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

from ..examples.approved import read_approved
from ..examples.example import Example, example_files, example_names, run_example
from ..examples.record import Record
from ..examples.replay import Hitch
from ..faults import ContentError, Fault, Faults, Location
from ..load.game import Game
from ..load.versions import NewerFormat
from .differences import repurposed_die, same_story
from .text.stale_numbers import find_stale_numbers
from .text.translation import find_misspelt_word_keys
from .values import approved_snapshot, retired_names


class Status(StrEnum):
    CURRENT = "current"
    UNAPPROVED = "not approved"
    NUMBERS_CHANGED = "numbers changed"
    STORY_CHANGED = "story changed"
    BROKEN = "broken"


class Mend(StrEnum):
    """The subcommands of `examples` that make things current."""

    ACCEPT = "accept"
    REGENERATE = "regenerate"


@dataclass(frozen=True, slots=True)
class Verdict:
    name: str
    where: Location
    status: Status
    mend: Mend | None = None
    """None if it is current, or if its author must decide."""
    faults: tuple[Fault, ...] = ()
    example: Example | None = None
    """None if it can't be read."""
    approved: Record | None = None

    @property
    def current(self) -> bool:
        return self.status is Status.CURRENT


def verdicts(game: Game, names: Iterable[str] = ()) -> list[Verdict]:
    """Of the named examples, or of all of them."""
    return [_judge(game, name) for name in example_names(game, names)]


def require_current(game: Game) -> None:
    """Raise an error for each stale example, stale number and misspelt key of `words.yaml`."""
    advice = "`boutbook verify` says why, and how to mend it"
    stale = (each for each in verdicts(game) if not each.current)
    errors = Faults(Fault(v.where, f"stale example ({v.status}): {advice}") for v in stale)
    with errors.caught():
        approved_snapshot(game)  # Without a readable snapshot, former values would be missed.
        errors += game.once(find_stale_numbers)
        errors += find_misspelt_word_keys(game)
    errors.raise_any()


def _judge(game: Game, name: str) -> Verdict:
    where = Location.of(game.once(example_files)[name], 1)
    try:
        example = run_example(game, name)
    except ContentError as error:
        return Verdict(name, where, Status.BROKEN, None, error.faults)
    approved, faults, hitch = None, Faults(example.faults), example.hitch
    try:
        approved = read_approved(game, name, Record)
    except NewerFormat as refusal:
        return Verdict(name, where, Status.BROKEN, None, refusal.faults)
    except ContentError as error:
        faults += error.faults

    record = example.record
    if approved and record and (die := repurposed_die(approved, record, example.script)):
        faults.insert(0, die)
        hitch = Hitch.ELSEWHERE if hitch is Hitch.ELSEWHERE else Hitch.MISFIT
    if hitch and (dead := list(_retired_in_intent(game, example))):
        faults, hitch = Faults(dead), Hitch.ELSEWHERE

    if hitch:
        broken = hitch in (Hitch.ELSEWHERE, Hitch.MISFIT)
        status = Status.BROKEN if broken else Status.STORY_CHANGED
        findable = hitch in (Hitch.MISFIT, Hitch.OTHER_STORY) and example.script.says.shows
        mend = Mend.REGENERATE if findable else None
    else:
        assert record
        status = _compare(approved, record)
        mend = None if status is Status.CURRENT else Mend.ACCEPT
    return Verdict(name, where, status, mend, tuple(faults), example, approved)


def _compare(old: Record | None, new: Record) -> Status:
    if old is None:
        return Status.UNAPPROVED
    if old.play() == new.play():
        return Status.CURRENT
    return Status.NUMBERS_CHANGED if same_story(old, new) else Status.STORY_CHANGED


def retired(game: Game) -> list[str]:
    """The stats and table rows that have gone since the rules were approved."""
    with suppress(ContentError):
        if snapshot := approved_snapshot(game):
            return retired_names(snapshot, game)
    return []


def _retired_in_intent(game: Game, example: Example) -> Iterator[Fault]:
    """Conditions that name what has been removed. No search could meet them."""
    for index, condition in enumerate(example.script.says.shows):
        for name in re.findall(r"""["']([^"']*)["']""", condition.where or ""):
            if name in game.once(retired):
                problem = (
                    f'it is meant to show "{name}", which the game no longer has: '
                    "make it show something else, or delete the example"
                )
                yield Fault(example.script.document.where("shows", index, "where"), problem)
