import re
import shutil
import textwrap
from pathlib import Path

import pytest

from boutbook import load_game


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Write a file, dedented, into an empty working folder."""
    monkeypatch.chdir(tmp_path)

    def write_file(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    return write_file


@pytest.fixture
def brick(write):
    """The file of a legal Face, with 5 × 4 + 5 = 25 Crowd Support."""
    return write(
        "brick.yaml",
        """
        name: Brick
        alignment: face
        speed: 3
        strikes: 4
        slams: 5
        submissions: 2
        aerials: 2
        crowd_support: 4
        finisher:
          name: The Wall
          move: slam
        """,
    )


@pytest.fixture
def files_in():
    """Every file under a folder, with its bytes and the time that it was written."""
    return lambda folder: {
        path.relative_to(folder).as_posix(): (path.read_bytes(), path.stat().st_mtime_ns)
        for path in folder.rglob("*")
        if path.is_file()
    }


@pytest.fixture
def race(tmp_path, monkeypatch):
    """Load `./race`, a fair game with an engine of its own, in which values can plant faults."""
    monkeypatch.chdir(tmp_path)
    folder = shutil.copytree(Path(__file__).with_name("race"), tmp_path / "race")

    def with_values(overrides=None, sides=("red", "blue")):
        engine = folder / "engine" / "__init__.py"
        engine.write_text(re.sub("SIDES = .*", f"SIDES = {sides!r}", engine.read_text()))
        return load_game("race", overrides=overrides, allow_code=True)

    return with_values
