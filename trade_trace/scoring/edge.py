"""The anytime-valid test of a mean gain: an e-value, and the bound that comes with it.

Think of six gamblers who each bet on every unit's gain at a fixed stake. If there is no edge, their
average wealth is a nonnegative supermartingale, so by Ville's inequality it ever reaches 20 with
chance at most 1 in 20, however often anyone looks.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import exp, fsum, log, log1p

STAKES = (1 / 8, 1 / 4, 1 / 2, 1.0, 2.0, 4.0)
THRESHOLD = 20.0
MAX_E_VALUE = 1e300
MAX_MORE_UNITS = 1_000_000

# The share of its wealth that a gambler may lose on one unit before the unit is re-centred.
MAX_LOSS = 0.8
_BISECTIONS = 60


def log_factors(stake: float, gains: Iterable[float], worsts: Iterable[float]) -> list[float]:
    """What each unit adds to the log of one gambler's wealth.

    A unit whose worst case could cost more than `MAX_LOSS` is measured from a centre below zero,
    and the shift is paid for outside the logarithm. The centre depends only on the worst case,
    which is fixed before the outcome.
    """
    room = MAX_LOSS / stake
    return [
        log1p(stake * gain)
        if worst >= -room
        else log1p(stake * (gain - worst - room)) + stake * (worst + room)
        for gain, worst in zip(gains, worsts, strict=True)
    ]


def log_mean_exp(values: Sequence[float]) -> float:
    top = max(values)
    return top + log(fsum(exp(value - top) for value in values) / len(values))


def e_value(log_wealth: Sequence[float]) -> float:
    """The gamblers' mean wealth."""
    log_e = log_mean_exp(log_wealth)
    return exp(log_e) if log_e < log(MAX_E_VALUE) else MAX_E_VALUE


@dataclass(frozen=True, slots=True)
class Evidence:
    """How strongly `n` units speak against "the mean gain is at most zero". Gains have no cap."""

    n: int
    log_wealth: tuple[float, ...]
    total_worst: float

    @property
    def e_value(self) -> float:
        return e_value(self.log_wealth)

    def lower_bound(self, threshold: float = THRESHOLD) -> float | None:
        """The least mean gain not ruled out. It is above 0 exactly when `e_value > threshold`."""
        if self.n == 0:
            return None
        mean_worst = self.total_worst / self.n
        if self._log_e(mean_worst) <= log(threshold):
            return mean_worst
        low, high = (0.0, 1.0) if self.e_value > threshold else (mean_worst, 0.0)
        for _ in range(_BISECTIONS):
            middle = (low + high) / 2
            if self._log_e(middle) > log(threshold):
                low = middle
            else:
                high = middle
        return (low + high) / 2

    def units_to_pass(self, growth: Sequence[float]) -> int | None:
        """How many more it would take, if each added so much to each gambler's log wealth."""

        def passes(more: int) -> bool:
            pairs = zip(self.log_wealth, growth, strict=True)
            return log_mean_exp([wealth + more * rate for wealth, rate in pairs]) > log(THRESHOLD)

        more = bisect_left(range(MAX_MORE_UNITS + 1), True, key=passes)
        return more if more <= MAX_MORE_UNITS else None

    def _log_e(self, mean: float) -> float:
        """The log of the e-value against "the mean gain is at most `mean`"."""
        pairs = zip(STAKES, self.log_wealth, strict=True)
        return log_mean_exp([wealth - stake * self.n * mean for stake, wealth in pairs])
