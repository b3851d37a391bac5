"""A folder of copies of the real files, in which one at a time is spoilt."""

import difflib
import os
import shutil
from contextlib import chdir, contextmanager
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest import mock

from boutbook.load.sandbox import Sandbox

from .judge import outcome_of
from .mutator import mutated

ROOT = Path(__file__).parents[2]
GAMES = {
    folder.name: folder
    for pattern in ("templates/starter", "samples/*", "content/*")
    for folder in sorted(ROOT.glob(pattern))
}
_OF_OTHER_KINDS = sorted([*GAMES["starter"].rglob("*.yaml"), *GAMES["starter"].rglob("*.md")])


class Mutant(NamedTuple):
    path: Path
    original: bytes
    content: bytes

    def change(self):
        old, new = (raw.decode(errors="replace").split("\n") for raw in self[1:])
        lines = list(difflib.unified_diff(old, new, n=0, lineterm=""))[2:12]
        return "\n".join([str(self.path), *lines])


class Workshop:
    """It is the working folder, and each game is a folder in it."""

    def __init__(self, games):
        self.games = games
        self.kept = cache(lambda make, *arguments: make(*arguments))
        """What is made only once, such as a game for the readers of files that don't change it."""
        self.files = cache(lambda target: {p: p.read_bytes() for p in target.files(self)})

    def mutant(self, target, seed, number):
        random, files = Random(f"{target.name} {seed} {number}"), self.files(target)
        path = random.choice(list(files))
        others = [*files.values(), random.choice(_OF_OTHER_KINDS).read_bytes()]
        content = mutated(random, files[path], path.suffix, others, ways=target.ways)
        return Mutant(path, files[path], content)

    def outcome(self, target, mutant):
        path, given = mutant.path, mutant.content.decode(errors="replace")
        if target.keeps_the_game:
            # What the game reads late, it must read before anything is spoilt.
            self.kept(target.read, self, path)
        path.write_bytes(mutant.content)
        try:
            return outcome_of(
                lambda: target.read(self, path), given, is_argument=target.is_argument
            )
        finally:
            path.write_bytes(mutant.original)


@contextmanager
def open_workshop(folder, games=tuple(GAMES)):
    for name in games:
        shutil.copytree(GAMES[name], folder / name)
    settings = {"BOUTBOOK_CACHE_DIR": str(folder / "cache")}
    with chdir(folder), mock.patch.dict(os.environ, settings), _compiling_once():
        yield Workshop(games)


def _compiling_once():
    """A game is loaded afresh for most mutants, and compiling its templates is most of that."""
    usual, compiled = Sandbox.compile, {}

    def compile(sandbox, source, *names, **options):
        if not isinstance(source, str):
            return usual(sandbox, source, *names, **options)
        key = (source, *names, *options.items(), *sandbox.extensions, len(sandbox.filters))
        if key not in compiled:
            compiled[key] = usual(sandbox, source, *names, **options)
        return compiled[key]

    return mock.patch.object(Sandbox, "compile", compile)
