"""What the renderer gives an author's text, in outline: the rules, fighters, and named things."""

from collections.abc import Mapping
from dataclasses import asdict
from enum import Enum, auto

from ...faults import Faults
from ...fighters.schema import Field, Kind, Schema, read_schema
from ...load.game import Game
from ...load.language import Language
from ...render.templating.environment import Environment
from ...render.templating.words import Words
from .known import ANYTHING, Known, Maybe, Table, sequence


class Thing(Enum):
    """What text can ask for by name."""

    EXAMPLE = auto()
    EXPERIMENT = auto()
    FIGHTER = auto()
    LABEL = auto()
    PLACE = auto()
    WORD = auto()


NAMED_BY: Mapping[str, Mapping[str, Thing]] = {
    "example": {"name": Thing.EXAMPLE, "rule": Thing.PLACE},
    "whole_match": {"name": Thing.EXAMPLE},
    "cast": {"name": Thing.EXAMPLE},
    "diagram": {"name": Thing.EXAMPLE},
    "experiment": {"name": Thing.EXPERIMENT},
    "ready_made": {"name": Thing.FIGHTER},
    "label": {"key": Thing.LABEL},
    "ref": {"id": Thing.PLACE},
    "folio": {"id": Thing.PLACE},
    "word": {"key": Thing.WORD},
    "plain_word": {"key": Thing.WORD},
}
"""The functions whose first parameters are names, and what each is the name of."""


class Givens:
    """Get a game's with `game.once(Givens)`. What can't be read is in `faults`, and is unknown."""

    def __init__(self, game: Game) -> None:
        self.faults = Faults()
        self.schema: Schema | None = None
        self.words: Words | None = None
        with self.faults.caught():
            self.schema = game.once(read_schema)
            self.words = Words(Environment(game))

        fighter = record = ANYTHING
        if self.schema:
            others = dict.fromkeys((*self.schema.derived, "id", "portrait"), ...)
            fighter = (Known(_outline(self.schema.record) | others, (self.schema.record.noun,)),)
            record = (Known(asdict(self.schema.record), ("schema()",)),)
        cast = (Known(Table(fighter)),)

        self.names: dict[str, Maybe] = {"rules": (Known(game.rules, ("rules",)),)}
        """What all text knows."""
        self.names_in: Mapping[str, Mapping[str, Maybe]] = {
            "narration.yaml": {"fighters": cast},
            "board.yaml": {"fighter": fighter},
            "templates/sheet.html": {"fighter": fighter},
        }
        """What only the text of one file knows."""
        self.results: Mapping[str, Maybe] = {
            "schema": record,
            "ready_made": fighter,
            "roster": sequence(fighter),
            "cast": cast,
        }
        """What these functions return."""

    def label(self, key: str) -> str:
        return self.words.label(key) if self.words else Language().tidied(key)


def _outline(record: Field) -> dict[str, object]:
    """The keys of a fighter, or of a record in one."""
    fields = {
        name: _outline(field) if field.kind is Kind.RECORD else ...
        for name, field in record.fields.items()
    }
    return fields | {name: dict.fromkeys(pool.fields, ...) for name, pool in record.pools.items()}
