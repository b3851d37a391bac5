"""Finding every built-in example afresh, from its intent alone. Run it with `make bench`.

Blind sampling gets the same budget. It plays whole matches, a third each with sensible, wayward
and nearly random players, and stops at the first that holds a passage.
"""

import sys
from collections import Counter
from itertools import count
from statistics import median

from boutbook import ContentError, built_in_games, load_game
from boutbook.examples.example import example_names, run_example
from boutbook.examples.intent import Intent
from boutbook.examples.play import play_on
from boutbook.examples.replay import run_script
from boutbook.examples.script import Script
from boutbook.examples.search import BUDGET, POLISH, Search
from boutbook.examples.staging import set_up
from boutbook_engine import random_player

WAYWARDNESS = (0.0, 0.3, 0.8)


def steered(game, script):
    """The steps played before the first find, and the length of the passage that was kept."""
    search = Search(game, script)
    try:
        entries = search.afresh()
    except ContentError as error:
        print(error)
        return None
    document = script.document.with_data(script.document.data | entries | {"expect": {}})
    replay = run_script(game, Script.of(script.path, document))
    assert replay.passed
    assert Intent(game, script).first_unmet(replay.match.steps) is None
    return search.spent - POLISH, len(replay.match.steps)


def blind(game, script):
    """The steps played before the first find."""
    intent, opening, spent = Intent(game, script), set_up(game, script), 0
    longest = Search(game, script).longest
    for seed in count():
        share = WAYWARDNESS[seed % len(WAYWARDNESS)]

        def player(state, question, stream, share=share):
            wayward = stream.fraction() < share
            return (random_player if wayward else game.engine.sensible)(state, question, stream)

        match = opening.fork()
        play_on(match, dict.fromkeys(match.fighters, player), seed)
        spent += len(match.steps)
        starts = [0] if script.says.whole else range(len(match.steps))
        if spent > BUDGET:
            break
        if any(intent.first_unmet(match.steps[at : at + longest]) is None for at in starts):
            return spent
    return None


def summary(spent):
    """A search that fails counts for the whole budget."""
    steps = [each or BUDGET for each in spent]
    found = sum(each is not None for each in spent)
    print(
        f"{found} of {len(spent)} found; {sum(steps):,} steps, median {median(steps):,.0f}", end=""
    )
    print(f", most {max(steps):,}")
    return sum(steps)


if __name__ == "__main__":
    ours, theirs, lengths, whole = [], [], Counter(), []
    for game in map(load_game, sys.argv[1:] or built_in_games()):
        for name in example_names(game):
            script = run_example(game, name).script
            spent, length = steered(game, script) or (None, None)
            ours.append(spent)
            theirs.append(blind(game, script))
            if length and script.says.whole:
                whole.append(length)
            elif length:
                lengths[length] += 1
            print(
                f"{game.id}/{name}: {spent} steps, for a passage of {length}; blind, {theirs[-1]}"
            )
    print("steered: ", end="")
    total = summary(ours)
    print("blind: ", end="")
    print(f"blind sampling plays {summary(theirs) / total:.1f} times as many steps")
    print(f"passages, by their steps: {dict(sorted(lengths.items()))}; whole matches: {whole}")
