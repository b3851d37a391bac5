"""A default `boutbook playtest` of each game, against a cold build of its kit.

Usage: python tests/benchmarks/playtest.py [GAME...]. It exits 1 if a game misses the target.
"""

import sys
from tempfile import TemporaryDirectory

from cold_build import fresh_python

from boutbook import built_in_games

TARGET = 5


def ratio_of(name):
    with TemporaryDirectory() as folder:
        build, playtest = (
            fresh_python("-m", "boutbook", command, name, "--out", folder)
            for command in ("build", "playtest")
        )
    cpu, wall = playtest.cpu / build.cpu, playtest.wall / build.wall
    print(f"{name}\n  build     {build}\n  playtest  {playtest}")
    print(f"  ratio     {cpu:.2f} by CPU, {wall:.2f} by wall (at most {TARGET})", flush=True)
    return wall


if __name__ == "__main__":
    sys.exit(max(map(ratio_of, sys.argv[1:] or built_in_games())) > TARGET)
