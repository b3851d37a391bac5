"""Printing everything that a release holds, in several processes if it may."""

from dataclasses import dataclass, replace
from functools import partial

from ...crew import crew_of
from ...faults import ContentError, Faults, unheeded
from ...load.game import Game
from ...load.part import Part
from ...progress import Progress, quietly
from ...render.paper import Paper
from ...render.parts import parts_of, pieces_of
from ...render.setup import BookFormat, Setup
from ..kit import bind_kit
from ..part import print_part
from ..pictures import has_pictures, picture_files
from ..press import Press
from ..printed import file_name
from .source import Original

PICTURES = "pictures"


@dataclass(frozen=True, slots=True)
class Run:
    """The PDFs for one paper, ink and format of book."""

    paper: Paper = Paper.A4
    low_ink: bool = False
    book: BookFormat = BookFormat.STANDARD

    def __str__(self) -> str:
        return self.folder if self.book is BookFormat.STANDARD else f"{self.folder} {self.book}"

    @property
    def folder(self) -> str:
        return f"{self.paper}-low-ink" if self.low_ink else str(self.paper)

    @property
    def setup(self) -> Setup:
        return Setup(self.paper, book=self.book)

    def path(self, game: Game, part: Part) -> str:
        return f"{self.folder}/{file_name(game.inked(self.low_ink), part, self.setup)}"

    def errata_path(self, game: Game) -> str:
        return f"{self.folder}/{game.id}-errata-{self.folder}.pdf"

    def files(self, press: Press) -> dict[str, bytes]:
        # A format of book changes no other part.
        parts = parts_of(press.game) if self.book is BookFormat.STANDARD else [Part.RULEBOOK]
        faults, printed = Faults(), {}
        for part in pieces_of(press.game, parts):
            with faults.caught():
                printed[part] = print_part(press, self.setup, part, quietly)
        faults.raise_any()
        if Part.KIT in parts:
            printed[Part.KIT] = bind_kit(press, self.setup, printed, quietly)
        return {self.path(press.game, part): each.pdf for part, each in printed.items()}


class _Pictures:
    low_ink = False

    def __str__(self) -> str:
        return PICTURES

    def files(self, press: Press) -> dict[str, bytes]:
        pictures = picture_files(press, None, quietly)
        return {f"{PICTURES}/{name}": content for name, content in pictures.items()}


def print_all(original: Original, workers: int, progress: Progress) -> dict[str, bytes]:
    """Every PDF and picture, by its path in the zip. A warning fails it."""
    game = original.load()
    files: dict[str, bytes] = {}
    books = list(BookFormat) if Part.RULEBOOK in parts_of(game) else [BookFormat.STANDARD]
    runs = [Run(paper, ink, book) for book in books for ink in (False, True) for paper in Paper]
    jobs: list[Run | _Pictures] = [*runs]
    if has_pictures(game):
        # It comes after the kits, whose errors say more, and not last, because it is long.
        jobs.insert(2 * len(Paper), _Pictures())
    with crew_of(workers, tools=__name__) as crew:
        tasks = [crew.plan(str(job), partial(_done, original, job)) for job in jobs]
        for number, task in enumerate(tasks, 1):
            progress(what := f"{task.name} ({number} of {len(jobs)})", 0, 1)
            crew.finish([task], quietly)
            printed, read = task.result()
            files |= printed
            original.read.update(read)
            progress(what, 1, 1)
    return files


def _done(
    original: Original, job: Run | _Pictures, _: Progress
) -> tuple[dict[str, bytes], set[str]]:
    """Each job has a game and a press of its own, so no byte depends on who did what before."""
    try:
        press = Press(original.load().inked(job.low_ink))
        files = job.files(press)
        press.warnings.tell(unheeded, strict=True)
    except ContentError as error:
        faults = (replace(fault, message=f"{fault.message} [{job}]") for fault in error.faults)
        raise ContentError(*faults) from error
    return files, original.read
