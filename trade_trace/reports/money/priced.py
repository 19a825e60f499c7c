"""The verdict on long and short trades, as `report.pnl` shows it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from trade_trace.core.money import ZERO, to_number
from trade_trace.core.times import EARLIEST, LATEST, Instant
from trade_trace.journal.entries.positions import Position
from trade_trace.reports.common.figures import tidy
from trade_trace.scoring import returns
from trade_trace.scoring.returns import RunningTest, Trade
from trade_trace.scoring.sums import Moments


@dataclass(slots=True)
class PricedTrades:
    test: RunningTest = field(default_factory=RunningTest)
    every_r: Moments = field(default_factory=Moments)
    without_r: int = 0
    realized_without_r: Decimal = ZERO
    overlapping: int = 0
    no_risk: int = 0
    counted_open: int = 0  # the seq of the counted trade that is open, if one is
    self_reported: bool = False

    def add(
        self, held: Iterable[Position], after: Instant = EARLIEST - 1, until: Instant = LATEST
    ) -> None:
        """What these positions did in that time, which follows on from the last."""
        candidates = []
        for position in held:
            if position.is_priced_asset and position.opened_at <= until:
                trade = position.as_trade()
                self.self_reported |= position.origin != "live"
                if position.opened_at > after or position.seq == self.counted_open:
                    candidates.append(trade)
                if trade.closed and after < trade.closed[0] <= until:
                    self._add_closed(trade)
        self._count([_by(until, trade) for trade in candidates])

    def _add_closed(self, trade: Trade) -> None:
        if (r := trade.r) is None:
            self.without_r += 1
            self.realized_without_r += trade.net_pnl
        else:
            self.every_r.add(r)

    def _count(self, trades: list[Trade]) -> None:
        sample = returns.select(trades)
        self.test.add(sample.counted)
        self.overlapping += sample.overlapping
        self.no_risk += sample.no_risk
        self.counted_open = sample.last.opened[1] if sample.open and sample.last else 0

    def verdict(self, *, filtered: bool) -> dict[str, Any] | None:
        still_open = int(self.counted_open > 0)
        excluded = {"overlapping": self.overlapping, "no_risk": self.no_risk, "open": still_open}
        if not (self.test.returns.n or any(excluded.values())):
            return None
        shown: dict[str, Any] = tidy(self.test.verdict())
        labels = {
            "bound_broken": shown.pop("bound_broken"),
            "self_reported": self.self_reported,
            "filtered": filtered,
        }
        every = self.every_r
        fixed = {"n": every.n, "mean_r": every.mean, "standard_error": every.standard_error}
        return shown | {
            "labels": [label for label, applies in labels.items() if applies],
            "excluded": excluded,
            "fixed_sample": tidy(fixed),
            "without_r": {"n": self.without_r, "realized": to_number(self.realized_without_r)},
        }


def _by(until: Instant, trade: Trade) -> Trade:
    """A trade that closed later was still open then."""
    if trade.closed and trade.closed[0] > until:
        return Trade(trade.opened, None, trade.net_pnl, trade.risk)
    return trade
