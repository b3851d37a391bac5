"""`board.yaml`, which says how the areas, pieces and tracks of an engine's scenes look."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field

from boutbook_engine import Area, OpenTable, Piece, Scene, SquareBoard

from ...faults import ContentError, Fault
from ...load.sandbox import fill, located
from ...load.validation import Model, Text, validate
from ..colours import paint, side_colour
from ..templating.environment import Environment
from ..templating.repeats import art_of
from .projection import Projection, Shape, Squares, Table, Zones
from .trail import Trail, trail

type Cast = Mapping[str, Mapping[str, Any]]
"""Each seat's fighter, as templates see it."""

_Size = Annotated[float, Field(gt=0)]


class _AreaStyle(Model):
    fill: str | None = None
    """Its colour."""
    outline: str | None = None
    """The colour of its edge."""
    posts: str | None = None
    """The colour of posts at its corners."""
    text: Text | None = None
    """A word to print in it."""
    says: Text | None = None
    """A sentence for the diagram's alternative text."""


class _PieceStyle(Model):
    art: str | None = None
    """A picture's path in the game's folder. It may use Jinja."""
    portrait: bool = False
    """Whether its art is cropped to the head."""
    square: bool = False
    """Whether it is a square, and not a disc."""
    bare: bool = False
    """Whether it is its art alone."""
    down: list[str] = []
    """The conditions in which it is drawn fallen."""
    badge: Text | None = None
    """A few letters to print under it."""
    says: Text | None = None
    """A sentence for captions and alternative text."""


class _Zones(Model):
    art: str
    """The picture of the board."""
    size: Annotated[list[_Size], Field(min_length=2, max_length=2)]
    """Its width and height, in any unit."""
    piece: _Size
    """Across a piece, in that unit."""
    places: dict[str, Annotated[list[float], Field(min_length=2, max_length=2)]] = {}
    """Where a piece stands in each zone: across, and down."""
    row: str | None = None
    """Zone names, separated by spaces, to space evenly across the picture. It may use Jinja."""


class BoardFile(Model):
    ground: str = "white"
    """The colour behind everything."""
    zones: _Zones | None = None
    """Only for a game of zones."""
    areas: dict[str, _AreaStyle] = {}
    """How each of the engine's areas looks."""
    pieces: dict[str, _PieceStyle] = {}
    """How each kind of piece looks."""
    gauges: list[str] = []
    """The tracks that an example draws as bars, when they change."""


@dataclass(frozen=True, slots=True)
class AreaView:
    shape: Shape
    fill: str | None
    outline: str | None
    posts: str | None
    text: str | None
    says: str


@dataclass(frozen=True, slots=True)
class PieceView:
    x: float
    y: float
    colour: str
    heading: float | None
    art: str | None
    down: bool
    square: bool
    bare: bool
    portrait: bool
    badge: str
    says: str


@dataclass(frozen=True, slots=True)
class BoardView:
    projection: Projection
    ground: str
    art: str | None
    """The picture of a board of zones."""
    areas: list[AreaView]
    pieces: list[PieceView]
    trails: list[Trail]
    origins: list[str]
    """What was said of the pieces that have moved, where their trails start."""

    @property
    def occupied(self) -> list[tuple[float, float]]:
        return [(piece.x, piece.y) for piece in self.pieces]

    @property
    def description(self) -> str:
        return " ".join(piece.says for piece in self.pieces if piece.says)


