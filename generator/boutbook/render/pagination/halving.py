"""Cutting a block that is taller than a page in two, between its rows or paragraphs."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from .columns import Block

_TAG = re.compile(r"<(/?)(aside|div|table|thead|tbody|tr|ul|ol|li|p|h[1-6])\b[^>]*>")
_PARTS = {"aside", "div", "table", "tbody", "ul"}
"""These may be cut between their children. A numbered list would start again from 1."""
_HEAD = re.compile(r'<thead\b|<p [^>]*class="head"')
_HEADING = re.compile(r"h\d")
_ID = re.compile(r' id="[^"]*"')


class _Open(NamedTuple):
    name: str
    start: int
    again: str
    """What opens it in the second half: its tag, and a table's or an example's head."""


def halved(block: Block) -> list[Block]:
    """Two blocks, parted between groups of rows if there are any; or one, if it can't be cut."""
    markup = str(block.markup)
    if not (cuts := list(_cuts(markup))):
        return [block]
    cuts = [cut for cut in cuts if markup.startswith("<tbody", cut[0])] or cuts
    at, around = cuts[len(cuts) // 2]
    first = markup[:at] + "".join(f"</{each.name}>" for each in reversed(around))
    second = "".join(each.again for each in around) + markup[at:]
    return [
        replace(block, markup=Markup(first), floats=False),
        Block(Markup(second), block.wide, continues=True, gap=0),
    ]


def _cuts(markup: str) -> Iterator[tuple[int, list[_Open]]]:
    """Each place where it can be cut, with the elements that are open there."""
    around: list[_Open] = []
    follows_content = False
    for tag in _TAG.finditer(markup):
        if not tag[1]:
            spanned = tag[2] == "tr" and "rowspan" in markup and "data-stacked" not in markup
            if follows_content and not spanned and all(each.name in _PARTS for each in around):
                yield tag.start(), list(around)
            around.append(_Open(tag[2], tag.start(), _ID.sub("", tag[0])))
            follows_content = False
        elif around:
            closed = around.pop()
            is_head = _HEAD.match(closed.again)
            follows_content = not is_head and not _HEADING.match(closed.name)
            if is_head and around:
                head = markup[closed.start : tag.end()]
                around[-1] = around[-1]._replace(again=around[-1].again + head)
