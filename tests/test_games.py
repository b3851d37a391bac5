"""What we ask of our own games, beyond the conformance suite that the plugin runs on `content/`."""

import re
from contextlib import suppress
from pathlib import Path

import pytest

from boutbook import (
    ContentError,
    built_in_games,
    load_game,
    play,
    replay,
    save_script,
    verify_game,
)
from boutbook.fighters.roster import ready_made, roster, roster_files
from boutbook.lab.simulate import simulate
from boutbook.load.rules import flat
from boutbook.verify.coverage import by_choice

GAMES = [load_game(name) for name in built_in_games()]


def each(names_in):
    return [
        pytest.param(game, name, id=f"{game.id}/{name}")
        for game in GAMES
        for name in names_in(game)
    ]


@pytest.fixture(
    params=[
        pytest.param(game, id=game.id, marks=pytest.mark.xdist_group(game.id)) for game in GAMES
    ]
)
def game(request):
    """Each is a group of xdist's, so that just one worker verifies it."""
    return request.param


def test_there_is_a_game_to_test():
    assert GAMES


def test_the_manual_has_a_section_for_each_game():
    page = (Path(__file__).parents[1] / "docs/reference/games.md").read_text("utf-8")
    assert sorted(re.findall(r"^## `(.+)`", page, re.M)) == built_in_games()


@pytest.mark.slow
def test_verify_has_not_even_a_warning(game):
    assert [str(fault) for fault in game.once(verify_game).faults] == []


def test_every_example_says_what_it_shows_and_is_printed(game):
    findings = game.once(verify_game).findings
    assert findings
    assert [f.verdict.name for f in findings if not f.verdict.example.script.says.shows] == []
    assert [f.verdict.name for f in findings if not f.uses] == []


def test_every_kind_of_choice_is_shown_in_an_example(game):
    assert [kind for kind, examples in by_choice(game).items() if not examples] == []


@pytest.mark.parametrize(("owner", "name"), each(roster_files))
def test_the_ready_made_fighter_is_legal_without_a_warning(owner, name):
    assert ready_made(owner, name).warnings == ()


def test_every_declared_event_has_narration(game):
    narrated = game.document("narration.yaml").data["events"]
    assert set(narrated) == {event.kind for event in game.engine.events}


def test_a_saved_match_remembers_its_overridden_rules(game, tmp_path):
    usual = play(game, seed=1)
    for key, value in flat(game.rules_document).items():
        with suppress(ContentError):
            if type(value) is int:
                match = play(load_game(game.id, overrides={key: value + 1}), seed=1)
                if match.events != usual.events:
                    break
    else:
        pytest.fail("no rule value changes the match")
    save_script(match, tmp_path / "match.yaml")
    (result,) = replay(tmp_path / "match.yaml")
    assert (result.faults, result.match.events) == ((), match.events)


@pytest.mark.slow
def test_no_ready_made_fighter_wins_under_30_or_over_70_in_a_hundred(game):
    size = len(roster(game))
    records = simulate(game, matches=size * (size - 1) * 40).fighters
    shares = {name: record["won"] / record.total() for name, record in records.items()}
    assert len(shares) == size == 8
    assert all(0.3 <= share <= 0.7 for share in shares.values()), shares
