"""Choosing where a chapter's columns and pages break.

WeasyPrint can balance columns itself, but it takes four times as long, and leaves a hole wherever
an example doesn't fit. Given the height of every block, this finds the breaks that leave least
white, and lets an example move across to stand beside its rule.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby

from markupsafe import Markup

from .design import STANDARD

PAGE_HEIGHT = STANDARD.room
"""In millimetres, as are all lengths here."""

# Each cost is the square of the white that would look as bad.
_FLOAT_PARTED_BY_A_PAGE = 70.0**2
_TOPIC_PARTED_BY_A_PAGE = 40.0**2
_FLOAT_MOVED = 12.0**2
_SHARE_OF_LAST_PAGE_WHITE = 0.2


@dataclass(frozen=True, slots=True)
class Block:
    """Markup that is never split."""

    markup: Markup
    wide: bool = False
    floats: bool = False
    """It shows the block before it, and may stand beside that instead of under it."""
    continues: bool = False
    """It is the rest of the block before it, and nothing may come between them."""
    starts_topic: bool = False
    leads: float = 0.0
    """For a heading, how much of the page below it must be filled with what it heads."""
    gap: float = 2.4
    """The least space above it, unless it heads a column."""
    height: float = 0.0
    order: int = 0
    """Its place in the text, which is where it is read out, wherever it stands."""


@dataclass(frozen=True, slots=True)
class Band:
    """A stretch of a page: one wide column, or two narrow ones."""

    columns: tuple[tuple[Block, ...], ...]
    height: float
    gap: float
    """The space above it, unless it heads the page."""
    awkwardness: float = 0.0
    spread: float = 4.5
    """The most that is added to a gap between blocks, to make the columns end level."""

    @property
    def white(self) -> float:
        return sum((self.height - height_of(column)) ** 2 for column in self.columns)


def paginate(blocks: Sequence[Block]) -> list[list[Band]] | None:
    """The bands of each page, or None if some block is taller than a page."""

    @cache
    def best_from(start: int) -> tuple[float, tuple[list[Band], ...]] | None:
        if start == len(blocks):
            return 0.0, ()
        options = []
        for end in range(start + 1, len(blocks) + 1):
            bands = _bands(blocks[start:end])
            spare = PAGE_HEIGHT - depth(bands)
            if spare < 0:
                break
            stranded = end < len(blocks) and strands_a_heading(blocks[start + 1 : end])
            if not stranded and (rest := best_from(end)):
                cost, page = _judge(bands, spare, blocks[end] if end < len(blocks) else None)
                options.append((cost + rest[0], (page, *rest[1])))
        return min(options, key=lambda option: option[0], default=None)

    # Working from the end keeps the recursion one deep, however long the chapter is.
    for start in reversed(range(len(blocks))):
        best_from(start)
    best = best_from(0)
    return list(best[1]) if best else None


def runs_of(blocks: Sequence[Block]) -> list[tuple[bool, list[Block]]]:
    """Each stretch of wide blocks or of narrow ones, and whether it is wide."""
    return [(wide, list(run)) for wide, run in groupby(blocks, lambda block: block.wide)]


def strands_a_heading(blocks: Sequence[Block]) -> bool:
    below = 0.0
    for block in reversed(blocks):
        if block.leads > below:
            return True
        below += block.height if block.wide else block.height / 2
    return False


def depth(bands: Sequence[Band]) -> float:
    """How far down a page these bands reach."""
    return sum(band.gap + band.height for band in bands) - bands[0].gap


def _judge(bands: list[Band], spare: float, following: Block | None) -> tuple[float, list[Band]]:
    """How bad a page looks, and its bands. Any page but the last is stretched towards its foot."""
    *upper, last = bands
    cost = sum(band.awkwardness for band in bands) + sum(band.white for band in upper)
    if following is None:
        return cost + last.white + _SHARE_OF_LAST_PAGE_WHITE * spare**2, bands

    foot = last.height + spare
    cost += replace(last, height=foot).white
    cost += _FLOAT_PARTED_BY_A_PAGE * following.floats
    cost += _TOPIC_PARTED_BY_A_PAGE * (not following.starts_topic)
    # Level columns look better than one that reaches the foot alone.
    level = min(height_of(column) + last.spread * (len(column) - 1) for column in last.columns)
    return cost, [*upper, replace(last, height=max(last.height, min(level, foot)))]


def _bands(blocks: Sequence[Block]) -> list[Band]:
    bands = []
    for wide, group in runs_of(blocks):
        run = tuple(group)
        gap = max(run[0].gap, 4.0)
        if wide:
            bands.append(Band((run,), height_of(run), gap))
        else:
            bands.append(min(_splits(run, gap), key=lambda band: band.white + band.awkwardness))
    return bands


def _splits(run: tuple[Block, ...], gap: float) -> Iterator[Band]:
    """Every way to share blocks between two columns."""
    for split in range(1, len(run) + 1):
        floats = [index for index in range(1, split) if run[index].floats]
        for count in range(len(floats) + 1):
            moved = floats[len(floats) - count :]
            left = tuple(block for index, block in enumerate(run[:split]) if index not in moved)
            right = (*(run[index] for index in moved), *run[split:])
            height = max(height_of(left), height_of(right))
            yield Band((left, right), height, gap, _FLOAT_MOVED * count**2)


def height_of(column: Sequence[Block]) -> float:
    return sum(block.gap + block.height for block in column) - column[0].gap if column else 0.0
