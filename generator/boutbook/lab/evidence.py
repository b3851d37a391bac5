"""What a sample says, and how far it can be trusted. Every interval is a 95% one."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import NormalDist
from typing import Any, NamedTuple

_Z = 1.96
_DOUBT = 0.05
_RULE_OF_THREE = 3
"""What never happened in n trials may yet happen about this many times in n."""


def spread_of(counts: Mapping[int, int]) -> dict[str, Any]:
    """A summary of how many matches had each length."""
    lengths = sorted(Counter(counts).elements())
    return {
        "mean": sum(lengths) / len(lengths),
        "median": lengths[len(lengths) // 2],
        "shortest": lengths[0],
        "longest": lengths[-1],
    }


class Rate(NamedTuple):
    share: float
    low: float
    high: float

    @classmethod
    def of(cls, count: int, trials: int) -> Rate:
        """With Wilson's interval, which stays honest near 0 and 1."""
        share, pull = count / trials, _Z**2 / trials
        middle = (share + pull / 2) / (1 + pull)
        reach = _Z * math.sqrt(share * (1 - share) / trials + pull / (4 * trials)) / (1 + pull)
        return cls(share, max(0.0, middle - reach), min(1.0, middle + reach))

    @property
    def interval(self) -> dict[str, float]:
        return {"low": self.low, "high": self.high}


@dataclass(frozen=True, slots=True)
class Estimate:
    """A figure, its interval, and how many matches it rests on."""

    value: float
    low: float
    high: float
    matches: int

    @classmethod
    def of_count(cls, count: int, matches: int) -> Estimate:
        return cls(*Rate.of(count, matches), matches)

    @classmethod
    def of_mean(cls, samples: Iterable[tuple[float, int]], matches: int) -> Estimate:
        """From each value that independent samples had, and how many had it."""
        tally = list(samples)
        count = sum(times for _, times in tally)
        mean = sum(value * times for value, times in tally) / count
        squares = sum((value - mean) ** 2 * times for value, times in tally)
        return cls._around(mean, math.sqrt(squares / max(count - 1, 1) / count), count, matches)

    @classmethod
    def of_ratio(cls, samples: Sequence[tuple[float, int]], matches: int) -> Estimate:
        """The mean of things that come in clusters, from each cluster's total and size."""
        size = sum(size for _, size in samples)
        mean = sum(total for total, _ in samples) / size
        squares = sum((total - mean * size) ** 2 for total, size in samples)
        return cls._around(mean, math.sqrt(squares) / size, len(samples), matches)

    @classmethod
    def _around(cls, mean: float, error: float, count: int, matches: int) -> Estimate:
        reach = max(_Z * error, _RULE_OF_THREE / count)
        return cls(mean, mean - reach, mean + reach, matches)

    def among(self, questions: int) -> Estimate:
        """Widened, so that 95 times in 100 all of so many intervals are right together."""
        wider = NormalDist().inv_cdf(1 - _DOUBT / 2 / questions) / _Z
        low, high = (self.value + wider * (end - self.value) for end in (self.low, self.high))
        return Estimate(self.value, low, high, self.matches)

    @property
    def is_noise(self) -> bool:
        """For a difference: whether there may be none."""
        return self.low <= 0 <= self.high

    def within(self, least: float, most: float) -> Estimate:
        return Estimate(self.value, max(self.low, least), min(self.high, most), self.matches)

    def less(self, amount: float) -> Estimate:
        return Estimate(self.value - amount, self.low - amount, self.high - amount, self.matches)
