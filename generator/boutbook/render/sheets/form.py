"""A fillable sheet's markup: the blank sheet, with a place for every field."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import partial
from html.parser import HTMLParser

from ...faults import Faults, Location, suggest
from ...fighters.fighter import Fighter
from ...fighters.form_names import YES, Entry, entries
from ...fighters.schema import Kind, read_schema
from ...load.game import Game
from ..fighter_view import fighter_view
from ..paper import Paper
from ..printable import Printable, Section
from ..studio import page_studio, paper_view
from .layout import laid_out

FIELD, CHOICE, WORKED, SHEET = "data-field", "data-choice", "data-worked", "data-sheet"
_TEMPLATE, _VALUE = "sheet.html", "form-value.html"


def form_entries(game: Game, fighter: Fighter | None) -> dict[str, Entry]:
    """What a form asks, by the keys that templates use."""
    asked = entries(game.once(read_schema).record, fighter.values if fighter else None)
    return {entry.key: entry for entry in asked}


def render_form(game: Game, paper: Paper, fighter: Fighter | None, number: int) -> Section:
    """The sheet that is this `number` in its PDF."""
    environment = game.once(page_studio).environment
    view = fighter and fighter_view(game, fighter)
    names = {"paper": paper_view(paper), "fighter": None, "whose": view, "fillable": True}
    sheet, template = environment.render(_TEMPLATE, **names), environment.locate(_TEMPLATE)
    marks = _Marks(form_entries(game, fighter), template)
    marks.feed(sheet)
    marks.faults.raise_any()
    form = partial(environment.render, "form.html", number=number, unplaced=list(marks.unplaced()))
    markup = laid_out(
        environment,
        paper,
        form(sheet=sheet),
        lambda plan: form(sheet=environment.render(_TEMPLATE, **names, plan=plan)),
    )
    return Section(fighter.document.where() if fighter else template, markup)


def render_value(game: Game, paper: Paper, **setting: object) -> Printable:
    """A page with one field's value at its top left."""
    studio = game.once(page_studio)
    markup = studio.environment.render(_VALUE, **setting)
    section = Section(studio.environment.locate(_VALUE), markup)
    return studio.printable(game.title, "sheet", paper.size, [section])


class _Marks(HTMLParser):
    """Finds and checks the fields that a sheet has marked."""

    def __init__(self, asked: Mapping[str, Entry], template: Location) -> None:
        super().__init__()
        self._asked, self._where = asked, template
        self._placed: dict[str, set[str | None]] = defaultdict(set)
        """Each field's ticks. None is a box to write in."""
        self.faults = Faults()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        if source := attributes.get("data-source"):
            self._where = Location.parse(source)
        if key := attributes.get(FIELD):
            choice = attributes.get(CHOICE)
            self._placed[key].add(choice)
            if problem := self._problem(key, choice):
                self.faults.add(self._where, problem)

    def _problem(self, key: str, choice: str | None) -> str | None:
        if key not in self._asked:
            return f'a form has no field "{key}"{suggest(key, self._asked)}'
        choices = self._asked[key].choices
        if choice is not None and choice not in choices:
            return f'{key} has no choice "{choice}"{suggest(choice, choices)}'
        if choice is None and self._asked[key].field.kind is Kind.FLAG:
            return f'{key} is a flag, so its box is a tick: add {CHOICE}="{YES}"'
        if None in self._placed[key] and len(self._placed[key]) > 1:
            return f"{key} has both ticks and a box to write in: keep one or the other"
        return None

    def unplaced(self) -> Iterator[tuple[Entry, list[str]]]:
        """Each entry that still needs a box, with any ticks that the box should hold."""
        for key, entry in self._asked.items():
            placed, is_flag = self._placed[key], entry.field.kind is Kind.FLAG
            lacking = [choice for choice in entry.choices if choice not in placed]
            if not placed:
                yield entry, lacking if is_flag else []
            elif lacking and None not in placed and not is_flag:
                yield entry, lacking
