"""The format of `fighter.yaml`, and the schema that it makes once the rule values are put in."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from ..faults import ContentError, Fault, Faults, Location, suggest
from ..load.document import Document
from ..load.game import Game
from ..load.sandbox import evaluate
from ..load.slips import shown
from ..load.text import Source
from ..load.validation import Model, Text, validate
from ..load.vocabulary import Vocabulary

SCHEMA_FILE = "fighter.yaml"
NOT_FIELDS = ("format", "derived")
"""What else a fighter's file may hold: its version, and what `check --json` adds."""
USUAL_LINES = 8
"""How many items a list of free text has lines for, if it sets no `max`."""
MOST_PLACES = 200
"""In a list or a team. A sheet has a line or a row for each."""


class Kind(StrEnum):
    TEXT = "text"
    NUMBER = "number"
    FLAG = "flag"
    CHOICE = "choice"
    LIST = "list"
    RECORD = "record"


class _Pool(Model):
    points: Text
    """How many must be spent: a number or an expression."""
    fields: list[str]
    """The number fields that share them."""


class _Field(Model):
    type: Kind
    """The kind of value that it takes."""
    label: Text | None = None
    """What pages call it, if not its key."""
    abbreviation: Text | None = None
    """A few letters, for tight places."""
    noun: Text | None = None
    """What messages call it, such as "trait"."""
    optional: bool = False
    """Whether it may be left out."""
    default: Any = None
    """Its value if it is left out."""
    min: Text | None = None
    """The least number, or the fewest items of a list. It may be an expression."""
    max: Text | None = None
    """The greatest number, or the most items or characters. It may be an expression."""
    choices: Any = None
    """A list, or a table such as `rules.moves`."""
    fields: dict[str, _Field] = {}
    """A record's own fields."""
    pools: dict[str, _Pool] = {}
    """A record's own pools."""


class _Check(Model):
    holds: Text
    """An expression that must be true of every fighter."""
    message: Text
    """What to say if it isn't."""
    field: str | None = None
    """The field at whose line to say it."""
    warning: bool = False
    """Whether a fighter who fails it is legal all the same."""


class _Team(Model):
    noun: Text
    """The game's word for a team."""
    size: Text
    """The most fighters in one: a number or an expression."""
    ready_made: dict[str, list[str]] = {}
    """Each ready-made team's name, and its members' names in the roster."""


class _Roll(Model):
    die: Text
    """How many faces the die has."""
    faces: Any
    """The field that each face raises."""


class RandomSection(Model):
    """How chance makes a fighter. Only making one puts the rule values in."""

    rolls: dict[str, _Roll] = {}
    """For a pool, the die that spends its points."""
    numbers: dict[str, Any] = {}
    """For a number outside any pool, a list to pick from."""
    text: dict[str, list[Text]] = {}
    """For a text field, patterns to pick from, with gaps such as `{beast}`."""
    words: dict[str, list[Text]] = {}
    """The lists that fill the patterns' gaps."""


class SchemaFile(Model):
    noun: Text | None = None
    """The game's word for one of them, such as character or ship."""
    portrait: Text | None = None
    """The picture for those with none of their own. It may use Jinja."""
    fields: dict[str, _Field] = {}
    """What a player fills in, by key."""
    pools: dict[str, _Pool] = {}
    """Points that some number fields must add up to."""
    derived: dict[str, Text] = {}
    """Expressions that are worked out from the fields, in order."""
    tracks: dict[str, Text] = {}
    """Rows of boxes to tick on the sheet, each as long as its expression."""
    notes: dict[str, Text] = {}
    """A few words on the sheet, by any field, pool, derived value or track."""
    checks: list[_Check] = []
    """Further conditions that a fighter must meet."""
    team: _Team | None = None
    """For a game whose sides have several fighters."""
    random: RandomSection = RandomSection()
    """How chance makes one."""


