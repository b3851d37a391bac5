"""Printing sheets for any number of fighters, in one file or in a file each."""

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from itertools import chain
from pathlib import Path

from ..faults import Faults, UsageError, Warn, suggest, unheeded
from ..fighters.fighter import Fighter
from ..file_names import as_on_disk, distinct_file_names
from ..load.game import Game
from ..output import Content, require_unread, write_files
from ..progress import Progress, quietly
from ..render.fonts.lettering import lettered
from ..render.paper import Paper
from ..render.sheets.fighter_cards import cards_on_a_page, render_fighter_cards
from ..render.sheets.pages import render_sheets
from ..verify.text.stale_numbers import check_sheet_numbers
from .batches import Step, in_batches
from .fillable import fillable_sheets
from .merge import as_bytes, joined
from .part import print_reporting
from .press import Press
from .unprintable import SkipHandler, print_skipping_unprintable

_PAGE_OF_CARDS = 4
"""It is as much to lay out as this many sheets."""


class Style(StrEnum):
    SHEET = "sheet"
    CARD = "card"
    FILLABLE = "fillable"


def write_sheets(
    game: Game,
    fighters: Sequence[Fighter],
    file: str | Path,
    *,
    paper: str = "a4",
    low_ink: bool = False,
    style: str = "sheet",
    team: str | None = None,
    fonts: Iterable[str | Path] = (),
    workers: int = 1,
    force: bool = False,
    on_skip: SkipHandler | None = None,
    warn: Warn = unheeded,
    progress: Progress = quietly,
) -> list[Path]:
    """Write one PDF with a sheet for each fighter, or blank sheets if there is none.

    The `style` is `sheet`, `card` or `fillable`. Given the name of a `team`, they all go on the
    game's team sheet instead. `fonts` are tried first for letters that the game's own fonts lack.
    Up to `workers` processes share a long run, which doesn't change the result.
    A PDF that holds typed data is replaced only with `force`. With `on_skip`, a fighter whose sheet
    can't be printed is passed to it, with the errors, and left out.
    """
    require_unread([Path(file)], _sources(fighters))
    check_sheet_numbers(game)
    game, fonts, manner = game.inked(low_ink), tuple(fonts), _Manner.of(paper, style, team)

    def print_all(selected: Sequence[Fighter]) -> tuple[Content, Faults]:
        press = Press(lettered(game, selected, fonts, team or ""))
        return manner.pdf(press, selected, progress, workers), press.warnings

    pdf, warnings = print_skipping_unprintable(
        game, fighters, print_all, manner.print_one, on_skip, fonts, workers, progress
    )
    write_files({Path(file): pdf}, force=force)
    warnings.tell(warn)
    return [Path(file)]


def write_sheet_each(
    game: Game,
    fighters: Sequence[Fighter],
    out: str | Path,
    *,
    paper: str = "a4",
    low_ink: bool = False,
    style: str = "sheet",
    fonts: Iterable[str | Path] = (),
    workers: int = 1,
    force: bool = False,
    on_skip: SkipHandler | None = None,
    warn: Warn = unheeded,
    progress: Progress = quietly,
) -> list[Path]:
    """Write a PDF for each fighter, named after it. If one fails, none is written.

    `force` and `on_skip` are as for `write_sheets`. Skipping a fighter renames no other's file.
    """
    # The copies have distinct ids even if the caller lists one fighter twice.
    fighters = [copy(fighter) for fighter in fighters]
    paths = dict(zip(map(id, fighters), files_for_each(fighters, Path(out)), strict=True))
    require_unread(paths.values(), _sources(fighters))
    check_sheet_numbers(game)
    game, fonts, manner = game.inked(low_ink), tuple(fonts), _Manner.of(paper, style)

    def write_all(selected: Sequence[Fighter]) -> list[Path]:
        files = [paths[id(fighter)] for fighter in selected]
        press, work = Press(lettered(game, selected, fonts)), partial(_print_each, manner)
        with in_batches(press, work, selected, "sheets", progress, workers=workers) as batches:
            write_files(zip(files, chain.from_iterable(batches), strict=True), force=force)
        press.warnings.tell(warn)
        return files

    return print_skipping_unprintable(
        game, fighters, write_all, manner.print_one, on_skip, fonts, workers, progress
    )


def files_for_each(fighters: Sequence[Fighter], out: Path) -> list[Path]:
    names = distinct_file_names(fighter.name for fighter in fighters)
    return [as_on_disk(out, f"{name}.pdf") for name in names]


@dataclass(frozen=True, slots=True)
class _Manner:
    paper: Paper
    style: Style
    team: str | None

    @classmethod
    def of(cls, paper: str, style: str, team: str | None = None) -> _Manner:
        if style not in list(Style):
            raise UsageError(f'there is no style "{style}"{suggest(style, Style)}')
        if style == Style.CARD and team is not None:
            raise UsageError("a team's sheet has no card-sized version: leave one or the other")
        return cls(Paper.named(paper), Style(style), team)

    def pdf(
        self, press: Press, fighters: Sequence[Fighter], progress: Progress, workers: int = 1
    ) -> Content:
        if self.style is Style.FILLABLE:
            return fillable_sheets(
                press, fighters, self.paper, team=self.team, workers=workers, progress=progress
            )
        if self.team is not None:
            sheet = render_sheets(press.game, self.paper, fighters, self.team)
            return print_reporting(press, sheet, self._place, progress).pdf
        together, weight = 1, 1
        if self.style is Style.CARD:
            together, weight = cards_on_a_page(press.game, self.paper), _PAGE_OF_CARDS
        pages = [fighters[at : at + together] for at in range(0, len(fighters) or 1, together)]
        with in_batches(
            press, self._print, pages, self._place, progress, workers=workers, weight=weight
        ) as pdfs:
            return joined(pdfs)

    def print_one(self, press: Press, fighter: Fighter) -> bytes:
        return as_bytes(self.pdf(press, [fighter], quietly))

    @property
    def _place(self) -> str:
        return "cards" if self.style is Style.CARD else "sheets"

    def _print(self, press: Press, pages: Sequence[Sequence[Fighter]], step: Step) -> bytes:
        fighters = list(chain.from_iterable(pages))
        if self.style is Style.CARD:
            printable = render_fighter_cards(press.game, self.paper, fighters)
        else:
            printable = render_sheets(press.game, self.paper, fighters)
        return press.print(printable, self._place, step).pdf


def _print_each(
    manner: _Manner, press: Press, fighters: Sequence[Fighter], step: Step
) -> list[bytes]:
    pdfs = []
    for fighter in fighters:
        pdfs.append(manner.print_one(press, fighter))
        step()
    return pdfs


def _sources(fighters: Sequence[Fighter]) -> list[Path]:
    return [Path(fighter.document.where().file) for fighter in fighters]
