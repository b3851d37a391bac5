"""Play builds nothing that nobody reads, and what it remembers never changes a match."""

from itertools import pairwise

import pytest

from boutbook import built_in_games, load_game
from boutbook.examples.play import line_up
from boutbook.examples.players import seat_players, table_for
from boutbook.examples.reads import watched
from boutbook.fighters.fighter import for_engine
from boutbook.fighters.roster import roster
from boutbook_engine import Handful, Sum, Term, remembered
from boutbook_engine.remembering import MOST_REMEMBERED


@pytest.fixture(scope="module", params=built_in_games())
def game(request):
    return load_game(request.param)


def play(game, opening, player, seed, *, listening=False):
    state, players = opening.copy(), seat_players(game, [player])
    game.engine.play_out(state, table_for(game.engine, state, players, seed, listening=listening))


@pytest.mark.parametrize("player", ["random", "sensible"])
def test_no_event_or_sum_is_built_unless_somebody_listens(game, player, monkeypatch):
    built = []
    for kind in (Handful, Sum, Term, *game.engine.events):

        def counting(self, *values, build=kind.__init__, **named):
            built.append(type(self))
            build(self, *values, **named)

        monkeypatch.setattr(kind, "__init__", counting)
    options = game.engine.options(game.engine_rules)
    for seed, pair in enumerate(pairwise(roster(game))):
        agreed = {name: each.allowed[seed % len(each.allowed)] for name, each in options.items()}
        opening = line_up(game, pair, agreed).position
        play(game, opening, player, seed)
    assert built == []
    play(game, opening, player, 0, listening=True)
    assert {Sum, Term} <= set(built)


def test_a_match_that_was_played_before_still_reads_every_rule_value(game):
    profiles = dict(
        zip(game.engine.sides, [for_engine(game, each) for each in roster(game)[:2]], strict=True)
    )
    options = {name: each.default for name, each in game.engine.options(game.engine_rules).items()}
    first, second = set(), set()
    for reads in (first, second):
        opening = game.engine.opening(watched(game.engine_rules, reads), profiles, options)
        play(game, opening, "random", 1)
    assert first
    assert second == first


def test_only_the_latest_answers_are_remembered():
    asked = []
    recall = remembered(asked.append)
    for number in (0, 0, *range(1, MOST_REMEMBERED + 1), 0):
        recall(number)
    assert asked == [*range(MOST_REMEMBERED + 1), 0]