@dataclass(frozen=True, slots=True)
class Pool:
    points: int
    fields: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Field:
    kind: Kind
    label: str
    noun: str
    """What a message calls it, with its article: "a trait"."""
    abbreviation: str | None = None
    optional: bool = False
    default: object = None
    min: int | None = None
    """The least that a number can be, or the shortest that a list can."""
    max: int | None = None
    """The most that a number can be, or the longest that a list or text can."""
    choices: tuple[str, ...] = ()
    fields: Mapping[str, Field] = field(default_factory=dict)
    pools: Mapping[str, Pool] = field(default_factory=dict)
    meanings: Mapping[str, str] = field(default_factory=dict)
    """What each choice does, where its table says so."""

    @property
    def is_free_list(self) -> bool:
        """Whether it is a list whose items are any text, such as an inventory."""
        return self.kind is Kind.LIST and not self.choices

    def places(self, filled: int = 0) -> int:
        """How many items of a list a sheet has room for, given how many are `filled`."""
        return self.max or max(len(self.choices) or USUAL_LINES, self.min or 0, filled)

    def allows(self, number: int) -> bool:
        """Whether a number, or a length, is within its bounds."""
        return (self.min is None or number >= self.min) and (self.max is None or number <= self.max)


@dataclass(frozen=True, slots=True)
class Check:
    holds: Source
    message: Source
    field: tuple[str, ...]
    warning: bool


@dataclass(frozen=True, slots=True)
class Team:
    """Several fighters on one sheet."""

    noun: str
    size: int
    ready_made: Mapping[str, Sequence[str]]
    """Each ready-made team's name, and its members' names in the roster."""


@dataclass(frozen=True, slots=True)
class Schema:
    where: Location
    record: Field
    derived: Mapping[str, Source]
    tracks: Mapping[str, Source]
    """The length of each row of boxes that a player ticks."""
    notes: Mapping[str, Source]
    """What a sheet says beside a field, a pool, a derived value or a track, by dotted key."""
    checks: tuple[Check, ...]
    team: Team | None
    portrait: Source | None
    """A template for the path of the picture that stands in for a fighter's own."""
    random: RandomSection


ITEM = Field(Kind.TEXT, "Item", "an item", max=60)
"""One item of a list of free text."""

EVERY_FIGHTER = {
    "name": Field(Kind.TEXT, "Name", "a name", max=60),
    "short_name": Field(Kind.TEXT, "Short name", "a short name", optional=True, max=16),
    "tagline": Field(Kind.TEXT, "Tagline", "a tagline", optional=True, max=120),
    "portrait": Field(Kind.TEXT, "Portrait", "a portrait", optional=True, max=200),
}


def noun_of(game: Game) -> str:
    """The game's own word for a fighter, for a message."""
    return game.once(read_schema).record.label


def read_schema(game: Game) -> Schema:
    document = game.document(SCHEMA_FILE)
    file = validate(SchemaFile, document)
    faults = Faults()
    fields, pools = _record(file, document, game, faults)
    words = game.once(Vocabulary)
    noun = file.noun or words.text("sheet.noun")
    fields = {k: replace(f, label=words.label(k) or k) for k, f in EVERY_FIGHTER.items()} | fields
    for name in filter(fields.__contains__, NOT_FIELDS):
        problem = f'"{name}" has another use in a fighter\'s file: give this field another key'
        faults.add(document.where("fields", name), f"{problem}, and any `label` that you like")
    for name in file.derived:
        if name in fields or name in pools:
            faults.add(document.where("derived", name), f'"{name}" is already a field or a pool')
    noted = [*_keys(fields, pools), *file.derived, *file.tracks]
    for name in file.notes if not faults else ():
        if name not in noted:
            problem = f'there is no "{name}" to put this note by{suggest(name, noted)}'
            faults.add(document.where("notes", name), problem)
    faults.raise_any()

    checks = tuple(
        Check(
            document.source("checks", index, "holds"),
            document.source("checks", index, "message"),
            tuple(check.field.split(".")) if check.field else (),
            check.warning,
        )
        for index, check in enumerate(file.checks)
    )
    return Schema(
        where=document.where(),
        record=Field(Kind.RECORD, noun, _with_article(noun), fields=fields, pools=pools),
        derived={name: document.source("derived", name) for name in file.derived},
        tracks={name: document.source("tracks", name) for name in file.tracks},
        notes={name: document.source("notes", name) for name in file.notes},
        checks=checks,
        team=_team(file.team, document, game) if file.team else None,
        portrait=document.source("portrait") if file.portrait else None,
        random=file.random,
    )


