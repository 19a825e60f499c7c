"""Forecasts: a probability, frozen with the price and deadline that it will be judged against."""

from __future__ import annotations

import sqlite3
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from trade_trace.core.errors import invalid
from trade_trace.core.ids import make_id
from trade_trace.core.paging import clip
from trade_trace.core.times import DAY, HOUR, Instant, format_time, parse_optional, parse_time
from trade_trace.journal import (
    market_bind,
    markets,
    records,
    resolutions,
    snapshots,
    sources,
    stamps,
)
from trade_trace.journal.market_bind import Binding
from trade_trace.journal.markets import Market
from trade_trace.journal.rules import playbooks
from trade_trace.journal.stamps import Stamp
from trade_trace.store import sql
from trade_trace.store.context import ReadContext, WriteContext
from trade_trace.store.events import Event
from trade_trace.store.sql import View

if TYPE_CHECKING:
    from trade_trace_contracts.models import ForecastAddInput, ForecastAddOutput, StatedBy

# An old price flatters a forecaster who has read the news since.
FRESH_PRICE = DAY
AGING_PRICE = HOUR
_TITLE_CHARS = 120


ALL = View("forecasts")
_ON_MARKET = f"""
SELECT f.* FROM {records.VISIBLE} r JOIN forecasts f USING (seq)
WHERE r.market_id = :id AND r.kind = 'forecast' AND r.actor_id = coalesce(:actor, r.actor_id)
ORDER BY r.visible_at, r.seq
"""


class FrozenForecast(NamedTuple):
    seq: int
    market_id: str
    visible_at: Instant
    probability: float
    price: float | None
    price_at: Instant | None
    price_stated_by: StatedBy | None
    close_at: Instant | None
    event_id: str | None
    source: str
    recall_id: str | None

    @property
    def id(self) -> str:
        return make_id("fc", self.seq)


def get(db: sqlite3.Connection, seq: int) -> FrozenForecast:
    return sql.by_seq(db, FrozenForecast, "forecasts", seq)


def on_market(ctx: ReadContext, market_id: str, actor: str | None = None) -> list[FrozenForecast]:
    """Oldest first."""
    return list(ctx.rows(FrozenForecast, _ON_MARKET, id=market_id, actor=actor))


def latest_own(ctx: ReadContext, market_id: str) -> str | None:
    """The id of the caller's last forecast on the market."""
    query = (
        f"SELECT id FROM {records.VISIBLE} WHERE market_id = :id AND kind = 'forecast'"
        " AND actor_id = :actor ORDER BY seq DESC LIMIT 1"
    )
    return next((id_ for (id_,) in ctx.query(query, id=market_id, actor=ctx.actor)), None)


def add_forecast(request: ForecastAddInput, ctx: WriteContext) -> ForecastAddOutput:
    stamp = stamps.from_request(ctx, request)
    market, market_created, _ = _market(ctx, request)
    frozen: dict[str, Any] = {"probability": request["probability"]}
    frozen |= _price(ctx, market, request) | sources.citations(ctx, request)
    frozen |= playbooks.frozen(playbooks.in_force(ctx, stamp.get("strategy_id")))
    if "rationale" in request:
        frozen["rationale"] = request["rationale"]
    if previous := latest_own(ctx, market.id):
        frozen["revises"] = previous
    event = record(ctx, market, frozen, stamp)
    late = resolutions.in_force(ctx.db, market.id, ctx.now) is not None
    _warn(ctx, market, frozen, late=late)
    return {
        "id": event.id,
        "market_id": market.id,
        "probability": request["probability"],
        "market_price": frozen.get("market_price"),
        "snapshot_id": frozen.get("snapshot_id"),
        "close_at": event.payload.get("close_at"),
        "timestamp": format_time(ctx.now),
        "revises": previous,
        "late": late,
        "market_created": market_created,
    }


