"""A markdown-it plugin that reports tables whose cells would be dropped or split wrongly."""

import re
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, table
from markdown_it.rules_block.table import escapedSplit, getLine
from markdown_it.rules_core import StateCore

from .errors import MarkdownError, get_errors

_CODE_SPAN = re.compile(r"(?<![`\\])(`++)(.+?)(?<!`)\1(?!`)")
_DELIMITER_ROW = re.compile(r"(?=.*\|)(?=.*--)[-:| \t]+")
_ESCAPE_HINT = 'write "\\|" for a "|" inside a cell'


def table_checks_plugin(markdown: MarkdownIt) -> None:
    markdown.block.ruler.at("table", _parse_table, {"alt": ["paragraph", "reference"]})
    markdown.core.ruler.after("block", "table_headers", _check_headers)


def _parse_table(state: StateBlock, start_line: int, end_line: int, silent: bool) -> bool:
    """Run markdown-it's table rule, which drops the cells beyond the header's, and check it."""
    if not table(state, start_line, end_line, silent):
        return False
    if not silent:
        column_count = len(_split_row(getLine(state, start_line)))
        for line in range(start_line, state.line):
            if message := _check_row(getLine(state, line), column_count):
                get_errors(state.env).append(MarkdownError(line, message))
    return True


def _check_row(row: str, column_count: int) -> str | None:
    cells = _split_row(row)
    if any(cell.strip() for cell in cells[column_count:]):
        return (
            f"table row has {len(cells)} cells, but the header has {column_count}: "
            f"add a column to the header, or {_ESCAPE_HINT}"
        )
    for span in _CODE_SPAN.finditer(row):
        if span[2] == span[2].strip() and len(escapedSplit(span[2])) > 1:
            return f'table row has an unescaped "|" in the code span {span[0]}: {_ESCAPE_HINT}'
    return None


def _check_headers(state: StateCore) -> None:
    """Report a table that was parsed as a paragraph because its first two rows differ."""
    for token in state.tokens:
        if token.type != "inline" or not token.map or "|" not in token.content:
            continue
        lines = token.content.split("\n")
        for index, (header, delimiters) in enumerate(pairwise(lines)):
            if "|" not in header or not _DELIMITER_ROW.fullmatch(delimiters):
                continue
            header_count, delimiter_count = len(_split_row(header)), len(_split_row(delimiters))
            if header_count != delimiter_count:
                message = (
                    f"table header has {header_count} cells, but the delimiter row has "
                    f"{delimiter_count}: give both the same number, or {_ESCAPE_HINT}"
                )
                get_errors(state.env).append(MarkdownError(token.map[0] + index, message))


def _split_row(row: str) -> list[str]:
    cells = escapedSplit(row.strip())
    return cells[cells[0] == "" : len(cells) - (cells[-1] == "")]
