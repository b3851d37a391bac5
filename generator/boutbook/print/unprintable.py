"""Leaving out the fighters whose pages can't be printed, so that the others' are written."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from ..faults import ContentError, Fault, Faults
from ..fighters.fighter import Fighter
from ..load.game import Game
from ..progress import Progress, quietly
from ..render.fonts.lettering import find_missing_glyph_faults, lettered
from .batches import Step, in_batches
from .press import Press

type SkipHandler = Callable[[Fighter, Sequence[Fault]], object]
"""Receives each fighter that is left out, and its errors."""
type TrialPrint = Callable[[Press, Fighter], object]
"""Prints one fighter's pages, or raises `ContentError`. With workers, it is pickled."""


def print_skipping_unprintable[T](
    game: Game,
    fighters: Sequence[Fighter],
    print_all: Callable[[Sequence[Fighter]], T],
    print_one: TrialPrint,
    on_skip: SkipHandler | None,
    fonts: Sequence[str | Path] = (),
    workers: int = 1,
    progress: Progress = quietly,
) -> T:
    """Return `print_all` of the fighters that can be printed, or of all if `on_skip` is None.

    Fighters are tried singly only after `print_all` has failed. If all of them fail, the cause is
    probably the game's, and nobody is skipped: the errors are raised.
    """
    if on_skip is None or not fighters:
        return print_all(fighters)
    fighters = _drop_failed(fighters, find_missing_glyph_faults(game, fighters, fonts), on_skip)
    try:
        return print_all(fighters)
    except ContentError:
        press, work = Press(lettered(game, fighters, fonts)), partial(_try_each, print_one)
        with in_batches(press, work, fighters, "checking", progress, workers=workers) as batches:
            faults = [each for batch in batches for each in batch]
        if not any(faults):
            raise
    return print_all(_drop_failed(fighters, faults, on_skip))


def _try_each(
    print_one: TrialPrint, press: Press, fighters: Sequence[Fighter], step: Step
) -> list[list[Fault]]:
    results = []
    for fighter in fighters:
        with (faults := Faults()).caught():
            print_one(press, fighter)
        results.append(faults.errors)
        step()
    return results


def _drop_failed(
    fighters: Sequence[Fighter], faults: Iterable[Sequence[Fault]], on_skip: SkipHandler
) -> list[Fighter]:
    results = list(zip(fighters, faults, strict=True))
    if all(own_faults for _, own_faults in results):
        Faults(fault for _, own_faults in results for fault in own_faults).raise_any()
    for fighter, own_faults in results:
        if own_faults:
            on_skip(fighter, own_faults)
    return [fighter for fighter, own_faults in results if not own_faults]
