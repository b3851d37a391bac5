from pathlib import Path

import pytest

from boutbook import load_game, play, replay
from boutbook.examples.players import player_called
from boutbook.examples.saving import save_script
from boutbook.fighters.roster import roster
from boutbook_engine.search import Search

SALTWICK = Path(__file__).parents[3] / "samples" / "saltwick"


@pytest.mark.parametrize(
    "name",
    ["troopers", "cage", "deathslam", "skirmish", SALTWICK],
    ids=lambda name: Path(name).name,
)
def test_a_seed_fixes_a_searched_match_and_its_script_replays(name, tmp_path):
    game = load_game(name)
    teams = [roster(game)[: min(2, len(seats))] for seats in game.engine.sides.values()]
    match, again = (play(game, teams, seed=1, players=["search:2"]) for _ in range(2))
    assert match.events == again.events
    save_script(match, tmp_path / "match.yaml")
    (result,) = replay(tmp_path / "match.yaml")
    assert result.passed
    assert result.match.events == match.events


def test_a_number_after_search_is_its_playouts(deathslam):
    assert player_called(deathslam, "search:37") == Search(playouts=37)


@pytest.mark.parametrize("playouts", ["", "0", "-3", "many", "1.5", "²", "9" * 5000], ids=range(7))
def test_search_needs_a_whole_number_of_playouts(run, playouts):
    result = run("play", "deathslam", "--players", f"search:{playouts}")
    assert result.exit_code == 2
    assert "needs a number of playouts" in result.stderr
