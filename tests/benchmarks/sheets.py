"""`boutbook sheet` on two cores, against bare WeasyPrint on one and `dungeonsheets` on two.

Usage: python tests/benchmarks/sheets.py [COUNT [GAME]...]. It exits 1 if it misses the target.
docs/figures.md says what each of them does.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from boutbook import load_fighters, load_game
from boutbook.load.game import Game
from boutbook.print.press import Press
from boutbook.render.paper import Paper
from boutbook.render.sheets.pages import render_sheets

COUNT, GAMES, CORES, TARGET = 200, ("deathslam", "troopers"), 2, 1 / 3
BOUTBOOK = [sys.executable, "-m", "boutbook"]
BARE = [sys.executable, Path(__file__).resolve().with_name("bare_sheets.py")]
DUNGEONSHEETS = [sys.executable, Path(__file__).resolve().with_name("rival_sheets.py")]

CHARACTER = """\
dungeonsheets_version = "0.19.0"
name = "Recruit {number}"
classes, levels = ["Fighter"], [{level}]
background, race, alignment = "Soldier", "Human", "Lawful good"
hp_max = {level} * 8
strength, dexterity, constitution, intelligence, wisdom, charisma = 15, 14, 13, 12, 10, 8
skill_proficiencies = ("athletics", "survival")
weapons, armor, shield = ("longsword", "shortbow"), "chain mail", "shield"
"""
"""The package comes with no example characters."""


class Cost(NamedTuple):
    wall: float
    cpu: float

    def __str__(self) -> str:
        return f"{self.wall:6.1f} s by the clock, {self.cpu:6.1f} s of CPU"


def cost_of(command: list[object], folder: Path, **variables: str) -> Cost:
    """Of a fresh process, with its start-up and its workers."""
    start, before = perf_counter(), os.times()
    done = subprocess.run(
        list(map(str, command)), cwd=folder, env=os.environ | variables, capture_output=True
    )
    if done.returncode:
        sys.exit(done.stderr.decode(errors="replace"))
    wall, after = perf_counter() - start, os.times()
    cpu = after.children_user + after.children_system
    return Cost(wall, cpu - before.children_user - before.children_system)


def write_finished_html(game: Game, roster: Path, folder: Path) -> None:
    press = Press(game)
    for number, fighter in enumerate(load_fighters(game, roster)):
        sheet = render_sheets(game, Paper.A4, [fighter])
        markup = sheet.sections[0].markup
        # A sheet that is planned by measuring is finished only at the press.
        html = press.html_of(sheet, "sheet") if callable(markup) else sheet.wrap(markup)
        (folder / f"{number:04}.html").write_text(html, "utf-8")
    for number, style in enumerate(sheet.styles):
        (folder / f"{number:04}.css").write_text(style.text, "utf-8")


def ours_and_bare(name: str, count: int) -> tuple[Cost, Cost]:
    game = load_game(name)
    with TemporaryDirectory() as temporary:
        folder, own = Path(temporary), game.folders.own
        making = ["fighter", own, "--random", "-n", count, "--seed", 1, "-o", "club.csv"]
        cost_of([*BOUTBOOK, *making], folder)
        write_finished_html(game, folder / "club.csv", folder)
        printing = ["sheet", own, "club.csv", "-o", "club.pdf", "--workers", CORES]
        setup = ["--paper", "a4", "--no-low-ink"]
        ours = cost_of([*BOUTBOOK, *printing, *setup], folder, BOUTBOOK_CACHE_DIR=str(folder / "c"))
        return ours, cost_of([*BARE, folder, *game.folders.chain], folder)


def dungeonsheets(count: int) -> Cost:
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for number in range(count):
            character = CHARACTER.format(number=number, level=1 + number % 5)
            (folder / f"recruit{number}.py").write_text(character, "utf-8")
        # If it finds pdftk, it starts Java for each page. Without, it fills the form itself.
        cost = cost_of([*DUNGEONSHEETS, CORES], folder, PATH=temporary)
        if len(list(folder.glob("*.pdf"))) != count:
            sys.exit("dungeonsheets did not write every sheet")
        return cost


def main(count: int, games: list[str]) -> bool:
    """Whether every game meets the target."""
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:CORES])
    theirs, ratios = dungeonsheets(count), []
    print(f"{count} sheets\n{'dungeonsheets':24}{theirs}")
    for name in games:
        ours, bare = ours_and_bare(name, count)
        ratios.append(ours.wall / bare.wall)
        print(f"{name:24}{ours}\n{'  bare WeasyPrint':24}{bare}")
        print(
            f"  {ratios[-1]:.2f} of bare's time (at most {TARGET:.2f}), "
            f"{ours.cpu / bare.cpu:.2f} of its CPU, "
            f"{ours.wall / theirs.wall:.2f} of dungeonsheets' time",
            flush=True,
        )
    return max(ratios) <= TARGET


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else COUNT, sys.argv[2:] or list(GAMES)))
