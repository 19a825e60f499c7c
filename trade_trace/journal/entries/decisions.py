"""Entries: the one way that an observation, proposal or trade gets into the log."""

from __future__ import annotations

import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from decimal import Decimal
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from trade_trace.core.ids import make_id, seq_of
from trade_trace.core.money import to_text
from trade_trace.core.times import LATEST, Instant, format_time, parse_optional
from trade_trace.journal import records, stamps
from trade_trace.journal.entries import fills, quotes
from trade_trace.journal.entries.fills import FILLS, MANUAL
from trade_trace.journal.markets import Market
from trade_trace.journal.stamps import Stamp
from trade_trace.scoring.fees import CHARGING_VENUES
from trade_trace.scoring.fills import Fill
from trade_trace.scoring.pnl import entry_price
from trade_trace.store import sql
from trade_trace.store.context import ReadContext, WriteContext
from trade_trace.store.events import Event
from trade_trace.store.sql import IS_VISIBLE, View

if TYPE_CHECKING:
    from trade_trace_contracts.models import (
        EntryDecision,
        EntryGovernance,
        EntryType,
        Side,
        TradeMode,
    )

SALES = ("reduce", "exit", "sell")
PriceBasis = Literal["stated", "quote", "mid"]

ALL = View("decisions")
VISIBLE = View("decisions", IS_VISIBLE)
UNANSWERED = VISIBLE.where("seq IN (SELECT seq FROM proposals WHERE ends_at > :now)")


@dataclass(frozen=True, slots=True)
class Entry:
    """An entry to write. EXECUTED and EXIT need a side, a quantity above 0 and a price."""

    type: EntryType
    decision: EntryDecision
    reasoning: str
    side: Side | None = None
    quantity: Decimal | None = None
    price: Decimal | None = None  # of that side
    fees: Decimal | None = None
    risk: Decimal | None = None
    mode: TradeMode = "paper"
    governance: EntryGovernance = "AUTO"
    simulated_fill: Fill | None = None
    parent_id: str | None = None
    position_ref: str | None = None  # a fill's default is the open position, or else a new one
    opens: Side | None = None  # that position's side, where a sale opens the other one
    concern_id: str | None = None  # the desk whose book it is on
    desk_time: Instant | None = None
    # The event's other fields, as JSON: market_snapshot, evidence, scores, human_verdict...
    context: Mapping[str, Any] = field(default_factory=dict)


class Decision(NamedTuple):
    """A written entry. Amounts are exact decimals as text."""

    seq: int
    visible_at: Instant
    market_id: str
    book: str
    type: EntryType
    decision: EntryDecision
    mode: TradeMode
    currency: str
    side: Side | None
    selling: bool
    quantity: str | None
    price: str | None
    price_basis: PriceBasis | None
    fees: str | None
    risk: str | None
    governance: EntryGovernance
    verdict: str | None
    verdict_actor: str | None
    parent: int | None
    position: int | None
    forecast: int | None
    recall_id: str | None
    review_by: Instant | None
    exit_trigger: str | None
    has_evidence: bool
    scored_in: int | None
    trade_id: str | None
    statement: str | None

    @property
    def id(self) -> str:
        return make_id("dec", self.seq)

    @property
    def is_priced_asset(self) -> bool:
        return self.side in ("long", "short")


_OWN_FIELDS = tuple(each.name for each in fields(Entry) if each.name not in ("context", "opens"))


def write_entry(ctx: WriteContext, market: Market, entry: Entry, stamp: Stamp) -> Event:
    """Freezes the entry as it is given, and moves its position if it is a fill.

    The caller has checked it: in particular, an EXIT sells no more than is held.
    """
    draft = draft_entry(market, entry, stamp, stamps.time_of(ctx, stamp))
    return write_draft(ctx, market, draft, stamp, opens=entry.opens)


def draft_entry(market: Market, entry: Entry, stamp: Stamp, at: Instant) -> dict[str, Any]:
    """Its payload, as far as that needs no lock. `at` is the time that it will count from."""
    about = {"market_id": market.id, "symbol": market.external_id, "currency": market.currency}
    own = {name: _stored(v) for name in _OWN_FIELDS if (v := getattr(entry, name)) is not None}
    if own.pop("desk_time", at) != at:
        own["desk_time"] = format_time(entry.desk_time or at)
    return {**entry.context, **about, "profile": market.profile, **own, **stamp}


