import re
from base64 import b64decode

import pytest

from boutbook import load_game
from boutbook.render.studio import page_studio


def test_pips_too_many_to_see_are_one_bar_filled_in_proportion(write):
    write("g/game.yaml", "format: 1\ntitle: G\n")
    picture = load_game("g").once(page_studio).environment.call("pips", 25_000, 100_000)
    svg = b64decode(re.search('base64,([^"]*)', picture)[1]).decode()
    whole, filled = map(float, re.findall(r'<rect [^>]*? width="([\d.]+)"', svg))
    assert filled == pytest.approx(whole / 4)
