"""Sharing blocks out between the pages of a format, once the press has measured them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from ...faults import Location
from ..printable import Layout
from ..templating.environment import Environment
from .columns import Band, Block, depth, paginate, runs_of
from .design import STANDARD, Design
from .halving import halved
from .single_column import paginate_single
from .stacking import stack_wide_tables


@dataclass(frozen=True, slots=True)
class Tailpiece:
    """A quotation for the foot of a chapter's last page, printed only if there is room."""

    quote: Markup
    by: str
    art: str | None
    where: Location


@dataclass(frozen=True, slots=True)
class Fitter:
    environment: Environment
    design: Design
    """Its text block is the space to be filled."""
    layout: Layout
    style: str
    """The class of the section that the blocks will be in."""

    def fit(
        self, blocks: Sequence[Block], *, even: bool = False
    ) -> tuple[list[Block], list[list[Band]] | None]:
        """The blocks as they will be set, and their pages, unless one is too tall for any."""
        if self.design is STANDARD:
            blocks = _in_order(self._measured(blocks))
            return blocks, paginate(blocks)
        blocks = stack_wide_tables(blocks, self.design.width, self._widths)
        parts: list[Block] = []
        for block in self._measured(blocks):
            # An opener is not left alone on its page by a tall block.
            opened = len(parts) == 1 and self.style == "chapter"
            above = parts[0].height + block.gap if opened else 0
            parts += self._cut(block, self.design.room - above)
        blocks = _in_order(parts)
        return blocks, paginate_single(blocks, self.design.room, even=even)

    def pages(self, blocks: Sequence[Block], tailpiece: Tailpiece | None = None) -> Markup:
        """The blocks as a chapter's pages, with its tailpiece if the last has room."""
        blocks, pages = self.fit(blocks)
        return self.environment.render(
            "pages.html",
            design=self.design,
            pages=pages,
            runs=runs_of(blocks),
            tailpiece=tailpiece,
            room=self.design.room - depth(pages[-1]) if pages else 0,
        )

    def _cut(self, block: Block, room: float) -> list[Block]:
        if block.height <= room or len(halves := halved(block)) == 1:
            return [block]
        first, second = self._measured(halves)
        return [*self._cut(first, room), *self._cut(second, self.design.room)]

    def _measured(self, blocks: Sequence[Block]) -> list[Block]:
        heights = zip(blocks, self._galley(blocks, probing=False), strict=True)
        return [replace(block, height=height) for block, height in heights]

    def _widths(self, blocks: Sequence[Block]) -> list[float]:
        return self._galley(blocks, probing=True)

    def _galley(self, blocks: Sequence[Block], probing: bool) -> list[float]:
        names = {"blocks": blocks, "style": self.style, "probing": probing}
        return self.layout.measure(self.environment.render("galley.html", **names))


def _in_order(blocks: Sequence[Block]) -> list[Block]:
    return [replace(block, order=order) for order, block in enumerate(blocks)]
