"""`tokens.yaml`: sets of tokens and standees."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any

from pydantic import Field

from ...faults import Location
from ...load.document import Document
from ...load.game import Game
from ...load.sandbox import fill, located
from ...load.text import Source
from ...load.validation import Model, Text, validate
from ..paper import parse_length
from ..templating.environment import Environment
from ..templating.repeats import Repeated, art_of, colour_of, repeats

TOKENS_FILE = "tokens.yaml"

_LIMITS = {"size": (8, 90), "standee": (20, 55)}
"""In millimetres."""


class Shape(StrEnum):
    ROUND = "round"
    SQUARE = "square"
    HEXAGON = "hexagon"
    OCTAGON = "octagon"


class _Face(Model):
    label: Text | None = None
    """The words on it."""
    art: str | None = None
    """A picture's path in the game's folder. It may use Jinja."""
    colour: str | None = None
    """One of the theme's colours, `white`, `shade` or a hex code, perhaps with a strength."""
    portrait: bool = False
    """Whether its art is cropped to a head and shoulders."""
    pointer: bool = False
    """Whether it has a mark to show its facing."""
    hollow: bool = False
    """Whether it is drawn in outline."""
    turn: float = 0
    """Degrees by which its art is turned."""


class TokenSpec(_Face, Repeated):
    size: Text = "25mm"
    """Across it, from 8mm to 90mm."""
    shape: Shape = Shape.ROUND
    """Its outline."""
    back: _Face | None = None
    """Printed beside the front, to be folded behind it."""
    standee: Text | None = None
    """Its height, if it stands up. The shape and the size are then those of its base."""


class TokenSet(Model):
    name: Text
    """Its heading."""
    note: Text | None = None
    """A line by the heading."""
    tokens: list[TokenSpec]
    """Its tokens, in order."""


class TokensFile(Model):
    sets: Annotated[list[TokenSet], Field(min_length=1)]
    """The kit's tokens, in groups."""
    event: Annotated[list[TokenSet], Field(min_length=1)] | None = None
    """The tokens of an event pack."""


TokenEntry = tuple[TokenSpec, Document]


@dataclass(frozen=True, slots=True)
class Face:
    label: tuple[str, ...]
    """Its lines."""
    art: str | None
    colour: str
    portrait: bool
    pointer: bool
    hollow: bool
    turn: float


@dataclass(frozen=True, slots=True)
class Token:
    size: float
    shape: Shape
    faces: tuple[Face, ...]
    """A back is printed beside its front, to be folded behind it."""
    where: Location
    number: int | None = None
    """That of the entrant whose token it is."""
    standee: float | None = None
    """How tall it stands. Its back is then printed above its front, and each has half a base."""

    @property
    def width(self) -> float:
        return self.size if self.standee else self.size * len(self.faces)

    @property
    def height(self) -> float:
        return self.size + 2 * (self.standee or 0)

    @property
    def room(self) -> float:
        """How wide a label may be."""
        shares = {Shape.SQUARE: 0.86, Shape.HEXAGON: 0.5}
        return self.size * (0.86 if self.standee else shares.get(self.shape, 0.6))


def any_token_folds(game: Game) -> bool:
    return any(spec.back and not spec.standee for spec in _specs(game))


def any_token_stands(game: Game) -> bool:
    return any(spec.standee for spec in _specs(game))


def _specs(game: Game) -> list[TokenSpec]:
    sets = validate(TokensFile, game.document(TOKENS_FILE)).sets
    return [spec for group in sets for spec in group.tokens]


def entries_of(group: TokenSet, document: Document) -> list[TokenEntry]:
    return [(spec, document.at("tokens", index)) for index, spec in enumerate(group.tokens)]


def read_tokens(
    environment: Environment, entries: Iterable[TokenEntry], **known: Any
) -> Iterator[Token]:
    for spec, entry in entries:
        for names in repeats(environment, spec, entry, known):
            faces = [_face(environment, spec, entry, names)]
            if spec.back:
                faces.append(_face(environment, spec.back, entry.at("back"), names, faces[0]))
            item = names.get("item")
            number = item.get("entrant_number") if isinstance(item, Mapping) else None
            size = _length(environment, entry, "size", spec.size)
            tall = _length(environment, entry, "standee", spec.standee) if spec.standee else None
            yield Token(size, spec.shape, tuple(faces), entry.where(), number, tall)


def _length(environment: Environment, entry: Document, key: str, text: str) -> float:
    source = entry.source(key) if key in entry.data else Source(text, entry.where())
    least, most = _LIMITS[key]
    with located(source.where):
        length = parse_length(fill(source, environment.names))
        if not least <= length <= most:
            raise ValueError(f"{key} is {length:g} mm, but must be from {least} to {most}")
    return length


def _face(
    environment: Environment,
    spec: _Face,
    entry: Document,
    names: dict[str, Any],
    front: Face | None = None,
) -> Face:
    """One side of a token. A back has its front's art and colour, unless it names its own."""
    usual = front.colour if front else environment.game.manifest.theme.ink
    borrowed = front if not spec.art else None
    label = environment.prose.plain(entry.source("label"), names) if spec.label else ""
    return Face(
        label=(label,) if label else (),
        art=borrowed.art if borrowed else art_of(environment, entry, names),
        colour=colour_of(environment, entry, names) or usual,
        portrait=borrowed.portrait if borrowed else spec.portrait,
        pointer=spec.pointer,
        hollow=spec.hollow,
        turn=spec.turn,
    )
