"""The prices that judge shadows and mark positions: those of snapshots and those of entries."""

from __future__ import annotations

import sqlite3
from collections.abc import Mapping
from typing import Any

from trade_trace.core.ids import seq_of
from trade_trace.core.money import ZERO, to_text
from trade_trace.core.times import MINUTE, Instant, parse_stated
from trade_trace.journal import markets, snapshots
from trade_trace.journal.entries import quotes
from trade_trace.journal.entries.fills import FILLS
from trade_trace.scoring.fills import Quote
from trade_trace.scoring.pnl import side_price
from trade_trace.store import events, sql
from trade_trace.store.events import Event
from trade_trace.store.sql import IS_VISIBLE, View

TIMELY = 10 * MINUTE
_SIGHTINGS = ("SHADOW_OBSERVATION", "MISSED")

VISIBLE = View("prices", IS_VISIBLE)
MARKS = VISIBLE.where("paid = 0")
EITHER = VISIBLE.where("paid IN (0, 1)")  # all, but so that SQLite seeks in each half of the index


def last_mark_sql(market_id: str) -> str:
    """SQL for the seq of a market's latest mark. `market_id` is SQL too."""
    return snapshots.last_sql(f"market_id = {market_id} AND captured_at <= :now", MARKS)


def first_sql(condition: str) -> str:
    """SQL for the seq of the first price captured, of those that meet a condition."""
    return f"(SELECT seq FROM {EITHER} WHERE {condition} ORDER BY captured_at, seq LIMIT 1)"


def project_snapshot(db: sqlite3.Connection, event: Event) -> None:
    seen = snapshots.get(db, event.seq)
    _put(db, event, Quote(last=seen.mid, bid=seen.bid, ask=seen.ask), seen.captured_at)


def project_entry(db: sqlite3.Connection, event: Event) -> None:
    """A desk has a feed of its own, which may be of another time."""
    entry = event.payload
    if "concern_id" in entry:
        return
    frozen = _own_snapshot(db, entry)
    if (quote := quotes.read(frozen)).mid is not None:
        _put(db, event, quote, _captured_at(frozen, event.visible_at))
    elif stated := _own_price(db, entry):
        _put(db, event, stated, event.visible_at, paid=entry["type"] in FILLS)


def _own_snapshot(db: sqlite3.Connection, entry: Mapping[str, Any]) -> Mapping[str, Any]:
    """A copy of a stored snapshot, or of the parent's, is no new sight of the market."""
    frozen: Mapping[str, Any] = {} if "snapshot_id" in entry else entry.get("market_snapshot", {})
    if frozen and (parent := seq_of(entry.get("parent_id", ""))):
        return (
            {}
            if events.read(db, parent).event().payload.get("market_snapshot") == frozen
            else frozen
        )
    return frozen


def _own_price(db: sqlite3.Connection, entry: Mapping[str, Any]) -> Quote | None:
    """What was seen or paid. A proposal's price may be a limit, which its chain then inherits."""
    is_sighting = entry["type"] in _SIGHTINGS and "parent_id" not in entry
    is_trade = entry["type"] in FILLS and "simulated_fill" not in entry
    price = quotes.amount(entry.get("price", ZERO)) if is_sighting or is_trade else None
    if not price:
        return None
    if "side" in entry:
        return Quote(last=side_price(entry["side"], price))
    market = markets.get(db, entry["market_id"])
    return Quote(last=price) if market and market.price_kind == "price" else None


def _captured_at(frozen: Mapping[str, Any], written_at: Instant) -> Instant:
    try:
        return min(parse_stated(str(frozen["captured_at"])), written_at)
    except (KeyError, ValueError):
        return written_at


def _put(
    db: sqlite3.Connection, event: Event, quote: Quote, at: Instant, *, paid: bool = False
) -> None:
    if quote.mid is None:
        return
    exact = {"mid": quote.mid, "bid": quote.touch(buying=False), "ask": quote.touch(buying=True)}
    row = {
        "seq": event.seq,
        "market_id": event.payload["market_id"],
        "captured_at": at,
        "visible_at": event.visible_at,
        "paid": paid,
        "timely": event.recorded_at - at <= TIMELY,
    }
    sql.insert(db, "prices", row | {k: v if v is None else to_text(v) for k, v in exact.items()})
