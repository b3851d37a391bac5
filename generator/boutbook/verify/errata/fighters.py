"""What a new edition does to the fighters that players already have on paper."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from ...faults import ContentError, Fault, Faults, Location
from ...fighters.fighter import Fighter, make_fighter
from ...fighters.roster import check_fighters, ready_made, roster_files
from ...load.document import dotted, leaves
from ...load.game import Game
from ...render.fighter_view import fighter_view
from ...render.paper import Paper
from ...render.sheets.pages import sheet_drawer
from ...render.studio import page_studio
from ..values import Change
from .amendments import Subject, Uncompared, how_of
from .lines import Line, lines_of
from .naming import Named, named


class Fate(StrEnum):
    ILLEGAL = "illegal"
    CHANGED = "changed"
    """Its stats or derived values have."""
    REPRINT = "reprint"
    """It is the same, but its sheet says something else: a move's damage, perhaps."""
    ADDED = "added"
    REMOVED = "removed"


@dataclass(frozen=True, slots=True)
class Affected:
    name: str
    id: str | None
    fate: Fate
    where: Location
    portrait: str | None
    faults: Sequence[Fault] = ()
    """Why it is now illegal."""
    changes: Sequence[Named] = ()
    """For an illegal one, how the new edition's roster mends it."""

    def to_json(self) -> dict[str, object]:
        who = {"name": self.name, "id": self.id, "how": self.fate.value, "where": str(self.where)}
        changes = [
            {"key": c.change.key, "labels": c.labels, "old": c.change.old, "new": c.change.new}
            for c in self.changes
        ]
        return who | {"errors": [fault.to_json() for fault in self.faults], "changes": changes}


@dataclass(frozen=True, slots=True)
class FighterFiles:
    """Players' own fighters, and how to read them."""

    names: Sequence[str | Path] = ()
    columns: Path | None = None
    house_ruled: bool = False


class Rosters:
    """Both editions' ready-made fighters, and any from files."""

    def __init__(self, old: Game, new: Game, files: FighterFiles) -> None:
        self._old, self._new = old, new
        self.uncompared: list[Uncompared] = []
        self.old = dict(self._legal(old))
        self.new = dict(self._legal(new))
        self.affected = [*self._ready_made(), *self._from_files(files)]
        self.affected.sort(key=lambda each: list(Fate).index(each.fate))

    def _legal(self, game: Game) -> Iterator[tuple[str, Fighter]]:
        for name in game.once(roster_files):
            try:
                yield name, ready_made(game, name)
            except ContentError as error:
                known = self.old.get(name) if game is self._new else None
                called = known.name if known else name
                self.uncompared.append(Uncompared(Subject.FIGHTER, called, error.faults))

    def _ready_made(self) -> Iterator[Affected]:
        for name, fighter in self.old.items():
            gone = name not in self._new.once(roster_files)
            yield from self._judged(fighter, self.new.get(name), gone=gone)
        for name, fighter in self.new.items():
            if name not in self._old.once(roster_files):
                yield self._affected(fighter, Fate.ADDED)

    def _from_files(self, files: FighterFiles) -> Iterator[Affected]:
        for file in dict.fromkeys(files.names):
            legal, faults = check_fighters(
                self._old, [file], columns=files.columns, house_ruled=files.house_ruled
            )
            if faults.errors:
                self.uncompared.append(Uncompared(Subject.FIGHTER, Path(file).name, faults.errors))
            for fighter in legal:
                if fighter.id is None:
                    yield from self._judged(fighter, None)

    def _judged(
        self, was: Fighter, successor: Fighter | None, *, gone: bool = False
    ) -> Iterator[Affected]:
        try:
            same = make_fighter(self._new, was.document, was.id, house_ruled=bool(was.house_rules))
        except ContentError as error:
            faults = Faults(error.faults).errors
            self._no_longer_in_doubt(was, faults)
            mended = self._changes(was, successor) if successor else ()
            yield self._affected(was, Fate.ILLEGAL, faults, mended)
            return
        now = successor or same
        changes = self._changes(was, now)
        if gone or changes:
            yield self._affected(was, Fate.REMOVED if gone else Fate.CHANGED, changes=changes)
        elif self._sheets_differ(was, now):
            yield self._affected(was, Fate.REPRINT)

    def _no_longer_in_doubt(self, fighter: Fighter, faults: Sequence[Fault]) -> None:
        """The new roster's copy of an illegal fighter is illegal too, which needs no repeating."""
        told = (Subject.FIGHTER, fighter.name, {fault.message for fault in faults})
        self.uncompared = [
            each
            for each in self.uncompared
            if (each.subject, each.name, {f.message for f in Faults(each.faults).errors}) != told
        ]

    def _changes(self, was: Fighter, now: Fighter) -> list[Named]:
        old, new = _values(was), _values(now)
        where = now.document.where()
        return [
            named(Change(key, how_of(before, after), where, before, after), self._old, self._new)
            for key in old | new
            if (before := old.get(key)) != (after := new.get(key))
        ]

    def _sheets_differ(self, was: Fighter, now: Fighter) -> bool:
        try:
            return _sheet(self._old, was) != _sheet(self._new, now)
        except ContentError as error:
            self.uncompared.append(Uncompared(Subject.SHEET, was.name, error.faults))
            return False

    def _affected(
        self,
        fighter: Fighter,
        fate: Fate,
        faults: Sequence[Fault] = (),
        changes: Sequence[Named] = (),
    ) -> Affected:
        portrait = None
        with suppress(ContentError):
            portrait = fighter_view(self._new, fighter)["portrait"]
        where = fighter.document.where()
        return Affected(fighter.name, fighter.id, fate, where, portrait, faults, changes)


def _values(fighter: Fighter) -> dict[str, object]:
    """Its fields and derived values, but for rows copied from tables, which are only working."""
    return {
        dotted(path): value
        for path, value in leaves({**fighter.values, **fighter.derived})
        if not (isinstance(value, list) and any(isinstance(item, dict) for item in value))
    }


def _sheet(game: Game, fighter: Fighter) -> list[Line]:
    """Its words, but for the edition's name, which is no reason to print it again."""
    unnamed = {**game.once(page_studio).environment.names["game"], "edition": ""}
    return lines_of(sheet_drawer(game, Paper.A4, fighter)(game=unnamed), {})
