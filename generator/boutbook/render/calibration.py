"""The two-sided page that shows, against the light, how far a printer's backs drift."""

from dataclasses import replace

from ..load.game import Game
from .paper import Paper
from .printable import Duplex, Printable
from .setup import MOST_OFFSET, Offset
from .studio import page_studio


def render_calibration(game: Game, paper: Paper, offset: Offset) -> Printable:
    """`offset` corrects only the target, so the scales always read the printer's whole drift."""
    studio = game.once(page_studio)
    readings = [half / 2 for half in range(-2 * MOST_OFFSET, 2 * MOST_OFFSET + 1)]
    sides = [
        studio.page("calibration.html", paper, back=back, readings=readings, offset=offset)
        for back in (False, True)
    ]
    title = studio.words.plain("calibration.title")
    printable = studio.printable(title, "calibration", paper.size, sides)
    return replace(printable, duplex=Duplex.LONG_EDGE)
