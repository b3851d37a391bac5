"""`situations.yaml`: moments of play whose odds a page can ask for."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field

from ...faults import ContentError, Fault
from ...load.document import Document, KeyPath
from ...load.game import Game
from ...load.sandbox import evaluate, fill
from ...load.text import Source
from ...load.validation import Model, Text, validate

SITUATIONS_FILE = "situations.yaml"


class Entry(Model):
    """A script whose dice are left open. A value in `{{ }}` knows `rules` and what it `takes`."""

    takes: dict[str, Any] = {}
    """The names that a page may give, each with its usual value."""
    options: dict[str, Any] = {}
    """Match options."""
    fighters: dict[str, Any]
    """For each seat: a ready-made fighter's name, or the stats that matter, legal or not."""
    start: dict[str, Any] = {}
    """State keys, laid over the opening state."""
    choices: dict[str, list[Text]] = {}
    """Each seat's choices, in the order that it is asked. One that comes to `none` is left out."""
    dice: dict[str, dict[str, Any]] = {}
    """Dice that are taken as rolled: for each seat, what they are for and what they show."""
    steps: Annotated[int, Field(ge=1, le=20)] = 1
    """How many steps of the engine it lasts."""
    holds: Text | None = None
    """An expression that must be true however the dice fall: what the page promises."""


@dataclass(frozen=True, slots=True)
class Situation:
    name: str
    document: Document
    says: Entry

    def usual(self, game: Game) -> dict[str, Any]:
        """What it takes, where a page doesn't say."""
        names = {"rules": game.rules}
        return {key: self._filled(v, ("takes", key), names) for key, v in self.says.takes.items()}

    def filled(self, names: Mapping[str, object]) -> Situation:
        """The same, with every `{{ }}` worked out."""
        parts = self.says.model_dump(include={"options", "fighters", "start", "choices", "dice"})
        filled = self._filled(parts, (), names)
        for seat, choices in filled["choices"].items():
            filled["choices"][seat] = [each for each in choices if each is not None]
        document = self.document.with_data(self.document.data | filled)
        return Situation(self.name, document, validate(Entry, document))

    def _filled(self, value: object, path: KeyPath, names: Mapping[str, object]) -> Any:
        if isinstance(value, dict):
            return {key: self._filled(each, (*path, key), names) for key, each in value.items()}
        if isinstance(value, list):
            return [self._filled(each, (*path, at), names) for at, each in enumerate(value)]
        if not isinstance(value, str) or "{{" not in value:
            return value
        text, where = value.strip(), self.document.where(*path)
        if not (text.startswith("{{") and text.endswith("}}") and text.count("{{") == 1):
            return fill(Source(text, where), names)
        found = evaluate(Source(text[2:-2], where), names)
        if not is_plain(found):
            raise ContentError(Fault(where, "this must come to a number, text, a list or a table"))
        return found


def read_situations(game: Game) -> dict[str, Situation]:
    """Get them with `game.once`."""
    if not game.has(SITUATIONS_FILE):
        return {}
    document = game.document(SITUATIONS_FILE)
    entries = validate(dict[str, Entry], document)
    return {name: Situation(name, document.at(name), entry) for name, entry in entries.items()}


def is_plain(value: object) -> bool:
    """Whether YAML could hold it."""
    if isinstance(value, dict):
        return all(isinstance(key, str) and is_plain(each) for key, each in value.items())
    if isinstance(value, list | tuple):
        return all(map(is_plain, value))
    return value is None or isinstance(value, str | int | float)
