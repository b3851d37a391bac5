import textwrap

import pytest

from boutbook import load_game

RULES = """
pool: 3D4
wounds:
  graze: {up_to: 3, harm: 1}
  gash: {up_to: 5, harm: 2, count: 7}
  mortal: {harm: 9}
"""
SCHEMA = """
fields:
  might: {type: number, min: 0, max: 9}
  health: {type: number, min: 1, max: 9}
derived:
  guard: might + 1
"""


@pytest.fixture
def duel(write):
    """A game with these steps in its procedure `go`, the first of them on line 4."""
    write("duel/game.yaml", "format: 1\ntitle: Duel")
    write("duel/rules.yaml", RULES)
    write("duel/fighter.yaml", SCHEMA)
    write("duel/roster/ann.yaml", "{name: Ann, might: 2, health: 5}")
    write("duel/roster/bob.yaml", "{name: Bob, might: 1, health: 4}")

    def with_steps(*steps, others="", top="values: {health: {start: health, max: health}}"):
        lines = ["procedures:", "  go:", "    steps:", *(f"      - {step}" for step in steps)]
        write("duel/procedures.yaml", "\n".join([*lines, textwrap.indent(others, "  "), top]))
        return load_game("duel")

    return with_steps