def write_draft(
    ctx: WriteContext,
    market: Market,
    payload: dict[str, Any],
    stamp: Stamp,
    *,
    opens: Side | None = None,
    checked: bool = False,
) -> Event:
    if payload["type"] in FILLS and "position_ref" not in payload:
        fill = payload | {"side": opens or payload["side"]}
        payload["position_ref"] = _position_for(ctx, market, fill, stamp)
    return ctx.emit("decision.recorded", payload, checked=checked)


def stored_fill(fill: Fill) -> dict[str, str]:
    return {each.name: to_text(getattr(fill, each.name)) for each in fields(fill)}


def _stored(value: Any) -> Any:
    if isinstance(value, Fill):
        return stored_fill(value)
    return to_text(value) if isinstance(value, Decimal) else value


def _position_for(ctx: WriteContext, market: Market, fill: Mapping[str, Any], stamp: Stamp) -> str:
    book, at = fill.get("concern_id", MANUAL), stamps.time_of(ctx, stamp)
    held = fills.held_at(ctx.db, market.id, book, at)
    beside = [one for one in held if one.mode == fill["mode"]]
    if same := next((one for one in beside if one.side == fill["side"]), None):
        return same.id
    shared = ("market_id", "symbol", "currency", "side", "mode", "concern_id")
    opened = {name: fill[name] for name in shared if name in fill}
    if "statement" in fill:  # a venue gives one result for a market
        beside = fills.latest(ctx.db, market.id, fill["mode"])
    if beside and book == MANUAL and market.source in CHARGING_VENUES:
        opened["joins"] = beside[0].id
    return ctx.emit("position.opened", opened | stamp).id


def get(db: sqlite3.Connection, seq: int) -> Decision:
    return sql.by_seq(db, Decision, "decisions", seq)


def child_of(entry: str) -> str:
    """SQL for the seq of the entry that follows the one with this alias, or null."""
    return f"(SELECT seq FROM {VISIBLE} WHERE parent = {entry}.seq)"


def require(ctx: ReadContext, decision_id: str, argument: str = "decision_id") -> Decision:
    return get(ctx.db, records.require(ctx, decision_id, argument, "decision").seq)


def project(db: sqlite3.Connection, event: Event) -> None:
    payload = event.payload
    parent = seq_of(payload.get("parent_id", ""))
    selling = payload["decision"] in SALES
    before = get(db, parent) if parent else None
    if before and payload["decision"] in ("skip", "hold"):
        selling = before.selling
    price, price_basis = _price(payload, selling=selling)
    verdict = payload.get("human_verdict", {})
    trigger = payload.get("evidence", {}).get("trigger")
    row = Decision(
        seq=event.seq,
        visible_at=event.visible_at,
        market_id=payload["market_id"],
        book=payload.get("concern_id", MANUAL),
        type=payload["type"],
        decision=payload["decision"],
        mode=payload["mode"],
        currency=payload["currency"],
        side=payload.get("side"),
        selling=selling,
        quantity=payload.get("quantity"),
        price=price,
        price_basis=price_basis,
        fees=payload.get("fees"),
        risk=payload.get("risk"),
        governance=payload["governance"],
        verdict=verdict.get("verdict"),
        verdict_actor=verdict.get("actor"),
        parent=parent,
        position=seq_of(payload.get("position_ref", "")),
        forecast=seq_of(payload.get("forecast_id", "")),
        recall_id=payload.get("recall_id"),
        review_by=parse_optional(payload.get("review_by")),
        exit_trigger=trigger[:200] if isinstance(trigger, str) else None,
        has_evidence="evidence" in payload,
        scored_in=event.seq if "scores" in payload else before.scored_in if before else None,
        trade_id=payload.get("trade_id"),
        statement=payload.get("statement"),
    )
    sql.insert(db, "decisions", row)
    if row.type == "PROPOSED" and row.book == MANUAL:
        sql.insert(db, "proposals", {"seq": row.seq, "ends_at": LATEST})
    if before and before.type == "PROPOSED":
        sql.end_versions(db, "proposals", row.visible_at, seq=before.seq)


def _price(payload: Mapping[str, Any], *, selling: bool) -> tuple[str | None, PriceBasis | None]:
    if "price" in payload:
        return payload["price"], "stated"
    quote = quotes.read(payload.get("market_snapshot", {}))
    offered = entry_price(payload["side"], quote, closing=selling) if "side" in payload else None
    return (to_text(offered[0]), offered[1]) if offered else (None, None)
