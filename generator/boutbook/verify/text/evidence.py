"""A linear model of whether a typed number states a rule value that it equals."""

from dataclasses import astuple, dataclass, replace
from math import inf, sumprod

from ..quantities import Quantity
from .contexts import Context
from .numerals import Numeral
from .scoring import Scorer, compute_overlap
from .stemmer import Stemmer, Stems
from .values import Value

_MIN_RARE_NUMBER = 11
"""A number of this size seldom equals a value by coincidence."""
_TOTAL_LEADS = ("the", "all", "are", "has", "of")
"""Words before a small number that make it the size of a collection, as in "the two zones"."""
_PRODUCT_UNITS = "player minute hour year page copy copies sheet mm cm gsm dpi edition"
"""Units that usually describe the product, not its rules."""
_COMPONENT_UNITS = "card token counter marker cube coin dice tile piece round turn"
"""Words that are certainly units. Any other word after a number may be a verb or an adjective."""
_GENERIC_KEYS = "usual default base standard normal value count number size"
"""Keys that leave it to the key above them to name the value, as in `die.usual`."""
_IMPLIED_UNITS = {
    "hand deck draw": "card",
    "health hp life hit_points": "health hp life lives hit point wound heart",
    "score victory vp": "point vp",
    "space square hex cell move movement speed range": "step space square hex hexes cell",
    "gold coin money price": "gold coin",
    "chance": "%",
}
"""For words in a key or a comment, the units that text may use for that value."""


@dataclass(frozen=True, slots=True)
class _Features:
    """Each is between 0 and 1. A name is a word of the value's key, label or comment."""

    bias: float
    unit_is_name: float
    unit_is_used: float
    """The unit also follows an expression for this value."""
    lead_is_name: float
    adjacent_name_is_unique: float
    key_in_sentence: float
    key_in_topic: float
    owner_in_sentence: float
    owner_in_topic: float
    owner_is_absent: float
    sentence_similarity: float
    """To the sentences that print this value."""
    value_printed_nearby: float
    unit_conflicts: float
    """The value has a known unit, and another word follows the number."""
    unit_is_other_component: float
    is_signed: float
    is_rare: float
    is_zero: float
    is_one: float
    is_two: float
    is_small_word: float
    """It is "one", "two" or "twice"."""


_WEIGHTS = _Features(
    bias=-1.25,
    unit_is_name=3.25,
    unit_is_used=1,
    lead_is_name=2.75,
    adjacent_name_is_unique=1.75,
    key_in_sentence=2,
    key_in_topic=2.5,
    owner_in_sentence=2,
    owner_in_topic=1.25,
    owner_is_absent=-1.75,
    sentence_similarity=2,
    value_printed_nearby=1,
    unit_conflicts=-1.75,
    unit_is_other_component=-2.25,
    is_signed=1,
    is_rare=1.75,
    is_zero=-5,
    is_one=-2,
    is_two=-0.5,
    is_small_word=-3.75,
)
"""From a logistic regression on the built-in games' text, rounded and then adjusted.

`tests/benchmarks/typed_numbers.py` measures the misses and the false errors.
"""
_CERTAIN = 5
"""The score of a match that needs no other evidence."""


