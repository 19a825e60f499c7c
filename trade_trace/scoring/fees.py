"""What Kalshi and Polymarket charge a taker: a rate times p(1 - p) for each share."""

from collections.abc import Iterable
from decimal import ROUND_CEILING, ROUND_HALF_EVEN, Decimal
from typing import NamedTuple, TypeVar

from trade_trace.core.money import CONTEXT, ZERO

Number = TypeVar("Number", float, Decimal)

# Polymarket's rate differs from market to market, so it has no default.
USUAL_RATES = {"kalshi": Decimal("0.07"), "manifold": ZERO}
CHARGING_VENUES = ("kalshi", "polymarket")


def fee_per_share(price: Number, rate: Number) -> Number:
    """The same for either side, and before any rounding."""
    return rate * price * (1 - price)


class Schedule(NamedTuple):
    rate: Decimal
    venue: str

    def charge(self, levels: Iterable[tuple[Decimal, Decimal]]) -> Decimal:
        """For one order, filled at these prices and quantities."""
        exact = sum((size * fee_per_share(price, self.rate) for price, size in levels), ZERO)
        if self.venue == "kalshi":
            return exact.quantize(Decimal("0.01"), ROUND_CEILING, CONTEXT)
        return exact.quantize(Decimal("0.00001"), ROUND_HALF_EVEN, CONTEXT)
