"""Paper fills: what a market order would have got from a quote or an order book."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from trade_trace.core.money import ONE, ZERO, round_money, round_price
from trade_trace.core.times import Instant
from trade_trace.scoring.fees import Schedule

PriceKind = Literal["probability", "price"]
Level = tuple[Decimal, Decimal]  # price, quantity

BPS = Decimal(10_000)


@dataclass(frozen=True, slots=True)
class OrderBook:
    """Resting orders, in any order."""

    bids: tuple[Level, ...]
    asks: tuple[Level, ...]

    def facing(self, *, buying: bool) -> list[Level]:
        """The levels that an order would take, best first."""
        levels = self.asks if buying else self.bids
        return sorted((level for level in levels if level[1] > 0), reverse=not buying)


@dataclass(frozen=True, slots=True)
class Quote:
    """What the market offered. `last` is the price to use where it shows no bid or ask."""

    last: Decimal | None = None
    bid: Decimal | None = None
    ask: Decimal | None = None
    volume: Decimal | None = None
    book: OrderBook | None = None

    def touch(self, *, buying: bool) -> Decimal | None:
        """The best price on offer to a buyer or a seller, if the quote shows one."""
        levels = self.book.facing(buying=buying) if self.book else []
        if levels:
            return levels[0][0]
        return self.ask if buying else self.bid

    @property
    def mid(self) -> Decimal | None:
        bid, ask = self.touch(buying=False), self.touch(buying=True)
        return self.last if bid is None or ask is None else (bid + ask) / 2

    def for_no(self) -> "Quote":
        """The same quote in NO's prices: a bid for YES is an offer of NO at one minus it."""
        book = self.book and OrderBook(_mirrored(self.book.asks), _mirrored(self.book.bids))
        return Quote(
            last=_complement(self.last),
            bid=_complement(self.ask),
            ask=_complement(self.bid),
            volume=self.volume,
            book=book,
        )


@dataclass(frozen=True, slots=True)
class Costs:
    slippage_bps: Decimal = Decimal(10)
    fee_bps: Decimal = Decimal(10)
    participation: Decimal = Decimal("0.1")
    schedule: Schedule | None = None  # the venue's own fee, in place of fee_bps


@dataclass(frozen=True, slots=True)
class Fill:
    """Both quantities are signed: positive buys, negative sells. Positive slippage is adverse."""

    qty: Decimal
    requested_qty: Decimal
    price: Decimal
    slippage_bps: Decimal
    fee: Decimal


def bar_price(
    open_: Decimal | None, close: Decimal, order_at: Instant, previous_ts: Instant | None
) -> Decimal:
    """A bar's open for an order that was waiting when the bar began, and otherwise its close."""
    was_waiting = previous_ts is not None and order_at <= previous_ts
    return open_ if open_ is not None and was_waiting else close


def basis(price: Decimal, kind: PriceKind) -> Decimal:
    """What a figure in bps is a share of: on a probability, 100 bps is always one cent."""
    return ONE if kind == "probability" else price


def simulate_fill(qty: Decimal, quote: Quote, kind: PriceKind, costs: Costs) -> Fill | None:
    """One attempt to buy (`qty` above 0) or sell. None when nothing at all fills."""
    buying = qty > 0
    if quote.book is not None:
        trade = _walk(abs(qty), quote.book.facing(buying=buying))
    else:
        trade = _cross(qty, quote, kind, costs)
    if trade is None:
        return None
    levels, reference = trade
    filled = sum((size for _, size in levels), ZERO)
    price = round_price(sum(price * size for price, size in levels) / filled)
    flat_fee = round_money(filled * basis(price, kind) * costs.fee_bps / BPS)
    adverse = price - reference if buying else reference - price
    return Fill(
        qty=filled.copy_sign(qty),
        requested_qty=qty,
        price=price,
        slippage_bps=round_money(adverse * BPS / basis(reference, kind)),
        fee=costs.schedule.charge(levels) if costs.schedule else flat_fee,
    )


_Trade = tuple[list[Level], Decimal]  # what was taken, and the price before slippage


def _walk(wanted: Decimal, levels: list[Level]) -> _Trade | None:
    taken = []
    for price, depth in levels:
        if size := min(depth, wanted):
            taken.append((price, size))
            wanted -= size
    return (taken, levels[0][0]) if taken else None


def _cross(qty: Decimal, quote: Quote, kind: PriceKind, costs: Costs) -> _Trade | None:
    touch = quote.touch(buying=qty > 0)
    reference = quote.last if touch is None else touch
    filled = abs(qty)
    if quote.volume is not None:
        filled = min(filled, costs.participation * quote.volume)
    if reference is None or not filled:
        return None
    slip = basis(reference, kind) * costs.slippage_bps / BPS
    price = max(ZERO, reference + slip.copy_sign(qty))
    if kind == "probability":
        price = min(ONE, price)
    return [(price, filled)], reference


def _complement(price: Decimal | None) -> Decimal | None:
    return None if price is None else ONE - price


def _mirrored(levels: Iterable[Level]) -> tuple[Level, ...]:
    return tuple((ONE - price, depth) for price, depth in levels)
