"""A bar, and what makes one unsound."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from trade_trace.control.engine.codec import Moment
from trade_trace.core.money import ONE, ZERO, to_text
from trade_trace.scoring.fills import OrderBook, PriceKind

PRICE_FIELDS = ("close", "open", "high", "low", "bid", "ask")
MIN_PRICE = Decimal("1e-9")
MAX_AMOUNT = Decimal("1e15")


@dataclass(frozen=True, slots=True)
class Bar:
    ts: Moment  # when it closed
    close: Decimal
    open: Decimal | None = None
    high: Decimal | None = None
    low: Decimal | None = None
    volume: Decimal | None = None
    bid: Decimal | None = None
    ask: Decimal | None = None
    book: OrderBook | None = None
    event_at: Moment | None = None
    evidence: dict[str, Any] | None = None


def price_fault(price: Decimal, kind: PriceKind) -> str | None:
    if kind == "probability" and not ZERO <= price <= ONE:
        return f"is {price}, but a probability lies from 0 to 1 (55 cents is 0.55)"
    if kind == "price" and not MIN_PRICE <= price <= MAX_AMOUNT:
        return f"is {price}, but a price lies above 0, from 1e-9 to 1e15"
    return None


def faults(bar: Bar, kind: PriceKind) -> Iterator[tuple[str, str]]:
    """Each column with what is wrong with it."""
    prices = [(column, getattr(bar, column)) for column in PRICE_FIELDS]
    if bar.book is not None:
        prices += [("book", price) for price, _quantity in (*bar.book.bids, *bar.book.asks)]
    for column, price in prices:
        if price is not None and (fault := price_fault(price, kind)):
            yield column, fault
    if bar.bid is not None and bar.ask is not None:
        if bar.bid > bar.ask:
            yield "bid", f"{to_text(bar.bid)} is above the ask, {to_text(bar.ask)}"
    elif bar.bid is not None or bar.ask is not None:
        yield "bid" if bar.bid is None else "ask", "is missing: give bid and ask, or neither"
    if bar.volume is not None and not ZERO <= bar.volume <= MAX_AMOUNT:
        yield "volume", f"is {bar.volume}, but must lie from 0 to 1e15"
