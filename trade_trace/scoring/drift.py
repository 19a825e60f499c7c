"""Recent results against earlier ones: a hint at one look, never a verdict."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import hypot
from typing import Literal

from trade_trace.core.times import Instant
from trade_trace.scoring.returns import mean_and_error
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
    recent: list[float] = []
    earlier: list[float] = []
    for at, value in results:
        (recent if at >= recent_from else earlier).append(value)
    (now, now_error), (before, before_error) = mean_and_error(recent), mean_and_error(earlier)
    trend: Trend = "unclear"
    if min(len(recent), len(earlier)) >= LEAST_ON_EACH_SIDE:
        change, error = (
            present(now) - present(before),
            hypot(present(now_error), present(before_error)),
        )
        if abs(change) > STANDARD_ERRORS * error + _ROUNDING:
            trend = "improving" if change > 0 else "worsening"
    return Drift(trend, len(recent), now, len(earlier), before)
