"""Resolutions: which outcome is in force for a market, and since when it has been known."""

from __future__ import annotations

import sqlite3
from typing import TYPE_CHECKING, NamedTuple

from trade_trace.core.ids import make_id
from trade_trace.core.times import Instant, format_time, parse_optional, parse_time
from trade_trace.journal import records
from trade_trace.scoring import late
from trade_trace.store import events, sql
from trade_trace.store.context import ReadContext
from trade_trace.store.events import Event
from trade_trace.store.sql import IS_IN_FORCE, IS_VISIBLE, View

if TYPE_CHECKING:
    from trade_trace_contracts.models import ResolutionInForce, ResolutionStatus, StatedBy

ALL = View("resolutions")
VISIBLE = View("resolutions", IS_VISIBLE)
IN_FORCE = View("resolutions", IS_IN_FORCE)
NEWEST = View("resolutions", "ends_at IS NULL")
# The ids of the questions with no final outcome, and of a few more when reading the past.
MAYBE_OPEN = """(SELECT market_id FROM open_questions
    UNION ALL SELECT market_id FROM resolutions WHERE visible_at > :now)"""
_OF_MARKET = f"SELECT * FROM {IN_FORCE} WHERE market_id = :id"


class Resolution(NamedTuple):
    market_id: str
    seq: int
    visible_at: Instant
    outcome: str
    status: ResolutionStatus
    payout: str | None
    resolved_at: Instant | None
    first_at: Instant
    first_seq: int
    known_at: Instant
    known_seq: int
    dated_by: StatedBy
    outcome_at: Instant
    origin: str
    final_at: Instant | None
    final_seq: int | None
    stated_by: StatedBy
    contradicts: int | None
    contradicted: bool
    corrected: bool
    has_evidence: bool

    @property
    def id(self) -> str:
        return make_id("res", self.seq)

    @property
    def contradicted_id(self) -> str | None:
        return None if self.contradicts is None else make_id("res", self.contradicts)

    def was_known(self, at: Instant, seq: int) -> bool:
        return late.is_late(at, seq, self.known_at, self.known_seq)

    def describe(self) -> ResolutionInForce:
        return {
            "resolution_id": self.id,
            "outcome": self.outcome,
            "status": self.status,
            "known_at": format_time(self.known_at),
            "stated_by": self.stated_by,
            "contradicts": self.contradicted_id,
        }


def in_force(db: sqlite3.Connection, market_id: str, at: Instant) -> Resolution | None:
    return sql.first(db, Resolution, _OF_MARKET, id=market_id, now=at)


def history(db: sqlite3.Connection, market_id: str) -> list[Resolution]:
    """Oldest first."""
    query = "SELECT * FROM resolutions WHERE market_id = :id ORDER BY seq"
    return list(sql.read(Resolution, db.execute(query, {"id": market_id})))


def contradicted(ctx: ReadContext) -> dict[str, Resolution]:
    """By market, the last disagreement of caller and venue. Agreeing later clears none."""
    query = f"SELECT * FROM {VISIBLE} WHERE contradicts IS NOT NULL ORDER BY seq"
    return {one.market_id: one for one in ctx.rows(Resolution, query)}


def project(db: sqlite3.Connection, event: Event) -> None:
    row = row_of(db, event)
    if row.first_seq < row.seq:
        sql.end_versions(db, "resolutions", event.visible_at, market_id=row.market_id)
    sql.insert(db, "resolutions", row)
    if row.status == "final":
        db.execute("DELETE FROM open_questions WHERE market_id = :id", {"id": row.market_id})
    else:
        mark_open(db, row.market_id)


def mark_open(db: sqlite3.Connection, market_id: str) -> None:
    sql.insert(db, "open_questions", {"market_id": market_id}, "INSERT OR IGNORE")


def row_of(db: sqlite3.Connection, event: Event) -> Resolution:
    every = history(db, event.payload["market_id"]) if "corrects" in event.payload else []
    row = following(event, [one for one in every if one.seq < event.seq])
    if event.stamped_at is None:
        return row
    known = min((row.known_at, row.known_seq), _known_before_repair(db, event))
    return row._replace(known_at=known[0], known_seq=known[1])


def following(event: Event, earlier: list[Resolution]) -> Resolution:
    payload, now = event.payload, (event.visible_at, event.seq)
    stated_by: StatedBy = "venue" if "provenance" in payload else "caller"
    first, resolved_at, dated_by = now, parse_optional(payload.get("resolved_at")), stated_by
    outcome_at = event.recorded_at
    if stated_by == "venue" and resolved_at is not None:
        outcome_at = min(outcome_at, resolved_at)
    if earlier:
        last = earlier[-1]
        first = min(last.first_at, event.visible_at), last.first_seq
        if resolved_at is None:
            resolved_at, dated_by = last.resolved_at, last.dated_by
        if (last.outcome, last.stated_by) == (payload["outcome"], stated_by):
            outcome_at = min(outcome_at, last.outcome_at)
    finals = [(one.visible_at, one.seq) for one in earlier if one.status == "final"]
    final = min(finals + [now] * (payload["status"] == "final"), default=(None, None))
    known = late.when_known(first, resolved_at)
    if earlier and "resolved_at" not in payload:
        known = min(known, (earlier[-1].known_at, earlier[-1].known_seq))
    other = next((one for one in reversed(earlier) if one.stated_by != stated_by), None)
    contradicts = other.seq if other and other.outcome != payload["outcome"] else None
    return Resolution(
        market_id=payload["market_id"],
        seq=event.seq,
        visible_at=event.visible_at,
        outcome=payload["outcome"],
        status=payload["status"],
        payout=payload.get("payout"),
        resolved_at=resolved_at,
        first_at=first[0],
        first_seq=first[1],
        known_at=known[0],
        known_seq=known[1],
        dated_by=dated_by if known[1] == late.STATED else "caller",
        outcome_at=outcome_at,
        origin=event.origin,
        final_at=final[0],
        final_seq=final[1],
        stated_by=stated_by,
        contradicts=contradicts,
        contradicted=contradicts is not None or any(one.contradicted for one in earlier),
        corrected=any(one.outcome != payload["outcome"] for one in earlier),
        has_evidence="evidence" in payload,
    )


def _known_before_repair(db: sqlite3.Connection, event: Event) -> late.Moment:
    """A repair gave the market's latest records one time. Those that were late stay late."""
    payload, at = event.payload, event.recorded_at
    stated = [parse_time(payload[name]) for name in ("resolved_at", "stated_at") if name in payload]
    query = (
        f"SELECT seq FROM {records.VISIBLE}"
        " WHERE market_id = :id AND kind != 'market' AND visible_at = :now AND seq <= :seq"
    )
    params = {"id": payload["market_id"], "now": at, "seq": event.seq}
    moved = db.execute(query, params) if stated else ()
    after = [seq for (seq,) in moved if events.read(db, seq).event().visible_at >= min(stated)]
    return at, min(after, default=event.seq + 1) - 1


def drop(scratch: sqlite3.Connection, market_id: str) -> None:
    """From a scratch copy of the tables, as if the market had never resolved."""
    scratch.execute("DELETE FROM resolutions WHERE market_id = :id", {"id": market_id})
