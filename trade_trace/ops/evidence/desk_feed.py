"""Finished orders that name a desk go into its execution score, once each."""

from __future__ import annotations

import sqlite3
from collections import defaultdict
from collections.abc import Iterator

from trade_trace.control import storage
from trade_trace.control.engine.execution import HealthSample
from trade_trace.control.execution_record import add_samples
from trade_trace.core.money import optional_number, to_number
from trade_trace.core.times import SECOND
from trade_trace.ops.evidence import orders, receipts
from trade_trace.ops.evidence.orders import Order
from trade_trace.store import sql
from trade_trace.store.context import WriteContext
from trade_trace.store.events import Event

_UNSAMPLED = """
SELECT x.account, x.order_key FROM external_receipts x
WHERE x.seq > :after AND x.type != 'correction'
  AND EXISTS (
      SELECT 1 FROM external_receipts
      WHERE account = x.account AND order_key = x.order_key AND concern_id IS NOT NULL
  )
  AND NOT EXISTS (
      SELECT 1 FROM sampled_orders WHERE account = x.account AND order_key = x.order_key
  )
ORDER BY x.seq
"""


def feed(ctx: WriteContext, after_seq: int) -> int:
    """Samples the orders that the receipts after `after_seq` finished, and says how many."""
    by_desk = defaultdict(list)
    for order in sorted(_finished(ctx, after_seq), key=lambda one: one.receipts[-1].occurred_at):
        by_desk[order.first("concern_id")].append(order)
    return sum(_feed_desk(ctx, desk_id, some) for desk_id, some in by_desk.items())


def _finished(ctx: WriteContext, after_seq: int) -> Iterator[Order]:
    for account, order_key in dict.fromkeys(ctx.query(_UNSAMPLED, after=after_seq)):
        (order,) = orders.assemble(receipts.of_order(ctx, account, order_key))
        if order.status == "working" or order.first("concern_id") is None:
            continue
        if order.requested or order.status == "rejected" or not order.first("order_id"):
            yield order
        else:
            ctx.warn(
                "An order counts for its desk once its size is known. Import its order receipt."
            )


def _feed_desk(ctx: WriteContext, desk_id: str, finished: list[Order]) -> int:
    """An old file must not degrade a desk that is healthy now."""
    desk = storage.peek(ctx, desk_id)
    oldest = desk.state.now - desk.config.exec_window_s * SECOND
    recent = [order for order in finished if order.receipts[-1].occurred_at > oldest]
    if desk.closed:
        ctx.warn(f"{desk_id} is settled, so no order went into its execution score.")
        return 0
    if len(recent) < len(finished):
        ctx.warn(f"Orders older than the exec_window_s of {desk_id} were left out of its score.")
    for order in recent:
        first = order.receipts[0]
        sampled = {"account": first.account, "order_key": first.order_key, "concern_id": desk_id}
        ctx.emit("external_order.sampled", sampled)
    if recent:
        add_samples(ctx, desk_id, map(_sample, recent))
    return len(recent)


def _sample(order: Order) -> HealthSample:
    requested = to_number(order.requested or order.filled) or 1.0  # a rejection may state no size
    if order.status == "rejected":
        return HealthSample(requested, rejected=True, latency_ms=order.latency_ms)
    return HealthSample(
        requested,
        filled_qty=min(to_number(order.filled), requested),
        slippage_bps=optional_number(order.slippage_bps),
        latency_ms=order.latency_ms,
    )


def project(db: sqlite3.Connection, event: Event) -> None:
    row = {name: event.payload[name] for name in ("account", "order_key")}
    sql.insert(db, "sampled_orders", row, "INSERT OR IGNORE")
