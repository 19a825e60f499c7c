"""Receipts: what a venue is said to have reported about an order."""

from __future__ import annotations

import sqlite3
from decimal import Decimal
from typing import TYPE_CHECKING, Any, NamedTuple

from trade_trace.core.ids import make_id
from trade_trace.core.times import Instant, parse_time
from trade_trace.journal import markets, records
from trade_trace.store import sql
from trade_trace.store.context import ReadContext
from trade_trace.store.events import Event

if TYPE_CHECKING:
    from trade_trace_contracts.models import OrderAction, OrderSide, ReceiptType


class Receipt(NamedTuple):
    """`market_id` and `currency` are those of the market that its symbol leads to, if any."""

    seq: int
    key: str
    account: str
    type: ReceiptType
    occurred_at: Instant
    symbol: str | None = None
    external_id: str | None = None
    order_id: str | None = None
    corrects: str | None = None
    side: OrderSide | None = None
    action: OrderAction | None = None
    intent_id: str | None = None
    decision_id: str | None = None
    concern_id: str | None = None
    quantity: Decimal | None = None
    price: Decimal | None = None
    fee: Decimal | None = None
    frozen_price: Decimal | None = None
    intended_quantity: Decimal | None = None
    market_id: str | None = None
    currency: str | None = None

    @property
    def id(self) -> str:
        return make_id("rcpt", self.seq)

    @property
    def order_key(self) -> str:
        return self.order_id or self.intent_id or self.id


_STORED = Receipt._fields[: Receipt._fields.index("market_id")]
_QUERY = f"""
SELECT x.*, m.market_id, m.currency FROM external_receipts x
CROSS JOIN {records.VISIBLE} r ON r.seq = x.seq
LEFT JOIN {markets.NAMES} n ON n.name = x.symbol
LEFT JOIN {markets.BOUND} m ON m.market_id = n.market_id
"""


def select(ctx: ReadContext, **equal: Any) -> list[Receipt]:
    """The visible receipts whose fields have these values."""
    condition = " AND ".join(f"x.{name} = :{name}" for name in equal) or "TRUE"
    return list(ctx.rows(Receipt, f"{_QUERY} WHERE {condition}", **equal))


def of_order(ctx: ReadContext, account: str, order_key: str) -> list[Receipt]:
    """With the corrections of its fills, which need not name it."""
    own = select(ctx, account=account, order_key=order_key)
    found = [receipt for receipt in own if receipt.type != "correction"]
    for fill in own:
        if fill.type == "fill" and fill.external_id:
            found += select(ctx, account=account, corrects=fill.external_id)
    return found


def project(db: sqlite3.Connection, event: Event) -> None:
    row = event.payload | {
        "seq": event.seq,
        "occurred_at": parse_time(event.payload["occurred_at"]),
    }
    stored = {name: row.get(name) for name in _STORED}
    sql.insert(db, "external_receipts", stored | {"order_key": Receipt(**stored).order_key})
