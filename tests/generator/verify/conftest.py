import shutil

import pytest

from boutbook import load_game
from boutbook.load.folders import BUILT_IN
from boutbook.verify.mend import accept

EXAMPLE = """\
# Keep this one short.
title: One {move}  # A working title.
fighters: {{red: brick, blue: brick}}
shows:
  - event: attack
    where: move == '{move}' and outcome == 'hit'
start: {{round: 1, attacker: red, stamina: 3, blue.square: c3}}
choices:
  red: [{choices}]
dice:
  red: [4]
# The end.
"""


@pytest.fixture
def mini(write, brick):
    """A game with two approved examples: `slam`, which deals 5 + 3, and `strike`, which deals 4."""
    folder = write("mini/game.yaml", "format: 1\ntitle: Mini\nengine: deathslam\n").parent
    for name in ("rules.yaml", "fighter.yaml"):
        shutil.copy(BUILT_IN / "deathslam" / name, folder)
    write("mini/roster/brick.yaml", brick.read_text())
    write("mini/examples/slam.yaml", EXAMPLE.format(move="slam", choices="slam, land c3"))
    write("mini/examples/strike.yaml", EXAMPLE.format(move="strike", choices="strike"))
    accept(load_game(folder))
    return folder
