"""The `meant` key of `game.yaml`, which marks numbers as intended in any kind of file."""

import json
import re
from collections import defaultdict
from pathlib import Path

from ...faults import Location
from ...file_names import as_written
from ...load.folders import MANIFEST, Folders
from ...load.game import Game
from ...spellings import normalize_name
from .numerals import Numeral
from .wording import Wording

_WORD_BEFORE = re.compile(r"(?:\w+:? )?\w*$")
_WORDS_AFTER = re.compile(r"[\w+″°%]*(?:[ -]\w+){0,2}")
_MAX_CONTEXT_LENGTH = 60


class IntendedNumbers:
    """Get a game's with `game.once(IntendedNumbers)`. A variant adds to its parent's phrases."""

    def __init__(self, game: Game) -> None:
        self._folders, chain = game.folders, game.folders.chain
        self._phrases: dict[str, list[str]] = defaultdict(list)
        self._titles: list[str] = []
        for depth in range(len(chain)):
            manifest = (
                Game(Folders(chain[depth:]), {}, needs_engine=False).manifest
                if depth
                else game.manifest
            )
            # A title such as "D6 Dungeon" is a name. A title that is only a number is not.
            self._titles += [manifest.title] * (" " in manifest.title)
            for name, phrases in manifest.meant.items():
                self._phrases[normalize_name(name)] += phrases

    def is_intended(self, wording: Wording, numeral: Numeral) -> bool:
        name = self.get_file_name(wording.where(numeral.start))
        for phrase in (*self._titles, *self._phrases.get(normalize_name(name), ())):
            pattern = re.compile(r"\s+".join(map(re.escape, phrase.split())), re.IGNORECASE)
            margin = len(phrase) + _MAX_CONTEXT_LENGTH
            matches = pattern.finditer(
                wording.words, max(numeral.start - margin, 0), numeral.end + margin
            )
            if any(m.start() <= numeral.start and numeral.end <= m.end() for m in matches):
                return True
        return False

    def format_entry(self, wording: Wording, numeral: Numeral) -> str:
        """Return the instruction that marks `numeral` as intended."""
        words, start = wording.words, max(numeral.start - _MAX_CONTEXT_LENGTH, 0)
        before = _WORD_BEFORE.search(words, start, numeral.start)
        after = _WORDS_AFTER.match(words, numeral.end, numeral.end + _MAX_CONTEXT_LENGTH)
        assert before  # Both patterns match the empty string.
        assert after
        phrase = " ".join(words[before.start() : after.end()].split())
        entry = {self.get_file_name(wording.where(numeral.start)): [phrase]}
        return f"add `meant: {json.dumps(entry, ensure_ascii=False)}` to {MANIFEST}"

    def get_file_name(self, where: Location) -> str:
        """Return the path of a file relative to the game directory that contains it."""
        path = Path(where.file).resolve()
        return as_written(path.relative_to(self._folders.get_root(path)).as_posix())
