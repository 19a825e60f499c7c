"""Whether the intervals of numeric forecasts held the outcome as often as they claimed."""

from collections.abc import Iterable
from math import fsum
from typing import Literal, NamedTuple

from trade_trace.scoring.calibration import wilson
from trade_trace.scoring.numeric import CENTRAL_90, Numeric

Reading = Literal["too_narrow", "too_wide", "unclear"]
_JUDGED = CENTRAL_90[1] - CENTRAL_90[0]


class Width(NamedTuple):
    n: int
    claimed: float | None
    held: float | None
    reading: Reading


def width(scored: Iterable[Numeric]) -> Width:
    judged = [interval for one in scored if (interval := _interval(one))]
    if not (n := len(judged)):
        return Width(0, None, None, "unclear")
    claimed, held = (fsum(column) for column in zip(*judged, strict=True))
    reading: Reading = "unclear"
    # Half an outcome goes in the forecaster's favour, or a single miss would convict it.
    if wilson(min(n, held + 0.5), n)[1] < claimed / n:
        reading = "too_narrow"
    elif wilson(max(0, held - 0.5), n)[0] > claimed / n:
        reading = "too_wide"
    return Width(n, claimed / n, held / n, reading)


def _interval(forecast: Numeric) -> tuple[float, float] | None:
    """What one interval claimed, and how much of the outcome it held.

    It is the stated one nearest to 90%, since the tails beyond stated quantiles are only filled in.
    """
    stated = [(float(percent) / 100, held) for percent, held in forecast.coverage().items()]
    if stated:
        return min(stated, key=lambda interval: abs(interval[0] - _JUDGED))
    return (_JUDGED, forecast.within(*CENTRAL_90)) if forecast.is_bounded else None
