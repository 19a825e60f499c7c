"""Snapshots: a market's prices at one time."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import TYPE_CHECKING, Any, NamedTuple

from trade_trace.core.errors import all_invalid, invalid
from trade_trace.core.ids import make_id
from trade_trace.core.money import optional_number, to_decimal, to_text
from trade_trace.core.times import MINUTE, Instant, format_time, parse_time
from trade_trace.journal import markets, records, stamps
from trade_trace.journal.markets import Market
from trade_trace.journal.stamps import Stamp
from trade_trace.scoring import terms
from trade_trace.store import sql
from trade_trace.store.context import ReadContext, WriteContext
from trade_trace.store.events import Event
from trade_trace.store.sql import IS_VISIBLE, View

if TYPE_CHECKING:
    from trade_trace_contracts.models import Fault, SnapshotAddInput, SnapshotAddOutput, StatedBy

CLOCK_SKEW = 5 * MINUTE
_PRICES = ("price", "bid", "ask")

ALL = View("snapshots")
VISIBLE = View("snapshots", IS_VISIBLE)
QUOTED = VISIBLE.where("mid IS NOT NULL")
PRICED = QUOTED.where("NOT wide")
_BY_THEN = "market_id = :id AND captured_at <= :at"


class Snapshot(NamedTuple):
    """The book, volume and indicators are in its event: `ctx.event(snapshot.seq).payload`."""

    seq: int
    market_id: str
    captured_at: Instant
    visible_at: Instant
    origin: str
    mid: Decimal | None
    bid: Decimal | None
    ask: Decimal | None
    wide: bool
    stated_by: StatedBy

    @property
    def id(self) -> str:
        return make_id("snap", self.seq)


def get(db: sqlite3.Connection, seq: int) -> Snapshot:
    return sql.by_seq(db, Snapshot, "snapshots", seq)


def last_sql(condition: str, among: View = PRICED) -> str:
    """SQL for the seq of the last snapshot captured, of those that meet a condition."""
    return (
        f"(SELECT seq FROM {among} WHERE {condition} ORDER BY captured_at DESC, seq DESC LIMIT 1)"
    )


def first_sql(condition: str, among: View = PRICED) -> str:
    return f"(SELECT seq FROM {among} WHERE {condition} ORDER BY captured_at, seq LIMIT 1)"


def latest(
    ctx: ReadContext, market_id: str, at: Instant | None = None, among: View = VISIBLE
) -> Snapshot | None:
    """The last one captured by `at`, which is by default now."""
    query = f"SELECT * FROM snapshots WHERE seq = {last_sql(_BY_THEN, among)}"
    return ctx.row(Snapshot, query, id=market_id, at=ctx.now if at is None else at)


def last_priced(ctx: ReadContext, market_id: str, at: Instant) -> Snapshot | None:
    return latest(ctx, market_id, at, PRICED)


def fetched_times(ctx: ReadContext, market_id: str, since: Instant, until: Instant) -> set[Instant]:
    query = (
        "SELECT captured_at FROM snapshots"
        " WHERE market_id = :id AND captured_at BETWEEN :since AND :until AND stated_by = 'venue'"
    )
    return {at for (at,) in ctx.query(query, id=market_id, since=since, until=until)}


def require(ctx: ReadContext, snapshot_id: str, market: Market) -> Snapshot:
    record = records.require(ctx, snapshot_id, "snapshot_id", "snapshot")
    if record.market_id != market.id:
        message = f"is a snapshot of {record.market_id}, not of {market.id}."
        raise invalid("snapshot_id", message, value=snapshot_id)
    return get(ctx.db, record.seq)


def add_snapshot(request: SnapshotAddInput, ctx: WriteContext) -> SnapshotAddOutput:
    market = markets.require(ctx, request["market_id"])
    snapshot = record(ctx, market, request, stamps.from_request(ctx, request))
    if snapshot.wide and market.priced_0_to_1:
        ctx.warn(
            f"The spread is over {terms.WIDEST_SPREAD}, so its mid is no price for a forecast: "
            "do not pass it as market_price."
        )
    return describe(snapshot)


def describe(snapshot: Snapshot) -> SnapshotAddOutput:
    bid, ask = snapshot.bid, snapshot.ask
    return {
        "id": snapshot.id,
        "market_id": snapshot.market_id,
        "price": optional_number(snapshot.mid),
        "bid": optional_number(bid),
        "ask": optional_number(ask),
        "spread": optional_number(None if bid is None or ask is None else ask - bid),
        "captured_at": format_time(snapshot.captured_at),
    }


def record(ctx: WriteContext, market: Market, given: Mapping[str, Any], stamp: Stamp) -> Snapshot:
    """`given` has the arguments of snapshot.add, as floats or Decimals, and maybe `provenance`."""
    markets.require_one_price(market)
    book = _sorted_book(given.get("book", {}))
    best = {side[:-1]: levels[0][0] for side, levels in book.items() if levels}
    quote = best | {name: given[name] for name in _PRICES if name in given}
    if faults := list(_faults(ctx, market, given, quote)):
        raise all_invalid(faults)
    amounts = quote | {name: given[name] for name in ("volume", "liquidity") if name in given}
    payload: dict[str, Any] = {name: to_text(amount) for name, amount in amounts.items()}
    if best:
        payload["book"] = {
            side: [[to_text(price), to_text(quantity)] for price, quantity in levels]
            for side, levels in book.items()
        }
    payload |= {k: given[k] for k in ("indicators", "captured_at", "provenance") if k in given}
    event = ctx.emit("snapshot.recorded", {"market_id": market.id} | payload | stamp)
    return get(ctx.db, event.seq)


def record_options(
    ctx: WriteContext, market: Market, prices: Mapping[str, float], provenance: Any, stamp: Stamp
) -> Snapshot:
    """A venue's prices of a choice question. With none, it still outdates an earlier snapshot."""
    payload = {"market_id": market.id, "provenance": provenance} | stamp
    event = ctx.emit("snapshot.recorded", payload | ({"prices": prices} if prices else {}))
    return get(ctx.db, event.seq)


