"""The errata, as the entries of a page for players."""

import re
from collections.abc import Iterator, Sequence

from ...faults import Fault
from ...fighters.fighter import FailedCheck
from ...fighters.schema import read_schema
from ...load.game import Game
from ...render.leaflets.errata import Entry, Figure, Note, Topic, render_errata
from ...render.paper import Paper
from ...render.printable import Printable
from ...render.studio import Studio
from ..values import How
from .amendments import Amendment, Subject
from .fighters import Affected, Fate
from .naming import Named
from .report import Errata


def errata_page(errata: Errata, paper: Paper) -> Printable:
    notes = {
        "rules": _note("renumbered", errata.renumbered_runs()),
        "cards": _note("old_numbers", errata.cards_with_old_numbers),
    }
    topics = [
        Topic("values", figures=[*map(_figure, errata.values)]),
        *(
            Topic(key, entries=[_entry(key, each) for each in found], notes=notes.get(key, ()))
            for key, found in errata.amendments.items()
        ),
        *_fighters(errata.game, errata.fighters),
        Topic("parts", notes=_list_changed_parts(errata)),
        Topic("uncompared", notes=[*_uncompared(errata)]),
    ]
    # What a player must do comes first, and the examples, which only illustrate, after it.
    topics.sort(key=lambda topic: topic.key in ("examples", "uncompared"))
    return render_errata(errata.game, paper, errata.old_edition, errata.since, topics)


def _list_changed_parts(errata: Errata) -> list[Note]:
    """File names mean little to a player, so they are printed only if no part differs."""
    names = [_get_part_name(errata.game, part) for part in errata.parts]
    return _note("parts", names) or _note("files", errata.files)


def _get_part_name(game: Game, part: str) -> str:
    return game.once(Studio).words.plain(f"parts.{part}.name")


def _figure(value: Named) -> Figure:
    return Figure(value.labels, value.change.how.value, value.old, value.new)


def _entry(topic: str, each: Amendment) -> Entry:
    # To throw away a card or pass over an example, a player needs only its name.
    brief = each.how is How.REMOVED and topic in ("cards", "maps", "tokens", "examples")
    lines = [] if brief else [list(line.stretches()) for line in each.lines]
    within = "" if each.number and each.how is not How.REMOVED else each.within
    return Entry(each.title, each.how.value, each.where, each.number, within, lines)


def _fighters(game: Game, fighters: Sequence[Affected]) -> Iterator[Topic]:
    entries = [
        Entry(
            each.name,
            each.fate.value,
            each.where,
            portrait=each.portrait,
            reasons=list(dict.fromkeys(_reason(game, fault) for fault in each.faults)),
            figures=[*map(_figure, each.changes)],
        )
        for each in fighters
        if each.fate is not Fate.REPRINT
    ]
    reprints = [each.name for each in fighters if each.fate is Fate.REPRINT]
    yield Topic("illegal", entries=[each for each in entries if each.how == Fate.ILLEGAL])
    others = [each for each in entries if each.how != Fate.ILLEGAL]
    yield Topic("sheets", entries=others, notes=_note("reprint", reprints))


def _reason(game: Game, fault: Fault) -> str:
    """Our own messages are in English, and start with the field or pool that they are about."""
    if isinstance(fault, FailedCheck):
        return fault.message
    words, record = game.once(Studio).words, game.once(read_schema).record
    key = re.split(r"[ .\[]", fault.message)[0]
    field = words.label(key) if key in record.fields or key in record.pools else ""
    return words.plain("errata.why", reason=fault.message, field=field)


def _uncompared(errata: Errata) -> Iterator[Note]:
    for subject in Subject:
        names = {each.name: None for each in errata.uncompared if each.subject is subject}
        if subject is Subject.PART:
            names = {_get_part_name(errata.game, name): None for name in names}
        yield from _note(subject.value, list(names))


def _note(key: str, items: Sequence[object]) -> list[Note]:
    return [Note(key, items)] if items else []
