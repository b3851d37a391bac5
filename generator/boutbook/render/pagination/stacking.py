"""Setting a table that is too wide for its page as a list, with each row's cells labelled."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from markupsafe import Markup, escape

from .columns import Block

_TABLE = re.compile(r"<table\b(?:(?!<table\b).)*?</table>", re.DOTALL)
_HEAD = re.compile(r"<thead\b.*?</thead>", re.DOTALL)
_ROW = re.compile(r"<tr\b.*?</tr>", re.DOTALL)
_CELL = re.compile(r"<t[dh]\b([^>]*)>(.*?)</t[dh]>", re.DOTALL)
_SLACK = 0.3


def stack_wide_tables(
    blocks: Sequence[Block], width: float, measure: Callable[[Sequence[Block]], list[float]]
) -> list[Block]:
    """`measure` lays some blocks out, and gives what their `data-measure` attributes ask for."""
    probes = [
        replace(block, markup=Markup(_TABLE.sub(_probed, block.markup)))
        for block in blocks
        if _TABLE.search(block.markup)
    ]
    widths = iter(measure(probes) if probes else ())

    def fitted(table: re.Match[str]) -> str:
        return _stacked(table[0]) if next(widths, 0) > width + _SLACK else table[0]

    return [replace(block, markup=Markup(_TABLE.sub(fitted, block.markup))) for block in blocks]


def _probed(table: re.Match[str]) -> str:
    return table[0].replace("<table", '<table data-measure="width"', 1)


def _stacked(table: str) -> str:
    """The table, marked for the styles. A screen reader takes each row for a paragraph."""
    head = _HEAD.search(table)
    headings: dict[int, str] = {}
    for cell, columns in _cells(head[0] if head else ""):
        for column in columns:
            headings[column] = f"{headings.get(column, '')} {Markup(cell[2]).striptags()}".strip()

    body, last = _HEAD.sub("", table), -1
    marked, done = "", 0
    for cell, columns in _cells(body):
        heading = headings.get(columns[0], "")
        # Cells that share a heading are labelled once.
        repeats = last < columns[0] and headings.get(last) == heading
        if heading and columns[0] and not repeats and cell[2].strip():
            marked += f'{body[done : cell.start(1)]} data-heading="{escape(heading)}"'
            done = cell.start(1)
        last = columns[0]
    # WeasyPrint wraps a cell's words too soon if a space ends them.
    marked = re.sub(r"\s+(?=</t[dh]>)", "", marked + body[done:])
    marked = re.sub(r"<tr\b", '<tr role="paragraph"', marked)
    opening = f'<table role="presentation" data-stacked="{escape(headings.get(0, ""))}"'
    return marked.replace("<table", opening, 1)


def _cells(markup: str) -> Iterator[tuple[re.Match[str], range]]:
    """Each cell, with the columns that it spans."""
    taken: set[tuple[int, int]] = set()
    for number, row in enumerate(_ROW.finditer(markup)):
        column = 0
        for cell in _CELL.finditer(markup, *row.span()):
            while (number, column) in taken:
                column += 1
            columns = range(column, column + _span(cell, "colspan"))
            taken |= {
                (number + down, at) for down in range(_span(cell, "rowspan")) for at in columns
            }
            yield cell, columns


def _span(cell: re.Match[str], name: str) -> int:
    found = re.search(rf'\b{name}="([1-9]\d?)"', cell[1])
    return int(found[1]) if found else 1
