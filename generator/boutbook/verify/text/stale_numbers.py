"""Reports typed numbers that state a former value of a rule."""

from ...faults import Fault, Faults
from ...load.game import Game
from ..former_values import find_former_values
lazy from .intended_numbers import IntendedNumbers
lazy from .number_sources import collect_printed_wordings
lazy from .numerals import Numerals
lazy from .stale_matcher import StaleMatcher, StaleNumber
lazy from .stemmer import Stemmer
lazy from .suggestions import (
    format_mark,
    format_replacement,
    is_inherited,
    quote_numeral,
    supports_expression,
)
lazy from .values import values

_SHEET_SOURCES = ("templates/", "art/", "words.", "fighter.")


def find_stale_numbers(game: Game) -> list[Fault]:
    """Return an error for each stale number. No text is read unless a value has changed."""
    if not (former_values := find_former_values(game)):
        return []
    wordings = collect_printed_wordings(game)
    matcher = StaleMatcher(wordings, game.once(values), game.once(Numerals), game.once(Stemmer))
    intended = game.once(IntendedNumbers)
    errors: dict[object, Fault] = {}
    for stale in matcher.find_matches(former_values):
        key = (stale.wording.where(stale.numeral.start), stale.numeral.typed, stale.value)
        if key not in errors and not intended.is_intended(stale.wording, stale.numeral):
            errors[key] = _create_error(game, stale)
    return list(errors.values())


def check_sheet_numbers(game: Game) -> None:
    """Raise an error for each stale number in a file that fighter sheets are printed from."""
    Faults(
        error
        for error in game.once(find_stale_numbers)
        if game.once(IntendedNumbers).get_file_name(error.where).lower().startswith(_SHEET_SOURCES)
    ).raise_any()


def _create_error(game: Game, stale: StaleNumber) -> Fault:
    wording, numeral, value = stale.wording, stale.numeral, stale.value
    where = wording.where(numeral.start)
    problem = (
        f'stale number "{quote_numeral(wording, numeral)}": '
        f"{value.expression} changed from {stale.former} to {value.quantity}"
    )
    replacement = format_replacement(game, wording, numeral, value)
    fix = f"replace {numeral.typed} with {replacement}"
    if numeral.is_inflected:
        fix = f"reword it with {replacement}"
    if not supports_expression(wording.text):
        fix = f"type the new value in place of {numeral.typed} (this text can't use {{{{ }}}})"
    if is_inherited(game, where):
        name = game.once(IntendedNumbers).get_file_name(where)
        action = "override this entry in" if name.endswith(".yaml") else "copy it to"
        fix = f"this file is inherited, so {action} {name} in {game.id} and there {fix}"
    mark = format_mark(game, wording, numeral)
    return Fault(where, f"{problem}. {fix[0].upper()}{fix[1:]}. If the number is intended, {mark}")
