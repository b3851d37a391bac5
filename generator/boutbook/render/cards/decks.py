"""`cards.yaml`: decks whose cards are written out there, or are the rows of a spreadsheet."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Annotated, Any

from markupsafe import Markup
from pydantic import Field

from ...faults import ContentError, Fault, Faults, Location, suggest
from ...load.document import Document
from ...load.game import Game
from ...load.sandbox import fill, located
from ...load.validation import Model, Text, validate
from ..assets import picture_url
from ..colours import paint
from ..paper import INCH
from ..studio import page_studio
from ..templating.environment import Environment
from ..templating.repeats import Repeated, art_of, colour_of, repeats
from .cell_values import CellInteger, CellText
from .spreadsheet import CardRow, read_rows

CARDS_FILE = "cards.yaml"


class Size(StrEnum):
    POKER = "poker"
    BRIDGE = "bridge"
    MINI = "mini"
    TAROT = "tarot"

    @property
    def millimetres(self) -> tuple[float, float]:
        inches = {
            "poker": (2.5, 3.5),
            "bridge": (2.25, 3.5),
            "mini": (1.75, 2.5),
            "tarot": (2.75, 4.75),
        }
        width, height = inches[self]
        return width * INCH, height * INCH


class _Back(Model):
    title: Text
    """The words on it."""
    art: str | None = None
    """A picture's path in the game's folder. It may use Jinja."""


class _Face(Model):
    title: Text | None = None
    """Its name."""
    kicker: Text | None = None
    """A word or two by the title, such as its kind."""
    art: str | None = None
    """A picture's path in the game's folder. It may use Jinja."""
    portrait: bool = False
    """Whether its art is cropped to a head and shoulders."""
    picture: str | None = None
    """A picture across the card, above its text."""
    colour: str | None = None
    """One of the theme's colours, `white`, `shade` or a hex code, perhaps with a strength."""
    rule: str | None = None
    """The id of the numbered rule that it sums up."""
    covers: list[str] = []
    """More rules, and kinds of choice, that it has in other words."""
    stats: dict[str, Text] = {}
    """Numbers to print large, by their names."""
    text: Text | None = None
    """Markdown, with Jinja."""
    flavour: Text | None = None
    """A last line, in italics."""
    back: _Back | None = None
    """In place of the deck's."""


class _Card(_Face, Repeated):
    title: Text
    """Its name."""


class _Deck(Model):
    name: Text
    """Printed on its pages."""
    back: _Back | None = None
    """The back of every card that has none of its own."""
    template: str = "cards.html"
    """A file in `templates/` that draws its cards."""
    text_size: Annotated[float, Field(ge=7, le=24)] | None = None
    """In points."""
    cards: list[_Card] = []
    """Its cards, in order."""
    spreadsheet: str | None = None
    """A CSV, XLSX or ODS file with a card in each row."""
    sheet: Text | None = None
    """Which of a workbook's sheets."""
    each_row: _Face | None = None
    """What each row's card shows, from its columns."""


class CardsFile(Model):
    size: Size = Size.POKER
    """The size of the cards."""
    decks: Annotated[list[_Deck], Field(min_length=1)]
    """Each starts a page."""


@dataclass(frozen=True, slots=True)
class Back:
    title: str
    art: str | None


@dataclass(frozen=True, slots=True)
class Card:
    where: Location
    template: str
    text_size: float | None
    colour: str
    back: Back | None
    title: str = ""
    kicker: str = ""
    art: str | None = None
    portrait: bool = False
    picture: str | None = None
    """It fills the room that the text leaves."""
    rule: str | None = None
    covers: tuple[str, ...] = ()
    """More rules, and kinds of choice, that it sums up in other words than the book's."""
    stats: tuple[tuple[Markup, Markup], ...] = ()
    text: Markup = field(default_factory=Markup)
    flavour: Markup = field(default_factory=Markup)
    item: object = field(default=None, hash=False)
    """Its row, or its item of `each`."""


def _file(game: Game) -> CardsFile:
    return validate(CardsFile, game.document(CARDS_FILE))


def card_size(game: Game) -> Size:
    return _file(game).size if game.has(CARDS_FILE) else Size.POKER


def deck_names(game: Game) -> list[str]:
    return [deck.name for deck in _file(game).decks]


def lists_cards(game: Game) -> bool:
    """Whether any card is written out in `cards.yaml`, and is not a spreadsheet's row."""
    return any(deck.cards for deck in _file(game).decks)


def read_decks(game: Game) -> list[list[Card]]:
    """The cards of each deck. Get them with `game.once(read_decks)`."""
    environment, document = game.once(page_studio).environment, game.document(CARDS_FILE)
    decks, faults = [], Faults()
    for number, deck in enumerate(_file(game).decks):
        with faults.caught():
            decks.append(list(_cards(environment, deck, document.at("decks", number), faults)))
    faults.raise_any()
    return decks


