"""A state as something to draw: shapes and keys, with no words or colours."""

from dataclasses import dataclass
from string import ascii_lowercase


@dataclass(frozen=True, slots=True)
class SquareBoard:
    """A grid whose squares are named like a chessboard's: `a1` is in the south-west."""

    columns: int
    rows: int

    def name(self, column: int, row: int) -> str:
        """The name of a square, counting from 0."""
        return f"{ascii_lowercase[column]}{row + 1}"

    def locate(self, name: str) -> tuple[int, int]:
        """The column and row of a square, counting from 0."""
        return ascii_lowercase.index(name[0]), int(name[1:]) - 1


@dataclass(frozen=True, slots=True)
class ZoneBoard:
    """Named places with no geometry. The game's content draws them, and says where each lies."""


@dataclass(frozen=True, slots=True)
class OpenTable:
    """A table without a grid. A place is an (x, y), east and north of its south-west corner."""

    width: float
    height: float
    base: float
    """How wide a piece is."""


type Board = SquareBoard | ZoneBoard | OpenTable
type Place = str | tuple[float, float]


@dataclass(frozen=True, slots=True)
class Sector:
    """A part of an open table: a disc, or a slice of one that is `spread` degrees wide."""

    centre: tuple[float, float]
    radius: float
    heading: float = 0
    spread: float = 360


@dataclass(frozen=True, slots=True)
class Piece:
    kind: str
    seat: str
    place: Place
    heading: float | None = None
    """Degrees clockwise from north, if the piece faces anywhere."""
    condition: str | None = None
    """A key for how the piece is, such as `prone`."""


@dataclass(frozen=True, slots=True)
class Area:
    kind: str
    places: tuple[str | Sector, ...]


@dataclass(frozen=True, slots=True)
class Track:
    kind: str
    seat: str
    value: int | float
    most: int | float | None = None


@dataclass(frozen=True, slots=True)
class Scene:
    board: Board | None
    """None, for a game that has only tracks."""
    areas: tuple[Area, ...] = ()
    """In the order that they are drawn."""
    pieces: tuple[Piece, ...] = ()
    tracks: tuple[Track, ...] = ()
