"""Sheets for fighters and teams, blank and filled."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from ...examples.staging import blamed_on
from ...faults import UsageError
from ...fighters.fighter import Fighter
from ...fighters.roster import ready_made, roster
from ...fighters.schema import SCHEMA_FILE, read_schema
from ...load.game import Game
from ..fighter_view import fighter_view
from ..fonts.lettering import require_lettering
from ..paper import Paper
from ..printable import Duplex, Printable, Section
from ..studio import page_studio, paper_view
from .layout import laid_out

_SHEET, _TEAM_SHEET = "sheet.html", "team.html"


def render_sheets(
    game: Game, paper: Paper, fighters: Sequence[Fighter] = (), team: str | None = None
) -> Printable:
    """A sheet for each fighter; or, given a team's name, one for them all. With none, blanks."""
    studio = game.once(page_studio)
    if team is not None:
        sections = [_team_sheet(game, paper, team, fighters)]
    elif fighters:
        sections = [_sheet(game, paper, fighter) for fighter in fighters]
    else:
        sections = [_sheet(game, paper, None)]
        sections += [_team_sheet(game, paper, "", ())] if game.once(read_schema).team else []
    subject = team or (fighters[0].name if len(fighters) == 1 else None)
    usual = studio.title_of("roster" if fighters else "sheet")
    printable = studio.printable(
        f"{game.title}: {subject}" if subject else usual, "sheet", paper.size, sections
    )
    return replace(printable, duplex=Duplex.SIMPLEX)


def render_roster(game: Game, paper: Paper) -> Printable:
    """The ready-made fighters, and then any ready-made teams."""
    require_lettering(game, roster(game))
    sheets, team, teams = render_sheets(game, paper, roster(game)), game.once(read_schema).team, []
    for name, members in team.ready_made.items() if team else ():
        with blamed_on(game.document(SCHEMA_FILE).where("team", "ready_made", name)):
            teams.append(
                _team_sheet(game, paper, name, [ready_made(game, each) for each in members])
            )
    return replace(sheets, sections=[*sheets.sections, *teams])


def sheet_drawer(game: Game, paper: Paper, fighter: Fighter | None) -> partial[Markup]:
    """Draws a sheet by a `plan` or, with none, as a draft that has all of its words."""
    environment = game.once(page_studio).environment
    view = fighter and fighter_view(game, fighter)
    return partial(environment.render, _SHEET, paper=paper_view(paper), fighter=view)


def _sheet(game: Game, paper: Paper, fighter: Fighter | None) -> Section:
    environment, draw = game.once(page_studio).environment, sheet_drawer(game, paper, fighter)
    markup = laid_out(environment, paper, draw(), lambda plan: draw(plan=plan))
    return Section(fighter.document.where() if fighter else environment.locate(_SHEET), markup)


def _team_sheet(game: Game, paper: Paper, name: str, fighters: Sequence[Fighter]) -> Section:
    studio, team = game.once(page_studio), game.once(read_schema).team
    if team is None:
        raise UsageError(f"{game.title} has no sheet for a team: leave out --team")
    if len(fighters) > team.size:
        raise UsageError(f"a {team.noun} holds {team.size}, and here are {len(fighters)}")
    places = [fighter_view(game, fighter) for fighter in fighters]
    view = {"noun": team.noun, "name": name, "places": places + [None] * (team.size - len(places))}
    markup = studio.environment.render(_TEAM_SHEET, paper=paper_view(paper), team=view)
    return Section(studio.environment.locate(_TEAM_SHEET), markup)
