"""Writing a playtest's report."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from ..faults import Warn, unheeded
from ..fighters.fighter import Fighter
from ..fighters.roster import roster
from ..load.game import Game
from ..load.versions import require_replaceable
from ..output import require_no_user_data, require_room, write_files
from ..playtest.page import playtest_page, trial_page
from ..playtest.report import Playtest
from ..playtest.run import MOST_ENTRANTS, playtest
from ..progress import Progress, quietly
from ..render.fonts.lettering import lettered
from ..render.paper import Paper
from ..render.setup import Setup
from .part import print_reporting
from .press import Press
from .printed import file_name
from .unprintable import SkipHandler, print_skipping_unprintable

_PART = "playtest"


def write_playtest(
    game: Game,
    fighters: Sequence[Fighter] = (),
    out: str | Path = "build",
    *,
    sample: int | None = None,
    seed: int = 0,
    a_side: int = 1,
    options: Mapping[str, int | str] | None = None,
    paper: str = "a4",
    low_ink: bool = False,
    fonts: Iterable[str | Path] = (),
    workers: int = 1,
    force: bool = False,
    on_skip: SkipHandler | None = None,
    warn: Warn = unheeded,
    progress: Progress = quietly,
) -> list[Path]:
    """Have computer players study a game, and write the JSON and then the PDF in `out/<id>/`.

    More `workers` than one are new processes, so call this under `if __name__ == "__main__"`.
    `force` and `on_skip` are as for `write_sheets`.
    """
    fighters, files = prepare_report(game, fighters, out, paper, low_ink, fonts, force, on_skip)
    test = playtest(
        game,
        fighters,
        sample=sample,
        seed=seed,
        a_side=a_side,
        options=options,
        workers=workers,
        progress=progress,
    )
    return [files.write_json(test), files.write_pdf(test, warn, progress)]


def prepare_report(
    game: Game,
    fighters: Sequence[Fighter],
    out: str | Path,
    paper: str,
    low_ink: bool,
    fonts: Iterable[str | Path],
    force: bool,
    on_skip: SkipHandler | None,
) -> tuple[list[Fighter], ReportFiles]:
    """Return the fighters that the report can print, and its files, before any match is played."""
    fonts = tuple(fonts)

    def rehearse(selected: Sequence[Fighter]) -> tuple[list[Fighter], ReportFiles]:
        files = ReportFiles(game, selected, out, paper, low_ink, fonts, force)
        files.rehearse()
        return list(selected), files

    def print_one(press: Press, fighter: Fighter) -> None:
        press.print(trial_page(press.game, [fighter.name], Paper.named(paper)), _PART)

    return print_skipping_unprintable(
        game.inked(low_ink), fighters, rehearse, print_one, on_skip, fonts
    )


class ReportFiles:
    """The two are written one at a time, so that a fault in a page loses no figures."""

    def __init__(
        self,
        game: Game,
        fighters: Sequence[Fighter],
        out: str | Path,
        paper: str,
        low_ink: bool,
        fonts: Iterable[str | Path],
        force: bool = False,
    ) -> None:
        self._force = force
        self._entrants = (fighters or roster(game))[:MOST_ENTRANTS]
        self._game = lettered(game.inked(low_ink), self._entrants, fonts)
        setup = Setup(Paper.named(paper))
        self._paper, self._press = setup.paper, Press(self._game)
        self._json = Path(out) / game.id / f"{game.id}-{_PART}.json"
        self._pdf = self._json.with_name(file_name(self._game, _PART, setup))

    def rehearse(self) -> None:
        """Raise now what would otherwise be found only when the matches have been played."""
        require_replaceable(self._json)
        require_room(self._json)
        require_room(self._pdf)
        require_no_user_data([] if self._force else [self._pdf])
        names = [each.name for each in self._entrants]
        self._press.print(trial_page(self._game, names, self._paper), _PART)

    def write_json(self, test: Playtest) -> Path:
        write_files({self._json: f"{json.dumps(test.to_json(), indent=2)}\n".encode()})
        return self._json

    def write_pdf(self, test: Playtest, warn: Warn, progress: Progress) -> Path:
        pages = playtest_page(self._game, test, self._paper)
        pdf = print_reporting(self._press, pages, "report", progress).pdf
        self._press.warnings.tell(warn)
        write_files({self._pdf: pdf}, force=self._force)
        return self._pdf
