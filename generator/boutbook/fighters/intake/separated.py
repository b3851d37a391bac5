"""CSV and its kin, whatever parts the cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice

from ...faults import Cell, ContentError, Fault, Location
from .files import SEPARATORS
from .grid import Sheet, filled_rows
from .header import TOP_ROWS

_SAMPLE = 100_000
_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
"""What a table that is copied from a chat or a README has above and below it."""


def read_separated(text: str, file: Location, headings: Callable[[Sheet], int]) -> Sheet:
    """Part the cells by whichever mark gives the most known `headings`, or the evenest rows."""
    where, text = Cell(file.file), _FENCE.sub("", text)

    def merit(separator: str) -> tuple[int, int]:
        rows: list[tuple[int, list[str]]] = []
        with suppress(ContentError):
            rows += islice(_rows(text[:_SAMPLE], separator, where), TOP_ROWS)
            if top := filled_rows(rows, where):
                found = headings(Sheet(where, top))
                widths = Counter(row.width for row in top)
                return found, max(count * (width - 1) for width, count in widths.items())
        return 0, len(rows[0][1]) - 1 if rows else 0

    rows = _rows(text, max(SEPARATORS, key=merit), where)
    return Sheet(where, filled_rows(rows, where, has_formulas=True))


def _rows(text: str, separator: str, where: Cell) -> Iterator[tuple[int, list[str]]]:
    """Rows are numbered as a spreadsheet would show them, so a cell of two lines counts once."""
    reader = csv.reader(io.StringIO(_requoted(text, separator)), delimiter=separator, strict=True)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if any(cells):
                yield number, cells
    except csv.Error as error:
        problem = 'a cell here opens a quote that is never closed, or is far too long: mend its "'
        raise ContentError(Fault(Cell(where.file, number + 1), problem)) from error


def _requoted(text: str, separator: str) -> str:
    """Mend quoting done by hand: spaces outside the quotes, and `"Big" Jim`, which keeps them."""
    within = rf"[^{separator}\n]"
    cell = rf'(?<!{within})[ \xa0]*+(?:("(?:[^"]++|"")*+")[ \xa0]*+(?!{within})|("{within}*+))'

    def mended(found: re.Match[str]) -> str:
        if found[1] or found[2].count('"') % 2:
            return found[1] or found[2]
        return '"' + found[2].replace('"', '""') + '"'

    return re.sub(cell, mended, text) if '"' in text else text
