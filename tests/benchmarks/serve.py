"""Renewing a rulebook after one edited sentence, against a cold `boutbook build` of that book.

Usage: python tests/benchmarks/serve.py [GAME...]. It exits 1 if a book misses the target.
"""

import re
import shutil
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from cold_build import USUAL, fresh_python

from boutbook import built_in_games, load_game
from boutbook.load.folders import BUILT_IN
from boutbook.load.part import Part
from boutbook.render.setup import Setup
from boutbook.serve.builder import Builder

TARGET = 0.5


def edit_a_sentence(folder: Path) -> None:
    """In the longest chapter, which is the dearest to lay out again."""
    chapter = max(folder.glob("book/*.md"), key=lambda path: path.stat().st_size)
    front, heading, text = chapter.read_text("utf-8").partition("\n## ")
    text, edits = re.subn(r"(?m)^([A-Z][\w ,']+)\.", r"\1, of course.", text, count=1)
    assert edits
    chapter.write_text(front + heading + text, "utf-8")


def until_the_book_is_new(builder: Builder) -> float:
    """The CPU seconds from a save until the browser could be told which pages to fetch."""
    old, shown_at = builder.easel.view.parts.get(Part.RULEBOOK), []

    def is_shown() -> bool:
        if builder.easel.view.parts.get(Part.RULEBOOK) is not old:
            shown_at.append(time.process_time())
        return bool(shown_at)

    start = time.process_time()
    builder.build(is_shown)
    assert not builder.easel.view.mistakes, builder.easel.view.mistakes
    return shown_at[0] - start


def ratio_of(name: str) -> float:
    with TemporaryDirectory() as out:
        folder = shutil.copytree(BUILT_IN / name, Path(out, "games", name)).resolve()
        builder = Builder(folder, lambda: load_game(folder), Setup())
        until_the_book_is_new(builder)
        edit_a_sentence(folder)
        warm = until_the_book_is_new(builder)
        options = (*USUAL, "--only", "rulebook", "--workers", "1", "--out", out)
        cold = fresh_python("-m", "boutbook", "build", folder, *options).cpu
        book = builder.easel.view.parts[Part.RULEBOOK]
        assert book.pdf == Path(out, name, book.file).read_bytes(), "the two books differ"
    print(f"{name}: {warm:.1f} s CPU, of {cold:.1f} cold: {warm / cold:.2f} (at most {TARGET})")
    return warm / cold


if __name__ == "__main__":
    # A variant's longest chapter is its parent's.
    games = [name for name in built_in_games() if not load_game(name).manifest.extends]
    sys.exit(max(map(ratio_of, sys.argv[1:] or games)) > TARGET)
