"""A markdown-it plugin that parses as text the lines that only resemble block syntax."""

import re

from markdown_it import MarkdownIt
from markdown_it.common.utils import normalizeReference
from markdown_it.rules_block import StateBlock, blockquote, reference
from markdown_it.rules_block.table import getLine

_LABELS_KEY = "boutbook_used_labels"
_DEFINITION = re.compile(r"\[(?P<label>(?:[^][\\]|\\.)+)\]:[ \t]*(?P<destination>\S*)")
_DESTINATION = re.compile(
    r"#(?!\d)|<>|<?(?:\w+://|mailto:|data:|\.{0,2}/\w|\S*\w\.[A-Za-z]{2,8}(?:[#?>]|$))"
)
_LABEL_USE = re.compile(r"\]\[([^][]+)\]|\[([^][]+)\]\[\]|!\[([^][]+)\](?![(\[])")
_COMPARISON = re.compile(r">(?:=|\d++(?![.)]\s))")


def literals_plugin(markdown: MarkdownIt) -> None:
    ruler = markdown.block.ruler
    ruler.at("reference", _parse_definition)
    interrupted_rules = ["paragraph", "reference", "blockquote", "list"]
    ruler.at("blockquote", _parse_blockquote, {"alt": interrupted_rules})


def _parse_definition(state: StateBlock, start_line: int, end_line: int, silent: bool) -> bool:
    """Accept a link reference definition only if it has a URL or a path, or a link uses it.

    A definition prints nothing, and `[Action]: Move` and `[^1]: Ibid.` are valid ones.
    """
    found = _DEFINITION.match(getLine(state, start_line))
    if not found or found["label"].startswith("^"):
        return False
    destination = found["destination"] or getLine(state, start_line + 1)
    if _DESTINATION.match(destination) or normalizeReference(found["label"]) in _get_labels(state):
        return reference(state, start_line, end_line, silent)
    return False


def _get_labels(state: StateBlock) -> set[str]:
    """Return the labels in `[text][label]`, `[label][]` and `![label]`."""
    if _LABELS_KEY not in state.env:
        uses = _LABEL_USE.findall(state.src)
        state.env[_LABELS_KEY] = {normalizeReference("".join(groups)) for groups in uses}
    labels: set[str] = state.env[_LABELS_KEY]
    return labels


def _parse_blockquote(state: StateBlock, start_line: int, end_line: int, silent: bool) -> bool:
    """Accept a block quote unless its marker is the operator of `>10` or `>= 5`."""
    position = state.bMarks[start_line] + state.tShift[start_line]
    if _COMPARISON.match(state.src, position):
        return False
    return blockquote(state, start_line, end_line, silent)
