"""The same dice and choices always make the same match. Worked examples rest on that."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path
from tempfile import TemporaryDirectory

from boutbook_engine.tables import ScriptError, ScriptTable

from ...examples.match import answers_of
from ...examples.replay import replay
from ...examples.saving import save_script
from ...load.game import load_game
from .sample import Sample
from .umpire import differences, told

_ONLY_THE_TABLE = (
    "Take every die and choice from the table, and keep all that changes in the state."
)


def without_a_listener(sample: Sample) -> Iterator[str]:
    game = sample.game
    for bout, heard in sample.heard[: len(sample.usual)]:
        state, table = bout.unheard()
        if table.events:
            kind = table.events[0].kind
            yield f'"{kind}" is noted when nobody listens: put it under `if table.listening:`.'
            return
        # A flaw cuts the unheard match short, and has a check of its own.
        if game.engine.read(state) != heard.state and not any(game.engine.flaws(state)):
            yield f"A match ends with another {differences(game, state, heard.position)} unheard."
            yield "Under `if table.listening:`, only note events: change nothing, and roll nothing."
            return


def from_a_copy(sample: Sample) -> Iterator[str]:
    game, read = sample.game, sample.game.engine.read
    for bout, _ in sample.heard[-10:]:
        # Afresh, so that a fault here can't spoil the steps that other checks read.
        for step in bout.heard().steps:
            before, twin = deepcopy(read(step.before)), step.before.copy()
            try:
                game.engine.advance(twin, ScriptTable(**answers_of([step], list(twin.figures))))
            except ScriptError:
                yield f"A step asks for other things when it is played again. {_ONLY_THE_TABLE}"
            else:
                if shared := [key for key, now in read(step.before).items() if now != before[key]]:
                    yield f"A step changed {shared[0]} in the state that its own was copied from."
                    yield "Copies are shallow: hold a tuple or a frozenset, and replace it."
                elif twin != step.after:
                    keys = differences(game, twin, step.after)
                    yield f"A step leaves another {keys} when it is played again."
                    yield _ONLY_THE_TABLE
                else:
                    continue
            yield from told(game, step)
            return


def from_a_script(sample: Sample) -> Iterator[str]:
    with TemporaryDirectory(prefix="boutbook-", ignore_cleanup_errors=True) as temporary:
        file = Path(temporary, "match.yaml")
        for bout in sample.under_every_option:
            save_script(match := bout.heard(), file)
            (result,) = replay(file, allow_code=sample.game.allow_code)
            again = result.match and (result.match.events, result.match.options)
            if result.faults or again != (match.events, match.options):
                yield f"A saved match goes otherwise when it is replayed. {_ONLY_THE_TABLE}"
                yield from (f"    {fault.message}" for fault in result.faults)
                return


def in_other_processes(sample: Sample) -> Iterator[str]:
    here = _events(sample)
    program = f"import sys, {__name__} as this; this.print_events(*sys.argv[1:])"
    command = [sys.executable, "-P", "-c", program, str(sample.game.folders.own), str(sample.size)]
    for hash_seed in ("1", "2"):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed, "PYTHONIOENCODING": "utf-8"}
        done = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")
        if done.returncode:
            yield from ("The game can't be played in a new process:", done.stderr)
            return
        if done.stdout.splitlines()[-1] != here:
            yield "The same seed gives another match in another process."
            yield "The order of a set differs from run to run: sort it, or use a list or a dict."
            return


def print_events(folder: str, size: str) -> None:
    """The other process's part. The one that started it has already run this engine."""
    print(f"\n{_events(Sample(load_game(folder, allow_code=True), int(size)))}")


def _events(sample: Sample) -> str:
    return json.dumps([bout.heard().events for bout in sample.under_every_option])
