"""Work on a game that is kept in the cache, and used again while all that it read is unchanged.

What it will read is known only once it is done. So one entry lists what was looked for the last
time, and the result lies under a digest of what was found there.
"""

import json
import os
import pickle
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ..cache import Shelf, digest, file_digest
from ..confinement import LinkError, real, within
from ..load.game import Game
from ..lookups import Lookup, digest_path, listening, matching
from ..progress import Progress
from .installation import installation

type Work[T] = Callable[[Game, Progress], T]

_SHELF = "parts"


class Survey(dict[Lookup, str]):
    """What each lookup finds. It looks once, when it is first asked."""

    def __missing__(self, lookup: Lookup) -> str:
        with listening(None):
            self[lookup] = found = _found(lookup)
        return found

    def digest(self, lookups: Iterable[Lookup]) -> str:
        return digest(*(part for lookup in lookups for part in (repr(lookup), self[lookup])))


@dataclass(frozen=True, slots=True)
class Order[T]:
    """A job for a crew. `work` may read only through its game, and its result is never None."""

    game: Game
    key: str
    work: Work[T]

    @classmethod
    def of(cls, game: Game, what: object, work: Work[T]) -> Order[T]:
        """The `repr` of `what` stands for the work, and for all that it is given but the game."""
        # A warning names its file from the working folder.
        settings = (what, game.id, game.folders.chain, game.overrides, game.low_ink, Path.cwd())
        # An engine's imports are resolved on this path.
        search_path = os.environ.get("PYTHONPATH", "")
        return cls(game, digest(installation(), repr(settings), search_path), work)

    def in_stock(self, survey: Survey) -> T | None:
        shelf = Shelf(_SHELF)
        if (index := shelf.get(self.key)) is None:
            return None
        lookups = [Lookup(*each) for each in json.loads(index)]
        kept = shelf.get(digest(self.key, survey.digest(lookups)))
        result: T | None = None if kept is None else pickle.loads(kept)
        return result

    def __call__(self, progress: Progress) -> T:
        """Do it with a game that has read nothing yet, so that each file is heard of."""
        seen = Survey()
        with listening(seen.__getitem__):
            result = self.work(self.game.afresh(), progress)
        found = seen.digest(seen)
        # If a file was saved meanwhile, there is no telling which of the two went into it.
        if Survey().digest(seen) == found:
            shelf = Shelf(_SHELF)
            shelf.put(digest(self.key, found), pickle.dumps(result))
            shelf.put(self.key, json.dumps(list(seen)).encode())
        return result

    def filled(self, survey: Survey, progress: Progress) -> T:
        kept = self.in_stock(survey)
        return self(progress) if kept is None else kept


def _found(lookup: Lookup) -> str:
    folder = Path(lookup.folder)
    if lookup.is_unconfined:
        return digest_path(folder / lookup.name)
    with suppress(OSError, LinkError):
        if lookup.is_pattern:
            return digest(*map(str, matching(folder, lookup.name)))
        if (path := within(folder, lookup.name)) and path.is_file():
            return digest(str(path), file_digest(path))
        return "a folder" if path and path.is_dir() else "nothing"
    return f"a fault at {real(folder / lookup.name)}"
