"""The journal's own trades, in a venue's terms. A desk's book and a replay are no part of them."""

from __future__ import annotations

from decimal import Decimal
from typing import TYPE_CHECKING, NamedTuple

from trade_trace.core.ids import make_id
from trade_trace.core.times import Instant
from trade_trace.journal import records
from trade_trace.journal.entries import decisions, quotes
from trade_trace.journal.entries.fills import FILLS
from trade_trace.journal.records import Record
from trade_trace.ops.sides import action_of, traded_side
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import View

if TYPE_CHECKING:
    from trade_trace_contracts.models import IntentMode, OrderAction, OrderSide


class BookedFill(NamedTuple):
    """An EXECUTED or EXIT entry."""

    seq: int
    visible_at: Instant
    market_id: str
    currency: str
    side: OrderSide
    selling: bool
    quantity: Decimal
    price: Decimal
    fee: Decimal

    @property
    def id(self) -> str:
        return make_id("dec", self.seq)

    @property
    def action(self) -> OrderAction:
        return action_of(self.side, opens=not self.selling)


def own_book(rows: View, mode: IntentMode, chosen: View = records.VISIBLE) -> View:
    """Narrows entries or positions."""
    own = "book = '' AND mode = :mode AND origin != 'replay'"
    return records.labelled(rows, chosen).where(own, mode=mode)


def select(ctx: ReadContext, mode: IntentMode, chosen: View = records.VISIBLE) -> list[BookedFill]:
    book = own_book(decisions.VISIBLE, mode, chosen).where(f"type IN {FILLS}")
    query = f"SELECT *, coalesce(fees, '0') AS fee FROM {book} ORDER BY visible_at, seq"
    return list(ctx.rows(BookedFill, query, book))


def frozen_price(ctx: ReadContext, record: Record, side: OrderSide | None) -> Decimal | None:
    """What the entry expected of that side.

    A trade's own price is its fill's, so for a trade this is what its frozen snapshot offered.
    """
    entry = decisions.get(ctx.db, record.seq)
    if entry.side is None or traded_side(entry.side) != traded_side(side or entry.side):
        return None
    if entry.type not in FILLS:
        return None if entry.price is None else Decimal(entry.price)
    quote = quotes.read(ctx.event(entry.seq).payload.get("market_snapshot", {}))
    own = quote.for_no() if entry.side == "no" else quote
    return own.touch(buying=action_of(entry.side, opens=not entry.selling) == "buy") or own.mid
