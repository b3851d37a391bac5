"""Cards and maps as PNGs, for print on demand and for virtual tables."""

from pathlib import Path

from ...faults import ContentError, Fault, Warn, unheeded
from ...file_names import as_on_disk
from ...load.game import Game
from ...load.part import Part
from ...load.unread_files import check_unread_files
from ...output import write_files
from ...progress import Progress, quietly
from ...render.parts import parts_of
from ...render.studio import page_studio
from ...verify.verdict import require_current
from ..press import Press
from .cards import card_files
from .maps import map_files

NOTES = "README.txt"


def write_pictures(
    game: Game,
    out: str | Path = "build",
    *,
    pixels: int | None = None,
    low_ink: bool = False,
    warn: Warn = unheeded,
    progress: Progress = quietly,
) -> list[Path]:
    """Write a game's cards, deck sheets and maps, and notes on them, in `out/<id>/pictures/`.

    `pixels` is how many go to a map's cell. Any fault leaves `out` as it was.
    """
    check_unread_files(game).raise_any()
    if not has_pictures(game):
        problem = f"{game.title} publishes no cards or maps, so it has no pictures to make"
        advice = "they come from cards.yaml and maps.yaml"
        raise ContentError(Fault(game.manifest_document.where("parts"), f"{problem}: {advice}"))
    require_current(game)
    press = Press(game.inked(low_ink))
    pictures = picture_files(press, pixels, progress)
    press.warnings.tell(warn)
    folder = Path(out) / game.id / ("pictures-low-ink" if low_ink else "pictures")
    files = {as_on_disk(folder, name): content for name, content in pictures.items()}
    write_files(files)
    return list(files)


def has_pictures(game: Game) -> bool:
    return not {Part.CARDS, Part.MAP}.isdisjoint(parts_of(game))


def picture_files(press: Press, pixels: int | None, progress: Progress) -> dict[str, bytes]:
    """By their paths within the folder of pictures."""
    files: dict[str, bytes] = {}
    parts = parts_of(press.game)
    maps = map_files(press, pixels, files, progress) if Part.MAP in parts else []
    cards = card_files(press, files, progress) if Part.CARDS in parts else None
    notes = press.game.once(page_studio).environment.render("pictures.txt", maps=maps, cards=cards)
    return files | {NOTES: notes.encode()}
