"""Whether the profit was luck, as `report.pnl` shows it."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from trade_trace.core.times import format_optional
from trade_trace.journal.entries.lots import Lots
from trade_trace.journal.entries.positions import Position
from trade_trace.reports.common.figures import tidy
from trade_trace.scoring.profit import Copiers


@dataclass(slots=True)
class Luck:
    copiers: Copiers = field(default_factory=Copiers)
    late: int = 0
    self_reported: bool = False

    def count(self, position: Position, found: Lots) -> None:
        self.copiers.count(found.lots, position.holding.realized)
        self.late += found.late
        self.self_reported |= position.origin != "live"

    def shown(self, *, filtered: bool) -> dict[str, Any]:
        test = self.copiers.result()
        labels = {"self_reported": self.self_reported, "filtered": filtered}
        return {
            **tidy(test),
            "passed_at": format_optional(test.passed_at),
            "late": self.late,
            "labels": [label for label, applies in labels.items() if applies],
        }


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
