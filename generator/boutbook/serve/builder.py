"""Printing a game again after each save, and putting the result on the easel."""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from ..collector import seldom_collecting
from ..faults import Faults
from ..file_names import legible
from ..load.game import Game
from ..load.lineage import chain_of
from ..load.part import Part
from ..load.unread_files import check_unread_files
from ..print.kit import bind_kit
from ..print.part import print_part
from ..print.printed import Printed, file_name
from ..print.standing import StandingPress
from ..progress import quietly
from ..render.parts import is_booklet, parts_of
from ..render.setup import Setup
from ..render.studio import Studio
from ..verify.experiments import experiment_faults
from ..verify.report import verify_game
from ..verify.text.stale_numbers import find_stale_numbers
from ..verify.text.translation import find_misspelt_word_keys
from ..verify.verdict import verdicts
from . import notices
from .notices import Notice
from .pages import pages_of
from .view import Easel, Shown

_GAME = "game"
"""Stands for what is found in the game as a whole, and not in one of its parts."""


class _Overtaken(BaseException):
    """There is a newer save. It is no `Exception`, so that nothing takes it for a fault."""


class Builder:
    """`load` reads the game in `folder` afresh. Nothing is ever written to the disk."""

    def __init__(self, folder: Path, load: Callable[[], Game], setup: Setup) -> None:
        self.easel = Easel(folder.name)
        self._folder, self._load, self._setup = folder, load, setup
        self._presses: dict[Part, StandingPress] = {}
        self._printed: dict[Part, Printed] = {}
        self._mistakes: dict[str, list[Notice]] = {}
        self._warnings: dict[str, list[Notice]] = {}

    @seldom_collecting()
    def build(self, is_overtaken: Callable[[], bool] = lambda: False) -> bool:
        """Show each part as soon as it is ready. One with a mistake keeps its last good pages.

        It gives up once it is overtaken, and says whether it finished. What was laid out is kept.
        """
        self._is_overtaken, self._chain = is_overtaken, chain_of(self._folder)
        self.easel.show(busy=True, progress=0)
        try:
            with self._noting(_GAME):
                self._build()
        except _Overtaken:
            return False
        self.easel.show(busy=False)
        gc.collect()  # Discarded boxes refer to each other, and now nobody is waiting.
        return True

    def _build(self) -> None:
        game = self._load()
        parts = self._announce(game)
        if not all(verdict.current for verdict in verdicts(game)):
            self._mistakes = {_GAME: list(notices.stoppers(verify_game(game), self._chain))}
            return
        pieces = [part for part in parts if part is not Part.KIT]
        # A part's mistakes stand until it is printed again, and any others are mended.
        self._mistakes = {part: self._mistakes.get(part, []) for part in pieces}
        self._tell()
        for part in sorted(pieces, key=lambda part: part != self.easel.looked_at):
            self._print(game, part, partial(self._piece, part))
        if not any(self._mistakes.values()):
            Faults([*game.once(find_stale_numbers), *find_misspelt_word_keys(game)]).raise_any()
            if Part.RULEBOOK in parts or Part.KIT in parts:
                experiment_faults(game, quietly).raise_any()
            self._warnings[_GAME] = list(notices.remarks(verify_game(game), self._chain))
            if Part.KIT in parts:
                self._print(game, Part.KIT, partial(self._kit, pieces))

    def _announce(self, game: Game) -> list[Part]:
        """Show which parts the game has now, and forget any others."""
        check_unread_files(game).raise_any()
        parts, words, shown = parts_of(game), game.once(Studio).words, self.easel.view.parts
        for gone in self._presses.keys() - parts:
            del self._presses[gone]
            self._warnings.pop(gone, None)
        self.easel.show(
            title=game.title,
            names={part: words.plain(f"parts.{part}.name") for part in parts},
            parts={part: shown[part] for part in parts if part in shown},
        )
        return parts

    def _print(self, game: Game, part: Part, make: Callable[[StandingPress], bytes]) -> None:
        with self._noting(part):
            if part not in self._presses:
                self._presses[part] = StandingPress(game)
            with (press := self._presses[part]).taking_up(game):
                pdf = make(press)
            self._mistakes[part] = []
            self._warnings[part] = [notices.of_fault(each, self._chain) for each in press.warnings]
            shown = self.easel.view.parts
            if part not in shown or shown[part].pdf != pdf:
                self.easel.show(parts={**shown, part: self._shown(game, part, pdf)})

    def _piece(self, part: Part, press: StandingPress) -> bytes:
        self._printed[part] = print_part(press, self._setup, part, self._advance)
        return self._printed[part].pdf

    def _kit(self, pieces: Sequence[Part], press: StandingPress) -> bytes:
        printed = {part: self._printed[part] for part in pieces}
        return bind_kit(press, self._setup, printed, self._advance).pdf

    def _shown(self, game: Game, part: Part, pdf: bytes) -> Shown:
        pages = []
        for page in pages_of(pdf):
            pages.append(page)
            # The kit only repeats the other parts, so a newer save needn't wait for it.
            if part is Part.KIT and self._is_overtaken():
                raise _Overtaken
        facing = part is Part.RULEBOOK and not is_booklet(self._setup, part)
        return Shown(legible(file_name(game, part, self._setup)), pdf, pages, facing)

    def _advance(self, _: str, done: int, total: int) -> None:
        if done < total and self._is_overtaken():
            raise _Overtaken
        self.easel.show(progress=done / total)

    @contextmanager
    def _noting(self, subject: str) -> Iterator[None]:
        """Show whatever goes wrong, and carry on: the next save may mend it."""
        try:
            yield
        except Exception as error:
            found = notices.of_error(error, self._chain)
            self._mistakes = ({} if subject == _GAME else self._mistakes) | {subject: found}
        self._tell()

    def _tell(self) -> None:
        self.easel.show(mistakes=_merged(self._mistakes), warnings=_merged(self._warnings))


def _merged(found: dict[str, list[Notice]]) -> list[Notice]:
    return list(dict.fromkeys(notice for each in found.values() for notice in each))
