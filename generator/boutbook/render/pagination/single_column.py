"""Choosing where pages of one column break.

An example can't stand beside its rule here. If it would leave a hole at the foot of a page, it
waits for the head of the next, and the text after it moves up.
"""

from collections.abc import Iterator, Sequence
from functools import cache

from .columns import Band, Block, height_of, strands_a_heading

# Each cost is the square of the white that would look as bad.
_FLOAT_PARTED = 18.0**2
_FLOAT_PASSED = 14.0**2
_FLOAT_PASSED_BY_A_TOPIC = 42.0**2
_TOPIC_PARTED = 18.0**2
_SCRAP_ON_LAST_PAGE = 90.0**2
_SHARE_OF_LAST_PAGE_WHITE = 0.12
_SPREAD = 2.4


def paginate_single(
    blocks: Sequence[Block], room: float, *, even: bool = False
) -> list[list[Band]] | None:
    """Each page's one band, or None if some block is taller than `room`.

    If `even`, the last page is filled as well as the others are.
    """

    def choices(start: int, held: int | None) -> Iterator[tuple[list[Block], int, int | None]]:
        """Each page that could come next, where the text resumes, and the float that waits."""
        waited = [] if held is None else [blocks[held]]
        for end in range(start + (not waited), len(blocks) + 1):
            floats = [at for at in range(start + 1, end) if _can_wait(blocks[at])][-1:]
            pages = [
                ([*waited, *(blocks[at] for at in range(start, end) if at != waits)], end, waits)
                for waits in (None, *floats)
            ]
            if all(height_of(page) > room for page, _, _ in pages):
                return
            # A float that waited would come between the halves of a block.
            if end < len(blocks) and blocks[end].continues:
                del pages[1:]
            yield from (each for each in pages if height_of(each[0]) <= room)

    @cache
    def best_from(start: int, held: int | None) -> tuple[float, tuple[Band, ...]] | None:
        if start == len(blocks) and held is None:
            return 0.0, ()
        options = []
        for page, end, waits in choices(start, held):
            following = blocks[end] if end < len(blocks) else None
            if (following and strands_a_heading(page[1:])) or not (rest := best_from(end, waits)):
                continue
            height = height_of(page)
            cost = (room - height) ** 2 * (1 if rest[1] or even else _SHARE_OF_LAST_PAGE_WHITE)
            cost += _SCRAP_ON_LAST_PAGE * (not rest[1] and height < room / 5)
            if waits is not None:
                passed = blocks[waits + 1 : end]
                cost += _FLOAT_PARTED + _FLOAT_PASSED * len(passed)
                cost += _FLOAT_PASSED_BY_A_TOPIC * sum(block.starts_topic for block in passed)
            if following:
                cost += _FLOAT_PARTED * following.floats
                cost += _TOPIC_PARTED * (not following.starts_topic)
            spread = 0 if any(block.continues for block in page[1:]) else _SPREAD
            band = Band((tuple(page),), room if rest[1] or even else height, 0, spread=spread)
            options.append((cost + rest[0], (band, *rest[1])))
        return min(options, key=lambda option: option[0], default=None)

    # Working from the end keeps the recursion shallow, however long the chapter is.
    for start in reversed(range(len(blocks))):
        best_from(start, None)
    best = best_from(0, None)
    return [[band] for band in best[1]] if best else None


def _can_wait(block: Block) -> bool:
    """A table can't, because the text may call it the one above or below."""
    return block.floats and not any(mark in block.markup for mark in ("<thead", "data-heading"))
