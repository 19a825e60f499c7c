"""What the runtime measures on the last 21 bars. It describes the market and decides nothing."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise
from typing import Any, Literal, NamedTuple

from trade_trace.control.engine import timers
from trade_trace.control.engine.bars import Bar
from trade_trace.control.engine.settings import Config
from trade_trace.core.times import Instant
from trade_trace.scoring.fills import BPS, PriceKind, basis

WINDOW = 21
RECENT = 5


class Regime(NamedTuple):
    """The four features: as measured, or as a strategy expects or avoids them."""

    trend: str | None = None
    volatility: str | None = None
    event_risk: str | None = None
    liquidity: str | None = None


UNMEASURED = Regime("unknown", "unknown", "low", "unknown")


@dataclass(frozen=True, slots=True)
class Reading:
    """The latest bar with its window and features: all that a strategy may know."""

    bars: tuple[Bar, ...]
    xs: tuple[float, ...]  # log odds or log prices, oldest first
    event_at: Instant | None
    regime: Regime
    sigma: float = 0.0
    efficiency: float | None = None
    vol_ratio: float | None = None

    @property
    def bar(self) -> Bar:
        return self.bars[-1]

    @property
    def x(self) -> float:
        return self.xs[-1]

    @property
    def earlier(self) -> tuple[float, ...]:
        return self.xs[:-1]

    @property
    def full(self) -> bool:
        return len(self.xs) == WINDOW

    @property
    def warm(self) -> bool:
        return rounded(self.sigma) > 0


def rounded(statistic: float) -> float:
    """Nine places, so that float noise never decides a comparison."""
    return round(statistic, 9) + 0.0


def mean(values: Sequence[float]) -> float:
    return math.fsum(values) / len(values)


def root_mean_square(values: Sequence[float]) -> float:
    return math.hypot(*values) / math.sqrt(len(values))


def read_next(previous: Reading | None, bar: Bar, kind: PriceKind, config: Config) -> Reading:
    """Slide the window on by one bar."""
    if previous is None:
        return read((bar,), bar.event_at, kind, config)
    bars = (*previous.bars, bar)[-WINDOW:]
    xs = (*previous.xs, _level(bar.close, kind))[-WINDOW:]
    event_at = previous.event_at if bar.event_at is None else bar.event_at
    return _measure(bars, xs, event_at, kind, config)


def read(bars: Sequence[Bar], event_at: Instant | None, kind: PriceKind, config: Config) -> Reading:
    window = tuple(bars[-WINDOW:])
    xs = tuple(_level(bar.close, kind) for bar in window)
    return _measure(window, xs, event_at, kind, config)


def _level(close: Decimal, kind: PriceKind) -> float:
    if kind == "price":
        return math.log(close)
    probability = min(max(float(close), 0.001), 0.999)
    return math.log(probability / (1 - probability))


def _measure(
    bars: tuple[Bar, ...],
    xs: tuple[float, ...],
    event_at: Instant | None,
    kind: PriceKind,
    config: Config,
) -> Reading:
    event_risk = "low"
    if event_at is not None:
        near = abs(bars[-1].ts - event_at) <= timers.length("event_window_s", config, bars)
        event_risk = "high" if near else "low"
    liquidity = _liquidity(bars, kind, config)
    if len(xs) < WINDOW:
        return Reading(bars, xs, event_at, Regime("unknown", "unknown", event_risk, liquidity))

    moves = [after - before for before, after in pairwise(xs)]
    sigma = root_mean_square(moves)
    efficiency = vol_ratio = 0.0
    if rounded(sigma) > 0:
        efficiency = rounded(abs(math.fsum(moves)) / math.fsum(map(abs, moves)))
        vol_ratio = rounded(root_mean_square(moves[-RECENT:]) / sigma)
    trend = "none" if efficiency < 0.3 else "weak" if efficiency < 0.6 else "strong"
    volatility = "low" if vol_ratio < 0.8 else "normal" if vol_ratio < 1.5 else "expanding"
    regime = Regime(trend, volatility, event_risk, liquidity)
    return Reading(bars, xs, event_at, regime, sigma, efficiency, vol_ratio)


def _liquidity(
    bars: tuple[Bar, ...], kind: PriceKind, config: Config
) -> Literal["thin", "normal", "unknown"]:
    tests = (_spread_is_wide(bars[-1], kind, config), _volume_dried_up(bars))
    if any(tests):
        return "thin"
    return "unknown" if tests == (None, None) else "normal"


def _spread_is_wide(bar: Bar, kind: PriceKind, config: Config) -> bool | None:
    if bar.bid is None or bar.ask is None:
        return None
    mid = (bar.bid + bar.ask) / 2
    return (bar.ask - bar.bid) * BPS > config.thin_spread_bps * basis(mid, kind)


def _volume_dried_up(bars: tuple[Bar, ...]) -> bool | None:
    volumes = [bar.volume for bar in bars if bar.volume is not None]
    if len(volumes) < WINDOW:
        return None
    earlier = sorted(volumes[:-1])
    middle = len(earlier) // 2
    median = (earlier[middle - 1] + earlier[middle]) / 2
    return volumes[-1] < median / 4


def describe(reading: Reading | None) -> dict[str, Any]:
    """The features and the statistics behind them, as they are shown and frozen."""
    reading = reading or Reading((), (), None, UNMEASURED)
    return {
        **reading.regime._asdict(),
        "sigma": rounded(reading.sigma) if reading.full else None,
        "efficiency": reading.efficiency,
        "vol_ratio": reading.vol_ratio,
    }
