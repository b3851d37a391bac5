"""Where the text uses each worked example."""

from collections.abc import Mapping

from ...examples.example import example_files
from ...faults import Location
from ...load.game import Game
from .givens import Thing
from .trace import trace


def example_uses(game: Game) -> Mapping[str, list[Location]]:
    """For every example, the lines that name it, in order. The list of an unused one is empty."""
    uses: dict[str, set[Location]] = {name: set() for name in game.once(example_files)}
    for naming in game.once(trace).namings:
        if naming.thing is Thing.EXAMPLE:
            for name in uses.keys() & naming.names:
                uses[name].add(naming.where)
    return {
        name: sorted(places, key=lambda place: (place.file, place.line or 0))
        for name, places in uses.items()
    }
