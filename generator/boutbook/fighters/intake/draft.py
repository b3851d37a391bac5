"""Guessing a column map from a form's questions and answers, for its organiser to check."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ...faults import listed, shortened
from ...load.game import Game
from ...load.versions import FORMAT, KEY
from ..meaning import as_whole, meaning
from ..schema import Field, Kind, read_schema
from ..spelling import Spelling, folded, words
from .column_map import SKIP
from .grid import letter
from .header import Header
from .headings import Headings, Place, singular

_SAMPLE = 30
_NOT_PROSE = re.compile(r"\S+@\S+$|\w+://|[\d\W]*(?:[AP]M.*)?$")
_THE_PLAYER = re.compile(r"\b(?:your|real|full|first|last|player\S*) name", re.IGNORECASE)
_SAME_AS = {"called": "name", "named": "name", "nickname": "short name"}
_SAME_AS |= {
    "motto": "tagline",
    "catchphrase": "tagline",
    "photo": "portrait",
    "picture": "portrait",
}


@dataclass(frozen=True, slots=True)
class _Question:
    column: int
    heading: str
    stems: set[str]
    answers: Sequence[str]


def draft_map(game: Game, header: Header) -> str:
    """The text of a map, with a line for every column."""
    body = header.body
    questions = [
        _Question(n, text, _stems(text), [r.cells[n] for r in body if n in r.cells][:_SAMPLE])
        for n, text in header.row.cells.items()
    ]
    guesses, places = _guesses(game, header, questions), game.once(Headings).places
    spellings = [folded(question.heading) for question in questions]

    lines = [
        f"# Each heading, and then its field or {SKIP}. These are guesses.",
        f"{KEY}: {FORMAT}",
    ]
    for question, spelling in zip(questions, spellings, strict=True):
        place, heading = guesses.get(question.column), " ".join(question.heading.split())
        notes = [f"such as {shortened(answer, 30)}" for answer in question.answers[:1]]
        if spelling and spellings.count(spelling) == 1 and len(heading) < 300 and heading != KEY:
            key = json.dumps(heading, ensure_ascii=False)
        else:
            key, notes = f"column {letter(question.column)}", [shortened(heading), *notes]
        note = f"  # {', '.join(notes)}" if notes else ""
        lines.append(f"{key}: {place.key if place else SKIP}{note}")
    for title, required in (("Still needed", True), ("Optional", False)):
        if left := [p.key for p in places if p.required == required and p not in guesses.values()]:
            lines.append(f"# {title}: {listed(left)}")
    return "\n".join(lines)


def _guesses(game: Game, header: Header, questions: Sequence[_Question]) -> dict[int, Place]:
    """Keep what was matched. Then take the likeliest pairs first, and equal ones in order."""
    guesses = {
        column: place
        for place, columns in header.places.items()
        if len(columns) == 1 or place.spec.kind is Kind.LIST
        for column in columns
    }
    pairs = [
        (_likelihood(game, question, place), question.column, place)
        for question in questions
        if question.column not in header.skipped
        for place in game.once(Headings).places
    ]
    for likelihood, column, place in sorted(pairs, key=lambda pair: -pair[0]):
        free = place.spec.kind is Kind.LIST or place not in guesses.values()
        if likelihood > 0 and free:
            guesses.setdefault(column, place)
    return guesses


def _likelihood(game: Game, question: _Question, place: Place) -> float:
    spelling, spec, record = game.once(Spelling), place.spec, game.once(read_schema).record
    fitting = sum(_fits(spelling, spec, answer) for answer in question.answers)
    if fitting < len(question.answers) / 2:
        return 0

    def asked(names: Iterable[str]) -> float:
        """How much of the best of these names the question has in it."""
        each = filter(None, (_stems(name) for name in names))
        return max((len(s & question.stems) ** 1.1 / len(s) for s in each), default=0)

    *outer, own = place.names
    rivals = [k for k, f in record.fields.items() if f.fields and k != place.path[0]]
    named = asked(own)
    owned = asked(outer[-1]) if outer else asked([record.label, "fighter"]) / 2
    # Hardly anything but the right column is full of a field's own choices.
    answered = 2 if spec.choices and fitting else 0
    # Any text fits a text field, so half of its name is too little to go on.
    is_named = named >= (1 if spec.kind is Kind.TEXT else 0.5)
    if not (is_named or answered or (place.required and fitting) or (outer and owned)):
        return 0
    astray = asked(rivals) + (0.5 if outer and not owned else 0)
    astray += 0.1 * bool(_THE_PLAYER.search(question.heading))
    return 0.1 + 0.1 * place.required + 2 * named + owned + answered - 1.5 * astray


def _fits(spelling: Spelling, spec: Field, answer: str) -> bool:
    value = meaning(spelling, spec, answer)
    match spec.kind:
        case Kind.TEXT:
            return not _NOT_PROSE.match(answer[:200]) and len(answer) <= (spec.max or len(answer))
        case Kind.NUMBER:
            return isinstance(as_whole(answer), int)
        case Kind.FLAG:
            return isinstance(value, bool)
    chosen = value if isinstance(value, list) else [value]
    return bool(chosen) and all(each in spec.choices for each in chosen)


def _stems(text: str) -> set[str]:
    """Enough of each word that "striking" finds "strikes"."""
    plain = " ".join(_SAME_AS.get(word, word) for word in words(text[:1000]))
    return {singular(word)[:5] for word in plain.split()}
