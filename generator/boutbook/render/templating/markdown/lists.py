"""A markdown-it plugin that prints a list's markers as they were typed, where they carry meaning.

An item gets `data-marker`, and in an ordered list `data-number`, which the stylesheets print. A
list numbered 1, 2, 3 gets neither, so that a game's `list-style-type` applies to it.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import getLine
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

_ORDERED_MARKER = re.compile(r"\d{1,9}[.)][ \t]+\S")
_NUMBER = re.compile(r"[dD]?\d|[½\ufdd0]")
_FOOTNOTE_MARK = re.compile(r"[^\s*]\*(?![\w*(\ufdd0])")
_SENTENCE_ENDS = (".", ":", "!", "?", "*", "_")
"""With the end of emphasis, because a bold line is often a list's title."""
_DIGIT_WIDTH, _DELIMITER_WIDTH = 0.6, 0.7
"""In em."""


@dataclass(slots=True)
class _List:
    start_index: int
    """The index of its opening token."""
    follows_footnote_mark: bool
    items: list[Token] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)
    """The source of each item's first paragraph."""
    end_index: int = 0


def list_markers_plugin(markdown: MarkdownIt) -> None:
    markdown.block.ruler.after("list", "list_start", _interrupts_paragraph, {"alt": ["paragraph"]})
    markdown.core.ruler.after("inline", "list_markers", _set_markers)


def _interrupts_paragraph(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
    """Let a list that starts at any number end a paragraph. CommonMark allows only 1.

    A wrapped sentence can put a number at the start of a line, so the list must follow a colon or
    have a second item on its next line.
    """
    if not silent or not _ORDERED_MARKER.match(getLine(state, line)):
        return False
    return getLine(state, line - 1).rstrip("*_ \t").endswith(":") or (
        line + 1 < end_line
        and state.sCount[line + 1] == state.sCount[line]
        and bool(_ORDERED_MARKER.match(getLine(state, line + 1)))
    )


def _set_markers(state: StateCore) -> None:
    tokens = state.tokens
    for each in _find_lists(tokens):
        if tokens[each.start_index].type == "ordered_list_open":
            _set_numbers(tokens[each.start_index], each.items)
        elif _has_significant_bullets(tokens, each):
            for item in each.items:
                item.attrSet("data-marker", item.markup)


def _find_lists(tokens: Sequence[Token]) -> list[_List]:
    lists: list[_List] = []
    stack: list[_List] = []
    has_footnote_mark = False
    for index, token in enumerate(tokens):
        match token.type:
            case "ordered_list_open" | "bullet_list_open":
                stack.append(_List(index, has_footnote_mark))
            case "ordered_list_close" | "bullet_list_close":
                stack[-1].end_index = index
                lists.append(stack.pop())
            case "list_item_open":
                is_empty = tokens[index + 1].type == "list_item_close"
                stack[-1].items.append(token)
                stack[-1].texts.append("" if is_empty else tokens[index + 2].content or " ")
            case "inline" if "*" in token.content:
                has_footnote_mark |= any(
                    child.type == "text" and _FOOTNOTE_MARK.search(child.content)
                    for child in token.children or ()
                )
    return lists


def _set_numbers(opening: Token, items: Sequence[Token]) -> None:
    numbers = [item.info for item in items]
    first, *rest = numbers
    if set(rest) == {first} or (len(rest) > 1 and set(rest) == {"1"}):
        numbers = [str(int(first) + index).zfill(len(first)) for index in range(len(items))]
    if opening.markup == "." and numbers == [str(index + 1) for index in range(len(items))]:
        return
    for item, number in zip(items, numbers, strict=True):
        item.attrSet("data-number", number)
        item.attrSet("data-marker", number + item.markup)
    if (digit_count := max(map(len, numbers))) > 1:
        indent = digit_count * _DIGIT_WIDTH + _DELIMITER_WIDTH
        opening.attrSet("style", f"padding-left: {indent:.1f}em")


def _has_significant_bullets(tokens: Sequence[Token], bullets: _List) -> bool:
    """Whether the bullets may be signs, operators or a footnote's mark, as in `+ 2 to hit`."""
    opening, is_single = tokens[bullets.start_index], len(bullets.items) == 1
    if is_single and not bullets.texts[0]:
        return True
    if is_single and opening.markup == "*" and bullets.follows_footnote_mark and not opening.level:
        return True
    if not any(map(_NUMBER.match, bullets.texts)):
        return False
    previous = tokens[max(bullets.start_index - 2, 0) : bullets.start_index]
    neighbours = [*previous[-1:], *tokens[bullets.end_index + 1 : bullets.end_index + 2]]
    if any(each.markup == "+" and each.level == opening.level for each in (opening, *neighbours)):
        return True
    return is_single and _continues_sentence(previous, opening)


def _continues_sentence(previous: Sequence[Token], opening: Token) -> bool:
    """Whether a top-level list starts on the line after an unfinished sentence."""
    if opening.level or [token.type for token in previous] != ["inline", "paragraph_close"]:
        return False
    inline = previous[0]
    is_adjacent = bool(inline.map and opening.map and inline.map[1] == opening.map[0])
    return is_adjacent and not inline.content.endswith(_SENTENCE_ENDS)
