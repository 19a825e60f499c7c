"""A forecast of a number. A date is one too: its Unix time."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from math import fsum, inf, isfinite, log
from typing import NamedTuple, Self

from trade_trace.scoring import quantiles
from trade_trace.scoring.calibration import CLIP
from trade_trace.scoring.forecasts import Forecast, Gain
from trade_trace.scoring.quantiles import Quantiles
from trade_trace.scoring.ranges import Range
from trade_trace.scoring.yes_no import present

Cdf = Sequence[float]

PIT_BINS = 10
CENTRAL_50, CENTRAL_90 = (0.25, 0.75), (0.05, 0.95)
# What Metaculus's baseline forecast leaves beyond an open bound.
_BASELINE_TAIL = 0.05


class Distribution(NamedTuple):
    """There is a `cdf` exactly where there is a `range`, and `quantiles` if they were stated."""

    quantiles: Quantiles | None
    range: Range | None = None
    cdf: Cdf = ()
    unit: str | None = None
    unit_size: float = 1.0  # of the unit that errors are given in: a day has 86,400 seconds


class Numeric(Forecast):
    """`q` is a CDF on the same range. `y` is infinite if known only to lie beyond a bound."""

    __slots__ = ()
    kind = "numeric"
    loss_name = "CRPS"
    p: Distribution
    q: Cdf | None
    y: float | None

    def gain(self) -> Gain:
        """Each edge weighs as much as the reference's mass around it.

        With equal weights, a wide range would shrink every gain towards 0.
        """
        padded = [0.0, *present(self.q), 1.0]
        around = [above - below for below, above in zip(padded, padded[2:], strict=False)]
        total = fsum(around)
        return self._gain([mass / total for mass in around])

    def guarded_gain(self) -> Gain:
        """The plain difference in CRPS, scaled by the two forecasts' spread to lie within 1 of 0.

        The weights of `gain` look hardest where the reference is, and so at its errors. They favour
        an agent that is only as good, if the two are far apart.
        """
        both = [f + g for f, g in zip(self.p.cdf, present(self.q), strict=True)]
        spread = fsum([total * (2 - total) for total in both])
        return self._gain([1 / max(1.0, spread)] * len(both))

    def _gain(self, weights: Sequence[float]) -> Gain:
        own, reference, span = self.p.cdf, present(self.q), present(self.p.range)
        scores = zip(_by_bucket(reference, weights), _by_bucket(own, weights), strict=True)
        gains = [theirs - ours for theirs, ours in scores]
        possible = gains[not span.open_low : span.bins + 1 + span.open_high]
        worst, best = min(possible), max(possible)
        claimed = fsum([v * (f - g) ** 2 for v, f, g in zip(weights, own, reference, strict=True)])
        if self.y is None:
            return None, worst, best, claimed
        return gains[span.bucket(self.y)] if span.allows(self.y) else worst, worst, best, claimed

    def outcomes(self) -> list[float]:
        span = present(self.p.range)
        middles = [span.value_at((index + 0.5) / span.bins) for index in range(span.bins)]
        return [-inf] * span.open_low + middles + [inf] * span.open_high

    def losses(self, outcomes: Sequence[float]) -> list[float]:
        """The CRPS within the range, as a share of it."""
        span, cdf = present(self.p.range), self.p.cdf
        scores = _by_bucket(cdf, [1 / len(cdf)] * len(cdf))
        return [max(0.0, scores[span.bucket(value)]) for value in outcomes]

    @property
    def is_bounded(self) -> bool:
        return self.p.range is not None

    def as_market(self) -> Self:
        return replace(self, p=self.p._replace(quantiles=None, cdf=present(self.q)))

    def even_odds(self) -> Cdf | None:
        if (span := self.p.range) is None:
            return None
        below, above = (_BASELINE_TAIL * end for end in (span.open_low, span.open_high))
        return [below + (1 - below - above) * edge / span.bins for edge in range(span.bins + 1)]

    def was_wrong(self) -> bool:
        """The outcome fell outside its 90% interval or, with no range, past all its quantiles."""
        if self.p.range:
            return self.within(*CENTRAL_90) == 0
        stated = present(self.p.quantiles)
        return not stated[0][1] <= present(self.y) <= stated[-1][1]

    def log_score(self) -> float | None:
        if self.p.range is None:
            return None
        below, above = self._ranks()
        return -log(max(CLIP, above - below))

    def baseline_score(self) -> float:
        span = present(self.p.range)
        flat = (1 - _BASELINE_TAIL * (span.open_low + span.open_high)) / span.bins
        base = flat if span.low <= present(self.y) <= span.high else _BASELINE_TAIL
        return round(-50 * (present(self.log_score()) + log(base)), 11) + 0.0  # never -0

    def within(self, start: float, end: float) -> float:
        """How much of the outcome's bucket lies between two levels of the forecast."""
        below, above = self._ranks()
        if above > below:
            return max(0.0, min(end, above) - max(start, below)) / (above - below)
        return float(start <= below < end or below == end == 1)

    def pit(self) -> list[float]:
        tenths = pairwise(step / PIT_BINS for step in range(PIT_BINS + 1))
        return [self.within(start, end) for start, end in tenths]

    def pinball(self) -> float | None:
        if self.p.quantiles is None or not isfinite(value := present(self.y)):
            return None
        return quantiles.pinball(self.p.quantiles, value) / self.p.unit_size

    def wis(self) -> float | None:
        if self.p.quantiles is None or not isfinite(value := present(self.y)):
            return None
        score = quantiles.wis(self.p.quantiles, value)
        return None if score is None else score / self.p.unit_size

    def coverage(self) -> dict[str, bool]:
        """An interval that passes a bound may hold an outcome beyond it, so it is not judged."""
        stated, value, span = self.p.quantiles or (), present(self.y), self.p.range
        if isfinite(value):
            return quantiles.coverage(stated, value)
        return {
            width: False
            for width, (low, high) in quantiles.intervals(stated).items()
            if span and (high <= span.high if value > 0 else low >= span.low)
        }

    def _ranks(self) -> tuple[float, float]:
        """The forecast's CDF at the two edges of the outcome's bucket."""
        bucket, cdf = present(self.p.range).bucket(present(self.y)), self.p.cdf
        return cdf[bucket - 1] if bucket else 0.0, cdf[bucket] if bucket < len(cdf) else 1.0


def _by_bucket(cdf: Cdf, weights: Sequence[float]) -> list[float]:
    """The weighted squared error of a CDF, for an outcome in each bucket."""
    pairs = list(zip(weights, cdf, strict=True))
    if_below = fsum([v * (1 - f) * (1 - f) for v, f in pairs])
    return list(accumulate([v * (2 * f - 1) for v, f in pairs], initial=if_below))