class EvidenceModel:
    def __init__(self, scorer: Scorer, stemmer: Stemmer) -> None:
        self._usages, stem_text = scorer.usages, stemmer.stem_text
        self._stem_text = stem_text
        self._product_units = stem_text(_PRODUCT_UNITS)
        self._component_units = stem_text(_COMPONENT_UNITS)
        self._generic_keys = stem_text(_GENERIC_KEYS)
        self._die_names = stem_text("die dice roll")
        self._implied_units = [(stem_text(k), stem_text(v)) for k, v in _IMPLIED_UNITS.items()]

    def compute_score(
        self, value: Value, quantity: Quantity, numeral: Numeral, context: Context
    ) -> float:
        """Return a score that is at least 0 if `numeral` is `value`, which was once `quantity`."""
        if value.is_length:
            is_counted = bool(value.kind) and value.kind <= context.unit | context.following
            is_total = abs(numeral.value) > 2 or context.previous in _TOTAL_LEADS
            return _CERTAIN if is_counted and is_total else -inf
        features = self.extract_features(value, quantity, numeral, context)
        if features is None:
            return -inf
        score = sumprod(astuple(features), astuple(_WEIGHTS))
        is_notation = isinstance(quantity, str) and any(map(str.isalpha, quantity))
        return score + _CERTAIN * is_notation

    def extract_features(
        self, value: Value, quantity: Quantity, numeral: Numeral, context: Context
    ) -> _Features | None:
        """Return None if the notation or the unit excludes `value`."""
        usage = self._usages[value.path]
        if value.owners and value.kind <= self._generic_keys:
            value = replace(value, kind=value.owners[0], owners=value.owners[1:])
        names = value.kind | value.remark
        named_units = names.union(*(units for key, units in self._implied_units if key & names))
        used_units = usage.units | self._usages[value.path[-1:]].units
        known_units = named_units.union(used_units, *value.owners)
        unit = context.unit if context.unit & known_units else context.following & known_units
        other_unit = frozenset() if unit else context.unit
        is_signed = numeral.typed[0] in "+−-"
        if (
            other_unit & self._product_units
            or (context.is_die and self._die_names.isdisjoint(known_units))
            or (is_signed and not isinstance(quantity, str) and quantity < 0 < numeral.value)
        ):
            return None

        if (numeral.value == 0 or (numeral.in_words and numeral.value == 1)) and not (
            unit & named_units or names & context.lead
        ):
            return None
        # In "1 to {{ rules.stats.max }}", the 1 can only be another value of `rules.stats`.
        if context.range_end is not None:
            if not any(path[:-1] == value.path[:-1] for path in context.range_end):
                return None
            unit = named_units

        size, about = abs(numeral.value), context.sentence | context.topic
        similarities = (_compute_similarity(each, context.sentence) for each in usage.sentences)
        # In "step 6 wins", the unit comes before the number.
        previous = self._stem_text(context.previous)
        is_index = size > 1 and bool(previous & (value.remark | usage.units))
        is_nearby = context.rule in usage.rules or any(
            path[:-1] == value.path[:-1] for path in context.neighbours if len(path) > 2
        )
        return _Features(
            bias=1,
            unit_is_name=bool(unit & named_units) or context.is_die,
            unit_is_used=1 if unit & usage.units else 0.5 * bool(unit & used_units),
            lead_is_name=max(
                compute_overlap(value.kind, context.lead),
                bool(value.remark & context.lead),
                is_index,
            ),
            adjacent_name_is_unique=value.is_unique
            and (bool(names & unit) or value.kind <= context.lead),
            key_in_sentence=compute_overlap(value.kind, context.sentence),
            key_in_topic=compute_overlap(value.kind, context.topic),
            owner_in_sentence=_compute_owner_overlap(value, context.sentence),
            owner_in_topic=_compute_owner_overlap(value, context.topic),
            owner_is_absent=bool(value.owners)
            and not value.is_unique
            and not _compute_owner_overlap(value, about),
            sentence_similarity=max(similarities, default=0),
            value_printed_nearby=is_nearby,
            unit_conflicts=bool(other_unit and (usage.units or value.remark)) and not is_index,
            unit_is_other_component=bool(other_unit & self._component_units),
            is_signed=is_signed and quantity == numeral.value,
            is_rare=size >= _MIN_RARE_NUMBER or size % 1 > 0,
            is_zero=size == 0,
            is_one=size == 1,
            is_two=size == 2,
            is_small_word=numeral.in_words and size <= 2,
        )


def _compute_owner_overlap(value: Value, words: Stems) -> float:
    """Outer owners count for less, because they are shared by more values."""
    overlaps = (compute_overlap(each, words) / depth for depth, each in enumerate(value.owners, 1))
    return min(sum(overlaps), 1)


def _compute_similarity(first: Stems, second: Stems) -> float:
    return len(first & second) / (len(first | second) or 1)
