"""Decides whether a typed number that equals a former rule value refers to that rule."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import nan

from ..quantities import Quantity
from .contexts import Context
from .evidence import EvidenceModel
from .numerals import Numeral, Numerals
from .scoring import Scorer
from .stemmer import Stemmer
from .texts import Form
from .values import Value
from .wording import GAP, Wording

_RIVAL_MARGIN = 2.5
"""A value that still equals the number explains it, if it scores higher by at least this."""


@dataclass(frozen=True, slots=True)
class StaleNumber:
    wording: Wording
    numeral: Numeral
    value: Value
    former: Quantity


type _Index = dict[Quantity, list[tuple[Value, Quantity]]]


class StaleMatcher:
    def __init__(
        self,
        wordings: Sequence[Wording],
        values: Sequence[Value],
        numerals: Numerals,
        stemmer: Stemmer,
    ) -> None:
        scorer = Scorer(wordings, values, stemmer)
        self._values = values
        self._texts = [
            (wording, around, list(numerals(wording.words)))
            for wording, around in scorer.texts
            if wording.text.form is not Form.SETTING
        ]
        self._evidence = EvidenceModel(scorer, stemmer)

    def find_matches(
        self, former_values: Mapping[str, Sequence[Quantity]]
    ) -> Iterator[StaleNumber]:
        """`former_values` has the former values of each quantity, by `Value.key`."""
        current: _Index = defaultdict(list)
        former: _Index = defaultdict(list)
        for value in self._values:
            current[_normalize_quantity(value.quantity)].append((value, value.quantity))
            for quantity in former_values.get(value.key, ()):
                former[_normalize_quantity(quantity)].append((value, quantity))
        notations = [key for key in former if isinstance(key, str)]

        for wording, around, numerals in self._texts:
            for numeral, keys in self._list_readings(wording.words, numerals, notations):
                if candidates := [each for key in keys for each in former.get(key, ())]:
                    context = around.of(numeral.start, numeral.end)
                    rivals = [value for key in keys for value, _ in current.get(key, ())]
                    if match := self._select_candidate(numeral, context, candidates, rivals):
                        yield StaleNumber(wording, numeral, *match)

    def _list_readings(
        self, words: str, numerals: Sequence[Numeral], notations: Sequence[str]
    ) -> Iterator[tuple[Numeral, list[Quantity]]]:
        """Yield each number in `words`, with the normalized quantities that it can state."""
        starts = set()
        for numeral in numerals:
            starts.add(numeral.start)
            is_percentage = words[numeral.end : numeral.end + 2].lstrip().startswith("%")
            yield numeral, [abs(numeral.value), *[abs(numeral.value) / 100] * is_percentage]
        for notation in notations:
            body = r"\s*".join(map(re.escape, re.findall(r"\w+|\S", notation)))
            for match in re.finditer(rf"(?<![\w{GAP}]){body}(?!\w)", words, re.IGNORECASE):
                # A marked span has no numerals.
                if not starts.isdisjoint(range(*match.span())):
                    yield Numeral(match[0], nan, match.start()), [notation]

    def _select_candidate(
        self,
        numeral: Numeral,
        context: Context,
        candidates: Sequence[tuple[Value, Quantity]],
        rivals: Sequence[Value],
    ) -> tuple[Value, Quantity] | None:
        def compute_score(candidate: tuple[Value, Quantity]) -> float:
            return self._evidence.compute_score(*candidate, numeral, context)

        best = max(candidates, key=compute_score)
        if (score := compute_score(best)) < 0:
            return None
        is_explained = any(
            _share_list(rival, best[0])
            or compute_score((rival, rival.quantity)) >= score + _RIVAL_MARGIN
            for rival in rivals
            if rival is not best[0]
        )
        return None if is_explained else best


def _share_list(first: Value, second: Value) -> bool:
    """Return whether both are items of one list, in which an insertion shifts the others."""
    return first.is_list_item and second.is_list_item and first.path[:-1] == second.path[:-1]


def _normalize_quantity(quantity: Quantity) -> Quantity:
    """Text often gives a penalty without its sign, as in "lose 2"."""
    return quantity.lower() if isinstance(quantity, str) else abs(quantity)
