"""A markdown-it plugin for `## Heading {#id}`."""

import re
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore

HEADING_ID = re.compile(r"\{(?<![\\\]]\{):? *#(?P<id>[^\s{}]++)[^{}\n]*\}(?=[ \t#]*$)", re.M)
"""Matches the attribute list that ends a heading. Only its id is used."""

_CLOSING_SEQUENCE = re.compile(r"(?<=\s)#++$")


def heading_ids_plugin(markdown: MarkdownIt) -> None:
    """Store each heading's id in its opening token's `meta`.

    It is not an attribute, because text such as a card's may be printed more than once.
    """
    markdown.core.ruler.after("block", "heading_ids", _extract_ids)


def _extract_ids(state: StateCore) -> None:
    lines = state.src.split("\n")
    for opening, inline in pairwise(state.tokens):
        if opening.type != "heading_open" or not opening.map:
            continue
        found = HEADING_ID.search(inline.content)
        if found and found.end() == len(inline.content):
            opening.meta["id"] = found["id"]
            title = inline.content[: found.start()].rstrip()
            inline.content = _CLOSING_SEQUENCE.sub("", title).rstrip()
        elif opening.markup.startswith("##") and lines[opening.map[0]].rstrip().endswith(" #"):
            # CommonMark reads the number sign of `## Player #` as a closing sequence.
            inline.content += " #"
