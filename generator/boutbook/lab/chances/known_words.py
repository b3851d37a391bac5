"""Finds a misspelt string that an outcome compares with a free-form field: `hit.move == "slma"`.

An engine builds its strings from its code, the rule values and the fighters. A string with a word
that none of those contains cannot occur in play.
"""

import re
from collections.abc import Iterator

from boutbook_engine.engine import TIME

from ...examples.expression import find_comparisons
from ...examples.match import Match
from ...faults import ContentError, Fault, suggest
from ...load.engines import get_engine_inputs, get_engine_sources
from ...load.game import Game
from ...load.procedures import PROCEDURES_FILE
from ...load.python_source import normalize_source
from ...load.text import Source
from ...lookups import MISSING
from .comparisons import iterate_literal_strings

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_CHECKED_STRING = re.compile(r"[A-Za-z][A-Za-z _-]{2,}")
"""Shorter strings, and those with digits, are often computed: `ne`, `e3`."""


def require_known_words(source: Source, match: Match, situation_data: object) -> None:
    """Raise if `source` compares with a string that has a word unknown to `match`.

    An engine that reads data files can produce any string, so call this after play, which may
    be what reads them.
    """
    strings = list(filter(_CHECKED_STRING.fullmatch, _iterate_compared_strings(source)))
    inputs = get_engine_inputs(match.game.engine)
    if not strings or (inputs and any(each.digest != MISSING for each in inputs.files.values())):
        return
    fighters = [fighter.names for fighter in match.fighters.values()]
    known = match.game.once(_list_game_words) | _split_words(repr([fighters, situation_data]))
    for string in strings:
        for word in sorted(_split_words(string) - known):
            problem = f'"{string}" is in neither the engine, the rule values nor the fighters'
            raise ContentError(Fault(source.where, problem + suggest(word, sorted(known))))


def _iterate_compared_strings(source: Source) -> Iterator[str]:
    for comparison in find_comparisons(source):
        for operand in (comparison.expr, *(each.expr for each in comparison.ops)):
            yield from iterate_literal_strings(operand)


def _list_game_words(game: Game) -> set[str]:
    engine = game.engine
    sources = get_engine_sources(engine, game.manifest.engine).values()
    # "die" is the key of a `Term` that `Term.die` creates.
    built_in = [*engine.seats, *engine.winners, TIME, "die"]
    texts = [
        repr([built_in, game.rules, game.document(PROCEDURES_FILE).data]),
        *(normalize_source(it).decode("latin-1") for it in sources),
    ]
    return _split_words(" ".join(texts))


def _split_words(text: str) -> set[str]:
    return set(map(str.lower, _WORD.findall(text)))
