"""All that `diff` finds between two editions."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from ...confinement import get_manifest_path
from ...faults import Fault, Location
from ...file_names import legible
from ...load.game import Game
from ...load.part import Part
from ..values import Snapshot, changes_since
from .amendments import Amendment, Subject, Uncompared
from .components import compare_components, compare_cover_and_credits
from .edition import Aliases, Edition, old_edition
from .examples import compare_examples
from .fighters import Affected, FighterFiles, Rosters
from .naming import Named, named
from .parts import compare_parts, compare_presentation_files
from .reading import Reading
from .text import Renumbered, Texts

_PART_BY_TOPIC = frozendict(
    rules=Part.RULEBOOK,
    text=Part.RULEBOOK,
    rulings=Part.RULEBOOK,
    glossary=Part.RULEBOOK,
    cards=Part.CARDS,
    maps=Part.MAP,
    tokens=Part.TOKENS,
)
"""The part that differs whenever a topic has an amendment."""


@dataclass(frozen=True, slots=True)
class Errata:
    game: Game
    """The new edition."""
    since: str
    """The old edition's revision, or its folder's name."""
    old_edition: str
    """What its `game.yaml` calls it."""
    values: Sequence[Named]
    amendments: Mapping[str, Sequence[Amendment]]
    """By topic: rules, text, rulings, glossary, cards, maps, tokens and examples."""
    renumbered: Sequence[Renumbered]
    cards_with_old_numbers: Sequence[str]
    fighters: Sequence[Affected]
    parts: Sequence[Part]
    """The parts whose pages differ in any way."""
    files: Sequence[str]
    """The names of the stylesheets, templates, images and fonts that differ."""
    uncompared: Sequence[Uncompared]

    @property
    def changed(self) -> bool:
        details = (self.values, *self.amendments.values(), self.renumbered, self.fighters)
        return any((*details, self.parts, self.files))

    def renumbered_runs(self) -> list[tuple[str, str]]:
        """The old and the new numbers of each run of rules that moved together: `3.4–3.9`."""
        runs: list[list[Renumbered]] = []
        for rule in self.renumbered:
            last = runs[-1][-1] if runs else None
            if last and (_after(last.old), _after(last.new)) == (rule.old, rule.new):
                runs[-1].append(rule)
            else:
                runs.append([rule])
        return [(_range(run[0].old, run[-1].old), _range(run[0].new, run[-1].new)) for run in runs]

    def to_json(self) -> dict[str, object]:
        return {
            "game": self.game.id,
            "since": self.since,
            "editions": {"old": self.old_edition, "new": self.game.manifest.edition},
            "changed": self.changed,
            "values": [each.to_json() for each in self.values],
            **{key: [each.to_json() for each in found] for key, found in self.amendments.items()},
            "renumbered": [asdict(each) for each in self.renumbered],
            "cards_with_old_numbers": self.cards_with_old_numbers,
            "fighters": [each.to_json() for each in self.fighters],
            "parts": [part.value for part in self.parts],
            "files": self.files,
            "uncompared": [each.to_json() for each in self.uncompared],
        }


def errata_since(game: Game, since: str | Path, fighters: FighterFiles | None = None) -> Errata:
    """How a game differs from the one in a folder, or from itself at a git revision.

    The old edition's ready-made fighters are judged by the new rules, and so are those in the
    files of `fighters`.
    """
    with old_edition(game, since) as old:
        return _compare(old, game, fighters or FighterFiles())


def _compare(edition: Edition, new: Game, files: FighterFiles) -> Errata:
    old, aliases = edition.game, edition.aliases
    values = [named(change, old, new) for change in changes_since(Snapshot.of(old), new)]
    rosters = Rosters(old, new, files)
    # Where a fighter is illegal in one edition, the other's stands in, so that the text is read.
    was = Reading(old, rosters.new | rosters.old, new)
    now = Reading(new, rosters.old | rosters.new, new)
    texts = Texts(was, now)
    examples, unplayed = compare_examples(old, new, was.chapter_of | now.chapter_of)
    components, unrendered = compare_components(was.fingerprinter, now.fingerprinter)
    amendments = {
        "rules": texts.rules(),
        "text": list(texts.outside_rules()),
        "rulings": list(texts.rulings()),
        "glossary": list(texts.glossary()),
        "cards": list(texts.cards()),
        **components,
        "examples": examples,
    }
    known_changed = {part for topic, part in _PART_BY_TOPIC.items() if amendments[topic]}
    parts, failed_parts = compare_parts(was.fingerprinter, now.fingerprinter, known_changed)
    amendments["text"] += compare_cover_and_credits(old, new)
    uncompared = [*_undated(edition), *was.uncompared, *now.uncompared, *unplayed, *unrendered]
    uncompared += rosters.uncompared
    # A part is not listed again for errors that are already reported in more detail.
    reported = {fault for item in uncompared for fault in item.faults}
    uncompared += [item for item in failed_parts if not reported.issuperset(item.faults)]
    return Errata(
        game=new,
        since=legible(edition.name),
        old_edition=old.manifest.edition,
        values=values,
        amendments={key: _placed(found, aliases) for key, found in amendments.items()},
        renumbered=texts.renumbered(),
        cards_with_old_numbers=texts.cards_with_old_numbers(),
        fighters=[
            replace(each, faults=[*map(aliases.fault, each.faults)])
            for each in _placed(rosters.affected, aliases)
        ],
        parts=parts,
        files=compare_presentation_files(old, new),
        uncompared=[
            replace(each, faults=[*map(aliases.fault, each.faults)]) for each in uncompared
        ],
    )


def _placed[Placed: (Amendment, Affected)](
    found: Iterable[Placed], aliases: Aliases
) -> list[Placed]:
    return [replace(each, where=aliases.place(each.where)) for each in found]


def _undated(edition: Edition) -> list[Uncompared]:
    problem = f"is not in {edition.name}, so both editions extend it as it is today"
    return [
        Uncompared(
            Subject.PARENT,
            legible(folder.name),
            [Fault(Location.of(get_manifest_path(folder)), problem)],
        )
        for folder in edition.undated
    ]


def _after(number: str) -> str:
    chapter, _, rule = number.partition(".")
    return f"{chapter}.{int(rule) + 1}"


def _range(first: str, last: str) -> str:
    return first if first == last else f"{first}–{last}"
