"""Binding a game's printed parts into one kit, behind a guide."""

from collections.abc import Mapping

from ..load.part import Part
from ..progress import Progress
from ..render.guide import kit_pages, render_guide, render_spacer
from ..render.setup import Setup
from ..render.studio import Studio
from .merge import as_bytes, joined, merge
from .part import print_reporting
from .press import Press
from .print_preferences import find_common_duplex
from .printed import Printed


def bind_kit(
    press: Press, setup: Setup, printed: Mapping[Part, Printed], progress: Progress
) -> Printed:
    """The guide, and then each part."""
    game = press.game
    pages = kit_pages(game, setup, {part: each.pages for part, each in printed.items()})
    words, guide = game.once(Studio).words, render_guide(game, setup, pages)
    named = [(words.plain("guide.title"), print_reporting(press, guide, Part.KIT, progress).pdf)]
    following = 2
    for part, at in pages.items():
        if at.start > following:
            spacer = press.print(render_spacer(game, setup, part, at), Part.KIT)
            name, before = named[-1]
            named[-1] = (name, as_bytes(joined([before, spacer.pdf])))
        named.append((words.plain(f"parts.{part}.name"), printed[part].pdf))
        following = at.stop
    duplex = find_common_duplex(each.pdf for each in printed.values())
    return Printed(merge(guide.title, named, duplex), following - 1)
