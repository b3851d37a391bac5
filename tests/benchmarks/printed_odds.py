"""The share of rendering that each built-in game spends on the odds that it prints.

Usage: python tests/benchmarks/printed_odds.py [GAME...]. Every part is rendered, but not laid out.
"""

import sys
from time import process_time
from unittest.mock import patch

from boutbook import load_game
from boutbook.lab.chances import situations
from boutbook.load.folders import built_in_games
from boutbook.verify.content import content_faults


def measure(name):
    spent, worked_out = [], situations.chances

    def timed(*arguments):
        start = process_time()
        try:
            return worked_out(*arguments)
        finally:
            spent.append(process_time() - start)

    began = process_time()
    with patch.object(situations, "chances", timed):
        content_faults(load_game(name)).raise_any()
    whole = process_time() - began
    print(f"{name:<10} {len(spent):>4} figures  {sum(spent) / whole:.2f} of {whole:.1f} s")


if __name__ == "__main__":
    for game in sys.argv[1:] or built_in_games():
        measure(game)
