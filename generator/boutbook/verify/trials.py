"""Which rule values an example shows, found by playing it again with another value.

That an example reads a value says little: it reads the cost of every move, to list the legal ones.
"""

import json
from collections.abc import Iterator

from ..examples.example import run_example
from ..faults import BoutbookError, ContentError
from ..load import rules
from ..load.game import Game


class Trials:
    """Get a game's with `game.once(Trials)`."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._values = rules.flat(game.rules_document)
        self._variants: dict[tuple[str, str], Game | None] = {}

    def plays_otherwise(self, name: str, key: str, value: object) -> bool | None:
        """Whether the example would, with this value; or None if the game can't have the value."""
        variant = self._variant(key, value)
        return None if variant is None else _outcome(variant, name) != _outcome(self._game, name)

    def shows(self, name: str, key: str) -> bool:
        """Whether the example would play otherwise with a neighbouring value.

        Where there is none to try, as for a list, it is enough that the example reads the value.
        """
        record = run_example(self._game, name).record
        if record is None or key not in record.reads:
            return False
        tried = False
        for value in self._neighbours(key):
            if (otherwise := self.plays_otherwise(name, key, value)) is not None:
                if otherwise:
                    return True
                tried = True
        return not tried

    def _neighbours(self, key: str) -> Iterator[object]:
        value = self._values[key]
        if isinstance(value, bool):
            yield not value
        elif isinstance(value, int | float):
            yield from (value + 1, value - 1)
        elif isinstance(value, str):
            column = f".{key.rpartition('.')[2]}"
            others = (v for k, v in self._values.items() if k.endswith(column) and v != value)
            yield from list(dict.fromkeys(v for v in others if isinstance(v, str)))[:2]

    def _variant(self, key: str, value: object) -> Game | None:
        tried = key, json.dumps(value)
        if tried not in self._variants:
            try:
                self._variants[tried] = self._game.with_values({key: value})
            except BoutbookError:
                self._variants[tried] = None
        return self._variants[tried]


def _outcome(game: Game, name: str) -> object:
    try:
        example = run_example(game, name)
    except ContentError as error:
        return error.faults
    played = example.record.play() if example.record else None
    # The words of a misfit list the legal choices, which a value may change without being to blame.
    return played, [fault.where for fault in example.faults]
