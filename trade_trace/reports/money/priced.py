"""The verdict on long and short trades, as `report.pnl` shows it."""

from typing import Any

from trade_trace.core.money import ZERO, to_number
from trade_trace.journal.entries.positions import Position
from trade_trace.reports.common.figures import tidy
from trade_trace.scoring import returns

_REASONS = ("overlapping", "no_risk", "open")


class PricedTrades:
    def __init__(self) -> None:
        self._trades: list[returns.Trade] = []
        self._self_reported = False

    def add(self, position: Position) -> None:
        self._trades.append(position.as_trade())
        self._self_reported |= position.origin != "live"

    def verdict(self, *, filtered: bool) -> dict[str, Any] | None:
        if not self._trades:
            return None
        selection = returns.select(self._trades)
        every_r = [r for trade in self._trades if (r := trade.r) is not None]
        no_r = [trade.net_pnl for trade in self._trades if trade.closed and trade.r is None]
        mean, error = returns.mean_and_error(every_r)
        shown: dict[str, Any] = tidy(returns.judge(selection.counted))
        labels = {
            "bound_broken": shown.pop("bound_broken"),
            "self_reported": self._self_reported,
            "filtered": filtered,
        }
        return shown | {
            "labels": [label for label, applies in labels.items() if applies],
            "excluded": {reason: getattr(selection, reason) for reason in _REASONS},
            "fixed_sample": tidy({"n": len(every_r), "mean_r": mean, "standard_error": error}),
            "without_r": {"n": len(no_r), "realized": to_number(sum(no_r, ZERO))},
        }
