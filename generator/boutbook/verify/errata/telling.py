"""The errata in plain lines, for a terminal."""

from collections.abc import Iterable, Iterator, Sequence
from textwrap import indent

from ...faults import Fault, listed
from .amendments import Amendment, Subject, Uncompared
from .fighters import Affected, Fate
from .report import Errata

_INDENT = "    "
_HEADINGS = {"text": "Other text", "cards": "Cards to reprint"}
_FATES = {
    Fate.ILLEGAL: "now illegal",
    Fate.CHANGED: "changed, so reprint the sheet",
    Fate.ADDED: "added to the roster",
    Fate.REMOVED: "removed from the roster, but still legal",
}
_SUBJECTS = {
    Subject.FILE: "the whole of",
    Subject.PASSAGE: "a table or figure in",
    Subject.EXAMPLE: "the rest of the example",
    Subject.FIGHTER: "the stats of",
    Subject.SHEET: "the sheet of",
    Subject.PARENT: "the parent game",
    Subject.PART: "the images and layout of the part",
}


def errata_lines(errata: Errata) -> Iterator[str]:
    topics = {"Values": [f"{each.change.where}: {each.change}" for each in errata.values]}
    for key, amendments in errata.amendments.items():
        lines = [line for each in amendments for line in _amendment(each)]
        if key == "rules" and errata.renumbered:
            runs = (f"{old} -> {new}" for old, new in errata.renumbered_runs())
            lines.append(f"Renumbered: {', '.join(runs)}")
        if key == "cards" and errata.cards_with_old_numbers:
            lines.append(f"Cite a renumbered rule: {listed(errata.cards_with_old_numbers)}")
        topics[_HEADINGS.get(key, key.title())] = lines
    topics["Sheets"] = list(_fighters(errata.fighters))
    topics["Stylesheets, templates, images and fonts"] = list(errata.files)
    topics["Parts whose pages differ"] = [listed(errata.parts)] if errata.parts else []
    topics["Not compared"] = list(_uncompared(errata.uncompared))
    for heading, lines in topics.items():
        if lines:
            yield from (heading, *_indented(lines), "")
    yield f"{errata.game.id}: {_summary(errata)}."


def _amendment(each: Amendment) -> Iterator[str]:
    within = f" ({each.within})" if each.within and not each.number else ""
    yield f"{each.where}: {f'{each.number} {each.title}'.strip()}{within}: {each.how}"
    yield from _indented(each.lines)


def _fighters(fighters: Sequence[Affected]) -> Iterator[str]:
    for each in fighters:
        if each.fate in _FATES:
            yield f"{each.where}: {each.name}: {_FATES[each.fate]}"
            mended = ["The new roster mends it:"] if each.faults and each.changes else []
            yield from _indented([*each.faults, *mended, *(c.change for c in each.changes)])
    if names := [each.name for each in fighters if each.fate is Fate.REPRINT]:
        yield f"Same stats, but reprint the sheets of {listed(names)}"


def _uncompared(uncompared: Sequence[Uncompared]) -> Iterator[str]:
    """Each reason once, after all that it is the reason for."""
    groups: dict[tuple[Fault, ...], list[str]] = {}
    for each in uncompared:
        groups.setdefault(tuple(each.faults), []).append(f'{_SUBJECTS[each.subject]} "{each.name}"')
    for faults, names in groups.items():
        yield from (name[0].upper() + name[1:] for name in names)
        yield from _indented(faults)


def _summary(errata: Errata) -> str:
    if not errata.changed:
        doubt = " in what could be compared" if errata.uncompared else ""
        return f"nothing has changed since {errata.since}{doubt}"
    illegal = [each for each in errata.fighters if each.fate is Fate.ILLEGAL]
    counts = {
        "values": errata.values,
        **errata.amendments,
        "renumbered": errata.renumbered,
        "now illegal": illegal,
        "other sheets": [each for each in errata.fighters if each not in illegal],
        "files": errata.files,
        "parts": errata.parts,
        "not compared": errata.uncompared,
    }
    told = (f"{name} {len(found)}" for name, found in counts.items() if found)
    return f"changed since {errata.since}: {', '.join(told)}"


def _indented(lines: Iterable[object]) -> Iterator[str]:
    return (indent(str(line), _INDENT) for line in lines)
