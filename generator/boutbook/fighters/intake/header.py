"""Finding a table's header, and the field that each of its columns holds."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ...faults import Fault, listed, nearest, shortened
from ...load.game import Game
from ...load.versions import refuse_newer, stamped
from ..meaning import as_whole
from ..schema import Kind, noun_of
from ..spelling import Spelling, folded
from .column_map import ColumnMap
from .grid import MAX_COLUMNS, Row, Sheet, letter
from .headings import Headings, Place, find_misspelled

TOP_ROWS = 50
"""How many filled rows the header is looked for in."""


@dataclass(frozen=True, slots=True)
class Header:
    sheet: Sheet
    row: Row
    places: Mapping[Place, Sequence[int]]
    """The columns of each field that has any."""
    skipped: frozenset[int]
    """The columns that the map says to skip."""
    missing: Sequence[Place]
    """The required fields that have no column."""

    @property
    def body(self) -> list[Row]:
        """The rows below, except where two tables were joined and the header comes again."""
        below = (row for row in self.sheet.rows if row.number > self.row.number)
        return [row for row in below if row.cells != self.row.cells]

    @property
    def name_column(self) -> int | None:
        return next((ns[0] for place, ns in self.places.items() if place.path == ("name",)), None)

    def require_readable(self) -> None:
        """A table gives its version in a cell of its header, or of a sheet's first row."""
        for row in (self.sheet.rows[0], self.row):
            for column, text in row.cells.items():
                refuse_newer(stamped(text), self.sheet.at(row, column))

    def faults(self, game: Game) -> Iterator[Fault]:
        """What stops the rows from being read."""
        for place, columns in self.places.items():
            spellings = {folded(self.row.cells.get(n, letter(n))) for n in columns}
            if len(columns) > (len(spellings) if place.spec.kind is Kind.LIST else 1):
                problem = f"{place.label} has {len(columns)} columns: rename or delete all but one"
                yield Fault(self.sheet.at(self.row, *columns), problem)
        yield from () if self.missing else self._check_spelling(game)
        if self.missing:
            labels = listed((place.label for place in self.missing), "or")
            yield Fault(self.sheet.at(self.row), f"no column is headed {labels}")

    def _check_spelling(self, game: Game) -> Iterator[Fault]:
        """Skipping a column with a misspelled heading would give every fighter the default."""
        known = self.skipped.union(*self.places.values())
        free = [place.label for place in game.once(Headings).places if place not in self.places]
        for column, heading in self.row.cells.items():
            label = None if column in known else find_misspelled(heading, free)
            if label and any(column in row.cells for row in self.body):
                problem = f'the heading "{shortened(heading)}" is no field: did you mean "{label}"?'
                yield Fault(self.sheet.at(self.row, column), problem)

    def check_rows_above(self, game: Game) -> Iterator[Fault]:
        """Report each wide row above the header. It is an error if it holds a fighter."""
        for row in self.sheet.rows[: self.sheet.rows.index(self.row)]:
            if len(row.cells) <= max(1, len(self.row.cells) / 2):
                continue
            if self._is_fighter(game, row):
                problem = f"this {noun_of(game)} is above the header, in row {self.row.number}"
                yield Fault(self.sheet.at(row), f"{problem}: move the header to the top")
            else:
                problem = f"skipped this row, because the header is below it, in {self.row.number}"
                yield Fault(self.sheet.at(row), problem, warning=True)

    def _is_fighter(self, game: Game, row: Row) -> bool:
        """Return whether `row` has a name, and only valid numbers and choices."""
        validity = []
        for place, columns in self.places.items():
            for text in filter(None, map(row.get_value, columns)):
                spec = place.spec
                if spec.kind is Kind.CHOICE:
                    validity.append(bool(game.once(Spelling).choice(spec, text)))
                elif spec.kind is Kind.NUMBER:
                    number = as_whole(text)
                    validity.append(isinstance(number, int) and number <= (spec.max or number))
        return self.name_column in row.cells and bool(validity) and all(validity)

    def notices(self, game: Game) -> Iterator[Fault]:
        """The columns that are skipped, in case they were meant to be read."""
        known = self.skipped.union(*self.places.values())
        filled = {n for row in self.body for n in row.cells if n < self.row.width}
        free = [place.label for place in game.once(Headings).places if place not in self.places]
        headed = {n for n, heading in self.row.cells.items() if not stamped(heading)}
        if unknown := [self._named(n, free) for n in sorted((filled | headed) - known)]:
            problem = f"skipped the unknown column{'s' * (len(unknown) > 1)} {listed(unknown)}"
            yield Fault(self.sheet.at(self.row), problem, warning=True)

    def _named(self, column: int, labels: Sequence[str]) -> str:
        if not (heading := self.row.cells.get(column)):
            return f"{letter(column)} (no heading)"
        meant = nearest(heading, labels)
        hint = f' (did you mean "{meant}"?)' if meant else ""
        return f'{letter(column)} "{shortened(heading)}"{hint}'


def find_header(game: Game, sheet: Sheet, columns: ColumnMap) -> Header:
    """The top row that names the most fields or, among equals, the first wide one."""
    top = sheet.rows[:TOP_ROWS]
    widest = max(len(row.cells) for row in top)

    def merit(header: Header) -> tuple[int, bool]:
        found, width = len(header.places), len(header.row.cells)
        above = (len(row.cells) for row in top if row.number < header.row.number)
        # One telling word in a title, or among the answers, does not make a header.
        if found == 1 and (header.missing or 1 < width <= max(above, default=0)):
            found = 0
        return found, width > widest / 2

    return max((_as_header(game, sheet, row, columns) for row in top), key=merit)


def _as_header(game: Game, sheet: Sheet, row: Row, columns: ColumnMap) -> Header:
    headings = game.once(Headings)
    places: dict[Place, list[int]] = {}
    skipped = set()
    # The map may know a column by its letter, though it has no heading.
    cells = {**dict.fromkeys(range(min(row.width, MAX_COLUMNS)), ""), **row.cells}
    for column, heading in sorted(cells.items(), key=lambda cell: _last_number(cell[1])):
        keys = (folded(f"column {letter(column)}"), folded(heading)) if columns else ()
        said = [columns[key] for key in keys if key in columns]
        if place := said[0] if said else headings.place(heading):
            places.setdefault(place, []).append(column)
        elif said:
            skipped.add(column)
    missing = [place for place in headings.places if place.required and place not in places]
    return Header(sheet, row, places, frozenset(skipped), missing)


def _last_number(heading: str) -> int:
    """The numbered columns of a list are read in the order of their numbers."""
    numbers = re.findall(r"\d{1,3}", heading[-20:])
    return int(numbers[-1]) if numbers else 0
