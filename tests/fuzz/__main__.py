"""`make fuzz`: try many mutants, and print the first of each kind that fails."""

import resource
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from .targets import TARGETS
from .workshop import open_workshop

_MEMORY = 2 * 2**30
"""A reader that wants more fails, and doesn't take the computer with it."""


@click.command()
@click.option("--count", default=300, help="How many mutants each target gets.")
@click.option("--seed", default=1, help="Another gives other mutants.")
@click.option("--first", default=0, help="The number of the first mutant.")
@click.argument("names", nargs=-1, type=click.Choice(list(TARGETS)))
def fuzz(count, seed, first, names):
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    flaws = Counter()
    with TemporaryDirectory() as folder, open_workshop(Path(folder).resolve()) as workshop:
        for name in names or TARGETS:
            target, tally, start = TARGETS[name], Counter(), time.process_time()
            for number in range(first, first + count):
                mutant = workshop.mutant(target, seed, number)
                flaw, accepted, parsed = workshop.outcome(target, mutant)
                tally.update(accepted=accepted, parsed=parsed, failed=bool(flaw))
                if flaw:
                    flaws[flaw.kind, flaw.site] += 1
                if flaw and flaws[flaw.kind, flaw.site] == 1:
                    again = f"python -m tests.fuzz {name} --seed {seed} --first {number} --count 1"
                    _show(mutant, flaw, again)
            click.echo(
                f"{name:12} {count} mutants: {tally['parsed'] / count:4.0%} parsed, "
                f"{tally['accepted'] / count:4.0%} accepted, {tally['failed']} failed, "
                f"in {time.process_time() - start:.1f} s"
            )
    for (kind, site), times in flaws.most_common():
        click.echo(f"{times:5} × {kind}, from {site}")
    sys.exit(bool(flaws))


def _show(mutant, flaw, again):
    text = "\n".join([f"{flaw.kind}, from {flaw.site}", again, mutant.change(), flaw.detail])
    shown = (ascii(line[:240])[1:-1] for line in text.rstrip().split("\n"))
    click.echo("\nFAILED: " + "\n    ".join(shown))


fuzz()
