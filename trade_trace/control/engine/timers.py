"""Timers that follow the bars: two hours is long on minute bars, and no time on daily ones."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median_low
from typing import Literal

from trade_trace.control.engine.bars import Bar
from trade_trace.control.engine.settings import Config
from trade_trace.core.times import SECOND

Timer = Literal["approval_ttl_s", "event_window_s", "event_ttl_s"]

# The halves end a timer between two bars, so that a feed's delay never decides which comes first.
LEAST_BARS: dict[Timer, float] = {"approval_ttl_s": 1.5, "event_window_s": 1, "event_ttl_s": 10.5}
STALE_AFTER_BARS = 5

_DEFAULTS = Config()


def usual_gap(bars: Sequence[Bar]) -> int | None:
    gaps = [after.ts - before.ts for before, after in pairwise(bars)]
    return median_low(gaps) if gaps else None


def length(timer: Timer, config: Config, bars: Sequence[Bar]) -> int:
    """A timer at its default lasts at least its number of bars. Any other is as it was set."""
    seconds: int = getattr(config, timer)
    if config.fixed_timers or seconds != getattr(_DEFAULTS, timer):
        return seconds * SECOND
    return max(seconds * SECOND, round(LEAST_BARS[timer] * (usual_gap(bars) or 0)))


def stale_after(config: Config, bars: Sequence[Bar]) -> int | None:
    if config.stale_after_s is not None:
        return config.stale_after_s * SECOND
    gap = usual_gap(bars)
    return None if gap is None else STALE_AFTER_BARS * gap
