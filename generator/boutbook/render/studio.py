"""Everything that rendering one game needs, wired together once."""

from collections.abc import Sequence
from functools import cache, cached_property, partial
from typing import Any

from markupsafe import Markup

from ..faults import Location
from ..fighters.roster import ready_made, roster
from ..fighters.schema import read_schema
from ..lab.experiments.inquiry import quoted
from ..load.folders import SHARED_PREFIX
from ..load.game import Game
from ..load.image_files import find_image
from ..load.text import Source, read_text
from .assets import asset_url
from .colours import paint, palette, shade, side_colour
from .fighter_view import fighter_view
from .fonts.typefaces import Typefaces
from .matches.figures import Figures
from .matches.narration import Narrator
from .matches.odds import Odds
from .pagination.design import STANDARD, Design
from .paper import Paper
from .printable import Printable, Section
from .sheets.facts import sheet_facts
from .templating.environment import MACROS, Environment, template_path
from .templating.filters import chance_to_beat, star
from .templating.grammar import Grammar
from .templating.words import Words

_SHARED_MACROS = (
    "drawings.html",
    "charts.html",
    "stock-art.html",
    "board.html",
    "matter.html",
    "fighters.html",
    MACROS,
)
_WITH_CARDS = ("cards", "book")
"""The styles of the parts that may show a card."""


class Studio:
    """Get a game's with `game.once(Studio)`.

    Templates are given plain data and functions, never the game itself or a path.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self.environment = environment = Environment(game)
        self.words = words = Words(environment)
        theme = game.manifest.theme
        environment.offer(
            game=game.manifest.model_dump(include={"title", "tagline", "edition", "credits"})
            | {"short_title": game.manifest.short_title or game.title},
            rules=game.rules,
            design=STANDARD,
            theme=palette(theme),
            own_type=bool(theme.text_font or theme.plain_font or theme.label_font),
            low_ink=game.low_ink,
            paint=partial(paint, theme),
            shade=partial(shade, theme),
            side_of=lambda seat: game.engine.seats[seat],
            seat_colour=lambda seat: side_colour(theme, game.engine.sides, game.engine.seats[seat]),
            as_title=game.once(Grammar).in_capitals if theme.capitals else lambda text: text,
            word=words.markup,
            plain_word=words.plain,
            has_word=words.has,
            label=words.label,
            art=cache(lambda *names: asset_url(game.folders, *names)),
            has_art=cache(lambda name: find_image(game.folders, name) is not None),
            star=star,
            chance_to_beat=chance_to_beat,
            chance=(odds := Odds(environment, words)).chance,
            average=odds.average,
            outcomes=odds.outcomes,
            odds_table=odds.odds_table,
            experiment=partial(quoted, game),
            average_table=odds.average_table,
            fit=lambda *arguments, **options: self.typefaces.fit(*arguments, **options),
            schema=lambda: game.once(read_schema).record,
            sheet_facts=lambda fighter: sheet_facts(environment, words, fighter),
            ready_made=lambda name: fighter_view(game, ready_made(game, name)),
            roster=lambda: [fighter_view(game, fighter) for fighter in roster(game)],
            caption=lambda term: self.narrator.caption(term),
            **{
                name: partial(self._figure, name)
                for name in ("example", "whole_match", "cast", "diagram")
            },
        )

    @cached_property
    def typefaces(self) -> Typefaces:
        return Typefaces(self.game)

    @cached_property
    def narrator(self) -> Narrator:
        return Narrator(self.environment, self.words)

    @cached_property
    def _figures(self) -> Figures:
        return Figures(self.environment, self.narrator)

    def _figure(self, name: str, /, *arguments: Any, **options: Any) -> Any:
        return getattr(self._figures, name)(*arguments, **options)

    def page(self, template: str, paper: Paper, /, **names: object) -> Section:
        """A template that fills one page. It knows these names, and the `paper`."""
        markup = self.environment.render(template, paper=paper_view(paper), **names)
        return Section(self.environment.locate(template), markup, pages=1)

    def printable(
        self,
        title: str,
        style: str,
        page: tuple[float, float],
        sections: Sequence[Section],
        variants: Sequence[str] = (),
        design: Design = STANDARD,
        beneath: Sequence[str] = (),
    ) -> Printable:
        """Dress sections with the shared style, a part's own, and the game's `style.css`.

        A part's own may build on others `beneath` it. Over them all goes each variant's, such as
        `low-ink.css`: first ours, and then the game's.
        """
        environment, folders = self.environment, self.game.folders
        theme = environment.render(
            "theme.css", faces=self.typefaces.faces, page=page, design=design
        )
        sheets = [f"{name}.css" for name in ("base", *beneath, style, "charts")]
        sheets += ["card.css"] if style in _WITH_CARDS else []
        paths = [template_path(folders, name) for name in sheets]
        paths += reversed(folders.find_all("style.css"))
        for variant in (*variants, *(["low-ink"] if self.game.low_ink else [])):
            name = f"{variant}.css"
            paths += [folders.find(SHARED_PREFIX + name), *reversed(folders.find_all(name))]
        styles = [Source(str(theme), environment.locate("theme.css"))]
        styles += [Source(read_text(path), Location.of(path)) for path in paths if path]

        def wrap(body: Markup) -> str:
            language = self.game.manifest.language
            body = self.typefaces.with_borrowed(body)
            names = {"title": title, "language": language, "style": style, "body": body}
            return str(environment.render("document.html", **names))

        return Printable(title, styles, sections, wrap)

    def title_of(self, part: str) -> str:
        return f"{self.game.title}: {self.words.plain(f'parts.{part}.name')}"


def page_studio(game: Game) -> Studio:
    """The game's studio, with the macros that pages need and the terminal doesn't."""
    studio = game.once(Studio)
    for name in _SHARED_MACROS:
        studio.environment.offer_macros(SHARED_PREFIX + name)
    if game.has(f"templates/{MACROS}"):
        studio.environment.offer_macros(MACROS)
    return studio


def paper_view(paper: Paper) -> dict[str, Any]:
    return {"name": paper.value, "width": paper.size[0], "height": paper.size[1]}
