"""How fast matches are played, beside OpenSpiel's Kuhn poker. Run it with `make bench`."""

import random
import time
from statistics import median

import open_spiel.python.games.kuhn_poker  # noqa: F401 (it registers the game)
import pyspiel

from boutbook import built_in_games, load_game
from boutbook.examples.players import RANDOM, SENSIBLE, table_for
from boutbook.lab.series import play_out
from boutbook.lab.simulate import series_of, simulate

ROUNDS, MATCHES, HANDS = 5, 16_800, 40_000
SECONDS_ON_ONE_CORE = 20
"""How long a run is shared between two cores. A second or so of it goes on starting workers."""


def timed(work, clock=time.process_time):
    began = clock()
    result = work()
    return clock() - began, result


def kuhn_playouts():
    """Play at random, and count the cards dealt and the bets and passes made."""
    game, actions = pyspiel.load_game("python_kuhn_poker"), 0
    for _ in range(HANDS):
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                # Every card is as likely, so it is spared the cost of a weighted draw.
                action, _ = random.choice(state.chance_outcomes())
            else:
                action = random.choice(state.legal_actions())
            state.apply_action(action)
            actions += 1
    return actions


def answers_in(engine, state, players, seed):
    table = table_for(engine, state, players, seed, listening=True)
    play_out(engine, state, table)
    return len(table.answers)


def actions_in(game, seed):
    """The dice and choices of the very matches that `simulate` plays, counted off the clock."""
    series = series_of(game, (), MATCHES, seed, [RANDOM], {})
    return sum(series.play(range(MATCHES), answers_in))


def seconds_for(game, player, *, matches=MATCHES, clock=time.process_time, **how):
    return timed(lambda: simulate(game, matches=matches, players=[player], **how), clock)[0]


def on_one_core(game):
    """Each round times both, one straight after the other, and has matches of its own."""
    ours, kuhns = [], []
    for seed in range(ROUNDS):
        seconds, (kuhn_seconds, played) = seconds_for(game, RANDOM, seed=seed), timed(kuhn_playouts)
        ours.append(actions_in(game, seed) / seconds)
        kuhns.append(played / kuhn_seconds)
    ratio = median(mine / theirs for mine, theirs in zip(ours, kuhns, strict=True))
    print(
        f"{game.id}: {median(ours):,.0f} actions a second, {ratio:.1f} times Kuhn poker's "
        f"{median(kuhns):,.0f}; {MATCHES / seconds_for(game, SENSIBLE):,.0f} sensible matches"
    )


def on_two_cores(game):
    matches = round(SECONDS_ON_ONE_CORE * MATCHES / seconds_for(game, RANDOM))
    one, two = (
        seconds_for(game, RANDOM, matches=matches, clock=time.perf_counter, workers=workers)
        for workers in (1, 2)
    )
    print(f"{game.id}: two cores play {matches:,} matches {one / two:.2f} times as fast as one")


if __name__ == "__main__":
    # A game that only retells another has the same engine, and nothing of its own to measure.
    games = {}
    for game in map(load_game, sorted(built_in_games())):
        games.setdefault(id(game.engine), game)
    for game in games.values():
        on_one_core(game)
    # Sharing out matches is the same for any game.
    on_two_cores(load_game("deathslam"))
