"""Warns of typed numbers that look like rule values."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...faults import Fault
from ...load.game import Game
from ...render.templating.numerals import number
from .intended_numbers import IntendedNumbers
from .number_sources import collect_authored_wordings
from .numerals import Numeral, Numerals
from .scoring import Score, Scorer
from .stale_numbers import find_stale_numbers
from .stemmer import Stemmer
from .suggestions import format_mark, format_replacement, quote_numeral
from .texts import BOOK, Form
from .values import Value, values
from .wording import Wording

CHECKED = (BOOK, "cards.yaml", "glossary.yaml", "rulings.yaml")


class _Bar(NamedTuple):
    """The least fit at which a number is taken for a value."""

    kind: float
    owner: float
    total: float

    def cleared_by(self, fit: Score) -> bool:
        return fit.kind >= self.kind and fit.owner >= self.owner and fit.total >= self.total


# For a number that equals the value.
_DIGITS = _Bar(kind=0, owner=0, total=3)
_PLAIN_KIND = _Bar(kind=2, owner=0, total=2)
"""Digits that are plainly of a value's kind, such as "D6", need no owner."""
_WORDS = _Bar(kind=2, owner=0, total=4)
_EVERYDAY = _Bar(kind=3, owner=2.5, total=6.5)

# For a number that differs from the value.
_DRIFTED = _Bar(kind=2, owner=2, total=4.5)
_DRIFTED_WORDS = _Bar(kind=2, owner=4, total=6)


@dataclass(frozen=True, slots=True)
class Suspect:
    wording: Wording
    numeral: Numeral
    value: Value


def typed_numbers(game: Game) -> list[Fault]:
    """Return the stale number errors, and a warning for other numbers that look like a value.

    Only chapters, cards, terms and rulings get warnings.
    """
    errors, intended = game.once(find_stale_numbers), game.once(IntendedNumbers)
    error_locations = {error.where for error in errors}
    wordings = game.once(collect_authored_wordings)
    warnings = (
        _create_warning(game, suspect)
        for suspect in suspects(
            wordings, game.once(values), game.once(Numerals), game.once(Stemmer)
        )
        if suspect.wording.where(suspect.numeral.start) not in error_locations
        and not intended.is_intended(suspect.wording, suspect.numeral)
    )
    return [*errors, *dict.fromkeys(warnings)]


def suspects(
    texts: Sequence[Wording], known: Sequence[Value], numerals: Numerals, stemmer: Stemmer
) -> Iterator[Suspect]:
    known = [v for v in known if not (isinstance(v.quantity, str) or v.is_list_item)]
    scorer = Scorer(texts, known, stemmer)
    for wording, around in scorer.texts:
        text = wording.text
        if text.part in CHECKED and text.form is Form.PROSE and text.path[-1:] != ("name",):
            for numeral in numerals(wording.words):
                if not numeral.is_inflected:
                    context = around.of(numeral.start, numeral.end)
                    fits = {v: scorer.compute_score(v, numeral, context) for v in known}
                    if value := _likeliest(numeral, fits):
                        yield Suspect(wording, numeral, value)


def _likeliest(numeral: Numeral, fits: dict[Value, Score]) -> Value | None:
    """A value that the number equals, unless the words point clearly to one that it doesn't."""
    bars = [_WORDS] if numeral.in_words else [_DIGITS, _PLAIN_KIND]
    bars = [_EVERYDAY] if numeral.is_everyday else bars
    ranked = sorted(fits, key=lambda value: fits[value].total, reverse=True)
    equals = (value for value in ranked if value.quantity == numeral.value)
    equal = next((v for v in equals if any(bar.cleared_by(fits[v]) for bar in bars)), None)
    if not ranked or numeral.value in (0, ranked[0].quantity):
        return equal
    best = ranked[0]
    drifted = (_DRIFTED_WORDS if numeral.in_words else _DRIFTED).cleared_by(fits[best]) and all(
        fits[best].total - fits[rival].total >= _lead_needed(best, rival, numeral)
        for rival in ranked
        if rival.quantity != best.quantity
    )
    return best if drifted else equal


def _lead_needed(best: Value, rival: Value, numeral: Numeral) -> float:
    """How much better than its rival a value must fit, to be taken for a number that it isn't."""
    if rival.quantity != numeral.value:
        return 0.5
    # Between the same column of two rows, it is enough that the text names one of them.
    return 2 if (rival.path[:-2], rival.kind) == (best.path[:-2], best.kind) else 3


def _create_warning(game: Game, suspect: Suspect) -> Fault:
    wording, numeral, value = suspect.wording, suspect.numeral, suspect.value
    problem = f'"{quote_numeral(wording, numeral)}" looks like {value.expression}'
    if value.quantity != numeral.value:
        problem += f", but that is {number(float(value.quantity))}"
    replacement = format_replacement(game, wording, numeral, value)
    mark = format_mark(game, wording, numeral)
    advice = f"write {replacement} for the {numeral.typed}, or {mark} to keep it"
    return Fault(wording.where(numeral.start), f"{problem}: {advice}", warning=True)