def record(ctx: WriteContext, market: Market, fields: Mapping[str, Any], stamp: Stamp) -> Event:
    """`fields` are the event's own. The market supplies a deadline or event that they lack."""
    markets.require_yes_no(market)
    payload = {"market_id": market.id, "source": market.source}
    if market.close_at is not None:
        payload["close_at"] = format_time(market.close_at)
    if market.event_id is not None:
        payload["event_id"] = market.event_id
    return ctx.emit("forecast.recorded", payload | dict(fields) | stamp)


def _market(ctx: WriteContext, request: Mapping[str, Any]) -> Binding:
    """A title binds an unknown market, but does not rename a known one."""
    name = request["market_id"]
    known = markets.find(ctx, name) if "title" in request else markets.require(ctx, name)
    wanted = ["title", "close_at", "event_id"]
    if known and known.title:
        wanted.remove("title")
        if request.get("title", known.title) != known.title:
            ctx.warn(
                f"{known.id} keeps its title, {clip(known.title, _TITLE_CHARS)!r}. "
                "Another question needs a market_id of its own."
            )
    given = {fact: request[fact] for fact in wanted if fact in request}
    return (
        Binding(known, False, []) if known and not given else market_bind.bind(ctx, name, given, {})
    )


def _price(ctx: ReadContext, market: Market, request: ForecastAddInput) -> dict[str, Any]:
    markets.require_yes_no(market)
    typed = request.get("market_price")
    if "snapshot_id" in request:
        snapshot = snapshots.require(ctx, request["snapshot_id"], market)
        if snapshot.mid is None:
            raise invalid("snapshot_id", "has one side of a quote but no price. Give market_price.")
        if typed not in (None, float(snapshot.mid)):
            message = f"differs from the price of {snapshot.id}, {snapshot.mid}. Give one of them."
            raise invalid("market_price", message, value=typed)
    elif typed is not None:
        return {"market_price": typed, "price_stated_by": "caller"}
    else:
        stored = snapshots.latest(ctx, market.id)
        if stored is None or stored.mid is None or ctx.now - stored.captured_at > FRESH_PRICE:
            return {}
        snapshot = stored
    return {
        "market_price": float(snapshot.mid or 0),
        "snapshot_id": snapshot.id,
        "price_at": format_time(snapshot.captured_at),
        "price_stated_by": snapshot.stated_by,
    }


def _warn(ctx: ReadContext, market: Market, frozen: Mapping[str, Any], *, late: bool) -> None:
    if late:
        ctx.warn("The market already has a resolution, so this forecast is late and never scored.")
        return
    lacks = {}
    if "market_price" not in frozen:
        lacks["market_price"] = "There is no price from the last 24 hours"
    if market.close_at is None:
        lacks["close_at"] = "The market has no deadline"
    elif market.close_at <= ctx.now:
        lacks["a later close_at"] = f"The deadline has passed ({format_time(market.close_at)})"
    if lacks and not _has_one_that_counts(ctx, market):
        for cure, cause in lacks.items():
            ctx.warn(
                f"{cause}, so the edge verdict cannot count this forecast. "
                f"A new one with {cure} will count."
            )
    if "price_at" in frozen and (age := ctx.now - parse_time(frozen["price_at"])) > AGING_PRICE:
        ctx.warn(f"The price is {age / HOUR:.1f} hours old; report.edge shows the age of prices.")


def _has_one_that_counts(ctx: ReadContext, market: Market) -> bool:
    """Then every later forecast is a revision, which the verdict leaves out whatever it has."""
    own = on_market(ctx, market.id, ctx.actor)
    return any(one.price is not None and (one.close_at or 0) > one.visible_at for one in own)


def project(db: sqlite3.Connection, event: Event) -> None:
    payload = event.payload
    row = FrozenForecast(
        seq=event.seq,
        market_id=payload["market_id"],
        visible_at=event.visible_at,
        probability=payload["probability"],
        price=payload.get("market_price"),
        price_at=parse_optional(payload.get("price_at")),
        price_stated_by=payload.get("price_stated_by"),
        close_at=parse_optional(payload.get("close_at")),
        event_id=payload.get("event_id"),
        source=payload["source"],
        recall_id=payload.get("recall_id"),
    )
    sql.insert(db, "forecasts", row)