def _keys(fields: Mapping[str, Field], pools: Mapping[str, Pool]) -> Iterator[str]:
    yield from pools
    for name, inner in fields.items():
        yield name
        yield from (f"{name}.{key}" for key in _keys(inner.fields, inner.pools))


def _team(spec: _Team, document: Document, game: Game) -> Team:
    size = _whole(document.source("team", "size"), game)
    if not 1 <= size <= MOST_PLACES:
        problem = f"size comes to {size}, but a team has from 1 to {MOST_PLACES} places"
        raise ContentError(Fault(document.where("team", "size"), problem))
    return Team(spec.noun, size, spec.ready_made)


def _record(
    spec: SchemaFile | _Field, document: Document, game: Game, faults: Faults
) -> tuple[dict[str, Field], dict[str, Pool]]:
    fields, pools = {}, {}
    for name, inner in spec.fields.items():
        with faults.caught():
            fields[name] = _field(name, inner, document.at("fields", name), game, faults)
    numbers = [name for name, inner in spec.fields.items() if inner.type is Kind.NUMBER]
    for name, pool in spec.pools.items():
        for index, member in enumerate(pool.fields):
            if member not in numbers:
                problem = f'there is no number field "{member}"{suggest(member, numbers)}'
                faults.add(document.where("pools", name, "fields", index), problem)
        with faults.caught():
            points = _whole(document.source("pools", name, "points"), game)
            pools[name] = Pool(points, tuple(pool.fields))
    return fields, pools


def _field(name: str, spec: _Field, document: Document, game: Game, faults: Faults) -> Field:
    fields, pools = _record(spec, document, game, faults)
    least = None if spec.min is None else _whole(document.source("min"), game)
    most = None if spec.max is None else _whole(document.source("max"), game)
    if least is not None and most is not None and least > most:
        faults.add(document.where("min"), f"min comes to {least}, which is above max, {most}")
    for key, length in (("min", least), ("max", most)) if spec.type is Kind.LIST else ():
        if not 0 <= (length or 0) <= MOST_PLACES:
            problem = f"{key} comes to {length}, but a list has from 0 to {MOST_PLACES} items"
            faults.add(document.where(key), problem)
    chosen = spec.type is Kind.CHOICE or (spec.type is Kind.LIST and spec.choices is not None)
    choices = _choices(spec, document, game) if chosen else {}
    starts_empty = spec.type is Kind.LIST and not (chosen or least or spec.optional)
    default = [] if starts_empty and spec.default is None else spec.default
    return Field(
        kind=spec.type,
        label=spec.label or game.once(Vocabulary).language.tidied(name),
        noun=_with_article(spec.noun) if spec.noun else "it",
        abbreviation=spec.abbreviation,
        optional=spec.optional or default is not None,
        default=default,
        min=least,
        max=most,
        choices=tuple(choices),
        meanings={choice: meaning for choice, meaning in choices.items() if meaning},
        fields=fields,
        pools=pools,
    )


def _choices(spec: _Field, document: Document, game: Game) -> dict[str, str]:
    """Each choice, with its row of a table if that is text, or else the `text` in that row."""
    choices = spec.choices
    if isinstance(choices, str):
        choices = evaluate(document.source("choices"), {"rules": game.rules})
    if not choices or not isinstance(choices, list | Mapping):
        problem = "choices must be a list, or name a table such as rules.moves"
        raise ContentError(Fault(document.where("choices"), problem))
    rows = choices if isinstance(choices, Mapping) else dict.fromkeys(map(str, choices))
    texts = {key: row.get("text") if isinstance(row, Mapping) else row for key, row in rows.items()}
    return {str(key): text if isinstance(text, str) else "" for key, text in texts.items()}


def _whole(source: Source, game: Game) -> int:
    value = evaluate(source, {"rules": game.rules})
    if type(value) is not int:
        problem = f"{source.text} comes to {shown(value)}, but a whole number is needed"
        raise ContentError(Fault(source.where, problem))
    return value


def _with_article(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"
