from pathlib import Path
from textwrap import dedent

import pytest

from boutbook import load_game

ENGINE_HEADER = """\
import functools, itertools, random, sys
from dataclasses import dataclass, field, replace
from pathlib import Path
from boutbook_engine import *
HERE = Path(__file__).parent

@dataclass
class Rules:
    pass

@dataclass
class Profile:
    pass

@dataclass
class Figure:
    pass

@dataclass(kw_only=True)
class Base(State):
    round: int = field(default=0, compare=False)
    score: int = 0

Game, sensible = Base, random_player
"""
ENGINE_FOOTER = """
ENGINE = Engine(
    rules=Rules, fighter=Profile, state_keys=("round", "score"), figure_keys=(),
    events=(MatchEnded,), choice_kinds=lambda rules: ("left", "right"),
    opening=lambda rules, profiles, options: Game(figures={seat: Figure() for seat in profiles}),
    step=step, flaws=lambda game: (), sensible=sensible, scene=lambda game: Scene(None),
)
"""


@pytest.fixture
def write_engine(tmp_path, monkeypatch):
    """Write and load the game `toy`. `source` defines `step`, and may define `Game`, `Figure`,
    `Profile` and `sensible`. `files` has the text of other files, by path within the game."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path / "unused")  # Restores `sys.path`, which engines modify.
    # Python would reuse a module's bytecode after a same-size edit within the same second.
    monkeypatch.setattr("sys.dont_write_bytecode", True)

    def write_and_load(source, files=None):
        defaults = {
            "game.yaml": "format: 1\ntitle: Toy\nengine: ./engine\n",
            "fighter.yaml": "fields:\n  luck: {type: number, min: 0, max: 9}\n",
            "roster/ann.yaml": "{name: Ann, luck: 1}\n",
            "roster/bob.yaml": "{name: Bob, luck: 2}\n",
            "situations.yaml": "start: {fighters: {red: ann, blue: bob}}\n",
            "engine/__init__.py": ENGINE_HEADER + dedent(source) + ENGINE_FOOTER,
        }
        for name, text in (defaults | (files or {})).items():
            path = Path("toy", name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        return load_game("toy", allow_code=True)

    return write_and_load
