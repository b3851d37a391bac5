"""Reading filled forms back as fighters."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...faults import ContentError, Fault, Faults, Location, listed
from ...file_names import legible
from ...load.document import Document, KeyPath, Origin
from ...load.game import Game
from ..form_names import NO, YES, FieldName, entries
from ..schema import Field, Kind, read_schema
from .form_answers import Answer, read_answers

type _Path = tuple[str, ...]
type _Sheet = dict[_Path, Answer]

_WHOLE = re.compile(r"[dD]?([-+]?[0-9]{1,18})(?:[.,]0*)?")
"""A whole number, which may be written as a die: 3, +3, 3.0, D12."""
_SIGNS = str.maketrans({"−": "-", "–": "-", " ": None})


@dataclass(frozen=True, slots=True)
class _Box(Location):
    page: int = 1
    title: str | None = None

    def __str__(self) -> str:
        return f"{self.file}, page {self.page}" + (f', "{self.title}"' if self.title else "")


def read_form(game: Game, raw: bytes, name: str) -> list[Document]:
    """A document for `make_fighter` from each sheet that has anything filled in."""
    where = Location(name)
    sheets = _sheets(game, read_answers(raw, where), where)
    filled = [sheet for sheet in sheets if any(answer.given for answer in sheet.values())]
    if not filled:
        raise ContentError(Fault(where, "has nothing filled in: was it saved after the typing?"))
    faults = Faults()
    documents = [_Reading(game, sheet, name, faults).document() for sheet in filled]
    faults.raise_any()
    return documents


def _sheets(game: Game, answers: Sequence[Answer], where: Location) -> list[_Sheet]:
    named = [(name, each) for each in answers if (name := FieldName.parse(each.name, where))]
    if not named:
        problem = (
            "has a form, but not one of Boutbook's: make one with `sheet --fillable`"
            if answers
            else "has no form fields: make it with `sheet --fillable`, and once it is filled in, "
            "save it. Printing to PDF flattens a form"
        )
        raise ContentError(Fault(where, problem))

    ours = {legible(folder.name) for folder in game.folders.chain}
    sheets: list[_Sheet] = []
    latest: dict[int, _Sheet] = {}
    for name, answer in named:
        if name.game not in ours:
            problem = f'page {answer.page} is a form for the game "{name.game}", not "{game.id}"'
            raise ContentError(Fault(where, problem))
        earlier = latest.get(name.sheet, {}).get(name.path)
        if earlier and answer.ticks and answer.ticks.isdisjoint(earlier.ticks):
            # These are more ticks for one choice, on the sheet's further page.
            earlier.given = list(dict.fromkeys(earlier.given + answer.given))
            continue
        # Forms that were filled in apart and then joined have the same names.
        if earlier or name.sheet not in latest:
            latest[name.sheet] = {}
            sheets.append(latest[name.sheet])
        latest[name.sheet][name.path] = answer
    return sheets


class _Reading:
    """One sheet, on its way to being a document. Judging its values is left to the schema."""

    def __init__(self, game: Game, sheet: _Sheet, file: str, faults: Faults) -> None:
        self._sheet, self._file, self._faults = sheet, file, faults
        self._record = game.once(read_schema).record
        self._titles = {entry.path: entry.label for entry in entries(self._record)}
        self._origins: dict[KeyPath, Origin] = {}
        self._unread = {path for path, answer in sheet.items() if answer.given}

    def document(self) -> Document:
        data = self._value(self._record, ())
        # The schema may have lost a field since the form was made. It will say so.
        for path in sorted(self._unread):
            data[".".join(path)] = self._sheet[path].given[0]
            self._origins[(".".join(path),)] = Origin(self._where(path))
        return Document(data, self._origins)

    def _value(self, field: Field, path: _Path) -> Any:
        """None if it was left blank."""
        self._origins[path] = Origin(self._where(path))
        inner = [each for each in self._sheet if each[: len(path)] == path]
        given = [each for each in inner if self._sheet[each].given]
        if field.kind in (Kind.RECORD, Kind.LIST) and field.optional and not given:
            return None
        if field.kind is Kind.RECORD:
            values = {key: self._value(each, (*path, key)) for key, each in field.fields.items()}
            return {key: value for key, value in values.items() if value is not None}
        if field.kind is Kind.LIST:
            items = sorted(given, key=lambda item: (len(item[-1]), item))
            for index, item in enumerate(items):
                self._origins[(*path, index)] = Origin(self._where(item))
            return [self._answer(field, item) for item in items]
        if path in given:
            return self._answer(field, path)
        # A flag's only tick says as much when it is left empty.
        ticks = self._sheet[path].ticks if path in inner and field.kind is Kind.FLAG else ()
        return NO in ticks if len(ticks) == 1 else None

    def _answer(self, field: Field, path: _Path) -> object:
        self._unread.discard(path)
        text, *others = self._sheet[path].given
        if others:
            self._faults.add(self._where(path), f"{listed([text, *others])} are ticked: keep one")
        if field.kind is Kind.NUMBER:
            whole = _WHOLE.fullmatch(unicodedata.normalize("NFKC", text).translate(_SIGNS))
            return int(whole[1]) if whole else text
        if field.kind is Kind.FLAG:
            return {YES: True, NO: False}.get(text.lower(), text)
        return text

    def _where(self, path: _Path) -> Location:
        answer = self._sheet.get(path) or next(iter(self._sheet.values()))
        title = self._titles.get(path)
        return _Box(self._file, page=answer.page, title=title)
