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


class RunningDrift:
    def __init__(self, recent_from: Instant) -> None:
        self._recent_from, self._recent, self._earlier = recent_from, Moments(), Moments()

    def add(self, results: Iterable[tuple[Instant, float]]) -> None:
        for at, value in results:
            (self._recent if at >= self._recent_from else self._earlier).add(value)

    def result(self) -> Drift:
        recent, earlier = self._recent, self._earlier
        trend: Trend = "unclear"
        if min(recent.n, earlier.n) >= LEAST_ON_EACH_SIDE:
            change = present(recent.mean) - present(earlier.mean)
            error = hypot(present(recent.standard_error), present(earlier.standard_error))
            if abs(change) > STANDARD_ERRORS * error + _ROUNDING:
                trend = "improving" if change > 0 else "worsening"
        return Drift(trend, recent.n, recent.mean, earlier.n, earlier.mean)


def drift(results: Iterable[tuple[Instant, float]], recent_from: Instant) -> Drift:
    running = RunningDrift(recent_from)
    running.add(results)
    return running.result()
