"""`experiments.yaml`: what an author asks to have measured."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from ...examples.players import SENSIBLE
from ...faults import ContentError, Fault, Faults, UsageError, suggest
from ...load.document import Document
from ...load.game import Game
from ...load.text import Source
from ...load.validation import Model, Text, validate

EXPERIMENTS_FILE = "experiments.yaml"

MOST_EXPERIMENTS = 30
MOST_ROWS = 20
MOST_MATCHES = 50_000
"""In one experiment, over all of its rows."""

_NAME = re.compile(r"[a-z0-9][a-z0-9-]{0,39}")
"""It becomes a file's name."""
_MAPPINGS = ("set", "options", "stats", "rival_stats")
_LISTS = ("fighters", "players")


class Settings(Model):
    """Matches between computer players, whose figures a chapter can quote."""

    fighters: list[Any] = []
    """For each side, a ready-made's name, a fighter written out, or a team. Or else the roster."""
    mirror: bool = False
    """Whether each fighter meets itself."""
    stats: dict[str, Any] = {}
    """Fields to change in the first fighter. Pools need not add up."""
    rival_stats: dict[str, Any] = {}
    """Fields to change in the others."""
    players: list[str] = [SENSIBLE]
    """One for all, or one for each fighter, as `--players` takes them."""
    both_sides: bool = True
    """Whether the fighters, with their players, take each side in turn."""
    set: dict[str, Any] = {}
    """Rule values to change, by dotted key."""
    options: dict[str, Any] = {}
    """Match options."""
    matches: Annotated[int, Field(ge=1)] = 1000
    """How many to play for each row."""
    vary: str | None = None
    """The setting that differs from row to row, such as `players` or `set.attack.cost`."""
    over: Annotated[list[Any], Field(max_length=MOST_ROWS)] = []
    """Its value in each row."""
    shows: list[Text] = []
    """Expressions that the text relies on, such as `lost.count == 0`."""

    @model_validator(mode="after")
    def _can_be_measured(self) -> Self:
        if bool(self.vary) != bool(self.over):
            raise ValueError("needs both `vary` and `over`, or neither")
        setting, _, key = (self.vary or "").partition(".")
        if self.vary and setting not in (known := _MAPPINGS if key else _MAPPINGS + _LISTS):
            raise ValueError(f'vary: "{self.vary}" can\'t be varied{suggest(setting, known)}')
        if (total := self.matches * self.rows) > MOST_MATCHES:
            raise ValueError(
                f"matches: that is {total:,} in all, but the limit is {MOST_MATCHES:,}"
            )
        return self

    @property
    def rows(self) -> int:
        return len(self.over) or 1


@dataclass(frozen=True, slots=True)
class Experiment:
    name: str
    document: Document
    says: Settings

    @property
    def shows(self) -> list[Source]:
        return [self.document.source("shows", index) for index in range(len(self.says.shows))]

    def row(self, index: int) -> Document:
        """Its settings, with one value of `over` in place."""
        if not self.says.vary:
            return self.document
        value = self.document.at("over", index)
        setting, _, key = self.says.vary.partition(".")
        path = (setting, key) if key else (setting,)
        origins = {(*path, *inner): origin for inner, origin in value.origins.items()}
        change = Document({setting: {key: value.data} if key else value.data}, origins)
        return change.over(self.document)


def read_experiments(game: Game) -> Mapping[str, Experiment]:
    """Use it through `game.once`."""
    if not game.has(EXPERIMENTS_FILE):
        return {}
    document, faults = game.document(EXPERIMENTS_FILE), Faults()
    if len(document.data) > MOST_EXPERIMENTS:
        problem = f"has {len(document.data)} experiments, but the limit is {MOST_EXPERIMENTS}"
        raise ContentError(Fault(document.where(), problem))
    declared = validate(dict[str, Settings], document)
    for name in declared:
        if not _NAME.fullmatch(name):
            problem = "an experiment's name is up to 40 small letters, digits and hyphens"
            faults.add(document.where(name), problem)
    faults.raise_any()
    return {name: Experiment(name, document.at(name), says) for name, says in declared.items()}


def experiment_called(game: Game, name: str) -> Experiment:
    known = game.once(read_experiments)
    if name not in known:
        raise UsageError(f'{EXPERIMENTS_FILE} has no "{name}"{suggest(name, known)}')
    return known[name]
