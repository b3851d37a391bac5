"""The first thing that a buyer opens: what the files are, how to print them, and who made them."""

from collections.abc import Collection
from posixpath import basename

from ...load.game import Game
from ...load.part import Part
from ...render.guide import printing_facts
from ...render.parts import parts_of
from ...render.setup import BookFormat
from ...render.studio import page_studio
from .licences import LICENCES
from .printing import PICTURES, Run
from .shop import SHOP

NOTES = "README.txt"


def release_notes(game: Game, files: Collection[str]) -> bytes:
    environment, parts, run = game.once(page_studio).environment, parts_of(game), Run()
    paths = {str(part): run.path(game, part) for part in parts}
    paths |= {str(book): Run(book=book).path(game, Part.RULEBOOK) for book in list(BookFormat)[1:]}
    paths["errata"] = run.errata_path(game)
    notes = [
        environment.prose.plain(game.manifest_document.source("credits", "notes", index), {})
        for index in range(len(game.manifest.credits.notes))
    ]
    tops = {name.partition("/")[0] for name in files}
    text = environment.render(
        "release.txt",
        folder=run.folder,
        files={what: basename(path) for what, path in paths.items() if path in files},
        others=[folder for folder in (PICTURES, SHOP, LICENCES) if folder in tops],
        notes=notes,
        licence=game.manifest.licence,
        **printing_facts(game, run.setup, parts),
    )
    return text.encode()
