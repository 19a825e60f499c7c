"""Recent results against earlier ones: a hint at one look, never a verdict."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import hypot
from typing import Literal

from trade_trace.core.times import Instant
from trade_trace.scoring.sums import Moments
from trade_trace.scoring.yes_no import present

Trend = Literal["improving", "worsening", "unclear"]

LEAST_ON_EACH_SIDE = 10
STANDARD_ERRORS = 2
_ROUNDING = 1e-9


@dataclass(frozen=True, slots=True)
class Drift:
    trend: Trend
    n_recent: int
    recent_mean: float | None
    n_earlier: int
    earlier_mean: float | None


def drift(results: Iterable[tuple[Instant, float]], recent_from: Instant) -> Drift:
    recent, earlier = Moments(), Moments()
    for at, value in results:
        (recent if at >= recent_from else earlier).add(value)
    trend: Trend = "unclear"
    if min(recent.n, earlier.n) >= LEAST_ON_EACH_SIDE:
        change = present(recent.mean) - present(earlier.mean)
        error = hypot(present(recent.standard_error), present(earlier.standard_error))
        if abs(change) > STANDARD_ERRORS * error + _ROUNDING:
            trend = "improving" if change > 0 else "worsening"
    return Drift(trend, recent.n, recent.mean, earlier.n, earlier.mean)
