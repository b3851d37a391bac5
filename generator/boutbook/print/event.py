"""Building an event pack. Nothing is written until every page has passed preflight."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from ..faults import Faults, Warn, unheeded
from ..fighters.fighter import Fighter
from ..load.game import Game
from ..output import write_files
from ..progress import Progress, quietly
from ..render.event.chart import render_chart
from ..render.event.pages import render_front, render_numbered_sheets
from ..render.event.plan import Entry, plan_event
from ..render.event.tokens import render_named_tokens
from ..render.fonts.lettering import lettered
from ..render.paper import Paper
from ..render.printable import Duplex
from ..render.setup import Setup
from ..render.studio import Studio
from .batches import Step, in_batches, print_in_batches
from .merge import as_bytes, joined, merge
from .press import Press
from .printed import file_name
from .unprintable import SkipHandler, print_skipping_unprintable


def build_event(
    game: Game,
    fighters: Sequence[Fighter],
    out: str | Path = "build",
    *,
    paper: str = "a4",
    low_ink: bool = False,
    title: str | None = None,
    group: int | None = None,
    fonts: Iterable[str | Path] = (),
    workers: int = 1,
    force: bool = False,
    on_skip: SkipHandler | None = None,
    warn: Warn = unheeded,
    progress: Progress = quietly,
) -> list[Path]:
    """Write `out/<id>/<id>-event-<paper>.pdf`: a front page, the chart, tokens and sheets.

    The fighters are numbered in the order given, and split into even groups of at most `group`.
    With no `group`, up to 16 stay together, and more are split into groups of at most 8.
    Up to `workers` processes share the sheets, which doesn't change the result.
    `force` and `on_skip` are as for `write_sheets`.
    """
    size, game, fonts = Paper.named(paper), game.inked(low_ink), tuple(fonts)

    def print_all(selected: Sequence[Fighter]) -> bytes:
        press = Press(lettered(game, selected, fonts, title or ""))
        pdf = _print_event(press, selected, size, title, group, workers, progress)
        press.warnings.tell(warn)
        return pdf

    print_one = partial(_print_entrant, size)
    pdf = print_skipping_unprintable(
        game, fighters, print_all, print_one, on_skip, fonts, workers, progress
    )
    file = Path(out) / game.id / file_name(game, "event", Setup(size))
    write_files({file: pdf}, force=force)
    return [file]


def _print_entrant(paper: Paper, press: Press, fighter: Fighter) -> bytes:
    """Print the smallest event, in which `fighter` is both entrants."""
    return _print_event(press, [fighter, fighter], paper)


def _print_event(
    press: Press,
    fighters: Sequence[Fighter],
    size: Paper,
    title: str | None = None,
    group: int | None = None,
    workers: int = 1,
    progress: Progress = quietly,
) -> bytes:
    game = press.game
    event = plan_event(game, fighters, title, group)
    rendered = {
        "chart": render_chart(game, size, event),
        "tokens": render_named_tokens(game, size, event.entrants),
    }
    # A game may give tokens to only some of its fighters, and none of those may have come.
    parts = {part: each for part, each in rendered.items() if each.sections}
    lengths = {part: len(each.sections) for part, each in parts.items()}
    lengths["sheets"] = len(fighters)
    parts = {"front": render_front(game, size, event, lengths)} | parts

    words, faults, pdfs = game.once(Studio).words, Faults(), {}
    for part, printable in parts.items():
        with faults.caught():
            pdfs[part] = as_bytes(print_in_batches(press, printable, part, progress))
    work, entries = partial(_print_sheets, size), event.entries(fighters)
    with (
        faults.caught(),
        in_batches(press, work, entries, "sheets", progress, workers=workers) as batches,
    ):
        pdfs["sheets"] = as_bytes(joined(batches))
    faults.raise_any()

    named = [(words.plain(f"event.parts.{part}.name"), pdf) for part, pdf in pdfs.items()]
    return merge(event.title, named, Duplex.SIMPLEX)


def _print_sheets(paper: Paper, press: Press, entries: Sequence[Entry], step: Step) -> bytes:
    return press.print(render_numbered_sheets(press.game, paper, entries), "sheets", step).pdf