def _cards(
    environment: Environment, deck: _Deck, entry: Document, faults: Faults
) -> Iterator[Card]:
    if not deck.spreadsheet and (deck.sheet or deck.each_row or not deck.cards):
        problem = "this deck needs a list of `cards`, or a `spreadsheet` such as cards.csv"
        problem = problem if not deck.cards else "`sheet` and `each_row` need a `spreadsheet`"
        raise ContentError(Fault(entry.where(), problem))
    with located(entry.where("template")):
        environment.require(deck.template)
    ink = environment.game.manifest.theme.ink
    blank = Card(entry.where(), deck.template, deck.text_size, ink, None)
    with faults.caught():
        blank = replace(blank, back=_back(environment, entry, {}))
    for index, spec in enumerate(deck.cards):
        written = entry.at("cards", index)
        with faults.caught():
            for names in repeats(environment, spec, written):
                card = replace(blank, where=written.where(), item=names.get("item"))
                yield _written_on(card, environment, spec, written, names)
    for row in _rows(environment, deck, entry, faults):
        with faults.caught():
            card = _from_row(blank, environment, row)
            if deck.each_row:
                card = _each_row(card, environment, deck.each_row, entry.at("each_row"))
            if not card.portrait:
                card = replace(card, picture=card.picture or card.art)
            yield from [card] * row.copies


def _rows(environment: Environment, deck: _Deck, entry: Document, faults: Faults) -> list[CardRow]:
    if not deck.spreadsheet:
        return []
    folders = environment.game.folders
    if not (path := folders.find(deck.spreadsheet)):
        tables = [name for kind in ("csv", "xlsx", "ods") for name in folders.glob(f"**/*.{kind}")]
        problem = f'there is no "{deck.spreadsheet}" in the game\'s folder'
        hint = suggest(deck.spreadsheet, tables)
        raise ContentError(Fault(entry.where("spreadsheet"), problem + hint))
    titled = bool(deck.each_row and deck.each_row.title)
    has_template = environment.game.has(f"templates/{deck.template}")
    return read_rows(
        path,
        deck.sheet,
        faults,
        needs_titles=not titled,
        language=environment.game.manifest.language,
        uses_other_columns=bool(deck.each_row) or has_template,
    )


def _from_row(blank: Card, environment: Environment, row: CardRow) -> Card:
    game, prose, cells = environment.game, environment.prose, row.cells

    def picture(column: str) -> str | None:
        with located(row.at(column)):
            return picture_url(game.folders, cells[column]) if cells.get(column) else None

    def value(column: str) -> object:
        text, integer = cells[column], row.get_integer(column)
        if integer is not None:
            return integer if str(integer) == text else CellInteger(integer, text)
        return CellText(text, prose.cell(text, row.at(column)), row.get_stored_number(column))

    with located(row.at("colour")):
        colour = paint(game.manifest.theme, cells.get("colour", "").lower() or blank.colour)
    back = blank.back
    if cells.get("back") or cells.get("back_art"):
        usual = back or Back("", None)
        back = Back(cells.get("back") or usual.title, picture("back_art") or usual.art)
    return replace(
        blank,
        where=row.at(),
        title=" ".join(cells.get("title", "").split()),
        kicker=cells.get("kicker", ""),
        art=picture("art"),
        picture=picture("picture"),
        colour=colour,
        rule=cells.get("rule") or None,
        text=prose.cell(cells.get("text", ""), row.at("text"), inline=False),
        flavour=prose.cell(cells.get("flavour", ""), row.at("flavour")),
        back=back,
        item={column: value(column) for column in cells},
    )


def _each_row(card: Card, environment: Environment, spec: _Face, entry: Document) -> Card:
    try:
        return _written_on(card, environment, spec, entry, {"item": card.item})
    except ContentError as error:
        faults = (Fault(card.where, f"{each.message} (from {each.where})") for each in error.faults)
        raise ContentError(*faults) from error


def _back(environment: Environment, owner: Document, names: dict[str, Any]) -> Back | None:
    """That of a deck or a card, if it has one."""
    if not owner.data.get("back"):
        return None
    entry = owner.at("back")
    title = environment.prose.plain(entry.source("title"), names)
    return Back(title, art_of(environment, entry, names))


def _written_on(
    card: Card, environment: Environment, spec: _Face, entry: Document, names: dict[str, Any]
) -> Card:
    """The card, with whatever an entry of YAML says in place of what it had."""
    prose = environment.prose
    return replace(
        card,
        title=prose.plain(entry.source("title"), names) if spec.title else card.title,
        kicker=prose.plain(entry.source("kicker"), names) if spec.kicker else card.kicker,
        art=art_of(environment, entry, names) or card.art,
        portrait=spec.portrait,
        picture=art_of(environment, entry, names, "picture") or card.picture,
        colour=colour_of(environment, entry, names) or card.colour,
        rule=fill(entry.source("rule"), environment.names | names) if spec.rule else card.rule,
        covers=tuple(spec.covers),
        stats=tuple(_stats(environment, spec.stats, entry, names)),
        text=prose.block(entry.source("text"), names) if spec.text else card.text,
        flavour=prose.inline(entry.source("flavour"), names) if spec.flavour else card.flavour,
        back=_back(environment, entry, names) or card.back,
    )


def _stats(
    environment: Environment, stats: Mapping[str, str], entry: Document, names: dict[str, Any]
) -> Iterator[tuple[Markup, Markup]]:
    """Each caption and its value, leaving out those that come to nothing."""
    for caption in stats:
        if value := environment.prose.inline(entry.source("stats", caption), names):
            yield environment.prose.cell(caption, entry.where("stats", caption)), value
