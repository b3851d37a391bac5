"""Printing one part of a game. Most need no pypdf, which is slow to import."""

from dataclasses import replace
from functools import partial
from itertools import count

from ..load.part import Part
from ..progress import Progress
from ..render.cards.pages import card_layout
from ..render.parts import RECIPES, is_booklet
from ..render.printable import Printable
from ..render.setup import Setup
from .press import Press
from .printed import Printed


def print_part(press: Press, setup: Setup, part: Part, progress: Progress) -> Printed:
    """Any part but the kit, as it goes to a printer."""
    game = press.game
    printed = print_reporting(press, RECIPES[part].render(game, setup), part, progress)
    if is_booklet(setup, part):
        from .saddle import imposed

        return replace(printed, pdf=imposed(printed.pdf), pages=printed.pages // 2)
    if part is Part.CARDS and setup.offset and card_layout(game, setup).two_sided:
        from .duplex import stood_upright

        return replace(printed, pdf=stood_upright(printed.pdf))
    return printed


def print_reporting(press: Press, printable: Printable, part: str, progress: Progress) -> Printed:
    report, done = partial(progress, str(part)), count(1)
    total = len(printable.sections) + 1
    report(0, total)
    printed = press.print(printable, part, lambda: report(next(done), total))
    report(total, total)
    return printed
