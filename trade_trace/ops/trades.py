"""The journal's own trades, in a venue's terms. A desk's book and a replay are no part of them."""

from __future__ import annotations

from decimal import Decimal
from typing import TYPE_CHECKING, NamedTuple

from trade_trace.core.ids import make_id
from trade_trace.core.times import Instant
from trade_trace.journal import filters
from trade_trace.journal.entries import decisions, quotes
from trade_trace.journal.entries.fills import FILLS, MANUAL
from trade_trace.journal.filters import Where
from trade_trace.journal.records import Record
from trade_trace.ops.sides import action_of, traded_side
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import Filter, IntentMode, OrderAction, OrderSide


class BookedFill(NamedTuple):
    """An EXECUTED or EXIT entry."""

    seq: int
    visible_at: Instant
    market_id: str
    currency: str
    side: OrderSide
    action: OrderAction
    quantity: Decimal
    price: Decimal
    fee: Decimal

    @property
    def id(self) -> str:
        return make_id("dec", self.seq)


def own_book(ctx: ReadContext, mode: IntentMode, chosen: Filter | None = None) -> Where:
    """For `records r` with `decisions x` or `positions x`."""
    condition = "x.book = ? AND x.mode = ? AND r.origin != 'replay'"
    return filters.where(ctx, chosen).also(condition, MANUAL, mode)


def select(ctx: ReadContext, where: Where) -> list[BookedFill]:
    rows = ctx.db.execute(
        "SELECT seq, x.visible_at, x.market_id, currency, side, selling, quantity, price,"
        " coalesce(fees, '0') FROM decisions x JOIN records r USING (seq)"
        f" WHERE x.type IN (?, ?) AND {where.sql} ORDER BY x.visible_at, seq",
        (*FILLS, *where.params),
    )
    return [
        BookedFill._make((*row[:5], action_of(row[4], opens=not row[5]), *map(Decimal, row[6:])))
        for row in rows
    ]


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
