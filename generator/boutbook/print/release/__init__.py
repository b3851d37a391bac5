"""One zip of all that a buyer gets, and beside it a snapshot of the source."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from ...faults import ContentError, Fault, Faults, Location, UsageError, Warn, unheeded
from ...file_names import safe_file_name
from ...load.game import Game
from ...output import write_files
from ...progress import Progress, quietly
from ...render.paper import Paper
from ...verify.errata.edition import SNAPSHOT_ENDING
from ...verify.errata.page import errata_page
from ...verify.errata.report import errata_since
from ...verify.experiments import rough_notice
from ...verify.report import verify_game
from ...verify.telling import report_lines
from ..press import Press
from .archive import holds, refuse_if_newer, zipped
from .licences import font_licences, game_licences, licence_faults
from .notes import NOTES, release_notes
from .printing import Run, print_all
from .shop import shop_pictures
from .source import Original


def release(
    game: Game,
    out: str | Path = "releases",
    *,
    since: str | Path | None = None,
    workers: int = 1,
    warn: Warn = unheeded,
    progress: Progress = quietly,
) -> list[Path]:
    """Verify a game, build it strictly, and write `out/<title>-<edition>.zip` and its snapshot.

    `since` is an earlier edition, as `diff` takes it, to make errata from. More `workers` than one
    are new processes, so call this under `if __name__ == "__main__"`. The same source gives the
    same bytes. Any fault, or a different release of this edition in `out`, leaves `out` as it was.
    """
    if game.overrides:
        raise UsageError("a release is made from the game's files: change rules.yaml instead")
    original = Original.of(game)
    game = original.load()
    _require_ready(game, original, warn, progress)

    stem = f"{game.id}-{safe_file_name(game.manifest.edition)}"
    archive, snapshot = Path(out) / f"{stem}.zip", Path(out) / f"{stem}{SNAPSHOT_ENDING}"
    refuse_if_newer(archive)
    refuse_if_newer(snapshot)
    # Most changes show in the source, so there is no need to wait for the printing.
    if snapshot.is_file() and not holds(snapshot, game.id, original.snapshot()):
        raise _already_released(game, archive, snapshot)

    files = {} if since is None else _errata(replace(original, read=set()), since, progress)
    files |= print_all(original, workers, progress)
    progress("zip", 0, 1)
    files |= shop_pictures(game, files) | game_licences(game) | font_licences(game, original.read)
    files[NOTES] = release_notes(game, files)
    written = {archive: zipped(stem, files), snapshot: zipped(game.id, original.snapshot())}
    if _would_replace(written):
        raise _already_released(game, archive, snapshot)
    write_files(written)
    progress("zip", 1, 1)
    return list(written)


def _require_ready(game: Game, original: Original, warn: Warn, progress: Progress) -> None:
    """Raise all that can be found before any printing."""
    faults = Faults(licence_faults(game))
    if not any(map(str.isalnum, game.manifest.edition)):
        problem = 'a release is named by its edition: add a line such as "edition: First edition"'
        faults.add(game.manifest_document.where("edition"), problem)
    with faults.caught():
        font_licences(game, original.read)
    faults.raise_any()

    progress("verify", 0, 1)
    report = verify_game(game)
    if not report.passed:
        problem = "\n".join(["can't be released until it passes verify", *report_lines(report)])
        raise ContentError(Fault(Location.of(game.folders.own), problem))
    original.require_whole_snapshot()
    for warning in (*report.faults, *filter(None, [rough_notice(game)])):
        warn(warning)
    progress("verify", 1, 1)


def _errata(original: Original, since: str | Path, progress: Progress) -> dict[str, bytes]:
    progress("errata", 0, 1)
    game, files = original.load(), {}
    errata = errata_since(game, since)
    if errata.old_edition == game.manifest.edition:
        problem = f'{since} is "{errata.old_edition}" too: give this edition a name of its own'
        raise ContentError(Fault(game.manifest_document.where("edition"), problem))
    for low_ink in (False, True):
        press = Press(game.inked(low_ink))
        for paper in Paper:
            pages = errata_page(replace(errata, game=press.game), paper)
            files[Run(paper, low_ink).errata_path(game)] = press.print(pages, "errata").pdf
        press.warnings.tell(unheeded, strict=True)
    progress("errata", 1, 1)
    return files


def _would_replace(files: Mapping[Path, bytes]) -> bool:
    return any(path.is_file() and path.read_bytes() != new for path, new in files.items())


def _already_released(game: Game, archive: Path, snapshot: Path) -> ContentError:
    problem = (
        f'"{game.manifest.edition}" is already released, and this would differ from it: name a new '
        f"edition here or, if nobody has the old one, delete {archive} and {snapshot}"
    )
    return ContentError(Fault(game.manifest_document.where("edition"), problem))
