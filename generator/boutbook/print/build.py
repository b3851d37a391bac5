"""Building kits. Nothing of a kit is written until every page of it has passed preflight.

Each piece of work is an `Order`, which the cache may fill. So this module imports what renders
and prints only within that work.
"""

from collections.abc import Container, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from ..cache import digest
from ..crew import Crew, Task, crew_of
from ..faults import Fault, Faults, Warn, unheeded
from ..load.game import Game
from ..load.part import Part
from ..output import write_files
from ..progress import Progress, quietly
from ..render.setup import BookFormat, Setup
from .printed import Printed, file_name
from .stock import Order, Survey, Work

PRESS = f"{__package__}.part"
"""What a worker imports before it takes a job."""


def build(
    game: Game,
    out: str | Path = "build",
    *,
    paper: str = "a4",
    low_ink: bool = False,
    booklet: bool = False,
    large_print: bool = False,
    cards: str = "duplex",
    bleed: str | float = 0,
    offset: str | tuple[float, float] = (0, 0),
    only: Iterable[str] = (),
    strict: bool = False,
    proof: bool = False,
    force: bool = False,
    workers: int = 1,
    warn: Warn = unheeded,
    progress: Progress = quietly,
) -> list[Path]:
    """Write `out/<id>/<id>-<part>-<paper>.pdf` for every part, or for `only` those named.

    `cards` is their layout, and `offset` is what the calibration page read, in millimetres.
    A stale example, or any fault in a page, raises `ContentError` and leaves `out` as it was.
    So does a warning, if it is `strict`; if not, `warn` is told. `proof` adds contact sheets.
    A PDF that holds typed data or annotations is replaced only with `force`.
    """
    setup = Setup.of(paper, cards, bleed, offset, BookFormat.chosen(booklet, large_print))
    with crew_of(workers, tools=PRESS) as crew:
        kit = PlannedKit(game.inked(low_ink), setup, only, crew)
        return kit.write(out, strict=strict, proof=proof, force=force, warn=warn, progress=progress)


class _Piece(NamedTuple):
    printed: Printed
    warnings: Sequence[Fault]


class PlannedKit:
    """A kit whose work is on a crew's list. Plan several, and no core waits between them."""

    def __init__(self, game: Game, setup: Setup, only: Iterable[str], crew: Crew) -> None:
        self.game, self._setup, self._crew, self._survey = game, setup, crew, Survey()
        names = (only,) if isinstance(only, str) else tuple(only)
        choice = Order.of(game, ("parts", names), partial(_chosen, names))
        self._wanted, pieces = choice.filled(self._survey, quietly)

        quotes = Part.RULEBOOK in self._wanted or Part.KIT in self._wanted
        self._check = self._planned("examples", ("check", quotes), partial(_checked, quotes))
        self._pieces = {
            part: self._planned(part, (part, setup), partial(_printed, setup, part))
            for part in pieces
        }

    def write(
        self,
        out: str | Path,
        *,
        strict: bool,
        proof: bool,
        force: bool = False,
        warn: Warn,
        progress: Progress,
    ) -> list[Path]:
        pieces = self._finished(progress)
        Faults(fault for each in pieces.values() for fault in each.warnings).tell(
            warn, strict=strict
        )
        folder = Path(out) / self.game.id
        files = {
            folder / file_name(self.game, part, self._setup): piece.printed.pdf
            for part, piece in pieces.items()
            if part in self._wanted
        }
        proofs = _proofs(files) if proof else {}
        write_files(files | proofs, force=force)
        for pdf in files if proof else ():
            _remove_proofs_of_lost_pages(pdf, kept=proofs)
        return [*files, *proofs]

    def _planned[T](self, name: str, what: object, work: Work[T]) -> T | Task[T]:
        """The result if it is in stock, or else the task that will make it."""
        order = Order.of(self.game, what, work)
        kept = order.in_stock(self._survey)
        return self._crew.plan(str(name), order) if kept is None else kept

    def _finished(self, progress: Progress) -> dict[Part, _Piece]:
        if isinstance(self._check, Task):
            self._crew.finish([self._check], progress)
            self._check.result()
        self._crew.finish([it for it in self._pieces.values() if isinstance(it, Task)], progress)
        pieces, faults = {}, Faults()
        for part, planned in self._pieces.items():
            with faults.caught():
                pieces[part] = planned.result() if isinstance(planned, Task) else planned
        faults.raise_any()

        if Part.KIT in self._wanted:
            printed = {part: piece.printed for part, piece in pieces.items()}
            what = (Part.KIT, self._setup, {p: digest(each.pdf) for p, each in printed.items()})
            kit = Order.of(self.game, what, partial(_bound, self._setup, printed))
            pieces[Part.KIT] = kit.filled(self._survey, progress)
        return pieces


def _chosen(names: Sequence[str], game: Game, _: Progress) -> tuple[list[Part], list[Part]]:
    """The parts to write, and those to print for them."""
    from ..load.unread_files import check_unread_files
    from ..render.parts import part_named, parts_of, pieces_of

    check_unread_files(game).raise_any()
    wanted = [part_named(game, name) for name in names] or parts_of(game)
    return wanted, pieces_of(game, wanted)


def _checked(quotes_experiments: bool, game: Game, progress: Progress) -> bool:
    from ..verify.experiments import experiment_faults
    from ..verify.verdict import require_current

    require_current(game)
    if quotes_experiments:
        experiment_faults(game, progress).raise_any()
    return True


def _printed(setup: Setup, part: Part, game: Game, progress: Progress) -> _Piece:
    from .part import print_part
    from .press import Press

    return _Piece(print_part(press := Press(game), setup, part, progress), press.warnings)


def _bound(setup: Setup, printed: Mapping[Part, Printed], game: Game, progress: Progress) -> _Piece:
    from .kit import bind_kit
    from .press import Press

    return _Piece(bind_kit(press := Press(game), setup, printed, progress), press.warnings)


def _proofs(pdfs: Mapping[Path, bytes]) -> dict[Path, bytes]:
    from .proof import contact_sheets

    return {
        _proof_file(path, number): sheet
        for path, pdf in pdfs.items()
        for number, sheet in enumerate(contact_sheets(pdf), 1)
    }


def _proof_file(pdf: Path, number: int) -> Path:
    return pdf.parent / "proof" / f"{pdf.stem}-{number}.png"


def _remove_proofs_of_lost_pages(pdf: Path, *, kept: Container[Path]) -> None:
    with suppress(OSError):  # The first that is missing ends it.
        for number in count(1):
            if (file := _proof_file(pdf, number)) not in kept:
                file.unlink()
