"""Profit and loss at average cost, in exact decimals. Every price is that of the side held."""

from decimal import Decimal
from typing import Literal, NamedTuple

from trade_trace.core.money import HALF, ONE, ZERO, round_money
from trade_trace.scoring.fills import Quote

Side = Literal["yes", "no", "long", "short"]
Outcome = Literal["yes", "no", "void", "split"]

OPPOSITE: dict[Side, Side] = {"yes": "no", "no": "yes", "long": "short", "short": "long"}


def direction(side: Side) -> int:
    """Whether a rise in the side's own price is a gain (1) or a loss (-1)."""
    return -1 if side == "short" else 1


def side_price(side: Side, market_price: Decimal) -> Decimal:
    """A market is quoted for YES; NO is worth one minus that."""
    return ONE - market_price if side == "no" else market_price


def payout(side: Side, outcome: str, split: Decimal | None = None) -> Decimal | None:
    """What one share pays. None for a void, which returns what the share cost.

    `split` is what YES pays in a split that is not even.
    """
    if outcome == "void":
        return None
    return side_price(
        side, {"yes": ONE, "no": ZERO, "split": HALF if split is None else split}[outcome]
    )


class Holding(NamedTuple):
    """One side of one market. For a short, `cost` is what the sale brought in."""

    side: Side
    quantity: Decimal = ZERO
    cost: Decimal = ZERO
    realized: Decimal = ZERO  # net of fees, which count when they are paid
    fees: Decimal = ZERO

    def add(self, quantity: Decimal, price: Decimal, fee: Decimal = ZERO) -> "Holding":
        return self.add_for(quantity, quantity * price, fee)

    def reduce(self, quantity: Decimal, price: Decimal, fee: Decimal = ZERO) -> "Holding":
        return self.reduce_for(quantity, quantity * price, fee)

    def add_for(self, quantity: Decimal, amount: Decimal, fee: Decimal) -> "Holding":
        return Holding(
            side=self.side,
            quantity=self.quantity + quantity,
            cost=self.cost + amount,
            realized=self.realized - fee,
            fees=self.fees + fee,
        )

    def reduce_for(self, quantity: Decimal, amount: Decimal, fee: Decimal) -> "Holding":
        """The last sale takes all the cost that is left, so rounding never leaks."""
        if quantity > self.quantity:
            raise ValueError(f"cannot sell {quantity} of the {self.quantity} held")
        closes = quantity == self.quantity
        released = self.cost if closes else round_money(self.cost * quantity / self.quantity)
        gain = direction(self.side) * (amount - released)
        return Holding(
            side=self.side,
            quantity=self.quantity - quantity,
            cost=self.cost - released,
            realized=self.realized + gain - fee,
            fees=self.fees + fee,
        )

    def settle(self, price: Decimal | None) -> "Holding":
        """Close at a `payout`, free of fees."""
        if price is None:
            return self._replace(quantity=ZERO, cost=ZERO)
        return self.reduce(self.quantity, price)

    def unrealized(self, market_price: Decimal) -> Decimal:
        value = self.quantity * side_price(self.side, market_price)
        return direction(self.side) * (value - self.cost)


def entry_price(
    side: Side, quote: Quote, *, closing: bool = False
) -> tuple[Decimal, Literal["quote", "mid"]] | None:
    """The price to open or close `side`, and whether that was on offer or is only the mid."""
    own = quote.for_no() if side == "no" else quote
    touch = own.touch(buying=(side == "short") == closing)
    if touch is not None:
        return touch, "quote"
    return None if own.mid is None else (own.mid, "mid")


def counterfactual(
    side: Side, quantity: Decimal, price: Decimal, fee: Decimal, final_price: Decimal | None
) -> Decimal:
    """What a trade not taken would have made, held to `final_price` (None for a void)."""
    return Holding(side).add(quantity, price, fee).settle(final_price).realized
