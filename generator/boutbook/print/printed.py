"""What comes off the press, and the name of its file. To hold one takes no WeasyPrint."""

from dataclasses import dataclass

from ..load.game import Game
from ..load.part import Part
from ..render.setup import BookFormat, Setup


@dataclass(frozen=True, slots=True)
class Printed:
    pdf: bytes
    pages: int


def file_name(game: Game, part: str, setup: Setup) -> str:
    """As in `duel-rulebook-a4-booklet-low-ink.pdf`."""
    words = [game.id, part, setup.paper]
    if setup.book is not BookFormat.STANDARD and part in (Part.RULEBOOK, Part.KIT):
        words.append(setup.book)
    if game.low_ink:
        words.append("low-ink")
    return "-".join(words) + ".pdf"
