"""Our Markdown: CommonMark with tables, `::: name` blocks and `{.class}`, and with no raw HTML."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.attrs import attrs_plugin
from mdit_py_plugins.container import container_plugin

from ....faults import suggest
from .emphasis import notation_plugin
from .headings import heading_ids_plugin
from .lists import list_markers_plugin
from .literals import literals_plugin
from .tables import table_checks_plugin
from .truncation import SPAN_ATTRIBUTES, truncation_checks_plugin

BLOCKS = ("rule", "wide", "keep", "tip", "panel", "optional", "steps")
QUOTES = "“”‘’"
BLOCK_OPEN, BLOCK_CLOSE = "container_block_open", "container_block_close"
ICON = "icon"
"""The type of the token that `:name:` makes. Its content is the name."""

_ICON = re.compile(r"(?<![^\W\d_]):([^\W\d_][\w-]*):(?![^\W\d_])")


@cache
def parser(quotes: Sequence[str] = QUOTES) -> MarkdownIt:
    return (
        MarkdownIt("commonmark", {"html": False, "typographer": True, "quotes": quotes})
        .enable(["table", "smartquotes"])
        # Indented Jinja would otherwise turn into code.
        .disable("code")
        .use(attrs_plugin, spans=True, allowed=SPAN_ATTRIBUTES)
        .use(container_plugin, "block", validate=lambda info, _: bool(info.strip()))
        .use(lambda markdown: markdown.core.ruler.after("inline", "meant", _unwrap_meant))
        .use(lambda markdown: markdown.core.ruler.after("block", "titles", _add_title_paragraphs))
        .use(_icons)
        .use(notation_plugin)
        .use(list_markers_plugin)
        .use(heading_ids_plugin)
        .use(literals_plugin)
        .use(table_checks_plugin)
        .use(truncation_checks_plugin)
    )


@cache
def cell_parser(quotes: Sequence[str] = QUOTES) -> MarkdownIt:
    """For text from a spreadsheet, which has emphasis and icons, and keeps its line breaks."""
    return (
        MarkdownIt("zero", {"typographer": True, "breaks": True, "quotes": quotes})
        .enable(["emphasis", "escape", "newline", "smartquotes"])
        .use(_icons)
        .use(notation_plugin)
    )


def _icons(markdown: MarkdownIt) -> None:
    def icon(state: StateInline, silent: bool) -> bool:
        if found := _ICON.match(state.src, state.pos, state.posMax):
            if not silent:
                state.push(ICON, "img", 0).content = found[1]
            state.pos = found.end()
        return bool(found)

    markdown.inline.ruler.push(ICON, icon)


def _add_title_paragraphs(state: StateCore) -> None:
    """Add an empty paragraph to a titled block that has no text to put its title in front of."""
    for index in reversed(range(len(state.tokens))):
        block = state.tokens[index]
        if block.type != BLOCK_OPEN or not (words := block.info.split())[1:] or words[0] == "rule":
            continue
        if not any(token.type == "inline" for token in inside(state.tokens, index)):
            level = block.level + 1
            state.tokens[index + 1 : index + 1] = [
                Token("paragraph_open", "p", 1, map=block.map, level=level, block=True),
                Token("inline", "", 0, map=block.map, level=level + 1, children=[]),
                Token("paragraph_close", "p", -1, level=level, block=True),
            ]


def _unwrap_meant(state: StateCore) -> None:
    """`[2]{.meant}` speaks only to the checks, so it leaves nothing but its text."""
    for inline in state.tokens:
        kept, dropping = [], []
        for child in inline.children or ():
            if child.type == "span_open":
                dropping.append(child.attrs == {"class": "meant"})
            if child.type not in ("span_open", "span_close") or not dropping[-1]:
                kept.append(child)
            if child.type == "span_close":
                dropping.pop()
        if inline.children:
            inline.children = kept


def block_flaws(
    tokens: Sequence[Token], lines: Sequence[str], words: Callable[[str], str]
) -> Iterator[tuple[int, str]]:
    """Each `:::` that is amiss, with the index of its line. Markdown itself forgives them all."""
    for index, token in enumerate(tokens):
        if token.type == BLOCK_OPEN and token.map:
            start, end = token.map
            kind = words(token.info).split()[0]
            inner = (t for t in inside(tokens, index) if t.type == BLOCK_OPEN)
            if kind not in BLOCKS:
                yield start, f'there is no block "{kind}"{suggest(kind, BLOCKS)}'
            elif any(len(each.markup) >= len(token.markup) for each in inner):
                yield start, "this is still open at the next block: close it, or use :::: to nest"
            elif end >= len(lines) or lines[end].strip(" \t>") != token.markup:
                yield start, f"this is still open at the end: close it with {token.markup}"
        elif token.type == "inline" and token.map:
            for at, line in enumerate(token.content.split("\n"), token.map[0]):
                if re.fullmatch(":{3,}", line.strip()):
                    yield at, f"this {line.strip()} closes no block"


def inside(tokens: Sequence[Token], index: int) -> Sequence[Token]:
    """The tokens between an opening one and its close."""
    level = tokens[index].level
    end = next(at for at in range(index + 1, len(tokens)) if tokens[at].level == level)
    return tokens[index + 1 : end]
