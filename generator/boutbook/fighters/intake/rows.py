"""One row of a table as a fighter's document, and its faults in an organiser's words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ...faults import Cell, ContentError, Fault, Location, listed, shortened
from ...load.document import Document, KeyPath, Origin, dotted
from ...load.game import Game
from ..free_lists import is_placeholder
from ..meaning import as_flag, items
from ..schema import Field, Kind, read_schema
from ..spelling import Spelling
from .cell_errors import ESCAPE_ADVICE
from .entry import Entry
from .grid import Row
from .header import Header
from .headings import Headings, Place


@dataclass(frozen=True, slots=True)
class RowEntry(Entry):
    labels: Mapping[str, str] = field(default_factory=dict)
    """What to call each dotted key."""
    pools: Mapping[Location, set[Location]] = field(default_factory=dict)
    """The cells that each pool sums."""

    def reworded(self, faults: Sequence[Fault]) -> list[Fault]:
        """One slip makes one message, though it leave many cells empty or upset a total too."""
        empty = [fault for fault in faults if fault.message.endswith(" is missing")]
        told = [self._labelled(fault) for fault in faults if fault not in empty]
        for total in [fault for fault in told if fault.where in self.pools and not fault.warning]:
            cells = self.pools[total.where] - {total.where}
            if cause := next((f for f in told if f.where in cells and not f.warning), None):
                both = replace(cause, message=f"{cause.message}. {total.message}")
                told = [both if fault is cause else fault for fault in told if fault is not total]
        if empty:
            labels = listed(self._labelled(f).message.removesuffix(" is missing") for f in empty)
            advice = "are empty: fill them in" if empty[1:] else "is empty: fill it in"
            told.append(Fault(empty[0].where, f"{labels} {advice}"))
        return told

    def _labelled(self, fault: Fault) -> Fault:
        key, _, rest = fault.message.partition(" ")
        label = self.labels.get(key.partition("[")[0])
        rest = rest.replace("must be true or false", "must be yes or no")
        return replace(fault, message=f"{label} {rest}") if label else fault


def read_row(game: Game, header: Header, row: Row) -> RowEntry | None:
    """A row's fighter, or None if nobody has filled the row in."""
    reader = _Reader(game, header, row)
    if row.width > header.row.width and max(row.cells) >= header.row.width:
        problem = "has more cells than the header: put quotes round any text that has a separator"
        raise ContentError(Fault(reader.at(), f"{problem} in it, or head the last column"))
    reader.check_cells()
    if all(
        place.spec.kind is Kind.FLAG and as_flag(text) is False
        for place, texts in reader.typed.items()
        for text in texts.values()
    ):
        return None
    data = reader.record(game.once(read_schema).record, ())
    return RowEntry(Document(data, reader.origins), labels=reader.labels, pools=reader.pools)


class _Reader:
    def __init__(self, game: Game, header: Header, row: Row) -> None:
        self._spelling, self._header, self._row = game.once(Spelling), header, row
        self._places = {place.path: place for place in game.once(Headings).places}
        self.typed = {
            place: {column: text for column in columns if (text := self._get_text(place, column))}
            for place, columns in header.places.items()
        }
        names = self.typed.get(self._places["name",], {})
        self._who = shortened(" ".join(names[n] for n in names if n not in row.problems))
        self.origins: dict[KeyPath, Origin] = {(): Origin(self.at())}
        self.labels = {place.key: place.label for place in self._places.values()}
        self.pools: dict[Location, set[Location]] = {}

    def at(self, *columns: int) -> Cell:
        return replace(self._header.sheet.at(self._row, *columns), who=self._who or None)

    def _get_text(self, place: Place, column: int) -> str:
        """Return text as it is displayed, and a number or a tick by its value."""
        displayed = self._row.cells.get(column, "")
        if column not in self._row.numbers or place.spec.kind is Kind.TEXT:
            return displayed
        if place.spec.is_free_list or self._spelling.choice(place.spec, displayed):
            return displayed
        return self._row.get_value(column)

    def check_cells(self) -> None:
        """Raise for each cell whose value is missing or can't be displayed."""
        row, header = self._row, self._header
        if not (row.problems or row.format_problems or row.merged_widths):
            return
        kinds = {n: place.spec.kind for place, columns in header.places.items() for n in columns}
        problems = {n: text for n, text in row.problems.items() if n not in header.skipped}
        for column, text in row.format_problems.items():
            if kinds.get(column) in (Kind.TEXT, Kind.LIST):
                problems[column] = text
        problems |= header.sheet.check_merges(row, kinds)
        if problems:
            raise ContentError(*(Fault(self.at(n), problems[n]) for n in sorted(problems)))

    def record(self, record: Field, path: tuple[str, ...]) -> dict[str, Any]:
        data = {}
        for key, spec in record.fields.items():
            inner = (*path, key)
            if spec.kind is not Kind.RECORD:
                if (value := self._value(self._places[inner])) is not None:
                    data[key] = value
            elif not spec.optional or self._is_answered(spec, inner):
                data[key] = self.record(spec, inner)
        for name, pool in record.pools.items():
            members = [self._places[*path, key] for key in pool.fields]
            where = self.at(*(n for place in members for n in self._header.places.get(place, ())))
            self.origins.setdefault((*path, name), Origin(where))
            self.pools[where] = {self.origins[place.path].where for place in members}
            words = " ".join((*path, name)).replace("_", " ")
            self.labels.setdefault(dotted((*path, name)), words.capitalize())
        return data

    def _is_answered(self, record: Field, path: tuple[str, ...]) -> bool:
        """Return whether any cell of the optional `record` has more than a placeholder."""
        cells = [
            (place, column, text)
            for place, texts in self.typed.items()
            if place.path[: len(path)] == path
            for column, text in texts.items()
        ]
        if any(
            not is_placeholder(text)
            or column in self._row.escaped
            or self._spelling.choice(place.spec, text)
            for place, column, text in cells
        ):
            return True
        # "None" could be a name only if the record would be complete with it.
        words = {
            place.path[-1]: (place, column, text)
            for place, column, text in cells
            if place.spec.kind is Kind.TEXT and text.isalpha() and text.istitle()
        }
        required = {key for key, spec in record.fields.items() if not spec.optional}
        if words and all(key in words or record.fields[key].kind is Kind.FLAG for key in required):
            place, column, text = next(iter(words.values()))
            problem = f'{place.label} is "{text}", which could be text or mean that there is none'
            advice = f"leave it blank or, if it is text, {ESCAPE_ADVICE}"
            raise ContentError(Fault(self.at(column), f"{problem}: {advice}"))
        return False

    def _value(self, place: Place) -> object:
        spec, texts = place.spec, self.typed.get(place, {})
        self.origins[place.path] = Origin(self.at(*self._header.places.get(place, ())))
        if spec.kind is Kind.LIST and (texts or not (spec.optional or spec.min)):
            found = [(n, item) for n in texts for item in items(self._spelling, spec, texts[n])]
            for index, (column, _) in enumerate(found):
                self.origins[*place.path, index] = Origin(self.at(column))
            return [item for _, item in found]
        unticked = spec.kind is Kind.FLAG and not spec.optional
        return next(iter(texts.values()), False if unticked else None)
