"""Is there an edge in trades whose returns have no bound? Measured in R: net P&L over risk.

No test can rule out a rare loss of unlimited size, so this one assumes that no trade can lose more
than twice its risk, and gives no verdict once a trade has.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from trade_trace.scoring.edge import STAKES, THRESHOLD, Evidence, log_factors
from trade_trace.scoring.late import Moment
from trade_trace.scoring.sums import Moments, exact_sum, to_float

WORST_R = -2.0
_R_PER_GAIN = 8  # brings R to the scale that the e-value's stakes were chosen for
_WORST_GAIN = WORST_R / _R_PER_GAIN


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


@dataclass(slots=True)
class TradeSample:
    """The R of each trade that counts, and how many were left out for each reason.

    One trade counts at a time, so that neither a shared move nor a held loser can flatter.
    """

    counted: list[float] = field(default_factory=list)
    overlapping: int = 0
    no_risk: int = 0
    open: int = 0
    last: Trade | None = None  # of those that count, or will when they close

    def add(self, trades: Iterable[Trade]) -> None:
        """They opened after any that were added before."""
        for trade in sorted(trades, key=lambda trade: trade.opened):
            if not trade.risk:
                self.no_risk += 1
            elif self.last and (self.last.closed is None or self.last.closed > trade.opened):
                self.overlapping += 1
            else:
                self.last = trade
                if trade.r is None:
                    self.open += 1
                else:
                    self.counted.append(trade.r)

    def excluded(self) -> dict[str, int]:
        return {"overlapping": self.overlapping, "no_risk": self.no_risk, "open": self.open}


@dataclass(frozen=True, slots=True)
class Verdict:
    verdict: Literal["edge", "undecided"]
    n: int
    mean_r: float | None
    e_value: float | None
    low_r: float | None
    bound_broken: bool


def select(trades: Iterable[Trade]) -> TradeSample:
    sample = TradeSample()
    sample.add(trades)
    return sample


@dataclass(slots=True)
class RunningTest:
    """It takes the counted trades' returns in as many parts as they come in."""

    returns: Moments = field(default_factory=Moments)
    log_wealth: list[int] = field(default_factory=lambda: [0] * len(STAKES))
    broken: bool = False

    def add(self, returns: Sequence[float]) -> None:
        for r in returns:
            self.returns.add(r)
            self.broken |= r < WORST_R
        if returns and not self.broken:
            gains, worsts = [r / _R_PER_GAIN for r in returns], [_WORST_GAIN] * len(returns)
            for place, stake in enumerate(STAKES):
                self.log_wealth[place] += exact_sum(log_factors(stake, gains, worsts))

    def verdict(self, threshold: float = THRESHOLD) -> Verdict:
        n, mean_r = self.returns.n, self.returns.mean
        if self.broken:
            return Verdict("undecided", n, mean_r, e_value=None, low_r=None, bound_broken=True)
        evidence = Evidence(n, tuple(map(to_float, self.log_wealth)), n * _WORST_GAIN)
        low = evidence.lower_bound(threshold)
        return Verdict(
            "edge" if evidence.e_value > threshold else "undecided",
            n,
            mean_r,
            evidence.e_value,
            low_r=None if low is None else low * _R_PER_GAIN,
            bound_broken=False,
        )


def judge(returns: Sequence[float], threshold: float = THRESHOLD) -> Verdict:
    test = RunningTest()
    test.add(returns)
    return test.verdict(threshold)


def mean_and_error(values: Sequence[float]) -> tuple[float | None, float | None]:
    """The mean and its standard error, which hold for one look at independent values."""
    moments = Moments()
    for value in values:
        moments.add(value)
    return moments.mean, moments.standard_error
