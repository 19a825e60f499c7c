"""Forecasts: a belief, frozen with the price and deadline that it will be judged against."""

from __future__ import annotations

import sqlite3
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from trade_trace.core.ids import make_id, seq_of
from trade_trace.core.times import Instant, format_time, parse_optional
from trade_trace.journal import markets, records, snapshots, stamps
from trade_trace.journal.markets import Market
from trade_trace.journal.stamps import Stamp
from trade_trace.scoring import terms
from trade_trace.scoring.fees import CHARGING_VENUES
from trade_trace.store import sql
from trade_trace.store.context import ReadContext, WriteContext
from trade_trace.store.events import Event
from trade_trace.store.sql import View

if TYPE_CHECKING:
    from trade_trace_contracts.models import QuestionType, StatedBy

ALL = View("forecasts")
YES_NO = ALL.where("probability IS NOT NULL")
OTHER_KINDS = ALL.where("probability IS NULL")
_ON_MARKET = f"""
SELECT f.* FROM {records.VISIBLE} r JOIN forecasts f USING (seq)
WHERE r.market_id = :id AND r.kind = 'forecast' AND r.actor_id = coalesce(:actor, r.actor_id)
ORDER BY r.visible_at, r.seq
"""
_PREVIOUS = f"""
SELECT id FROM {records.VISIBLE} WHERE market_id = :id AND kind = 'forecast'
    AND actor_id = :actor AND +model_id IS :model AND variant IS :variant
ORDER BY seq DESC LIMIT 1
"""


class FrozenForecast(NamedTuple):
    seq: int
    market_id: str
    visible_at: Instant
    question_type: QuestionType
    probability: float | None
    has_reference: bool
    price: float | None
    bid: float | None
    ask: float | None
    fee_rate: float | None
    price_at: Instant | None
    price_stated_by: StatedBy | None
    close_at: Instant | None
    deadline: Instant | None
    event_id: str | None
    source: str
    recall_id: str | None

    @property
    def id(self) -> str:
        return make_id("fc", self.seq)

    @property
    def can_count(self) -> bool:
        return self.has_reference and (self.deadline or self.visible_at) > self.visible_at


def get(db: sqlite3.Connection, seq: int) -> FrozenForecast:
    return sql.by_seq(db, FrozenForecast, "forecasts", seq)


def said(ctx: ReadContext, forecast: FrozenForecast) -> Mapping[str, Any]:
    """Its belief and its reference, as `kinds` takes them."""
    if forecast.probability is None:
        return dict(ctx.event(forecast.seq).payload)
    return {"probability": forecast.probability, "market_price": forecast.price}


def on_market(ctx: ReadContext, market_id: str, actor: str | None = None) -> list[FrozenForecast]:
    """Oldest first."""
    return list(ctx.rows(FrozenForecast, _ON_MARKET, id=market_id, actor=actor))


def other_kinds(ctx: ReadContext) -> list[str]:
    """The types of question, but for yes/no, that have been forecast."""
    query = f"SELECT DISTINCT question_type FROM {OTHER_KINDS} WHERE +visible_at <= :now"
    return sorted(question_type for (question_type,) in ctx.query(query))


def latest_own(ctx: ReadContext, market_id: str) -> str | None:
    """The id of the caller's last forecast on the market."""
    query = (
        f"SELECT id FROM {records.VISIBLE} WHERE market_id = :id AND kind = 'forecast'"
        " AND actor_id = :actor ORDER BY seq DESC LIMIT 1"
    )
    return next((id_ for (id_,) in ctx.query(query, id=market_id, actor=ctx.actor)), None)


def record(ctx: WriteContext, market: Market, fields: Mapping[str, Any], stamp: Stamp) -> Event:
    """`fields` are the event's own. The market supplies a deadline or event that they lack."""
    markets.require_question(market, fields.get("question_type", "binary"))
    payload: dict[str, Any] = {"market_id": market.id, "source": market.source}
    if (rate := market.rate_in_force) is not None:
        payload["fee_rate"] = float(rate)
    for name in markets.TIMES:
        if (time := getattr(market, name)) is not None:
            payload[name] = format_time(time)
    if market.event_id is not None:
        payload["event_id"] = market.event_id
    if previous := _previous(ctx, market, stamp):
        payload["revises"] = previous
    return ctx.emit("forecast.recorded", payload | dict(fields) | stamp)


def _previous(ctx: WriteContext, market: Market, stamp: Stamp) -> str | None:
    """The id of the same forecaster's last forecast on the market, as of this one's time."""
    if ctx.last is not None and ctx.last.id == market.id:  # it was bound a moment ago
        return None
    who = {"actor": ctx.actor, "model": stamp.get("model_id"), "variant": stamp.get("variant")}
    rows = ctx.query(_PREVIOUS, id=market.id, now=stamps.time_of(ctx, stamp), **who)
    return next((id_ for (id_,) in rows), None)


def row_of(db: sqlite3.Connection, event: Event) -> FrozenForecast:
    payload = event.payload
    bid, ask = _book(db, payload)
    is_wide = terms.is_wide(bid, ask)
    close_at, resolve_by = (parse_optional(payload.get(name)) for name in markets.TIMES)
    return FrozenForecast(
        seq=event.seq,
        market_id=payload["market_id"],
        visible_at=event.visible_at,
        question_type=payload.get("question_type", "binary"),
        probability=payload.get("probability"),
        has_reference=not is_wide and ("market_price" in payload or "price_stated_by" in payload),
        price=None if is_wide else payload.get("market_price"),
        bid=bid,
        ask=ask,
        fee_rate=payload.get("fee_rate", None if payload["source"] in CHARGING_VENUES else 0.0),
        price_at=parse_optional(payload.get("price_at")),
        price_stated_by=payload.get("price_stated_by"),
        close_at=close_at,
        deadline=terms.deadline_from(event.visible_at, close_at, resolve_by),
        event_id=payload.get("event_id"),
        source=payload["source"],
        recall_id=payload.get("recall_id"),
    )


def _book(db: sqlite3.Connection, payload: Mapping[str, Any]) -> tuple[float | None, float | None]:
    if snapshot_seq := seq_of(payload.get("snapshot_id", "")):
        snapshot = snapshots.get(db, snapshot_seq)
        if snapshot.bid is not None and snapshot.ask is not None:
            return float(snapshot.bid), float(snapshot.ask)
    return payload.get("bid"), payload.get("ask")


def project(db: sqlite3.Connection, event: Event) -> None:
    sql.insert(db, "forecasts", row_of(db, event))


def drop(scratch: sqlite3.Connection, seq: int) -> None:
    """From a scratch copy of the tables, as if it had never been made."""
    scratch.execute("DELETE FROM forecasts WHERE seq = :seq", {"seq": seq})


def redate(scratch: sqlite3.Connection, seq: int, at: Instant) -> None:
    """In a scratch copy of the tables, as if it had been made at that time."""
    records.redate(scratch, seq, at)
    sql.update(scratch, "forecasts", {"visible_at": at}, seq=seq)
