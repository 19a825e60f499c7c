"""Is there an edge in trades whose returns have no bound? Measured in R: net P&L over risk.

No test can rule out a rare loss of unlimited size, so this one assumes that no trade can lose more
than twice its risk, and gives no verdict once a trade has.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from math import sqrt
from statistics import stdev
from typing import Literal

from trade_trace.scoring.calibration import mean
from trade_trace.scoring.edge import THRESHOLD, Evidence
from trade_trace.scoring.late import Moment

WORST_R = -2.0
_R_PER_GAIN = 8  # brings R to the scale that the e-value's stakes were chosen for


@dataclass(frozen=True, slots=True)
class Trade:
    opened: Moment
    closed: Moment | None
    net_pnl: Decimal
    risk: Decimal | None

    @property
    def r(self) -> float | None:
        """None while the trade is open, or when it declared no risk."""
        return float(self.net_pnl / self.risk) if self.closed and self.risk else None


@dataclass(frozen=True, slots=True)
class TradeSample:
    """The R of each trade that counts, and how many were left out for each reason."""

    counted: list[float]
    overlapping: int
    no_risk: int
    open: int


@dataclass(frozen=True, slots=True)
class Verdict:
    verdict: Literal["edge", "undecided"]
    n: int
    mean_r: float | None
    e_value: float | None
    low_r: float | None
    bound_broken: bool


def select(trades: Iterable[Trade]) -> TradeSample:
    """Count one trade at a time, so that neither a shared move nor a held loser can flatter."""
    counted: list[float] = []
    overlapping = no_risk = still_open = 0
    latest: Trade | None = None
    for trade in sorted(trades, key=lambda trade: trade.opened):
        if not trade.risk:
            no_risk += 1
        elif latest and (latest.closed is None or latest.closed > trade.opened):
            overlapping += 1
        else:
            latest = trade
            if trade.r is None:
                still_open += 1
            else:
                counted.append(trade.r)
    return TradeSample(counted, overlapping, no_risk, still_open)


def judge(returns: Sequence[float], threshold: float = THRESHOLD) -> Verdict:
    n = len(returns)
    mean_r = mean(returns)
    if any(r < WORST_R for r in returns):
        return Verdict("undecided", n, mean_r, e_value=None, low_r=None, bound_broken=True)
    evidence = Evidence.of([r / _R_PER_GAIN for r in returns], [WORST_R / _R_PER_GAIN] * n)
    low = evidence.lower_bound(threshold)
    return Verdict(
        "edge" if evidence.e_value > threshold else "undecided",
        n,
        mean_r,
        evidence.e_value,
        low_r=None if low is None else low * _R_PER_GAIN,
        bound_broken=False,
    )


def mean_and_error(values: Sequence[float]) -> tuple[float | None, float | None]:
    """The mean and its standard error, which hold for one look at independent values."""
    n = len(values)
    return mean(values), stdev(values) / sqrt(n) if n > 1 else None
