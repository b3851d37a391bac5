"""The values that each rule had before its current one."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from ..faults import ContentError
from ..load.folders import Folders
from ..load.game import Game
from .quantities import Quantity, list_quantities
from .values import approved_snapshot


def find_former_values(game: Game) -> dict[str, list[Quantity]]:
    """Return the former values of each quantity that has any, most recent first.

    They come from `approved/rules.json`, from the `rules.yaml` values that `--set` overrides, and
    from the same sources in each extended game.
    """
    current = list_quantities(game)
    former: dict[str, list[Quantity]] = defaultdict(list)
    for key, value in _iter_known_values(game):
        if key in current and value != current[key] and value not in former[key]:
            former[key].append(value)
    return dict(former)


def _iter_known_values(game: Game) -> Iterator[tuple[str, Quantity]]:
    chain = game.folders.chain
    for depth in range(len(chain)):
        # `verify` reports a damaged snapshot separately, and a variant may repair its parent.
        with suppress(ContentError):
            base = game
            if depth or game.overrides:
                base = Game(Folders(chain[depth:]), {}, needs_engine=False)
                yield from list_quantities(base).items()
            if snapshot := approved_snapshot(base):
                yield from snapshot.iter_history()
