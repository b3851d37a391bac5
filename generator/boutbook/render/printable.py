"""What rendering hands to printing."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum

from markupsafe import Markup

from ..faults import Location
from ..load.text import Source
from .pagination.design import STANDARD


@dataclass(frozen=True, slots=True)
class Layout:
    """What only the press can know."""

    pages: Mapping[str, int]
    """The page of every anchor in the earlier sections."""
    measure: Callable[[Markup], list[float]]
    """The height in millimetres of each element of some markup that has `data-measure`; or
    its width, if that says `width`."""
    first_page: int = 1
    """The number of the page that this section starts on."""


def deferred(
    render: Callable[..., Markup], *given: object, **names: object
) -> Callable[[Layout], Markup]:
    """Markup that is made only when its turn comes, for runs too long to hold."""
    return lambda _: render(*given, **names)


@dataclass(frozen=True, slots=True)
class Section:
    """Markup that starts a new page, and is laid out on its own."""

    source: Location
    """What to blame for a fault in markup that doesn't say where it came from."""
    markup: Markup | Callable[[Layout], Markup]
    pages: int | None = None
    """How many pages it must come to, if that is fixed."""


class Duplex(Enum):
    """A value of PDF's `/Duplex`. The edges are the sheet's, whatever the page's orientation."""

    SIMPLEX = "/Simplex"
    LONG_EDGE = "/DuplexFlipLongEdge"
    SHORT_EDGE = "/DuplexFlipShortEdge"


@dataclass(frozen=True, slots=True)
class Printable:
    """One PDF to be."""

    title: str
    styles: Sequence[Source]
    sections: Sequence[Section]
    wrap: Callable[[Markup], str]
    """Makes a whole HTML document of one or more sections' markup."""
    is_book: bool = False
    """If so, each section is drawn by itself. If not, they repeat much, which is drawn once."""
    tagged: bool = False
    """Whether it is written for screen readers too, as PDF/UA."""
    smallest_type: float = STANDARD.smallest_type
    """In points. Preflight warns of any that is smaller."""
    duplex: Duplex | None = None
    """How it must be printed. None leaves the choice to the user."""
