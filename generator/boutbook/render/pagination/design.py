"""The geometry of a rulebook's pages in each format, in millimetres. Templates call it `design`."""

from dataclasses import dataclass, replace

from ..paper import Paper
from ..setup import BookFormat


@dataclass(frozen=True, slots=True, kw_only=True)
class Design:
    format: BookFormat
    width: float
    """Of the text block, which is the same on any paper, so that the page numbers are too."""
    height: float
    column: float
    drop: float
    """How far the block is lowered, to clear the running head."""
    binding: float
    """How far it is moved away from the spine."""
    opener: float
    """The height of a chapter's banner."""
    small_opener: float
    index_columns: int
    scale: float = 1
    """How much larger things are than their styles say."""
    smallest_type: float = 7
    """In points."""

    @property
    def room(self) -> float:
        """How much of the height can be filled: all but a hair."""
        return self.height - 0.5

    def page(self, paper: Paper) -> tuple[float, float]:
        width, height = paper.size
        return (height / 2, width) if self.format is BookFormat.BOOKLET else (width, height)


STANDARD = Design(
    format=BookFormat.STANDARD,
    width=178,
    height=246,
    column=86,
    drop=3.4,
    binding=2,
    opener=48,
    small_opener=26,
    index_columns=4,
)
BOOKLET = Design(
    format=BookFormat.BOOKLET,
    width=118,
    height=178,
    column=118,
    drop=1.9,
    binding=0,
    opener=34,
    small_opener=19,
    index_columns=3,
)
BOOKLET_SUMMARY = replace(BOOKLET, width=115, height=166, column=115)
"""What a page of the summary holds, within its frame."""
LARGE_PRINT = Design(
    format=BookFormat.LARGE_PRINT,
    width=182,
    height=238,
    column=182,
    drop=1.6,
    binding=2,
    opener=52,
    small_opener=26,
    index_columns=1,
    scale=1.75,
    smallest_type=16,
)
DESIGNS = {design.format: design for design in (STANDARD, BOOKLET, LARGE_PRINT)}
