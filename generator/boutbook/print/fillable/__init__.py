"""Fillable sheets: blank sheets, with a form's fields laid over their boxes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from io import BytesIO

from pypdf import PdfReader, PdfWriter

from ...faults import UsageError
from ...fighters.fighter import Fighter
from ...fighters.form_names import Entry, FieldName
from ...fighters.schema import Kind, read_schema
from ...file_names import legible
from ...load.game import Game
from ...load.part import Part
from ...pdf_user_data import add_form_digest
from ...progress import Progress, quietly
from ...render.paper import Paper
from ...render.printable import Duplex
from ...render.sheets.form import form_entries, render_form
from ...render.studio import page_studio
from ...render.templating.words import Words
from ..batches import Step, in_batches
from ..merge import as_bytes, describe, set_print_preferences
from ..press import Press
from .appearances import Appearances
from .fields import Form, Question
from .places import Place, find_places

MOST_FORMS = 200
"""In one file. Many more would be too large to read back."""


def fillable_sheets(
    press: Press,
    fighters: Sequence[Fighter],
    paper: Paper,
    *,
    team: str | None = None,
    workers: int = 1,
    progress: Progress = quietly,
) -> bytes:
    """One PDF, with a filled form for each fighter, or a blank form if there is none."""
    game = press.game
    if team is not None:
        _refuse_team(game)
    if len(fighters) > MOST_FORMS:
        raise UsageError(f"one PDF holds up to {MOST_FORMS} forms: write a file each, with --each")
    studio, writer = game.once(page_studio), PdfWriter()
    form = Form(writer, Appearances(game, paper, press, writer))
    title = studio.title_of("roster" if fighters else "sheet")
    title = f"{game.title}: {fighters[0].name}" if len(fighters) == 1 else title
    sheets: list[tuple[int, Fighter | None]] = list(enumerate(fighters, 1)) or [(1, None)]
    work = partial(_print_blanks, paper, title)
    with in_batches(press, work, sheets, "sheets", progress, workers=workers) as batches:
        for pdf, found in batches:
            places = defaultdict(list)
            for place in found:
                places[place.sheet].append(replace(place, page=len(writer.pages) + place.page))
            writer.append(reader := PdfReader(BytesIO(pdf)))
            describe(writer, title, like=reader)
            writer.reset_translation()
            for number, own in places.items():
                for question, where in _questions(game, sheets[number - 1][1], number, own):
                    form.ask(question, where)

    add_form_digest(writer)
    set_print_preferences(writer, Duplex.SIMPLEX)
    return as_bytes(writer.write)


def _print_blanks(
    paper: Paper, title: str, press: Press, sheets: Sequence[tuple[int, Fighter | None]], step: Step
) -> tuple[bytes, list[Place]]:
    """The pages under some forms, and where their fields go."""
    sections = [render_form(press.game, paper, fighter, number) for number, fighter in sheets]
    printable = press.game.once(page_studio).printable(title, "sheet", paper.size, sections)
    places: list[Place] = []
    printed = press.print(
        printable, Part.SHEET, step, on_pages=lambda pages: places.extend(find_places(pages))
    )
    return printed.pdf, places


def _refuse_team(game: Game) -> None:
    team = game.once(read_schema).team
    if team is None:
        raise UsageError(f"{game.title} has no sheet for a team: leave out --team")
    raise UsageError(
        f"a {team.noun}'s sheet doesn't show every field, so it can't be a form: "
        "leave out --team for a form each, or --fillable for the one sheet"
    )


def _questions(
    game: Game, fighter: Fighter | None, sheet: int, places: Sequence[Place]
) -> Iterator[tuple[Question, list[Place]]]:
    """The fields of one sheet, each with the places where it is asked."""
    words, entries = game.once(page_studio).words, form_entries(game, fighter)
    grouped: dict[str | int, list[Place]] = defaultdict(list)
    for index, place in enumerate(places, 1):
        grouped[place.key or index].append(place)
    for key, own in grouped.items():
        if isinstance(key, str):
            name = FieldName(legible(game.id), sheet, entries[key].path)
            yield _question(words, name, entries[key], own[0].tooltip), own
        else:
            name = FieldName(legible(game.id), sheet, (str(key),), worked=True)
            tooltip = own[0].tooltip or words.plain("sheet.form.worked")
            yield Question(name.parts, tooltip, own[0].worked, centred=True), own


def _question(words: Words, name: FieldName, entry: Entry, tooltip: str | None) -> Question:
    field, usual = entry.field, entry.label
    longest = field.max if field.kind is Kind.TEXT else None
    if field.kind is Kind.NUMBER and field.min is not None and field.max is not None:
        usual += f" ({words.plain('sheet.range', least=field.min, most=field.max)})"
        # There is room for a sign or a stray space.
        longest = max(len(str(field.min)), len(str(field.max))) + 2
    return Question(
        name.parts,
        tooltip or usual,
        entry.value,
        options={choice: words.label(choice) for choice in field.choices},
        longest=longest,
        centred=field.kind is Kind.NUMBER,
        required=field.kind is Kind.CHOICE and (not entry.optional or field.default is not None),
    )
