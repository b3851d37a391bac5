"""Two records of an example, side by side."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any

from ..examples.record import Record
from ..examples.script import Script
from ..faults import Fault
from ..load.yaml_writer import one_line


def same_story(old: Record, new: Record) -> bool:
    """Whether the same things happen, whatever the numbers."""
    return _story(old) == _story(new)


def repurposed_die(old: Record, new: Record, script: Script) -> Fault | None:
    """The first die of an unedited script that is now rolled for something else."""
    if old.script != new.script:
        return None
    purposes: dict[object, list[object]] = {}
    for roll in old.rolls:
        purposes.setdefault(roll.get("seat"), []).append(roll.get("for"))
    used = dict.fromkeys(purposes, 0)
    for roll in new.rolls:
        seat, index = roll["seat"], used.get(roll["seat"], 0)
        was = purposes.get(seat, [])[index : index + 1]
        if was and was[0] != roll["for"]:
            problem = f"{seat}'s die {index + 1} was for {was[0]}, but is now for {roll['for']}"
            return Fault(script.document.where("dice", seat, index), problem)
        used[seat] = index + 1
    return None


def changed_stats(old: Record, new: Record) -> list[str]:
    return list(_changed_fields(old.stats, new.stats))


def changed_play(old: Record, new: Record) -> Iterator[str]:
    """The events, the first die and the last state, wherever they differ."""
    kinds = ([(event["event"], event) for event in record.events] for record in (old, new))
    for was, now in paired(*kinds):
        if was and now and was != now:
            yield f"{now['event']}: {'; '.join(_changed_fields(was, now))}"
        elif was and not now:
            yield f"no longer happens: {was['event']}"
        elif now and not was:
            yield f"now happens: {now['event']}"
    for number, (was_for, now_for) in enumerate(zip_longest(old.rolls, new.rolls), 1):
        if was_for != now_for:
            yield f"die {number}: {_roll(was_for)} -> {_roll(now_for)}"
            break
    for before, after in zip(_states(old), _states(new), strict=False):
        if before != after:
            yield f"state: {'; '.join(_changed_fields(before, after))}"
            break


def paired[T](
    old: Sequence[tuple[str, T]], new: Sequence[tuple[str, T]]
) -> Iterator[tuple[T | None, T | None]]:
    """Line up two runs of things by their kinds. One with no counterpart is paired with None."""
    old_kinds, new_kinds = ([kind for kind, _ in run] for run in (old, new))
    alignment = SequenceMatcher(None, old_kinds, new_kinds, autojunk=False)
    for action, start, end, new_start, new_end in alignment.get_opcodes():
        was, now = [x for _, x in old[start:end]], [x for _, x in new[new_start:new_end]]
        if action == "equal":
            yield from zip(was, now, strict=True)
        else:
            yield from ((each, None) for each in was)
            yield from ((None, each) for each in now)


def _states(record: Record) -> list[Mapping[str, Any]]:
    return [record.start, *(step.now for step in record.each_step())]


def _story(record: Record) -> list[object]:
    purposes = [(roll.get("seat"), roll.get("for")) for roll in record.rolls]
    return [purposes, *map(_plot, record.events), *map(_plot, _states(record))]


def _plot(fields: Mapping[str, object]) -> dict[str, object]:
    """What is left without the numbers. Of a sum, that is whose it is."""
    plot = {}
    for key, value in fields.items():
        match value:
            case {"seat": seat}:
                plot[key] = seat
            case None | str() | bool() | [str(), *_]:
                plot[key] = value
    return plot


def _changed_fields(old: Mapping[str, object], new: Mapping[str, object]) -> Iterator[str]:
    for key in {**old, **new}:
        if old.get(key) != new.get(key):
            name = "" if key == new.get("event") else f"{key} "
            yield f"{name}{_shown(old.get(key))} -> {_shown(new.get(key))}"


def _shown(value: object) -> str:
    match value:
        case {"terms": [*terms], "total": total}:
            return f"{total} ({' + '.join(map(_shown, terms))})"
        case {"value": number, "faces": faces}:
            return f"{number} on D{faces}"
        case {"value": number, "of": source}:
            return f"{number} {source}"
    return one_line(value)


def _roll(roll: Mapping[str, object] | None) -> str:
    return f"{roll.get('seat')}'s D{roll.get('faces')} for {roll.get('for')}" if roll else "none"
