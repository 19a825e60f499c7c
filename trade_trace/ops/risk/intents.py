"""Intents: a proposed trade, frozen before it is checked or sent."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from decimal import Decimal
from typing import TYPE_CHECKING, Any, NamedTuple

from trade_trace.core.errors import all_invalid
from trade_trace.core.ids import make_id
from trade_trace.core.money import to_decimal, to_number, to_text
from trade_trace.core.times import Instant
from trade_trace.journal import markets, records, snapshots, stamps
from trade_trace.journal.markets import Market
from trade_trace.ops import sides
from trade_trace.store import sql
from trade_trace.store.context import ReadContext, WriteContext
from trade_trace.store.events import Event
from trade_trace.store.sql import IS_VISIBLE

if TYPE_CHECKING:
    from trade_trace_contracts.models import (
        Fault,
        IntentMode,
        OrderAction,
        OrderSide,
        PretradeIntentRecordInput,
        PretradeIntentRecordOutput,
    )

_LINKS = {"forecast_id": "forecast", "decision_id": "decision"}


class Intent(NamedTuple):
    seq: int
    visible_at: Instant
    market_id: str
    side: OrderSide
    action: OrderAction
    mode: IntentMode
    quantity: Decimal
    price: Decimal

    @property
    def id(self) -> str:
        return make_id("int", self.seq)

    @property
    def opens(self) -> bool:
        return self.action == sides.action_of(self.side, opens=True)

    @property
    def order_size(self) -> Decimal:
        return self.quantity * self.price


def get(db: sqlite3.Connection, seq: int) -> Intent:
    return sql.by_seq(db, Intent, "pretrade_intents", seq)


def in_mode(ctx: ReadContext, mode: IntentMode) -> list[Intent]:
    query = f"SELECT * FROM pretrade_intents WHERE mode = :mode AND {IS_VISIBLE}"
    return list(ctx.rows(Intent, query, mode=mode))


def record_intent(
    request: PretradeIntentRecordInput, ctx: WriteContext
) -> PretradeIntentRecordOutput:
    market = markets.require(ctx, request["market_id"])
    markets.require_one_price(market)
    if faults := list(_faults(ctx, market, request)):
        raise all_invalid(faults)
    snapshot = snapshots.latest(ctx, market.id)
    kept = ("side", "mode", "reason", *_LINKS)
    payload = {name: value for name, value in request.items() if name in kept} | {
        "market_id": market.id,
        "action": request.get("action", sides.action_of(request["side"], opens=True)),
        "quantity": to_text(request["quantity"]),
        "price": to_text(request["price"]),
    }
    if snapshot:
        payload["snapshot_id"] = snapshot.id
    event = ctx.emit("pretrade_intent.recorded", payload | stamps.from_request(ctx, request))
    intent = get(ctx.db, event.seq)
    return {
        "id": intent.id,
        "market_id": market.id,
        "action": intent.action,
        "mode": intent.mode,
        "order_size": to_number(intent.order_size),
        "snapshot_id": snapshot.id if snapshot else None,
    }


def _faults(ctx: ReadContext, market: Market, request: Any) -> Iterator[Fault]:
    if fault := sides.side_fault(market, request["side"]):
        yield {"field": "side", "message": fault, "value": request["side"]}
    elif fault := sides.price_fault(request["side"], to_decimal(request["price"])):
        yield {"field": "price", "message": fault, "value": request["price"]}
    for field, kind in _LINKS.items():
        if field in request:
            record = records.require(ctx, request[field], field, kind)
            if record.market_id != market.id:
                message = f"is a {kind} on {record.market_id}, not on {market.id}."
                yield {"field": field, "message": message, "value": record.id}


def project(db: sqlite3.Connection, event: Event) -> None:
    row = event.payload | {"seq": event.seq, "visible_at": event.visible_at}
    sql.insert(db, "pretrade_intents", {name: row[name] for name in Intent._fields})
