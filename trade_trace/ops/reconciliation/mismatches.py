"""Mismatches: found by a run, and then explained by someone or cleared by a later run."""

from __future__ import annotations

import sqlite3
from typing import TYPE_CHECKING, Any, NamedTuple

from trade_trace.core.errors import conflict
from trade_trace.core.ids import make_id, seq_of
from trade_trace.core.money import optional_number
from trade_trace.core.paging import clip
from trade_trace.core.times import Instant, format_time, parse_time
from trade_trace.journal import records
from trade_trace.journal.records import Record
from trade_trace.store import sql
from trade_trace.store.context import ReadContext, WriteContext
from trade_trace.store.events import Event
from trade_trace.store.sql import HAS_NOT_ENDED, View

if TYPE_CHECKING:
    from trade_trace_contracts.models import (
        MismatchItem,
        MismatchStatus,
        MismatchType,
        ReconciliationExplainInput,
        ReconciliationExplainOutput,
    )

_REASON_CHARS = 500


class Mismatch(NamedTuple):
    seq: int
    key: str
    type: MismatchType
    occurred_at: Instant
    detail: str
    market_id: str | None
    found_at: Instant
    status: MismatchStatus

    @property
    def id(self) -> str:
        return make_id("mis", self.seq)


def select(ctx: ReadContext, chosen: View = records.VISIBLE) -> list[Mismatch]:
    """Oldest finding first, each with its status at `ctx.now`."""
    query = (
        "SELECT m.*, r.market_id, r.visible_at AS found_at,"
        f" CASE WHEN {HAS_NOT_ENDED} THEN 'open' ELSE closed_as END AS status"
        f" FROM mismatches m CROSS JOIN {chosen} r USING (seq) ORDER BY seq"
    )
    return list(ctx.rows(Mismatch, query, chosen))


def explain(request: ReconciliationExplainInput, ctx: WriteContext) -> ReconciliationExplainOutput:
    record = records.require(ctx, request["mismatch_id"], "mismatch_id", "mismatch")
    if closing := _closing(ctx, record.seq):
        when = f"{closing.payload['status']} at {format_time(closing.visible_at)}"
        raise conflict(
            "mismatch_id", f"{record.id} is not open: it was {when}.", record_id=record.id
        )
    payload = {"mismatch_id": record.id, "status": "explained", "reason": request["reason"]}
    ctx.emit("mismatch.closed", payload)
    return {"id": record.id, "status": "explained"}


def show(ctx: ReadContext, mismatch: Mismatch) -> MismatchItem:
    found, closing = ctx.event(mismatch.seq).payload, _closing(ctx, mismatch.seq)
    reason = closing.payload.get("reason") if closing else None
    return {
        "id": mismatch.id,
        "type": mismatch.type,
        "status": mismatch.status,
        "occurred_at": found["occurred_at"],
        "account": found.get("account"),
        "symbol": found.get("symbol"),
        "journal": optional_number(found.get("journal")),
        "receipts": optional_number(found.get("receipts")),
        "reported": optional_number(found.get("reported")),
        "record_ids": found["record_ids"],
        "detail": mismatch.detail,
        "reason": reason and clip(reason, _REASON_CHARS),
    }


def view(ctx: ReadContext, record: Record) -> dict[str, Any]:
    closing = _closing(ctx, record.seq)
    return {
        "status": closing.payload["status"] if closing else "open",
        "closed_at": closing and format_time(closing.visible_at),
        "closed_by": closing and closing.actor,
        "reason": closing and closing.payload.get("reason"),
    }


def _closing(ctx: ReadContext, seq: int) -> Event | None:
    query = "SELECT end_seq FROM mismatches WHERE seq = :seq AND ends_at <= :now"
    return ctx.event_at(query, seq=seq)


def project_finding(db: sqlite3.Connection, event: Event) -> None:
    found = {name: event.payload[name] for name in ("key", "type", "detail")}
    at = parse_time(event.payload["occurred_at"])
    sql.insert(db, "mismatches", {"seq": event.seq, "occurred_at": at, **found})


def project_closing(db: sqlite3.Connection, event: Event) -> None:
    end = {"closed_as": event.payload["status"], "end_seq": event.seq, "ends_at": event.visible_at}
    sql.update(db, "mismatches", end, seq=seq_of(event.payload["mismatch_id"]))
