"""Anchors: a price found afterwards for a forecast that was frozen with none."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from trade_trace.core.errors import TradeTraceError, conflict, invalid
from trade_trace.core.ids import make_id, seq_of
from trade_trace.core.times import HOUR, SECOND, Instant, format_time, parse_time
from trade_trace.journal import markets, records, snapshots, stamps
from trade_trace.journal.forecasting import forecasts
from trade_trace.journal.forecasting.forecasts import FrozenForecast
from trade_trace.journal.forecasting.prices import AGING_PRICE
from trade_trace.journal.snapshots import Snapshot
from trade_trace.scoring.forecasts import Forecast
from trade_trace.scoring.yes_no import present
from trade_trace.store import sql
from trade_trace.store.context import ReadContext, WriteContext
from trade_trace.store.events import Event
from trade_trace.store.sql import IS_IN_FORCE, View

if TYPE_CHECKING:
    from trade_trace_contracts.models import (
        ForecastAnchor,
        ForecastAnchorToSnapshotInput,
        ForecastAnchorToSnapshotOutput,
        StatedBy,
    )


class Anchor(NamedTuple):
    forecast_seq: int
    seq: int
    visible_at: Instant
    snapshot_id: str
    price: float
    price_at: Instant
    stated_by: StatedBy

    @property
    def id(self) -> str:
        return make_id("anc", self.seq)

    def gives_way_to(self, snapshot: Snapshot) -> bool:
        """Were any price allowed, one could try anchors until the score looked good."""
        is_better = self.stated_by == "caller" or snapshot.captured_at > self.price_at
        return snapshot.stated_by == "venue" and is_better

    def describe(self) -> ForecastAnchor:
        return {
            "id": self.id,
            "snapshot_id": self.snapshot_id,
            "market_price": self.price,
            "price_at": format_time(self.price_at),
            "price_stated_by": self.stated_by,
            "anchored_afterwards": True,
        }


def of_forecast(ctx: ReadContext, forecast_seq: int) -> Anchor | None:
    query = f"SELECT * FROM anchors WHERE forecast_seq = :seq AND {IS_IN_FORCE}"
    return ctx.row(Anchor, query, seq=forecast_seq)


def of_forecasts(ctx: ReadContext, made: Iterable[Forecast]) -> dict[int, Anchor]:
    """By the forecast's seq."""
    unpriced = (one.seq for one in made if one.q is None)
    found = View("anchors", IS_IN_FORCE).where_among("forecast_seq", unpriced)
    return {one.forecast_seq: one for one in ctx.rows(Anchor, f"SELECT * FROM {found}", found)}


def anchor_forecast(
    request: ForecastAnchorToSnapshotInput, ctx: WriteContext
) -> ForecastAnchorToSnapshotOutput:
    record = records.require(ctx, request["forecast_id"], "forecast_id", "forecast")
    forecast, stamp = forecasts.get(ctx.db, record.seq), stamps.from_request(ctx, request)
    markets.require_one_price(markets.require(ctx, forecast.market_id))
    if forecast.price is not None:
        raise _conflict(forecast, f"was frozen with a price, {forecast.price:g}, which stands.")
    snapshot = _snapshot(ctx, forecast, request.get("snapshot_id"))
    anchor = before = of_forecast(ctx, forecast.seq)
    if anchor is None or anchor.snapshot_id != snapshot.id:
        anchor = _record(ctx, forecast, snapshot, before, stamp)
    age = forecast.visible_at - anchor.price_at
    if age > AGING_PRICE:
        ctx.warn(f"The price was {age / HOUR:.1f} hours old, which flatters the forecast.")
    return {
        **anchor.describe(),
        "forecast_id": forecast.id,
        "market_id": forecast.market_id,
        "price_age_seconds": age / SECOND,
        "created": anchor != before,
    }


def _snapshot(ctx: ReadContext, forecast: FrozenForecast, snapshot_id: str | None) -> Snapshot:
    made = format_time(forecast.visible_at)
    last = snapshots.last_priced(ctx, forecast.market_id, forecast.visible_at)
    if snapshot_id is None:
        if last is None:
            raise TradeTraceError(
                "NOT_FOUND",
                f"forecast_id: {forecast.market_id} has no price from {made} or before. Get one "
                "with snapshot.fetch_series, or snapshot.add with captured_at.",
                field="forecast_id",
                value=forecast.id,
            )
        return last
    snapshot = snapshots.require(ctx, snapshot_id, markets.require(ctx, forecast.market_id))
    if snapshot.captured_at > forecast.visible_at:
        message = (
            f"was captured at {format_time(snapshot.captured_at)}, after the forecast ({made}). "
            "Leave it out to take the last price before."
        )
        raise invalid("snapshot_id", message, value=snapshot_id)
    if snapshot.mid is None:
        raise invalid("snapshot_id", "has no price. Choose another.", value=snapshot_id)
    if last and last.captured_at > snapshot.captured_at:
        ctx.warn(f"{last.id} is nearer to the forecast's time than {snapshot.id}.")
    return snapshot


def _record(
    ctx: WriteContext,
    forecast: FrozenForecast,
    snapshot: Snapshot,
    before: Anchor | None,
    stamp: stamps.Stamp,
) -> Anchor:
    if before and not before.gives_way_to(snapshot):
        raise _conflict(
            forecast,
            f"is already anchored to {before.snapshot_id}. Only a venue's price can replace an "
            "anchor, and only one that was typed or is older.",
        )
    payload = {
        "market_id": forecast.market_id,
        "forecast_id": forecast.id,
        "snapshot_id": snapshot.id,
        "market_price": float(present(snapshot.mid)),
        "price_at": format_time(snapshot.captured_at),
        "price_stated_by": snapshot.stated_by,
    }
    corrects = {"corrects": before.id} if before else {}
    return _row(ctx.emit("forecast.anchored", payload | corrects | stamp))


def _conflict(forecast: FrozenForecast, why: str) -> TradeTraceError:
    return conflict("forecast_id", f"{forecast.id} {why}", record_id=forecast.id)


def _row(event: Event) -> Anchor:
    payload = event.payload
    return Anchor(
        forecast_seq=seq_of(payload["forecast_id"]) or 0,
        seq=event.seq,
        visible_at=event.visible_at,
        snapshot_id=payload["snapshot_id"],
        price=payload["market_price"],
        price_at=parse_time(payload["price_at"]),
        stated_by=payload["price_stated_by"],
    )


def project(db: sqlite3.Connection, event: Event) -> None:
    anchor = _row(event)
    sql.end_versions(db, "anchors", event.visible_at, forecast_seq=anchor.forecast_seq)
    sql.insert(db, "anchors", anchor)
