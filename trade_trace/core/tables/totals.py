"""What a dry run adds up, for a person to check against the source."""

from __future__ import annotations

from collections import defaultdict
from decimal import Decimal
from typing import TYPE_CHECKING

from trade_trace.core.money import ZERO, round_money, to_number
from trade_trace.core.times import Instant, format_optional

if TYPE_CHECKING:
    from trade_trace_contracts.models import TableTotals


class MoneyTotals:
    def __init__(self) -> None:
        self._money: dict[str | None, dict[str, Decimal]] = defaultdict(
            lambda: {"money_in": ZERO, "money_out": ZERO, "fees": ZERO}
        )
        self.unpriced = 0  # fills that lack a price or a quantity

    def add_fill(self, currency: str | None, received: Decimal, fees: Decimal) -> None:
        money = self._money[currency]
        money["money_in" if received > 0 else "money_out"] += abs(received)
        money["fees"] += fees

    def shown(
        self, rows: int, markets: int, first: Instant | None, last: Instant | None
    ) -> TableTotals:
        totals: TableTotals = {
            "rows": rows,
            "markets": markets,
            "first_at": format_optional(first),
            "last_at": format_optional(last),
        }
        if self._money:
            totals["money"] = [
                {
                    "currency": currency,
                    "money_in": _shown(money["money_in"]),
                    "money_out": _shown(money["money_out"]),
                    "fees": _shown(money["fees"]),
                }
                for currency, money in self._money.items()
            ]
        if self.unpriced:
            totals["fills_without_amount"] = self.unpriced
        return totals


def _shown(amount: Decimal) -> float:
    return to_number(round_money(amount))
