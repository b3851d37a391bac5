"""`boutbook build` of all the kits: cold, against bare WeasyPrint; and again, against cold.

Usage: python tests/benchmarks/cold_build.py [GAME...]. It exits 1 if it misses a target.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from boutbook import built_in_games, load_game
from boutbook.print.press import Press
from boutbook.render.parts import RECIPES, parts_of
from boutbook.render.setup import Setup
from boutbook.workers import pool_of

COLD_TARGET, UNCHANGED_TARGET = 1.0, 0.05
BARE = Path(__file__).with_name("bare_weasyprint.py")
USUAL = ("--paper", "a4", "--no-low-ink", "--cards", "duplex", "--offset", "0,0")
"""Whatever defaults are saved."""


class Seconds(NamedTuple):
    cpu: float
    wall: float

    def __str__(self) -> str:
        return f"{self.cpu:.1f} s CPU, {self.wall:.1f} s wall"


def fresh_python(*arguments: str | Path, cache: Path | None = None) -> Seconds:
    """With an empty cache, unless it is given one."""
    with TemporaryDirectory() as empty:
        names = os.environ | {"BOUTBOOK_CACHE_DIR": str(cache or empty)}
        before, start = os.times(), time.perf_counter()
        subprocess.run([sys.executable, *arguments], check=True, capture_output=True, env=names)
        after, end = os.times(), time.perf_counter()
    user = after.children_user - before.children_user
    return Seconds(user + after.children_system - before.children_system, end - start)


def save_finished_html(name: str, folder: Path) -> None:
    press = Press(game := load_game(name))
    (folder / name).mkdir(parents=True)
    for part in parts_of(game):
        if part in RECIPES:
            printable = RECIPES[part].render(game, Setup())
            styles = [source.text for source in printable.styles]
            saved = {"html": press.html_of(printable, part), "styles": styles}
            (folder / name / f"{part}.json").write_text(json.dumps(saved), encoding="utf-8")


def main(games: list[str], folder: Path) -> bool:
    with pool_of(2) as pool:
        list(pool.map(save_finished_html, games, [folder / "html"] * len(games)))

    def built(*names: str, cache: str) -> Seconds:
        options = (*USUAL, "--workers", "2", "--out", folder / "out")
        return fresh_python("-m", "boutbook", "build", *names, *options, cache=folder / cache)

    bare = fresh_python(BARE, folder / "html")
    print(f"bare WeasyPrint on one core: {bare}")
    met = True
    for names in (games, games[:1]) if games[1:] else (games,):
        cold, again = (built(*names, cache=str(len(names))) for _ in range(2))
        print(f"{', '.join(names)}\n  cold, on two cores: {cold}")
        if names == games:
            print(f"    {cold.wall / bare.wall:.2f} of bare (at most {COLD_TARGET})")
            met &= cold.wall <= COLD_TARGET * bare.wall
        print(f"  with nothing changed: {again}")
        print(f"    {again.wall / cold.wall:.3f} of cold (at most {UNCHANGED_TARGET})")
        met &= again.wall <= UNCHANGED_TARGET * cold.wall
    return met


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        sys.exit(not main(sys.argv[1:] or built_in_games(), Path(temporary)))
