"""Which games have exact odds, and at what cost. Run it with `make bench`."""

from pathlib import Path
from time import process_time

from boutbook import TooLargeError, built_in_games, load_game, odds, simulate
from boutbook.lab.odds import first_pairing

MATCHES = 1000
SOLO = Path(__file__).parents[2] / "samples/saltwick"


def report(game, player):
    pairing, began = first_pairing(game), process_time()
    tally = simulate(game, pairing, matches=MATCHES, players=[player])
    sampling, began = process_time() - began, process_time()
    try:
        found = odds(game, pairing, players=[player])
    except TooLargeError as refusal:
        verdict = str(refusal)
    else:
        gap = max(abs(tally.wins[side] / MATCHES - each) for side, each in found.wins.items())
        verdict = f"{found.positions:,} positions, {found.ways:,} ways, {gap:.1%} from the sample"
    seconds = process_time() - began
    print(f"{game.id}, {player}: {seconds:.1f} s, {seconds / sampling:.2f} of sampling. {verdict}")


if __name__ == "__main__":
    for name in (*built_in_games(), SOLO):
        for player in ("sensible", "random"):
            report(load_game(name), player)