def above_one(price: float | Decimal) -> str:
    """What is wrong with such a price on a yes/no market."""
    hint = f" If it is in cents, send {to_text(to_decimal(price) / 100)}." if price <= 100 else ""
    return f"must be from 0 to 1 on a yes/no market, not {to_text(price)}.{hint}"


def _sorted_book(book: Mapping[str, Any]) -> dict[str, list[Any]]:
    """Best first, whatever order the venue uses, and without empty levels."""
    return {
        side: sorted((level for level in book.get(side, ()) if level[1]), reverse=side == "bids")
        for side in ("bids", "asks")
    }


def _faults(
    ctx: ReadContext, market: Market, given: Mapping[str, Any], quote: Mapping[str, Any]
) -> Iterator[Fault]:
    if not quote and "provenance" not in given:  # a venue may report an empty book
        yield {"field": "price", "message": "is required, unless there is a bid, ask or book."}
    prices = {name: given[name] for name in _PRICES if name in given}
    for side, levels in given.get("book", {}).items():
        prices[f"book.{side}"] = max((price for price, _ in levels), default=0)
    for field, price in prices.items():
        if market.priced_0_to_1 and price > 1:
            yield {"field": field, "message": above_one(price), "value": float(price)}
    if "bid" in quote and "ask" in quote and quote["bid"] > quote["ask"]:
        message = f"{quote['bid']:g} is above the ask, {quote['ask']:g}. Are they swapped?"
        yield {"field": "bid", "message": message, "value": float(quote["bid"])}
    if "captured_at" in given and parse_time(given["captured_at"]) > ctx.now + CLOCK_SKEW:
        message = f"is in the future: it is now {format_time(ctx.now)}. Leave it out for now."
        yield {"field": "captured_at", "message": message, "value": given["captured_at"]}


def project(db: sqlite3.Connection, event: Event) -> None:
    sql.insert(db, "snapshots", row_of(db, event))


def row_of(db: sqlite3.Connection, event: Event) -> Snapshot:
    """With its prices as they are stored: in text."""
    payload = event.payload
    bid, ask = payload.get("bid"), payload.get("ask")
    mid: Any = to_text((Decimal(bid) + Decimal(ask)) / 2) if bid and ask else payload.get("price")
    captured_at = event.visible_at
    if "captured_at" in payload:
        captured_at = min(parse_time(payload["captured_at"]), event.recorded_at)
    return Snapshot(
        seq=event.seq,
        market_id=payload["market_id"],
        captured_at=captured_at,
        visible_at=event.visible_at,
        origin=event.origin,
        mid=mid,
        bid=bid,
        ask=ask,
        wide=bool(bid and ask) and Decimal(ask) <= 1 and terms.is_wide(Decimal(bid), Decimal(ask)),
        stated_by="venue" if "provenance" in payload else "caller",
    )
