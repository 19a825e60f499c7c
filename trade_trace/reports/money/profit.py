"""Whether the profit was luck, as `report.pnl` shows it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from trade_trace.core.money import ZERO
from trade_trace.core.times import format_optional
from trade_trace.journal.entries import lots
from trade_trace.journal.entries.positions import Position
from trade_trace.reports.common.figures import tidy
from trade_trace.reports.money.scope import Scope
from trade_trace.scoring import profit
from trade_trace.scoring.edge import THRESHOLD
from trade_trace.scoring.profit import Lot


@dataclass(slots=True)
class _Copied:
    lots: list[Lot] = field(default_factory=list)
    realized: Decimal = ZERO

    def judge(self, bar: float) -> profit.ProfitTest:
        return profit.judge(self.lots, self.realized, bar)


class Profit:
    """The test over all of a scope's trades, and over those of each label."""

    def __init__(self, scope: Scope) -> None:
        self._reader = lots.Reader(scope.ctx, scope.rows)
        self._whole = _Copied()
        self._slices: dict[str | None, _Copied] = defaultdict(_Copied)
        self._late = 0
        self._self_reported = False

    def add(self, position: Position, labels: Iterable[str | None]) -> None:
        found = self._reader.of(position)
        self._late += found.late
        self._self_reported |= position.origin != "live"
        for copied in (self._whole, *(self._slices[label] for label in labels)):
            copied.lots += found.lots
            copied.realized += position.holding.realized

    def overall(self, *, filtered: bool) -> dict[str, Any]:
        test = self._whole.judge(THRESHOLD)
        labels = {"self_reported": self._self_reported, "filtered": filtered}
        return {
            **tidy(test),
            "passed_at": format_optional(test.passed_at),
            "late": self._late,
            "labels": [label for label, applies in labels.items() if applies],
        }

    def of_slice(self, label: str | None) -> dict[str, Any]:
        """Fields for the label's item. Each slice pays for the search among them all."""
        if label not in self._slices:
            return {}
        bar = THRESHOLD * len(self._slices)
        test = self._slices[label].judge(bar)
        return {"profit": {"verdict": test.verdict, "peak": tidy(test.peak), "threshold": bar}}


def sentence(test: dict[str, Any], realized: Decimal) -> str:
    if realized <= 0:
        return ""
    if test["bound_broken"]:
        return " Luck cannot be tested: a trade went past twice its declared risk."
    if test["verdict"] == "undecided":
        return " The profit cannot be told from luck yet."
    assumed = ", if no trade can lose more than twice its declared risk" if test["assumed"] else ""
    chosen = ", unless the filter was chosen by its results" if "filtered" in test["labels"] else ""
    left_out = f" ({test['no_risk']:,} untested, for want of a risk)" if test["no_risk"] else ""
    return f" The profit is more than luck explains{assumed}{chosen}{left_out}."
