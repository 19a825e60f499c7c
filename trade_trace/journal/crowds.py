"""The crowd: a community's forecast that was shown too late to be frozen as a price."""

import sqlite3
from collections.abc import Iterable

from trade_trace.core.times import LATEST, Instant
from trade_trace.journal.markets import Market
from trade_trace.journal.stamps import Stamp
from trade_trace.store import sql
from trade_trace.store.context import ReadContext, WriteContext
from trade_trace.store.events import Event
from trade_trace.store.sql import IS_VISIBLE, View

VISIBLE = View("crowds", IS_VISIBLE)


def of_market(ctx: ReadContext, market_id: str, at: Instant) -> float | None:
    rows = ctx.query(f"SELECT crowd FROM {VISIBLE} WHERE market_id = :id", id=market_id, now=at)
    return next((crowd for (crowd,) in rows), None)


def by_market(ctx: ReadContext, market_ids: Iterable[str]) -> dict[str, float]:
    theirs = VISIBLE.where_among("market_id", market_ids)
    return dict(ctx.query(f"SELECT market_id, crowd FROM {theirs}", theirs))


def exist(ctx: ReadContext) -> bool:
    return ctx.query(f"SELECT 1 FROM {VISIBLE} LIMIT 1").fetchone() is not None


def attach(ctx: WriteContext, market: Market, crowd: float, stamp: Stamp) -> float:
    """Returns the one that stands. Were it the last, a caller could shop for a crowd to beat."""
    if (first := of_market(ctx, market.id, LATEST)) is not None:
        return first
    ctx.emit("crowd.attached", {"market_id": market.id, "crowd": crowd} | stamp)
    return crowd


def project(db: sqlite3.Connection, event: Event) -> None:
    row = {name: event.payload[name] for name in ("market_id", "crowd")}
    sql.insert(db, "crowds", row | {"visible_at": event.visible_at}, "INSERT OR IGNORE")
