"""How the computer players do in each built-in game. Run it with `make bench`."""

import os
import time
from collections import Counter

from boutbook import built_in_games, load_game, play
from boutbook.fighters.roster import roster
from boutbook.lab.bench import open_bench
from boutbook.lab.evidence import Rate
from boutbook.lab.series import Fixture, Series, result
from boutbook.lab.simulate import simulate
from boutbook_engine.tables import Pick

MIRROR_MATCHES, ROSTER_MATCHES = 1600, 5600
SEARCHED_DUELS, SEARCHED_BATTLES = 48, 16
WORKERS = os.cpu_count() or 1


def teams_of(game, size):
    fighters = roster(game)
    return [(fighters * size)[first : first + size] for first in range(len(fighters))]


def contest(game, size, player, rival, matches):
    """What `player` wins, draws and loses between identical sides, as red and as blue in turn."""
    seatings = {"red": [player, rival], "blue": [rival, player]}
    teams = teams_of(game, size)
    fixtures = [Fixture([team, team], each) for team in teams for each in seatings.values()]
    with open_bench(WORKERS) as bench:
        (results,) = bench.each("playing", [Series(game, fixtures, matches)], result)
    sides = list(seatings) * (matches // 2)
    counts = Counter(
        {side: "wins", "draw": "draws"}.get(each.winner, "loses")
        for side, each in zip(sides, results, strict=True)
    )
    rates = {name: Rate.of(counts[name], matches) for name in ("wins", "draws", "loses")}
    shares = (f"{name} {r.share:.1%} ({r.low:.0%} to {r.high:.0%})" for name, r in rates.items())
    return f"{game.id}, {size} a side, {player} against {rival}, {matches}: {', '.join(shares)}"


def thinking_time(game, size):
    team, began = teams_of(game, size)[0], time.process_time()
    match = play(game, [team, team], seed=0, players=["search"])
    picks = sum(isinstance(answer, Pick) for step in match.steps for answer in step.answers)
    return f"{game.id}, {size} a side: {(time.process_time() - began) / picks:.2f} s a choice"


def sizes_of(game):
    return sorted({1, len(game.engine.sides["red"])})


def report_sensible(game):
    for size in sizes_of(game):
        print(contest(game, size, "sensible", "random", MIRROR_MATCHES))
    tally = simulate(game, matches=ROSTER_MATCHES, workers=WORKERS)
    shares = [record["won"] / record.total() for record in tally.fighters.values()]
    print(
        f"{game.id}, roster: each wins {min(shares):.1%} to {max(shares):.1%}; "
        f"{tally.endings['time'] / ROSTER_MATCHES:.1%} run out of time; "
        f"the mean is {tally.length['mean']:.1f} by the {tally.counter}"
    )


def report_search(game):
    for size in sizes_of(game):
        matches = SEARCHED_DUELS if size == 1 else SEARCHED_BATTLES
        for rival in ("random", "sensible"):
            print(contest(game, size, "search", rival, matches))
        print(thinking_time(game, size))


if __name__ == "__main__":
    for report in (report_sensible, report_search):
        for name in built_in_games():
            report(load_game(name))
