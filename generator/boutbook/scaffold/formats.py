"""Each YAML file of a game, the model that reads it, and what this game adds to its schema."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import reduce
from inspect import isfunction
from typing import Any

from ..confinement import within
from ..examples.example import EXAMPLE_FILES
from ..examples.match import options_of
from ..examples.players import kinds_of_choice
from ..examples.script import ScriptFile
from ..fighters import schema as fighter
from ..fighters.roster import ROSTER_FILES, roster_files
from ..lab.chances import format as situations
from ..lab.experiments.experiment import EXPERIMENTS_FILE, Settings
from ..load.document import Document
from ..load.folders import MANIFEST, SHARED_PREFIX, built_in_games
from ..load.game import Game
from ..load.manifest import Manifest
from ..load.procedures import PROCEDURES_FILE
from ..load.procedures.format import ProceduresFile
from ..load.rules import flat
from ..load.validation import Text
from ..load.yaml_reader import read_document
from ..render.book.appendices import RulingSpec
from ..render.cards.decks import CARDS_FILE, CardsFile
from ..render.maps.pages import MAPS_FILE, MapsFile
from ..render.matches.board import BoardFile
from ..render.matches.narration import NarrationFile
from ..render.tokens.sets import TOKENS_FILE, TokensFile
from .fighter_schema import any_fighters, one_fighter
from .json_schema import EACH, JsonSchema, Node, only


@dataclass(frozen=True, slots=True)
class FileFormat:
    files: str | None
    """A name or a pattern within a game's folder, if that is where they lie."""
    model: Any
    """A type, or a function that gives the one for a game."""
    fit: Callable[[JsonSchema, Game], None] = lambda schema, game: None

    def schema(self, game: Game) -> Node:
        schema = JsonSchema(self.model(game) if isfunction(self.model) else self.model)
        self.fit(schema, game)
        if self.files and "*" not in self.files:
            schema.offer(_inherited(game, self.files), inherited=True)
        return schema.to_json()


def _inherited(game: Game, name: str) -> object:
    """What a file is merged over: its parents' files, and our defaults."""
    paths = game.folders.find_all(name) + game.folders.find_all(SHARED_PREFIX + name)
    own = within(game.folders.own, name)
    layers = [read_document(path) for path in paths if path != own]
    return reduce(Document.over, layers).data if layers else {}


def _manifest(schema: JsonSchema, game: Game) -> None:
    schema.at("extends")["examples"] = built_in_games()


def _rules_model(game: Game) -> Any:
    return game.engine.rules if game.playable else dict[str, Any]


def _rules(schema: JsonSchema, game: Game) -> None:
    # Top-level keys that the engine lacks are the designer's.
    schema.root["additionalProperties"] = True
    schema.offer(game.rules)


def _words(schema: JsonSchema, game: Game) -> None:
    def shaped(words: object) -> Node:
        if isinstance(words, dict):
            return {"type": "object", "properties": {k: shaped(v) for k, v in words.items()}}
        return {"not": {"type": "object"}, "description": f"Unless you replace it: {words}"}

    schema.root = shaped(_inherited(game, "words.yaml"))
    record = game.once(fighter.read_schema).record
    keys = [key for name, field in record.fields.items() for key in (name, *field.choices)]
    schema.offer({"labels": dict.fromkeys(keys)})


def _narration(schema: JsonSchema, game: Game) -> None:
    if game.playable:
        known = {e.kind: ", ".join(field.name for field in fields(e)) for e in game.engine.events}
        notes = {kind: {"description": f"Its words know: {names}"} for kind, names in known.items()}
        only(schema.at("events"), notes)
        if game.procedures:
            schema.offer({"events": {kind: {"say": None} for kind in known}}, inherited=True)


def _script(schema: JsonSchema, game: Game) -> None:
    if not game.playable:
        return
    engine = game.engine
    named = {"type": "string", "examples": list(game.once(roster_files))}
    seat = {"anyOf": [named, one_fighter(game)]}
    only(schema.at("fighters"), dict.fromkeys(engine.seats, seat))
    schema.at("fighters")["required"] = [first for first, *_ in engine.sides.values()]
    for key in ("choices", "dice"):
        only(schema.at(key), {seat: {} for seat in engine.seats})
    figures = (f"{seat}.{key}" for seat in engine.seats for key in engine.figure_keys)
    state: Node = {key: {} for key in ("winner", "by", *engine.state_keys, *figures)}
    only(schema.at("start"), state)
    only(schema.at("expect"), state)
    only(schema.at("set"), {key: {} for key in flat(game.rules_document)})
    options = options_of(game).items()
    only(schema.at("options"), {name: {"enum": list(each.allowed)} for name, each in options})
    schema.at("shows", EACH, "event")["enum"] = [event.kind for event in engine.events]
    schema.at("shows", EACH, "seat")["enum"] = list(engine.seats)
    schema.at("shows", EACH, "choice")["examples"] = kinds_of_choice(game)


def _ready_made(schema: JsonSchema, game: Game) -> None:
    schema.root = one_fighter(game)


def _players_own(schema: JsonSchema, game: Game) -> None:
    schema.root = any_fighters(game)


FORMATS = {
    "game": FileFormat(MANIFEST, Manifest, _manifest),
    "rules": FileFormat("rules.yaml", _rules_model, _rules),
    "fighter": FileFormat(fighter.SCHEMA_FILE, fighter.SchemaFile),
    "roster": FileFormat(ROSTER_FILES, Any, _ready_made),
    "fighters": FileFormat(None, Any, _players_own),
    "procedures": FileFormat(PROCEDURES_FILE, ProceduresFile),
    "example": FileFormat(EXAMPLE_FILES, ScriptFile, _script),
    "experiments": FileFormat(EXPERIMENTS_FILE, dict[str, Settings]),
    "situations": FileFormat(situations.SITUATIONS_FILE, dict[str, situations.Entry]),
    "narration": FileFormat("narration.yaml", NarrationFile, _narration),
    "glossary": FileFormat("glossary.yaml", dict[str, Text]),
    "rulings": FileFormat("rulings.yaml", dict[str, RulingSpec]),
    "cards": FileFormat(CARDS_FILE, CardsFile),
    "tokens": FileFormat(TOKENS_FILE, TokensFile),
    "maps": FileFormat(MAPS_FILE, MapsFile),
    "board": FileFormat("board.yaml", BoardFile),
    "words": FileFormat("words.yaml", Any, _words),
}
"""By the name of the schema's file."""
