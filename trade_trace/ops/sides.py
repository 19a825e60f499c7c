"""Which sides a market has, and which way an order moves a position."""

from __future__ import annotations

from decimal import Decimal
from typing import TYPE_CHECKING

from trade_trace.journal.markets import Market
from trade_trace.journal.snapshots import above_one

if TYPE_CHECKING:
    from trade_trace_contracts.models import OrderAction, OrderSide

YES_NO = ("yes", "no")
SIDES = (*YES_NO, "long", "short")


def action_of(side: OrderSide, *, opens: bool) -> OrderAction:
    """A short opens with a sale."""
    return "sell" if opens == (side == "short") else "buy"


def traded_side(side: OrderSide | None) -> OrderSide:
    """What changes hands. To a venue, a short is a negative quantity of the asset itself."""
    return "long" if side is None or side == "short" else side


def side_fault(market: Market | None, side: str | None) -> str | None:
    """A priced asset needs no side, and an unknown market takes any."""
    if market is None or market.priced_0_to_1 == (side in YES_NO):
        return None
    if market.priced_0_to_1:
        return f"must be yes or no on {market.external_id}, a yes/no market."
    return f"must be long or short on {market.external_id}, a priced asset."


def price_fault(side: str | None, price: Decimal) -> str | None:
    return above_one(price) if side in YES_NO and price > 1 else None