class Draughtsman:
    def __init__(self, environment: Environment) -> None:
        self._environment, self._game = environment, environment.game
        self._document = self._game.document("board.yaml")
        self._file = validate(BoardFile, self._document)
        self.gauges = self._file.gauges
        """The kinds of track that examples draw when they change."""
        self.areas, self.pieces = self._file.areas, self._file.pieces
        self.zones = self._file.zones and self._expand_row(self._file.zones)

    def _expand_row(self, zones: _Zones) -> _Zones:
        """Return `zones` with a position for each name in `row` that `places` lacks."""
        if zones.row is None:
            return zones
        names = fill(self._document.source("zones", "row"), {"rules": self._game.rules}).split()
        width, height = zones.size
        pitch = width / (len(names) or 1)
        positions = {name: [(index + 0.5) * pitch, height / 2] for index, name in enumerate(names)}
        piece = min(zones.piece, pitch)
        return zones.model_copy(update={"places": positions | zones.places, "piece": piece})

    def view(
        self,
        scene: Scene,
        width: float,
        cast: Cast,
        *,
        before: Scene | None = None,
        holding: Sequence[Scene] = (),
    ) -> BoardView:
        """Lay a scene out. Given the scene `before`, it also shows how the pieces moved.

        An open table is cropped to what the scenes of `holding` show, if there are any.
        """
        projection = self._projection(scene, width, holding)
        with located(self._document.where("zones", "places")):
            spots = [projection.locate(piece) for piece in scene.pieces]
            was = {(p.kind, p.seat): projection.locate(p) for p in before.pieces} if before else {}
        now = {(piece.kind, piece.seat): piece.place for piece in scene.pieces}
        zones = self._document.at("zones") if isinstance(projection, Zones) else None
        with located(self._document.where("ground")):
            ground = paint(self._game.manifest.theme, self._file.ground)
        return BoardView(
            projection=projection,
            ground=ground,
            art=art_of(self._environment, zones, {}) if zones else None,
            areas=[self._area(area, projection) for area in scene.areas],
            pieces=[self._piece(piece, projection, cast) for piece in scene.pieces],
            trails=[
                trail(origin, spot, spots, projection, self._colour(piece))
                for piece, spot in zip(scene.pieces, spots, strict=True)
                if (origin := was.get((piece.kind, piece.seat), spot)) != spot
            ],
            origins=[
                self.says(piece, cast)
                for piece in (before.pieces if before else ())
                if now.get((piece.kind, piece.seat), piece.place) != piece.place
            ],
        )

    def says(self, piece: Piece, cast: Cast) -> str:
        if self._file.pieces.get(piece.kind, _PieceStyle()).says is None:
            return f"{cast[piece.seat]['short_name']}: {piece.place}."
        return self._words(piece, "says", cast)

    def _projection(self, scene: Scene, width: float, holding: Sequence[Scene]) -> Projection:
        if isinstance(scene.board, SquareBoard):
            return Squares(scene.board, width)
        if isinstance(scene.board, OpenTable):
            return Table(scene.board, width, holding)
        if zones := self.zones:
            return Zones(zones.size, zones.piece, zones.places, width)
        problem = "this game is played in zones: give their `art`, `size`, `piece` and `places`"
        raise ContentError(Fault(self._document.where("zones"), problem))

    def _words(self, piece: Piece, key: str, cast: Cast) -> str:
        source = self._document.source("pieces", piece.kind, key)
        return self._environment.prose.plain(source, {"piece": piece, "fighter": cast[piece.seat]})

    def _colour(self, piece: Piece) -> str:
        engine = self._game.engine
        return side_colour(self._game.manifest.theme, engine.sides, engine.seats[piece.seat])

    def _area(self, area: Area, projection: Projection) -> AreaView:
        style, colours = self._file.areas.get(area.kind, _AreaStyle()), {}
        for key in ("fill", "outline", "posts"):
            with located(self._document.where("areas", area.kind, key)):
                name = getattr(style, key)
                colours[key] = name and paint(self._game.manifest.theme, name)
        return AreaView(
            shape=projection.shape(area), text=style.text, says=self._marks(area, style), **colours
        )

    def _marks(self, area: Area, style: _AreaStyle) -> str:
        """What an area shows. One with no words of its own is scenery."""
        if style.says and area.places:
            source = self._document.source("areas", area.kind, "says")
            return self._environment.prose.plain(source, {"area": area})
        squares = ", ".join(place for place in area.places if isinstance(place, str))
        return f"{style.text}: {squares}." if style.text and squares else ""

    def _piece(self, piece: Piece, projection: Projection, cast: Cast) -> PieceView:
        style, art = self._file.pieces.get(piece.kind, _PieceStyle()), None
        if style.art:
            entry = self._document.at("pieces", piece.kind)
            art = art_of(self._environment, entry, {"piece": piece, "fighter": cast[piece.seat]})
        return PieceView(
            *projection.locate(piece),
            colour=self._colour(piece),
            heading=piece.heading,
            art=art,
            down=piece.condition in style.down,
            square=style.square,
            bare=style.bare,
            portrait=style.portrait,
            badge=self._words(piece, "badge", cast) if style.badge else "",
            says=self.says(piece, cast),
        )
