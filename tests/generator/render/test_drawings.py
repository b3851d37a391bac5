import re

import pytest

from boutbook import load_game
from boutbook.render.studio import page_studio


@pytest.mark.parametrize(
    ("needs", "faces", "shown"),
    [(4, 6, range(1, 7)), (7, 6, range(1, 7)), (4, 10, range(1, 9)), (15, 20, range(8, 16))],
)
def test_a_strip_of_dice_has_at_most_eight_and_reaches_the_first_success(
    write, needs, faces, shown
):
    game = load_game(write("tiny/game.yaml", "{format: 1, title: Tiny}").parent)
    strip = game.once(page_studio).environment.call("dice_strip", needs, faces)
    assert re.findall(r'alt="(\d+)"', strip) == [str(face) for face in shown]
