"""A few loose pages, set like a chapter of the book."""

from collections.abc import Sequence

from markupsafe import Markup

from ...fighters.roster import roster_files
from ...load.game import Game
from ...load.image_files import find_image
from ..assets import asset_url
from ..pagination.columns import Block
from ..pagination.design import STANDARD
from ..pagination.fitting import Fitter, Tailpiece
from ..paper import Paper
from ..printable import Layout, Printable, Section
from ..studio import page_studio


def leaflet(game: Game, paper: Paper, name: str, blocks: Sequence[Block]) -> Printable:
    """`name` is that of its stylesheet, and of its words, which have a `title` and a `closing`."""
    studio = game.once(page_studio)
    environment, words, where = studio.environment, studio.words, game.manifest_document.where()
    face = _picture(game, *(f"art/portraits/{each}.svg" for each in game.once(roster_files)))
    tailpiece = Tailpiece(words.markup(f"{name}.closing"), "", face, where)

    def markup(layout: Layout) -> Markup:
        return Fitter(environment, STANDARD, layout, "chapter").pages(blocks, tailpiece)

    title = f"{game.title}: {words.plain(f'{name}.title')}"
    return studio.printable(title, name, paper.size, [Section(where, markup)], beneath=["book"])


def hero(game: Game) -> str | None:
    """The picture for a leaflet's opener."""
    return _picture(game, "art/hero.svg")


def _picture(game: Game, *names: str) -> str | None:
    exists = any(find_image(game.folders, name) for name in names)
    return asset_url(game.folders, *names) if exists else None
