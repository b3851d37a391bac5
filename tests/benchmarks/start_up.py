"""`boutbook --help`, and `check` of one fighter of each game, against importing their libraries.

Usage: python tests/benchmarks/start_up.py [ROUNDS]. It exits 1 if it misses a target.
"""

import os
import subprocess
import sys
import sysconfig
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage
from statistics import median
from tempfile import TemporaryDirectory

from boutbook import built_in_games, load_game
from boutbook.fighters.roster import roster_files

HELP_TARGET, CHECK_TARGET = 1.5, 1.6
BOUTBOOK = Path(sysconfig.get_path("scripts"), "boutbook")
LIBRARIES = """
import click, jinja2.sandbox, pydantic, ruamel.yaml

class Fighter(pydantic.BaseModel):
    name: str
    speed: int
"""


def seconds(*command: str | Path) -> float:
    """The CPU time of a fresh process, which has an empty cache and may save its bytecode."""
    with TemporaryDirectory() as cache:
        env = os.environ | {"BOUTBOOK_CACHE_DIR": cache, "PYTHONDONTWRITEBYTECODE": ""}
        before = getrusage(RUSAGE_CHILDREN)
        subprocess.run(command, env=env, check=True, capture_output=True)
        after = getrusage(RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def misses(
    arguments: list[str | Path], baseline: str, target: float, rounds: int, title: str
) -> bool:
    # Taking turns spreads any other load over both. The first round only compiles the bytecode.
    _, *turns = [
        (seconds(BOUTBOOK, *arguments), seconds(sys.executable, "-c", baseline))
        for _ in range(1 + rounds)
    ]
    ours, theirs = (1000 * median(side) for side in zip(*turns, strict=True))
    ratio = median(command / libraries for command, libraries in turns)
    print(f"{title:16} {ours:4.0f} ms against {theirs:4.0f}: ratio {ratio:.2f} (at most {target})")
    return ratio > target


if __name__ == "__main__":
    rounds = int(sys.argv[1]) if sys.argv[1:] else 9
    missed = misses(["--help"], "import click", HELP_TARGET, rounds, "--help")
    for game in built_in_games():
        fighter = min(roster_files(load_game(game)).values())
        missed |= misses(["check", game, fighter], LIBRARIES, CHECK_TARGET, rounds, f"check {game}")
    sys.exit(missed)
