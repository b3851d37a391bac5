import re

import pytest

from boutbook import load_game
from boutbook.fighters.roster import roster

SUMO = (
    "sumo basho rikishi dohy mawashi stablemaster clay straw salt silk belt west east "
    "height bulk push strike sidestep lift escape"
)


@pytest.mark.slow
@pytest.mark.xdist_group("brawl-a4")
def test_nothing_of_sumo_is_left_on_its_pages(built):
    words = [*SUMO.split(), *(each.name for each in roster(load_game("basho")))]
    text = built("brawl", "a4")["kit"].text
    assert "Toughness" in text
    # The licence of the parent game is printed under that game's title.
    text = re.sub(r"Battle\s+at\s+the\s+Basho", "", text, count=1)
    assert re.findall(rf"\b(?:{'|'.join(words)})(?:s|ō)?\b", text, re.IGNORECASE) == []


def test_it_has_its_own_pictures_and_its_parents_chapters_and_rules():
    folders = load_game("brawl").folders
    assert all(path.is_relative_to(folders.own) for path in folders.glob("art/**/*").values())
    own = {p.parent for p in folders.own.rglob("*") if p.suffix in (".md", ".py", ".json")}
    assert own == {folders.own / "approved" / "experiments"}
